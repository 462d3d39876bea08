//! Each faulty attempt with its `// FIX:` lines applied, ready to run.
//!
//! `cargo generate` writes these copies. The build does not, so that nothing a student does to an
//! attempt can break a file that they never see.

use super::attempt::{TracedSolve, traced};
use super::{Attempt, routes, run, with_rules};

// This holds a module for each attempt, and `ALL`, which lists them.
include!("../../fixtures/fixed-attempts.rs");
const TEXT: &str = include_str!("../../fixtures/fixed-attempts.rs");

pub struct Fixed {
    pub source: &'static str,
    pub traced: TracedSolve,
}

/// `None` if it has no fix.
pub fn of(attempt: &Attempt) -> Option<Fixed> {
    let &(module, traced) = ALL.iter().find(|(module, _)| *module == attempt.code.module)?;
    let (_, rest) = TEXT.split_once(&format!("mod {module} {{\n"))?;
    let (source, _) = rest.split_once(&format!("}} // {module}\n"))?;
    Some(Fixed { source, traced })
}
