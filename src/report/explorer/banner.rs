//! What the page says of the first difference and of the costly step. Each speaks of its own frame.

use serde::Serialize;

use super::compare::{Blame, Comparison, Stop};
use super::frames::{ArrowKind, Drawn, arrow};
use super::timeline::{Frame, Happening, Slip};
use crate::explain::fault::Fault;
use crate::explain::tree::Mark;
use crate::game::{FaultKind, Move, piece_name, show_answer};
use crate::report::fault::fault;
use crate::report::tree;
use crate::report::words::{a_list, a_move};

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
    let stop = comparison.first_difference.as_ref()?;
    let cost = match &comparison.costly {
        Some(costly) if costly.step == stop.step => {
            return self::costly(comparison)
                .map(|banner| Banner { title: "The first difference.", ..banner });
        }
        Some(costly) => format!("The step that costs the answer is step {}.", costly.step),
        None => ending(comparison),
    };
    Some(banner(comparison, stop, "The first difference.", &cost))
}

pub fn costly(comparison: &Comparison) -> Option<Banner> {
    let (actual, expected) = (comparison.wrong.actual(), comparison.wrong.expected());
    let cost = match actual {
        Some(actual) if actual > expected => {
            format!(
                "This search's best play needs this step, so it gives {actual}, not {expected}."
            )
        }
        _ => format!(
            "The best play is lost here, so it gives {}, not {expected}.",
            show_answer(actual)
        ),
    };
    Some(banner(comparison, comparison.costly.as_ref()?, "The costly step.", &cost))
}

pub fn ending(Comparison { wrong, .. }: &Comparison) -> String {
    match wrong.actual() {
        actual if actual != Some(wrong.expected()) => {
            format!(
                "The search on the left gives {}, not {}.",
                show_answer(actual),
                wrong.expected()
            )
        }
        _ if wrong.left != crate::game::START_POSITION => format!(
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
    let what = what.unwrap_or("The two searches do different things here.".into());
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
            "the move {} is not undone. Only the name `pieces` moves, to a copy, and the list that the search was given is still {}",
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
            " Step {step} had the same squares on the same turn, with score {then}. Now the score is {score}{}.",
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
    let made = match frame.happening {
        Happening::Moves(step) | Happening::MovesFolded(step, _) => Some(step),
        _ => None,
    };
    let illegal = |made: Option<Move>| made.map(|step| arrow(&step, ArrowKind::Illegal));
    let (mark, arrow) = match (stop.blame, frame.happening) {
        (Some(Blame::Impossible(stands_on)), _) => {
            let mark = made.map(|Move { piece, .. }| Mark::Impossible { piece, stands_on });
            (mark.map(tree::mark), illegal(made))
        }
        (Some(Blame::Slip(Slip { fault, step, .. })), _) => {
            let arrow = match fault.kind() {
                FaultKind::MissedMove => Some(arrow(&step, ArrowKind::Missed)),
                FaultKind::WrongScore | FaultKind::NotRestored => None,
                _ => illegal(made),
            };
            (Some(tree::mark(Mark::Fault(fault))), arrow)
        }
        (None, Happening::IsBack { before, has_own_list, .. }) => {
            ((has_own_list || before != frame.pieces).then(|| "NOT PUT BACK".into()), None)
        }
        (None, _) => (None, None),
    };
    drawn.mark = mark;
    drawn.arrow = arrow.or(drawn.arrow.take());
}
