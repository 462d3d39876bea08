//! Runs a learner's program on chosen games, and gives the verdict.

mod in_order;
mod judging;
mod note;
mod retry;
mod runs;

use std::fmt;

use serde::{Serialize, Serializer};

use crate::check::program::{Ending, Finished};
use crate::game::Game;
pub use in_order::run_in_order;
pub use judging::{Judging, Progress};
pub use note::Note;
pub use runs::{Judged, Observation};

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

    /// `None` if the run ended well, so that its output decides.
    pub fn of_the_ending(finished: &Finished) -> Option<Verdict> {
        match finished.ending {
            Ending::TimedOut | Ending::Cancelled => Some(Verdict::TimeLimit),
            Ending::TooMuchOutput => Some(Verdict::OutputLimit),
            Ending::Exited(status) => (!status.success()).then_some(Verdict::RuntimeError),
        }
    }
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

/// The field names are JSON.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Counterexample {
    pub rolls: Game,
    pub expected: u32,
    pub actual: Option<i64>,
}
