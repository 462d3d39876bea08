//! What a report shows of a learner's own search.

use super::{Counts, Evidence, Trace, Untraced};

/// A right program that makes this many times our calls gets a note, unless they are few.
pub const MANY_TIMES: usize = 50;
pub const FEW_CALLS: usize = 1000;

#[derive(Default)]
pub struct Inspection {
    pub tree: Option<Result<Shown, Untraced>>,
    pub work: Option<Work>,
}

pub struct Shown {
    pub trace: Trace,
    pub evidence: Vec<Evidence>,
}

pub struct Work {
    /// On one input: that of `rung`, or else the one that was too slow.
    pub counts: Counts,
    pub rung: Option<Rung>,
    pub ladder: Option<(&'static str, Vec<Rung>)>,
}

#[derive(Clone, Copy)]
pub struct Rung {
    pub size: usize,
    pub calls: usize,
    pub is_exact: bool,
    pub ours: usize,
}

impl Rung {
    pub fn is_wasteful(&self) -> bool {
        self.calls > FEW_CALLS.max(MANY_TIMES * self.ours)
    }
}
