//! The time that a search has.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use crate::check::program::Stopwatch;

/// The runs of the program as it is use up no more than one part in this many.
pub const PARTS: u32 = 4;

pub struct Budget {
    clock: Stopwatch,
    time: Duration,
    edits_tried: AtomicUsize,
}

impl Budget {
    /// What is left of `whole`, when the program as it is has taken `judging`.
    pub fn after(judging: Duration, whole: Duration) -> Budget {
        let time = whole - judging.min(whole / PARTS);
        Budget { clock: Stopwatch::start(), time, edits_tried: AtomicUsize::new(0) }
    }

    pub fn left(&self) -> Duration {
        self.time.saturating_sub(self.clock.elapsed())
    }

    /// Never before one edit has been tried.
    pub fn is_spent(&self) -> bool {
        self.left().is_zero() && self.edits_tried() > 0
    }

    pub fn is_mostly_spent(&self) -> bool {
        self.left() < self.time / 3
    }

    pub fn count_an_edit(&self) {
        self.edits_tried.fetch_add(1, Relaxed);
    }

    pub fn edits_tried(&self) -> usize {
        self.edits_tried.load(Relaxed)
    }
}
