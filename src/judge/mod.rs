//! Judges a learner's own program: a verdict, a counterexample, and the likely mistake.

pub mod inputs;
mod judging;
pub mod notes;
mod runs;

use std::fmt;

use serde::{Serialize, Serializer};

use crate::game::Game;
use crate::program::Limits;
pub use judging::{Progress, judge};

/// The games that `--thorough` adds.
pub const THOROUGH_GAMES: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    ExtraOutput,
    RuntimeError,
    TimeLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub const ALL: [Verdict; 7] = [
        Verdict::Accepted,
        Verdict::WrongAnswer,
        Verdict::ExtraOutput,
        Verdict::RuntimeError,
        Verdict::TimeLimit,
        Verdict::OutputLimit,
        Verdict::CompileError,
    ];
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Verdict::Accepted => "accepted",
            Verdict::WrongAnswer => "wrong-answer",
            Verdict::ExtraOutput => "extra-output",
            Verdict::RuntimeError => "runtime-error",
            Verdict::TimeLimit => "time-limit",
            Verdict::OutputLimit => "output-limit",
            Verdict::CompileError => "compile-error",
        })
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Clone, Copy)]
pub struct Options {
    pub limits: Limits,
    pub thorough: bool,
    /// Without this, the judge stops at the first failure and names nothing.
    pub diagnoses: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Counterexample {
    pub rolls: Game,
    pub expected: u32,
    pub actual: Option<i64>,
}

/// The field names are the JSON of `yut check`.
#[derive(Debug, Serialize)]
pub struct Report {
    pub verdict: Verdict,
    pub runs: usize,
    pub counterexample: Option<Counterexample>,
    pub mistakes: Vec<&'static str>,
    pub notes: Vec<String>,
}

impl Report {
    pub fn compile_error(message: &str) -> Report {
        Report {
            verdict: Verdict::CompileError,
            runs: 0,
            counterexample: None,
            mistakes: Vec::new(),
            notes: vec![notes::compile_error(message)],
        }
    }
}
