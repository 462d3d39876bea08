//! Reads a play's points as moves, and finds the one broken rule that explains them best.
//!
//! Points alone often allow several readings: 0 may be a finished piece using the roll, or a piece
//! sent to the finish too soon. But each reading leaves the pieces somewhere, and so predicts what
//! the program scores in the branches beside and below. The best prediction wins.

use super::legal::{Conduct, after, legal_moves};
use super::plays::{NodeId, Plays, ROOT};
use crate::explain::fault::Fault;
use crate::game::{Move, Pieces, Roll, START_POSITION, Square, is_taken};

/// How many turns of the program's tree are held against a reading.
const LOOKAHEAD: usize = 5;

/// One way in which a step may have broken the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The legal moves before it.
    pub earlier: Vec<Move>,
    pub pieces: Pieces,
    /// Where the rules would take the piece.
    pub step: Move,
    pub fault: Fault,
}

impl Reading {
    /// Whether it says that the program's board is wrong, and not one of its checks.
    pub fn blames_the_board(&self) -> bool {
        matches!(self.fault, Fault::WrongSquare { .. } | Fault::WrongScore { .. })
    }
}

/// The first turn of a play whose points no legal play has.
pub struct Deviation {
    pub turn: usize,
    /// One legal way to score the points before that turn.
    pub earlier: Vec<Move>,
    /// The readings that fit best. None may fit.
    pub readings: Vec<Reading>,
}

/// A play so far, with at most one step that broke a rule.
#[derive(Clone)]
struct Story {
    moves: Vec<Move>,
    pieces: Pieces,
    broken: Option<Reading>,
}

impl Story {
    fn then(&self, made: Move, broken: Option<Reading>) -> Story {
        let moves = [&self.moves[..], &[made]].concat();
        Story { moves, pieces: after(self.pieces, &made), broken: broken.or(self.broken.clone()) }
    }

    /// Each forbidden move that scores `points`, as the program would have made it.
    fn forbidden(&self, roll: Roll, points: i32) -> Vec<(Move, Reading)> {
        let (Ok(points), pieces) = (u32::try_from(points), self.pieces) else { return Vec::new() };
        let mut found = Vec::new();
        for piece in (0..4).filter(|&piece| !pieces[..piece].contains(&pieces[piece])) {
            let step = Move::new(&pieces, piece, roll);
            let mut add = |to, fault| {
                let reading = Reading { earlier: self.moves.clone(), pieces, step, fault };
                found.push((Move { to, points, ..step }, reading));
            };
            let is_blocked = is_taken(&pieces, step.to);
            match points {
                0 if step.from == Square::Finish => add(step.from, Fault::FinishedPieceChosen),
                0 if is_blocked => add(step.from, Fault::BlockedPieceChosen),
                _ if is_blocked && points == step.points => add(step.to, Fault::LandedOnPiece),
                _ => {}
            }
            if step.from == Square::Finish {
                continue;
            }
            if points != step.points && !is_blocked {
                add(step.to, Fault::WrongScore { counted: points, due: step.points });
            }
            for &landed in &Square::ALL[1..] {
                if landed.points() == points && landed != step.to {
                    add(landed, Fault::WrongSquare { landed });
                }
            }
        }
        found
    }
}

/// How a prediction fared against the program's tree.
#[derive(Clone, Copy, Default)]
struct Fit {
    met: i32,
    missing: i32,
    unexplained: i32,
}

pub struct Reader<'a> {
    pub plays: &'a Plays,
    pub rolls: &'a [Roll],
    pub conduct: &'a Conduct,
}

impl Reader<'_> {
    pub fn first_deviation(&self, path: &[NodeId]) -> Option<Deviation> {
        let mut stories = vec![Story { moves: Vec::new(), pieces: START_POSITION, broken: None }];
        for (turn, &node) in path.iter().enumerate() {
            let (roll, points) = (self.rolls[turn], self.plays.points(node));
            let parent = turn.checked_sub(1).map_or(ROOT, |before| path[before]);
            // Each way on: the story after this turn, and the moves that it predicts on this turn.
            let mut ways: Vec<(Story, Pieces, Vec<Move>)> = Vec::new();
            for story in &stories {
                let legal = legal_moves(&story.pieces, roll);
                for &step in legal.iter().filter(|step| step.points as i32 == points) {
                    ways.push((story.then(step, None), story.pieces, legal.clone()));
                }
                let forbidden =
                    if story.broken.is_none() { story.forbidden(roll, points) } else { Vec::new() };
                for (made, reading) in forbidden {
                    let others = legal.iter().copied().filter(|step| step.piece != made.piece);
                    ways.push((
                        story.then(made, Some(reading)),
                        story.pieces,
                        others.chain([made]).collect(),
                    ));
                }
            }
            if ways.iter().all(|(story, ..)| story.broken.is_some()) {
                let sound = stories.into_iter().find(|story| story.broken.is_none())?;
                return Some(Deviation {
                    turn,
                    earlier: sound.moves,
                    readings: self.best_of(ways, parent, turn),
                });
            }
            // A wrong move can hide behind legal points: its own, or another piece's. In the second
            // case, the move that its piece should have made is missing.
            let can_hide = |reading: &Reading| {
                let own = reading.step.points;
                reading.earlier.len() < turn
                    || !reading.blames_the_board()
                    || own as i32 == points
                    || (!is_taken(&reading.pieces, reading.step.to)
                        && self.plays.child_scoring(parent, own).is_none())
            };
            ways.retain(|(story, ..)| story.broken.as_ref().is_none_or(can_hide));
            stories = ways.into_iter().map(|(story, ..)| story).collect();
        }
        None
    }

    fn best_of(
        &self,
        ways: Vec<(Story, Pieces, Vec<Move>)>,
        parent: NodeId,
        turn: usize,
    ) -> Vec<Reading> {
        let mut ranked = Vec::new();
        for (story, pieces, predicted) in ways {
            let (mut fit, Some(reading)) = (Fit::default(), story.broken) else { continue };
            self.hold_against(parent, pieces, &predicted, turn, LOOKAHEAD, &mut fit);
            // Among equals, prefer a missing check to a wrong board, and what nothing contradicts.
            let score = fit.met - fit.missing - 2 * fit.unexplained;
            let rank = (score, !self.is_contradicted(&reading), !reading.blames_the_board());
            ranked.push((rank, fit, reading));
        }
        let top = ranked.iter().map(|(rank, ..)| *rank).max();
        let mut readings: Vec<Reading> = Vec::new();
        for (rank, fit, reading) in ranked {
            let is_repeat = readings.iter().any(|known| {
                (known.step.from, known.fault, known.earlier.len())
                    == (reading.step.from, reading.fault, reading.earlier.len())
            });
            // What the program was seen to get right elsewhere is blamed only on flawless evidence.
            let is_doubted = reading.blames_the_board() && self.is_contradicted(&reading);
            let tolerated = if is_doubted { 0 } else { fit.met / 2 };
            if Some(rank) == top && fit.unexplained <= tolerated && !is_repeat {
                readings.push(reading);
            }
        }
        readings
    }

    /// Whether the program was seen, in another branch, to get this very thing right.
    pub fn is_contradicted(&self, reading: &Reading) -> bool {
        let Move { from, roll, to, .. } = reading.step;
        match reading.fault {
            Fault::WrongSquare { landed } => {
                landed.points() != to.points() && self.conduct.sound_moves.contains(&(from, roll))
            }
            Fault::WrongScore { .. } => self.conduct.sound_squares.contains(&to),
            Fault::FinishedPieceChosen => self.conduct.skips_finished,
            Fault::BlockedPieceChosen => self.conduct.skips_blocked,
            _ => false,
        }
    }

    fn hold_against(
        &self,
        node: NodeId,
        pieces: Pieces,
        predicted: &[Move],
        turn: usize,
        turns_left: usize,
        fit: &mut Fit,
    ) {
        for step in predicted {
            let Some(child) = self.plays.child_scoring(node, step.points) else {
                fit.missing += 1;
                continue;
            };
            fit.met += 1;
            if let Some(&roll) =
                self.rolls.get(turn + 1).filter(|_| turns_left > 1 && !self.plays.is_leaf(child))
            {
                let moved = after(pieces, step);
                self.hold_against(
                    child,
                    moved,
                    &legal_moves(&moved, roll),
                    turn + 1,
                    turns_left - 1,
                    fit,
                );
            }
        }
        // A check that is missing here is missing in other branches too, so those are no surprise.
        let unchecked = (0..4).map(|piece| Move::new(&pieces, piece, self.rolls[turn]));
        let unchecked =
            unchecked.filter(|step| step.from == Square::Finish || is_taken(&pieces, step.to));
        let known: Vec<u32> = unchecked
            .flat_map(|step| [0, step.points])
            .chain(predicted.iter().map(|step| step.points))
            .collect();
        let is_known =
            |child| known.iter().any(|&points| points as i32 == self.plays.points(child));
        fit.unexplained +=
            self.plays.children(node).filter(|&child| !is_known(child)).count() as i32;
    }
}
