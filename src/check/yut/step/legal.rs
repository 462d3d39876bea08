//! Follows the legal plays through a program's tree: which it made, and where the best one leaves.

use super::plays::{NodeId, Plays, ROOT};
use crate::check::syntax::Moment;
use crate::game::{
    Move, Pieces, Roll, START_POSITION, Square, after, best_moves, is_taken, legal_moves,
};

/// So many of the run's first moves show which variable holds the pieces.
const FIRST_EXAMPLES: usize = 8;
/// Four pieces that leave the start score twice their rolls, as other variables may. Only a score
/// follows the rules for longer, and only if its pieces move on.
pub const TURNS_THAT_PROVE_A_SCORE: usize = 5;
/// With rolls that are all alike, a few moves can look legal by chance.
const MOVES_BEYOND_CHANCE: usize = 30;

/// A move that the program made rightly, going by its points, and the snapshots around it.
#[derive(Clone, Copy)]
pub struct Example {
    pub step: Move,
    pub before: Moment,
    pub after: Moment,
}

/// What the program did in the positions that legal plays lead to.
#[derive(Default)]
pub struct Tally {
    /// The most turns of a legal play that it made.
    pub deepest: usize,
    pub legal: usize,
    /// Moves whose points no legal move has.
    pub illegal: usize,
    /// Those of them that a missing check does not explain either.
    pub strange: usize,
    /// Moves that were the first to be tried on their turn, so that no undo came into them.
    pub first_moves: Vec<Example>,
    /// For each square, a landing on it from each square that one came from.
    pub landings: Vec<Example>,
    /// The squares that it was seen to score rightly.
    pub scored: Vec<Square>,
}

impl Tally {
    pub fn of(plays: &Plays, rolls: &[Roll]) -> Tally {
        let mut tally = Tally::default();
        tally.visit(plays, rolls, ROOT, START_POSITION, 0, true);
        tally
    }

    /// Whether its points alone can be trusted to say where its pieces stand.
    pub fn is_orderly(&self) -> bool {
        self.strange == 0
            && self.deepest >= TURNS_THAT_PROVE_A_SCORE
            && self.legal >= MOVES_BEYOND_CHANCE
    }

    /// `is_sure` says that the points so far can be read in only one way.
    fn visit(
        &mut self,
        plays: &Plays,
        rolls: &[Roll],
        node: NodeId,
        pieces: Pieces,
        turn: usize,
        is_sure: bool,
    ) {
        self.deepest = self.deepest.max(turn);
        let Some(&roll) = rolls.get(turn) else { return };
        let moves: Vec<Move> = legal_moves(pieces, roll).collect();
        let scoring = |points| moves.iter().filter(|step| step.points as i32 == points).count();
        let illegal = plays.children(node).filter(|&child| scoring(plays.points(child)) == 0);
        for child in illegal.filter(|_| is_sure) {
            self.illegal += 1;
            self.strange +=
                usize::from(!unchecked_points(&pieces, roll).contains(&plays.points(child)));
        }
        for &step in &moves {
            let Some(child) = plays.child_scoring(node, step.points as i32) else { continue };
            self.legal += 1;
            let is_sure = is_sure && scoring(step.points as i32) == 1;
            if is_sure {
                self.note(plays, node, child, step);
            }
            self.visit(plays, rolls, child, after(pieces, &step), turn + 1, is_sure);
        }
    }

    fn note(&mut self, plays: &Plays, node: NodeId, child: NodeId, step: Move) {
        if !self.scored.contains(&step.to) {
            self.scored.push(step.to);
        }
        let Some((before, after)) = plays.shown_before(child).zip(plays.shown(child)) else {
            return;
        };
        let example = Example { step, before, after };
        let is_first =
            plays.children(node).last() == Some(child) && plays.shown(node) == Some(before);
        if is_first && step.points > 0 {
            let place = self.first_moves.partition_point(|known| known.after < after);
            self.first_moves.insert(place, example);
            self.first_moves.truncate(FIRST_EXAMPLES);
        }
        let is_alike = |known: &Example| (known.step.from, known.step.to) == (step.from, step.to);
        if !self.landings.iter().any(is_alike) {
            self.landings.push(example);
        }
    }
}

/// What a search may score here, if it checks neither for a finished piece nor for a taken square.
pub fn unchecked_points(pieces: &Pieces, roll: Roll) -> Vec<i32> {
    let moves = (0..4).map(|piece| Move::new(pieces, piece, roll));
    let each = moves.flat_map(|step| {
        let is_stuck = step.from == Square::Finish || is_taken(pieces, step.to);
        [step.points as i32].into_iter().chain(is_stuck.then_some(0))
    });
    each.collect()
}

/// Where the best play that goes furthest leaves the program's tree.
pub struct Departure {
    pub node: NodeId,
    /// The moves up to there.
    pub made: Vec<Move>,
    /// `None` if the program made the whole of it.
    pub missed: Option<Move>,
}

impl Departure {
    pub fn of(plays: &Plays, rolls: &[Roll]) -> Departure {
        Departure::furthest(plays, rolls, ROOT, Vec::new())
    }

    fn furthest(plays: &Plays, rolls: &[Roll], node: NodeId, made: Vec<Move>) -> Departure {
        let best = best_moves(made.iter().fold(START_POSITION, after), &rolls[made.len()..]);
        let onward = best.iter().rev().filter_map(|&step| {
            let child = plays.child_scoring(node, step.points as i32)?;
            Some(Departure::furthest(plays, rolls, child, [&made[..], &[step]].concat()))
        });
        let furthest = onward.max_by_key(|found| found.made.len());
        furthest.unwrap_or(Departure { node, missed: best.first().copied(), made })
    }
}
