//! The solvers, right and wrong.
//!
//! Start with `correct.rs`. Each mistake is that search with one thing changed, on the lines
//! marked `// BUG:`. `catalogue.rs` lists them all.

mod attempt;
mod catalogue;
pub(crate) mod listing;
#[cfg(doctest)]
mod rebind_refused;
mod routes;
pub(crate) mod run;
mod with_rules;

mod blocked_skips_roll;
mod blue_collision;
mod centre_thirty_blue;
mod correct;
mod early_return;
mod final_draft;
mod finish_collision;
mod finished_piece_plays;
mod first_draft;
mod hoisted_snapshot;
mod memoised;
mod no_restore;
mod pass_copy;
mod passing_thirty_turns;
mod rebind_restore;
mod restore_in_place;
mod same_score_collision;
mod second_draft;
mod skipped_forty;
mod stale_occupied;
mod unpruned;
mod unshared_tail;
mod yours;

pub(crate) use attempt::DependsOn;
pub use attempt::{Attempt, Kind};

/// Every attempt, in the order that they are taught.
pub fn all() -> &'static [Attempt] {
    catalogue::CATALOGUE
}

/// The attempt called `name`, such as `"early-return"`.
pub fn find(name: &str) -> Option<&'static Attempt> {
    all().iter().find(|attempt| attempt.name == name)
}

/// The solver that the others are held against.
pub fn correct() -> &'static Attempt {
    find("correct").expect("`correct` is in the catalogue")
}
