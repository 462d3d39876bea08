//! Fix-the-bug exercises, in the learner's own language.
//!
//! `fixtures/exercises` holds the manifest, the right programs, and each bug as a small edit.

mod cache;
pub mod diff;
mod edits;
mod exercise;
mod folder;
pub mod hint;
mod manifest;
mod track;

pub use cache::CacheEntry;
pub use exercise::Exercise;
pub use folder::Folder;
pub use track::Track;

use crate::check::judge::Verdict;

pub const LAST_HINT: u8 = 4;

/// Where a learner is with one exercise.
pub enum State {
    /// The folder was written before this exercise existed, or has lost it.
    Available,
    NotStarted,
    Judged(Verdict),
    Unreadable(anyhow::Error),
}
