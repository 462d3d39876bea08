//! What comes after the verdict: the search for its cause.

use anyhow::Result;

use crate::check::judge::{Judging, Ruling, Verdict};
use crate::check::trace::inspection::Inspection;
use crate::check::yut::Cause;

pub type Diagnosis = fn(Judging, Request) -> Result<Findings>;

pub struct Request<'a> {
    pub subject: Subject,
    pub depth: Depth,
    /// Nobody said that the program is for this problem.
    pub is_assumed: bool,
    /// Called once, as soon as there is something to show. The naming comes after it.
    pub settled: &'a dyn Fn(&Findings) -> Result<()>,
}

/// How far a check goes. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Verdict,
    Step,
    Name,
}

#[derive(Clone, Default)]
pub struct Subject {
    /// `None` for a learner's own.
    pub problem: Option<&'static str>,
    /// `None` for a whole program.
    pub function: Option<String>,
}

pub struct Findings {
    pub subject: Subject,
    pub ruling: Ruling,
    /// Empty unless the problem's diagnosis fills it.
    pub cause: Cause,
    /// Only where there is no diagnosis, and only once it has been asked for.
    pub inspection: Option<Inspection>,
}

impl Request<'_> {
    pub fn without_cause(&self, ruling: Ruling) -> Result<Findings> {
        let findings = Findings {
            subject: self.subject.clone(),
            ruling,
            cause: Cause::default(),
            inspection: None,
        };
        (self.settled)(&findings).map(|()| findings)
    }
}

/// Needs no knowledge of the problem: a second run, and in C or C++ a build with the sanitizers.
pub fn general_diagnosis(mut judging: Judging, request: Request) -> Result<Findings> {
    let is_in_doubt = |verdict| {
        verdict == Verdict::RuntimeError
            || (request.depth > Depth::Verdict && verdict == Verdict::WrongAnswer)
    };
    if let Some(run) = judging.shown().filter(|run| is_in_doubt(run.verdict)) {
        judging.notes.extend(judging.instability(run)?);
    }
    request.without_cause(judging.ruling()?)
}
