//! Inputs that grow in a way that hurts a search, and how many calls our solver makes on them.

use std::cell::Cell;

use super::Problem;

pub struct Ladder {
    /// Such as "n ones". It follows "On".
    pub caption: &'static str,
    /// The values of n, up to the limits.
    pub sizes: &'static [usize],
    pub input: fn(usize) -> String,
}

thread_local!(static CALLS: Cell<usize> = const { Cell::new(0) });

/// Only so that a report can put our calls beside a learner's. It is no part of a search.
pub fn count_this_call() {
    CALLS.set(CALLS.get() + 1);
}

impl Problem {
    pub fn ladder_inputs(&self) -> Vec<String> {
        self.ladders
            .iter()
            .flat_map(|ladder| ladder.sizes.iter().copied().map(ladder.input))
            .collect()
    }

    pub fn calls_for(&self, input: &str) -> usize {
        CALLS.set(0);
        self.solve(input).map_or(0, |_| CALLS.get())
    }
}
