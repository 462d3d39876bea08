//! If a piece stands on a square, that foretells what it scores next. This looks whether it did.

use super::legal::unchecked_points;
use super::plays::{NodeId, Plays};
use crate::game::{Move, Pieces, Roll, Square, after, legal_move, legal_moves};

/// Three rolls nearly always tell two squares apart. Further on, other faults get in the way.
const TURNS_AHEAD: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prediction {
    CameTrue,
    /// There was nothing to see, or as much for it as against.
    Open,
    Failed,
}

#[derive(Default)]
struct Count {
    /// The landings of the piece that the program made, and that no other piece can account for.
    met: Vec<Square>,
    /// Moves of the piece that it did not make.
    missing: usize,
    /// Moves that it made, and that no piece can account for.
    strange: usize,
    /// Moves for no points that only a finished piece can account for.
    idle: usize,
    turns: usize,
}

#[derive(Clone, Copy)]
pub struct Foresight<'a> {
    pub plays: &'a Plays,
    /// Only those whose moves can all be seen.
    pub turns: usize,
    pub rolls: &'a [Roll],
}

impl Foresight<'_> {
    /// How the moves after `node` bear out that `piece` stands where `pieces` says.
    pub fn of(&self, node: NodeId, pieces: Pieces, piece: usize, turn: usize) -> Prediction {
        let Count { met, missing, strange, idle, turns } = self.count(node, pieces, piece, turn);
        match pieces[piece] {
            Square::Finish if turns > 0 && strange + idle == 0 => Prediction::CameTrue,
            Square::Finish if 2 * strange > turns => Prediction::Failed,
            _ if missing > met.len() => Prediction::Failed,
            _ if !met.is_empty() && missing == 0 => Prediction::CameTrue,
            _ => Prediction::Open,
        }
    }

    /// Whether `landed` accounts for moves after `node` that the end of `step` does not.
    pub fn prefers(
        &self,
        node: NodeId,
        pieces: Pieces,
        step: Move,
        landed: Square,
        turn: usize,
    ) -> bool {
        let strange =
            |to| self.count(node, after(pieces, &Move { to, ..step }), step.piece, turn).strange;
        strange(landed) < strange(step.to)
    }

    /// Whether two different moves of `piece` bear it out. One alone may be a typo in that move.
    pub fn is_doubly_sure(&self, node: NodeId, pieces: Pieces, piece: usize, turn: usize) -> bool {
        let met = self.count(node, pieces, piece, turn).met;
        met.iter().any(|&landing| landing != met[0])
    }

    fn count(&self, node: NodeId, pieces: Pieces, piece: usize, turn: usize) -> Count {
        let mut count = Count::default();
        self.visit(node, pieces, piece, turn..self.turns.min(turn + TURNS_AHEAD), &mut count);
        count
    }

    /// Follows the plays in which `piece` is still waiting for its next move.
    fn visit(
        &self,
        node: NodeId,
        pieces: Pieces,
        piece: usize,
        mut turns: std::ops::Range<usize>,
        count: &mut Count,
    ) {
        let Some(turn) = turns.next().filter(|_| !self.plays.is_leaf(node)) else { return };
        let roll = self.rolls[turn];
        let others: Vec<Move> =
            legal_moves(pieces, roll).filter(|step| step.piece != piece).collect();
        if let Some(foreseen) = legal_move(&pieces, piece, roll) {
            match self.plays.child_scoring(node, foreseen.points as i32) {
                None => count.missing += 1,
                Some(_) if others.iter().any(|other| other.points == foreseen.points) => {}
                Some(_) => count.met.push(foreseen.to),
            }
        }
        let known = unchecked_points(&pieces, roll);
        count.strange += self
            .plays
            .children(node)
            .filter(|&child| !known.contains(&self.plays.points(child)))
            .count();
        let is_due = others.iter().any(|other| other.points == 0);
        count.idle += usize::from(!is_due && self.plays.child_scoring(node, 0).is_some());
        count.turns += 1;
        for step in others {
            if let Some(child) = self.plays.child_scoring(node, step.points as i32) {
                self.visit(child, after(pieces, &step), piece, turns.clone(), count);
            }
        }
    }
}
