//! One entry of the page, as the JSON that `types.js` describes.

use serde::Serialize;

use super::banner::{self, Banner};
use super::compare::Comparison;
use super::fix::{self, Excerpt};
use super::frames::{self, Drawn};
use super::listing::{self, Listing, with_its_search};
use super::outline::Role;
use crate::attempts::Kind;
use crate::game::{Answer, Game};
use crate::practice::Track;

pub(super) const WAITING: &str = "This search has no such step, so it waits.";

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Story {
    pub name: String,
    /// `None` for a learner's own program.
    pub group: Option<&'static str>,
    pub summary: String,
    /// `None` for a search on any problem, which has no board.
    pub rolls: Option<Game>,
    /// The banner before the first stop, and on the last step.
    pub opening: String,
    pub ending: String,
    pub first: Option<Banner>,
    /// Only if it is another step than `first`.
    pub costly: Option<Banner>,
    /// The step that Predict asks about.
    pub asks_at: Option<usize>,
    pub wrong: Side,
    pub right: Side,
    /// One for each language that it can be read in.
    pub code: Vec<Listings>,
}

#[derive(Serialize)]
pub struct Side {
    pub title: String,
    pub answer: String,
    /// What it says while it waits.
    pub waiting: &'static str,
    /// One for each step. On a step with none, this side waits.
    pub frames: Vec<Option<Drawn>>,
}

#[derive(Serialize)]
pub struct Listings {
    pub wrong: Listing,
    pub right: Listing,
    pub excerpts: Vec<Excerpt>,
}

pub fn of_an_attempt(comparison: &Comparison) -> Story {
    let Comparison { wrong, right, steps, is_folded, first_difference, costly } = comparison;
    let [mut ours, theirs] =
        [0, 1].map(|side| frames::drawn(steps.iter().map(|pair| pair[side].as_ref())));
    for stop in first_difference.iter().chain(costly) {
        if let (Some(drawn), Some(frame)) = (&mut ours[stop.step], &steps[stop.step][0]) {
            banner::mark(drawn, frame, stop);
        }
    }
    let opening = match (first_difference, right.is_the_fix) {
        (Some(_), _) => "The two searches agree so far.",
        (None, true) => "On this game, the fix changes nothing.",
        (None, false) => "On this game, no step is wrong.",
    };
    let answer = |answer: Answer| answer.map_or("none".into(), |score| score.to_string());
    let folding = " The search is large, so the branches that do not matter are folded.";
    let first = banner::first_difference(comparison);
    let first_step = first.as_ref().map(|first| first.step);
    Story {
        name: wrong.attempt.name().into(),
        group: Some(wrong.attempt.group()),
        summary: wrong.attempt.summary().into(),
        rolls: Some(wrong.game),
        opening: format!("{opening}{}", if *is_folded { folding } else { "" }),
        ending: banner::ending(comparison),
        first,
        costly: banner::costly_step(comparison).filter(|costly| Some(costly.step) != first_step),
        asks_at: first_step.filter(|&step| steps[step].iter().all(Option::is_some)),
        wrong: Side {
            title: wrong.attempt.name().into(),
            answer: answer(wrong.actual()),
            waiting: WAITING,
            frames: ours,
        },
        right: Side {
            title: if right.is_the_fix { "With the fix" } else { "A right search" }.into(),
            answer: answer(right.answer),
            waiting: WAITING,
            frames: theirs,
        },
        code: in_python(comparison).into_iter().chain([in_rust(comparison)]).collect(),
    }
}

/// `None` if no exercise program has this attempt's mistake.
fn in_python(comparison: &Comparison) -> Option<Listings> {
    let pair = Track::Python.with_and_without(comparison.wrong.attempt.name())?;
    let [wrong, right] = listing::of_both("Python", &pair.wrong, &pair.right);
    Some(Listings { wrong, right, excerpts: fix::in_python(&pair) })
}

fn in_rust(Comparison { wrong, right, .. }: &Comparison) -> Listings {
    let attempt = wrong.attempt;
    let [ours, theirs] = [attempt.source(), right.source].map(with_its_search);
    let [mut wrong, right] = match right.is_the_fix {
        true => listing::of_both("Rust", &ours, &theirs),
        false => [ours, theirs].map(|program| listing::of_one("Rust", &program)),
    };
    // A student's search may have any shape, and its trace does not say which test ran.
    if attempt.kind() == Kind::Yours {
        wrong.roles.retain(|role, _| matches!(role, Role::Begin | Role::Call));
    }
    Listings { wrong, right, excerpts: fix::in_rust(attempt.source()) }
}
