//! Runs a learner's program on the cases of any problem, and gives the verdict.

mod answer;
mod case;
mod checker;
mod compare;
mod helper;
mod in_order;
mod judging;
mod note;
mod run;
mod set_order;
mod source_note;

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::check::program::{Ending, Finished};
pub use answer::{Answer, tidy};
pub use case::{Arguments, Case, Origin, Witness, as_shown};
pub use checker::Checker;
pub use compare::{
    Difference, ListDifference, Sample, Variation, decorated_number, first_departure,
    first_difference, lines_of,
};
pub use helper::{Helper, HelperFailed};
pub use in_order::{IsCancelled, in_order};
pub use judging::{Judging, Progress};
pub use note::{Note, on_the_comparing};
pub use run::{Run, deciding};
pub use set_order::{SetOrder, set_order};
pub use source_note::SourceNote;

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
            Ending::TooMuchOutput | Ending::OverQuota => Some(Verdict::OutputLimit),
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

/// An input that a program failed on. The field names are JSON.
#[derive(Clone, Serialize)]
pub struct Mismatch {
    pub input: String,
    pub expected: String,
    pub actual: String,
    #[serde(skip)]
    pub case: Case,
    #[serde(skip)]
    pub lists: Option<Arc<ListDifference>>,
    #[serde(skip)]
    pub finished: Finished,
}

/// All that the judge says of one program.
pub struct Ruling {
    pub verdict: Verdict,
    pub runs: usize,
    pub mismatch: Option<Mismatch>,
    /// Why it earned that verdict.
    pub notes: Vec<Note>,
    /// What did not decide the verdict, but is worth knowing.
    pub side_notes: Vec<Note>,
}

impl Ruling {
    pub fn not_built(note: Option<Note>) -> Ruling {
        let verdict = Verdict::CompileError;
        Ruling {
            verdict,
            runs: 0,
            mismatch: None,
            notes: Vec::from_iter(note),
            side_notes: Vec::new(),
        }
    }
}
