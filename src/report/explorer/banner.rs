//! What the page says of the first difference and of the costly step. Each speaks of its own frame.

use serde::Serialize;

use super::compare::{Blame, Comparison, Stop};
use super::frames::{ArrowKind, Drawn, arrow, left_behind};
use super::timeline::{Frame, Happening, Slip};
use crate::explain::Explanation;
use crate::explain::fault::Fault;
use crate::explain::tree::Mark;
use crate::game::{FaultKind, Move, START_POSITION, piece_name};
use crate::report::fault::fault;
use crate::report::tree;
use crate::report::words::{a_list, a_move};

const NOT_PUT_BACK: &str = "NOT PUT BACK";

/// The field names are JSON.
#[derive(Serialize)]
pub struct Banner {
    pub step: usize,
    pub title: &'static str,
    pub words: String,
    /// An earlier step that the words speak of.
    pub earlier: Option<usize>,
}

pub fn first_difference(comparison: &Comparison) -> Option<Banner> {
    let (stop, title) = (comparison.first_difference.as_ref()?, "The first difference.");
    Some(match &comparison.costly {
        Some(costly) if costly.step == stop.step => {
            banner(comparison, costly, title, &cost(comparison))
        }
        Some(costly) => {
            let later = format!("The step that costs the answer is step {}.", costly.step);
            banner(comparison, stop, title, &later)
        }
        None => banner(comparison, stop, title, &ending(comparison)),
    })
}

pub fn costly_step(comparison: &Comparison) -> Option<Banner> {
    Some(banner(comparison, comparison.costly.as_ref()?, "The costly step.", &cost(comparison)))
}

fn cost(Comparison { wrong, .. }: &Comparison) -> String {
    match wrong.actual() > Some(wrong.expected()) {
        true => {
            format!("The best play of this search needs this step, so the search {}.", gives(wrong))
        }
        false => format!("The best play is lost here, so this search {}.", gives(wrong)),
    }
}

fn gives(wrong: &Explanation) -> String {
    match (wrong.actual(), wrong.expected()) {
        (Some(actual), expected) => format!("gives {actual}, not {expected}"),
        (None, expected) => format!("finds no answer. The right answer is {expected}"),
    }
}

pub fn ending(Comparison { wrong, .. }: &Comparison) -> String {
    match wrong.actual() {
        actual if actual != Some(wrong.expected()) => {
            format!("The search on the left {}.", gives(wrong))
        }
        _ if wrong.left != START_POSITION => format!(
            "The answer is right on this game, but the list that was passed in comes back as {}.",
            a_list(&wrong.left)
        ),
        _ => "The answer is right on this game.".into(),
    }
}

fn banner(comparison: &Comparison, stop: &Stop, title: &'static str, cost: &str) -> Banner {
    let what = comparison.steps[stop.step][0].as_ref().and_then(|frame| {
        let rolls = comparison.wrong.game.rolls();
        let roll = rolls.get(frame.turn().checked_sub(1)?)?;
        let what = what_is_wrong(frame, stop)?;
        let why = why_it_gave_up(frame, stop, rolls.len() + 1 - frame.turn()).unwrap_or_default();
        Some(format!("On turn {} (roll {roll}), {what}.{why}", frame.turn()))
    });
    let what = what.unwrap_or("The two searches differ here.".into());
    let earlier = stop.earlier.map(|(step, _)| step);
    Banner { step: stop.step, title, words: format!("{what} {cost}"), earlier }
}

fn what_is_wrong(frame: &Frame, stop: &Stop) -> Option<String> {
    Some(match (stop.blame, frame.happening) {
        (
            Some(Blame::Impossible(stands_on)),
            Happening::Moves(step) | Happening::MovesFolded(step, _),
        ) => format!(
            "{} moves from {}, where another branch left it. In this play it is on {stands_on}",
            piece_name(step.piece),
            step.from
        ),
        (Some(Blame::Slip(Slip { fault: Fault::NotPutBack { seen }, step, pieces })), _) => {
            format!(
                "the call began with {}, but an earlier try has left {}. So {} is not tried from the right position",
                a_list(&pieces),
                a_list(&seen),
                a_move(&step)
            )
        }
        (Some(Blame::Slip(slip)), _) => fault(slip.fault, &slip.step, &slip.pieces),
        (_, Happening::IsBack { step, has_own_list: true, .. }) => format!(
            "the call for {} has returned. The name `pieces` now points at a copy, and nothing is put back in the list that the search was given: it is still {}",
            a_move(&step),
            a_list(&frame.lists[0])
        ),
        (_, Happening::IsBack { step, before, .. }) if before != frame.pieces => format!(
            "the call for {} has returned, and the pieces are not put back: the list is {}, and should be {}",
            a_move(&step),
            a_list(&frame.pieces),
            a_list(&before)
        ),
        (_, Happening::LeavesTheLoop) => {
            "the loop ends early, though here no other piece could move".into()
        }
        _ => return None,
    })
}

/// The numbers that a memo or a bound went by.
fn why_it_gave_up(frame: &Frame, stop: &Stop, rolls_left: usize) -> Option<String> {
    let score = frame.score;
    match stop.earlier {
        _ if frame.happening != Happening::GivesUp => None,
        Some((step, then)) => Some(format!(
            " After step {step}, this turn began with pieces on the same squares, and with score {then}. Now the score is {score}{}.",
            if then >= score { ", so this time nothing is lost" } else { "" }
        )),
        None => Some(format!(
            " The score is {score} with {rolls_left} {} left, and the best so far is {}.",
            if rolls_left == 1 { "roll" } else { "rolls" },
            frame.best?
        )),
    }
}

/// Puts the stop's word on its frame, and draws the move that it is about.
pub fn mark(drawn: &mut Drawn, frame: &Frame, stop: &Stop) {
    let illegal = frame.made().map(|step| arrow(&step, ArrowKind::Illegal));
    let (mark, arrow) = match (stop.blame, frame.happening) {
        (Some(Blame::Impossible(stands_on)), _) => {
            let mark = frame.made().map(|Move { piece, .. }| Mark::Impossible { piece, stands_on });
            (mark.map(tree::mark), illegal)
        }
        (Some(Blame::Slip(Slip { fault: Fault::NotPutBack { seen }, pieces, .. })), _) => {
            drawn.rings = left_behind(&pieces, &seen);
            drawn.rings.retain(|&square| frame.pieces.iter().any(|piece| piece.index() == square));
            (Some(NOT_PUT_BACK.into()), None)
        }
        (Some(Blame::Slip(Slip { fault, step, .. })), _) => {
            let arrow = match fault.kind() {
                FaultKind::MissedMove => Some(arrow(&step, ArrowKind::Missed)),
                FaultKind::WrongScore => None,
                _ => illegal,
            };
            (Some(tree::mark(Mark::Fault(fault))), arrow)
        }
        (None, Happening::IsBack { before, has_own_list, .. }) => {
            ((has_own_list || before != frame.pieces).then(|| NOT_PUT_BACK.into()), None)
        }
        (None, _) => (None, None),
    };
    drawn.mark = mark;
    drawn.arrow = arrow.or(drawn.arrow.take());
}
