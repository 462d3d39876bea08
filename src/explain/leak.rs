//! What a call that did not restore left behind, and the impossible move that this led to.

use super::fault::Fault;
use super::record::Node;
use super::referee::WrongStep;
use crate::attempts::Attempt;
use crate::attempts::run::{Event, Returned};
use crate::game::{Answer, Move, Pieces, Roll, START_POSITION, Square};

pub struct Leak {
    /// The move whose call changed the list. `None` stands for the whole search.
    pub call: Option<Move>,
    pub before: Pieces,
    pub after: Pieces,
    pub impossible: Option<Impossible>,
}

/// A move from a square on which the play never put that piece.
pub struct Impossible {
    /// The try taken at each turn, this move's own included. Empty in a second search.
    pub path: Vec<usize>,
    pub step: Move,
    pub stands_on: Square,
}

/// `too_high` is the search's answer, if the move is to be sought in the play behind it.
pub fn inside(root: &Node, rolls: &[Roll], wrong: &WrongStep, too_high: Answer) -> Option<Leak> {
    let (Fault::NotPutBack { .. }, Some(index)) = (wrong.fault, wrong.tried) else {
        return None;
    };
    let (node, rolls) = (root.follow(&wrong.path), &rolls[wrong.path.len()..]);
    let changed = node.tries.iter().position(|tried| tried.seen != node.pieces)?;
    let call = node.tries[..changed].iter().rev().find_map(|tried| tried.made(node, rolls[0]))?;
    let mut impossible = first_impossible(node, index, rolls, node.pieces, too_high);
    if let Some(found) = &mut impossible {
        found.path.splice(..0, wrong.path.iter().copied());
    }
    let (before, after) = (node.pieces, node.tries[changed].seen);
    Some(Leak { call: Some(call), before, after, impossible })
}

/// `played` is the position that the play's own moves have made.
fn first_impossible(
    node: &Node,
    index: usize,
    rolls: &[Roll],
    mut played: Pieces,
    answer: Answer,
) -> Option<Impossible> {
    let (tried, (&roll, later)) = (&node.tries[index], rolls.split_first()?);
    let (step, child) = (tried.made(node, roll)?, tried.child.as_ref()?);
    let stands_on = std::mem::replace(&mut played[step.piece], step.to);
    if stands_on != step.from {
        return Some(Impossible { path: vec![index], step, stands_on });
    }
    let mut found = child
        .children()
        .filter(|(_, _, next)| answer.is_none() || next.best(later.len() - 1) == answer)
        .find_map(|(next, ..)| first_impossible(child, next, later, played, answer))?;
    found.path.insert(0, index);
    Some(found)
}

/// Nothing in this search read the damage, so search the same list again.
pub fn at_the_end(attempt: &Attempt, roll: Roll, left: &Returned) -> Option<Leak> {
    if left.pieces == START_POSITION {
        return None;
    }
    let mut impossible = None;
    attempt.trace(&[roll], left.codes, &mut |event| {
        if let Event::Moved { piece, pieces, score, .. } = event
            && left.pieces.get(piece).is_some_and(|&from| from != Square::Start)
        {
            let (from, to) = (left.pieces[piece], pieces[piece]);
            let step = Move { piece, roll, from, to, points: score };
            impossible.get_or_insert(Impossible {
                path: Vec::new(),
                step,
                stands_on: Square::Start,
            });
        }
    });
    Some(Leak { call: None, before: START_POSITION, after: left.pieces, impossible })
}
