//! What the explorer plays back: a wrong search and a right one, frame by frame.
//!
//! Everything is worked out here. The page in `page/` knows no rules, and only draws.

mod frames;
mod learner;
pub mod listing;
mod story;
mod timeline;

use crate::attempts::{self, Attempt};
use crate::explain::{Explanation, Outcome, explain};
use crate::game::Game;
pub use learner::beside_the_rules;
pub use story::{of_a_learner, of_an_attempt, page};
pub use timeline::{Frame, Happening, Timeline};

/// A search with more moves than this is shown along one path.
const MOST_MOVES: u64 = 40;

pub struct Comparison {
    pub wrong: Explanation,
    pub right: Explanation,
    pub timelines: [Timeline; 2],
    pub is_folded: bool,
    /// The first frame in which the two differ.
    pub parts_at: Option<usize>,
}

/// `None` if the referee cannot watch this attempt.
pub fn compare(attempt: &'static Attempt, game: &Game) -> Option<Comparison> {
    // A weaker symmetry guard is no mistake, so take the right search that stays in step longest.
    let rights = ["unpruned", "final-draft", "correct"].into_iter().filter_map(attempts::find);
    let comparisons = rights.filter_map(|right| compare_with(attempt, right, game));
    let in_step = |one: &Comparison| one.parts_at;
    comparisons.max_by_key(in_step)
}

fn compare_with(
    attempt: &'static Attempt,
    right: &'static Attempt,
    game: &Game,
) -> Option<Comparison> {
    let (wrong, right) = (explain(attempt, game), explain(right, game));
    let is_folded = attempt.calls(game).max(attempts::correct().calls(game)) > MOST_MOVES;
    let timelines =
        [Timeline::of(&wrong, &wrong, is_folded)?, Timeline::of(&right, &wrong, is_folded)?];
    let sees_leaks = !is_folded || wrong.outcome() == Outcome::LeaksState;
    let differ = |(ours, theirs): (&Frame, &Frame)| {
        !ours.happening.is_like(&theirs.happening)
            || (ours.pieces != theirs.pieces)
            || (sees_leaks && ours.lists[0] != theirs.lists[0])
    };
    let mut pairs = timelines[0].frames.iter().zip(&timelines[1].frames);
    let parts_at = pairs.position(differ).filter(|_| wrong.outcome() != Outcome::Right);
    Some(Comparison { wrong, right, timelines, is_folded, parts_at })
}
