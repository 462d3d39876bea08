//! Holds a recorded search against the rules, and finds the step that cost the answer.
//!
//! The first wrong step is rarely that one, because most branches do not lead to the best
//! play. So the referee works back from the answer:
//!
//! - too high: the attempt's own best play must contain an illegal step;
//! - too low, or no answer: a best legal play must leave the attempt's tree somewhere;
//! - right: any wrong step at all makes it luck.
//!
//! Positions are compared sorted, so a move that a symmetry guard skips is not missing.

use super::fault::Fault;
use super::record::{Node, Try};
use crate::game::Square::Finish;
use crate::game::{Answer, Game, Move, Play, Roll, Square, is_taken, landing, legal_move, sorted};

pub struct WrongStep {
    /// The index of the try taken at each earlier turn.
    pub path: Vec<usize>,
    /// The try at fault, unless the loop never got that far.
    pub tried: Option<usize>,
    /// Where the rules would take the piece.
    pub step: Move,
    pub fault: Fault,
}

impl WrongStep {
    fn under(mut self, index: usize) -> WrongStep {
        self.path.insert(0, index);
        self
    }
}

pub fn wrong_step(root: &Node, game: &Game, best: &Play, actual: Answer) -> Option<WrongStep> {
    match actual {
        Some(score) if score == best.score() => any_wrong_step(root, game.rolls()),
        Some(score) if score > best.score() => first_illegal_step(root, game.rolls(), score),
        _ => where_play_leaves(root, best.moves()),
    }
}

fn first_illegal_step(node: &Node, rolls: &[Roll], score: u32) -> Option<WrongStep> {
    let (&roll, later) = rolls.split_first()?;
    let (index, _, child) = node.child_reaching(Some(score), later.len())?;
    illegal(node, index, roll)
        .or_else(|| Some(first_illegal_step(child, later, score)?.under(index)))
}

fn where_play_leaves(node: &Node, play: &[Move]) -> Option<WrongStep> {
    let (step, later) = play.split_first()?;
    let mut deepest: Option<WrongStep> = None;
    // Without a guard, several branches hold the same play under other names.
    for (index, child) in sound_moves_from(node, step.from, step.roll) {
        let found = where_play_leaves(child, later)?.under(index);
        if deepest.as_ref().is_none_or(|known| found.path.len() > known.path.len()) {
            deepest = Some(found);
        }
    }
    deepest.or_else(|| why_missing(node, step.from, step.roll))
}

fn any_wrong_step(node: &Node, rolls: &[Roll]) -> Option<WrongStep> {
    let (&roll, later) = rolls.split_first()?;
    let illegal_step = || (0..node.tries.len()).find_map(|index| illegal(node, index, roll));
    let missing_step = || {
        let mut legal = (0..4).filter_map(|piece| legal_move(&node.pieces, piece, roll));
        let missing =
            legal.find(|step| sound_moves_from(node, step.from, roll).next().is_none())?;
        why_missing(node, missing.from, roll)
    };
    illegal_step().or_else(missing_step).or_else(|| {
        node.children()
            .find_map(|(index, _, child)| Some(any_wrong_step(child, later)?.under(index)))
    })
}

/// The branches that move a piece from `from` just as the rules say.
fn sound_moves_from(node: &Node, from: Square, roll: Roll) -> impl Iterator<Item = (usize, &Node)> {
    node.children()
        .filter(move |(_, tried, _)| {
            tried.seen[tried.piece] == from && fault_of(node, tried, roll).is_none()
        })
        .map(|(index, _, child)| (index, child))
}

/// Why no branch of `node` makes the legal move from `from`.
fn why_missing(node: &Node, from: Square, roll: Roll) -> Option<WrongStep> {
    let on_square = |&index: &usize| node.pieces[node.tries[index].piece] == from;
    let mut tries = (0..node.tries.len()).filter(on_square);
    if let Some(found) = tries.clone().find_map(|index| illegal(node, index, roll)) {
        return Some(found);
    }
    let tried = tries.next();
    let (piece, fault) = match tried {
        Some(index) => (node.tries[index].piece, Fault::Refused),
        None => {
            let last = node.tries.last().filter(|last| last.child.is_none());
            let blocked = last
                .map(|last| Move::new(&node.pieces, last.piece, roll))
                .filter(|step| is_taken(&node.pieces, step.to));
            let piece = node.pieces.iter().position(|&square| square == from)?;
            let fault = match (node.tries.is_empty(), node.is_counted) {
                (true, true) => Fault::CountedEarly,
                (true, false) => Fault::CutOff,
                (false, _) => Fault::NeverTried { blocked },
            };
            (piece, fault)
        }
    };
    let step = Move::new(&node.pieces, piece, roll);
    Some(WrongStep { path: Vec::new(), tried, step, fault })
}

fn illegal(node: &Node, index: usize, roll: Roll) -> Option<WrongStep> {
    let tried = &node.tries[index];
    Some(WrongStep {
        fault: fault_of(node, tried, roll)?,
        path: Vec::new(),
        tried: Some(index),
        step: Move::new(&node.pieces, tried.piece, roll),
    })
}

/// What is wrong with what this pass of the loop did. Doing nothing is judged elsewhere.
pub fn fault_of(node: &Node, tried: &Try, roll: Roll) -> Option<Fault> {
    if sorted(tried.seen) != sorted(node.pieces) {
        return Some(Fault::NotPutBack { seen: tried.seen });
    }
    let child = tried.child.as_ref()?;
    let (from, landed) = (tried.seen[tried.piece], child.pieces[tried.piece]);
    let to = landing(from, roll);
    let is_blocked = is_taken(&tried.seen, to);
    let mut moved = tried.seen;
    moved[tried.piece] = to;
    let due = node.score + to.points();
    Some(if from == Finish {
        Fault::FinishedPieceChosen
    } else if is_blocked && landed == from {
        Fault::BlockedPieceChosen
    } else if landed != to {
        Fault::WrongSquare { landed }
    } else if is_blocked {
        Fault::LandedOnPiece
    } else if sorted(child.pieces) != sorted(moved) {
        Fault::MovedOthers { after: child.pieces }
    } else if child.score != due {
        Fault::WrongScore { counted: child.score, due }
    } else {
        return None;
    })
}
