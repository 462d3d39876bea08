//! Runs an attempt with and without its fix, and puts the two side by side.

use std::cmp::Ordering;

use super::focus::{self, Focus, Visit, Visits};
use super::timeline::{self, Frame, Happening, RecordedRun, Slip};
use crate::attempts::{self, Attempt, fixed};
use crate::explain::record::{Node, record};
use crate::explain::{Explanation, Outcome, explain};
use crate::game::{Answer, Game, Square, sorted};

/// A search with more calls than this is folded.
const MOST_CALLS: usize = 40;
/// A wrong attempt with no fix is shown beside one of these. They differ in their symmetry guards.
const RIGHT_SEARCHES: [&str; 3] = ["unpruned", "final-draft", "correct"];

pub struct Comparison {
    pub wrong: Explanation,
    pub right: RightSide,
    /// The wrong side's frame and the right side's. A side with nothing at this place waits.
    pub steps: Vec<[Option<Frame>; 2]>,
    pub is_folded: bool,
    pub first_difference: Option<Stop>,
    /// The referee's step, if the answer is wrong.
    pub costly: Option<Stop>,
}

pub struct RightSide {
    /// The Rust that ran.
    pub source: &'static str,
    pub is_the_fix: bool,
    pub answer: Answer,
}

/// A step at which the page has something to say.
pub struct Stop {
    pub step: usize,
    pub blame: Option<Blame>,
    /// The step that had this position first, and its score, if that is why a call gives up.
    pub earlier: Option<(usize, u32)>,
}

#[derive(Clone, Copy)]
pub enum Blame {
    Slip(Slip),
    /// The piece moves from where another branch left it. This play put it on this square.
    Impossible(Square),
}

/// `None` if the referee cannot watch this attempt.
pub fn compare(attempt: &'static Attempt, game: &Game) -> Option<Comparison> {
    let wrong = explain(attempt, game);
    let (root, rolls) = (wrong.tree.as_ref()?, game.rolls());
    let fixed = fixed::of(attempt);
    let code_of = |right: &Attempt| (right.source(), right.traced());
    let (source, traced) = match &fixed {
        Some(fixed) => (fixed.source, fixed.traced),
        None if wrong.outcome() == Outcome::Right => code_of(attempts::correct()),
        None => code_of(most_alike(root, game)?),
    };
    let (right_root, returned) = record(traced, rolls);
    let right_root = right_root?;

    let first = focus::first_difference(root, &right_root);
    let costly = costly_place(&wrong, root);
    let visits = focus::remembered(root).unwrap_or_default();
    let places = first.iter().chain(costly.iter().map(|(place, _)| place));
    let is_folded = calls_in(root).max(calls_in(&right_root)) > MOST_CALLS;
    let focus = if is_folded { around(places, root, &visits) } else { Focus::Everything };

    let ours = RecordedRun { root, answer: wrong.actual(), left: wrong.left };
    let theirs = RecordedRun { root: &right_root, answer: returned.answer, left: returned.pieces };
    let [ours, theirs] = [ours, theirs].map(|search| timeline::frames(search, rolls, &focus));
    let mut steps = side_by_side(ours, theirs);
    steps.retain(|pair| pair.iter().flatten().any(|frame| !frame.is_dull()));

    // A piece that is never tried has no frame. The return that came before stands for it.
    let step_at = |place: &[usize]| {
        let places = || steps.iter().map(|[ours, _]| ours.as_ref().map(|frame| &frame.place[..]));
        let is_before = |other: Option<&[usize]>| other.is_some_and(|other| other < place);
        places().position(|other| other == Some(place)).or_else(|| places().rposition(is_before))
    };
    let stop = |step: usize, blame| {
        let giving_up =
            steps[step][0].as_ref().filter(|frame| frame.happening == Happening::GivesUp);
        let visit =
            giving_up.and_then(|frame| visits.get(&(frame.turn() - 1, sorted(frame.pieces))));
        let earlier = visit.and_then(|visit| Some((step_at(&visit.call)?, visit.score)));
        Stop { step, blame, earlier }
    };
    let differs = |pair: &[Option<Frame>; 2]| !matches!(pair, [Some(a), Some(b)] if a.is_like(b));
    // A right search may differ from ours without a fault.
    let can_differ = fixed.is_some() || wrong.outcome() != Outcome::Right;
    let first_difference = steps.iter().position(differs).filter(|_| can_differ).map(|step| {
        stop(step, steps[step][0].as_ref().and_then(|frame| frame.slip).map(Blame::Slip))
    });
    let costly = costly.and_then(|(place, blame)| Some(stop(step_at(&place)?, Some(blame))));
    let right = RightSide { source, is_the_fix: fixed.is_some(), answer: returned.answer };
    Some(Comparison { wrong, right, steps, is_folded, first_difference, costly })
}

/// A weaker symmetry guard is no mistake, so take the right search that agrees for longest.
fn most_alike(root: &Node, game: &Game) -> Option<&'static Attempt> {
    let agreement = |right: &&Attempt| {
        let tree = record(right.traced(), game.rolls()).0;
        let place = tree.and_then(|tree| focus::first_difference(root, &tree));
        (place.is_none(), place)
    };
    RIGHT_SEARCHES.into_iter().filter_map(attempts::find).max_by_key(agreement)
}

fn calls_in(node: &Node) -> usize {
    1 + node.children().map(|(_, _, child)| calls_in(child)).sum::<usize>()
}

fn costly_place(wrong: &Explanation, root: &Node) -> Option<(Vec<usize>, Blame)> {
    let (blamed, node) = wrong.blamed().filter(|_| wrong.actual() != Some(wrong.expected()))?;
    let impossible = wrong.leak.as_ref().and_then(|leak| leak.impossible.as_ref());
    if let Some(found) = impossible.filter(|_| wrong.actual() > Some(wrong.expected())) {
        return Some((focus::pieces_along(root, &found.path), Blame::Impossible(found.stands_on)));
    }
    let place = [focus::pieces_along(root, &blamed.path), vec![blamed.step.piece]].concat();
    Some((place, Blame::Slip(Slip { fault: blamed.fault, step: blamed.step, pieces: node.pieces })))
}

/// The calls that hold these places, and those that hold the earlier visits to their positions.
fn around<'a>(places: impl Iterator<Item = &'a Vec<usize>>, root: &Node, visits: &Visits) -> Focus {
    let holder = |place: &[usize]| place[..place.len().saturating_sub(1)].to_vec();
    let earlier_visit = |call: &Vec<usize>| -> Option<&Visit> {
        let node = call.iter().try_fold(root, |node, &piece| node.child_for(piece))?;
        visits.get(&(call.len(), sorted(node.pieces))).filter(|_| node.tries.is_empty())
    };
    let mut calls: Vec<Vec<usize>> = places.map(|place| holder(place)).collect();
    let earlier: Vec<_> = calls.iter().filter_map(earlier_visit).collect();
    calls.extend(earlier.into_iter().map(|visit| holder(&visit.call)));
    if calls.is_empty() {
        calls.push(Vec::new());
    }
    Focus::Calls(calls)
}

fn side_by_side(ours: Vec<Frame>, theirs: Vec<Frame>) -> Vec<[Option<Frame>; 2]> {
    let (mut ours, mut theirs) = (ours.into_iter().peekable(), theirs.into_iter().peekable());
    let mut steps = Vec::new();
    // Both end at the same place.
    while let (Some(one), Some(other)) = (ours.peek(), theirs.peek()) {
        steps.push(match one.place.cmp(&other.place) {
            Ordering::Less => [ours.next(), None],
            Ordering::Equal => [ours.next(), theirs.next()],
            Ordering::Greater => [None, theirs.next()],
        });
    }
    steps
}
