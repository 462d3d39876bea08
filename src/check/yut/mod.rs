//! All that a check knows of the Yut game.

pub mod advice;
pub mod games;
mod inquiry;
pub mod naming;
mod runs;
pub mod step;
pub mod suspects;

pub use inquiry::Inquiry;
pub use runs::{Counterexample, Observation};

use crate::check::program::TimeLimits;
use naming::Naming;
use naming::clues::Clue;
use step::{Step, StepResult};

/// What Baekjoon allowed.
pub const TIME_LIMITS: TimeLimits = TimeLimits { native: 2, java: 5, interpreted: 8 };

/// What knowing the game adds to the judge's ruling.
#[derive(Clone, Default)]
pub struct Cause {
    pub counterexample: Option<Counterexample>,
    pub note: Option<GameNote>,
    /// `None` if no step was looked for.
    pub step_result: Option<StepResult>,
    pub naming: Option<Naming>,
    pub clue: Option<Clue>,
    /// Nobody said that the problem is Yut, and the program shows no sign of it.
    pub seems_another_problem: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameNote {
    RightOnAll { games: usize, is_thorough: bool },
    ReadsACount,
    ImpossibleScore(i64),
}

impl Cause {
    pub fn step(&self) -> Option<&Step> {
        self.step_result.as_ref()?.as_ref().ok()
    }

    pub fn names(&self) -> Vec<&'static str> {
        self.naming.as_ref().map_or(Vec::new(), Naming::names)
    }
}
