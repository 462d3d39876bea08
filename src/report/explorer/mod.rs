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
pub use story::{is_a_page, of_a_learner, of_an_attempt, page};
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
    let wrong = explain(attempt, game);
    let is_folded = attempt.calls(game).max(attempts::correct().calls(game)) > MOST_MOVES;
    let own = Timeline::of(&wrong, &wrong, is_folded)?;
    let sees_leaks = !is_folded || wrong.outcome() == Outcome::LeaksState;
    let differ = |(ours, theirs): (&Frame, &Frame)| {
        !ours.happening.is_like(&theirs.happening)
            || (ours.pieces != theirs.pieces)
            || (sees_leaks && ours.lists[0] != theirs.lists[0])
    };
    let beside = |name| {
        let right = explain(attempts::find(name)?, game);
        let timeline = Timeline::of(&right, &wrong, is_folded)?;
        let parts_at = own.frames.iter().zip(&timeline.frames).position(differ);
        Some((right, timeline, parts_at.filter(|_| wrong.outcome() != Outcome::Right)))
    };
    // A weaker symmetry guard is no mistake, so take the right search that stays in step longest.
    let rights = ["unpruned", "final-draft", "correct"].into_iter().filter_map(beside);
    let (right, theirs, parts_at) = rights.max_by_key(|(.., parts_at)| *parts_at)?;
    Some(Comparison { wrong, right, timelines: [own, theirs], is_folded, parts_at })
}
