//! What a problem is, and the list of ours. A learner's own is one more value of the same type.

mod diagnosis;
mod grid;
mod reader;
mod seeded;
mod setlist;
mod sprinklers;
mod trail;
mod yut;

use std::sync::{Arc, LazyLock};

use anyhow::Result;

use crate::check::fix::{Adviser, NoAdviser};
use crate::check::judge::{Answer, Case, Checker, Helper, HelperFailed};
use crate::check::judge::{IsCancelled, Origin, Witness};
use crate::check::program::{SpooledText, TimeLimits};
pub use diagnosis::{Depth, Diagnosis, Findings, Request, general_diagnosis};

/// The first is assumed when none is named.
pub static ALL: LazyLock<Vec<Problem>> = LazyLock::new(|| {
    vec![yut::problem(), sprinklers::problem(), setlist::problem(), trail::problem()]
});

/// `--thorough` runs this many times as many inputs.
pub const THOROUGH_TIMES: usize = 10;

pub fn find(name: &str) -> Option<&'static Problem> {
    ALL.iter().find(|problem| problem.name == name)
}

pub fn assumed() -> &'static Problem {
    &ALL[0]
}

#[derive(Clone)]
pub struct Problem {
    pub name: &'static str,
    /// Markdown, with each sample in an `input` and an `output` block. It goes beside an exercise.
    pub statement: Option<&'static str>,
    /// `None` if only stored answers can judge.
    pub oracle: Option<Oracle>,
    pub checker: Checker,
    pub inputs: fn(InputSet) -> Vec<String>,
    pub shrinker: Option<Shrinker>,
    pub time_limits: Option<TimeLimits>,
    /// In place of the [general one](general_diagnosis).
    pub diagnosis: Option<Diagnosis>,
    pub adviser: &'static dyn Adviser,
}

/// A problem of which nothing is known.
impl Default for Problem {
    fn default() -> Problem {
        Problem {
            name: "",
            statement: None,
            oracle: None,
            checker: Checker::Text,
            inputs: |_| Vec::new(),
            shrinker: None,
            time_limits: None,
            diagnosis: None,
            adviser: &NoAdviser,
        }
    }
}

#[derive(Clone)]
pub enum Oracle {
    /// An error says how the input breaks the statement.
    Solver(fn(&str) -> Result<Solution>),
    Program(Arc<Helper>),
}

pub struct Solution {
    pub answer: String,
    pub witnesses: Vec<Witness>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum InputSet {
    Samples,
    /// In the order in which a check runs them, with the samples.
    Standard,
    Thorough,
    /// Others of the same sizes and kinds, which only confirm a fix.
    Holdout,
}

/// Gives inputs that are one step simpler, the simplest first. Some may break the statement.
pub type Shrinker = fn(&str) -> Result<Vec<String>>;

impl Problem {
    pub fn oracle_name(&self) -> Option<String> {
        Some(match self.oracle.as_ref()? {
            Oracle::Solver(_) => format!("our solver for {}", self.name),
            Oracle::Program(helper) => helper.name.clone(),
        })
    }

    pub fn right_program(&self) -> Option<&Helper> {
        match &self.oracle {
            Some(Oracle::Program(helper)) => Some(helper),
            _ => None,
        }
    }

    /// An error unless it has a solver, and the statement allows `input`.
    pub fn solve(&self, input: &str) -> Result<Solution> {
        match self.oracle {
            Some(Oracle::Solver(solver)) => solver(input),
            _ => anyhow::bail!("there is no solver"),
        }
    }

    /// Asks the oracle for the answer.
    pub fn case(
        &self,
        input: SpooledText,
        origin: Origin,
        is_cancelled: IsCancelled,
    ) -> Result<Case> {
        let place = origin.in_a_sentence();
        if let Some(right) = self.right_program() {
            let output = right.output(&[], &input, &format!("on {place}"), is_cancelled)?;
            return Ok(self.answered(input, output.with(Answer::from_output)?, origin));
        }
        match input.with(|input| self.solve(input)) {
            Ok(Solution { answer, witnesses }) => Ok(Case {
                witnesses,
                ..self.answered(input, Answer::from_output(&answer)?, origin)
            }),
            Err(error) => {
                let words = format!("{place} is not a valid input for {}: {error}", self.name);
                Err(HelperFailed::new(words).on(&input)?.into())
            }
        }
    }

    pub fn answered(&self, input: SpooledText, answer: Answer, origin: Origin) -> Case {
        Case { input, answer, checker: self.checker.clone(), origin, witnesses: Vec::new() }
    }

    /// Leaves out any input that the statement does not allow.
    pub fn cases(&self, inputs: &[String], origin: &Origin) -> Vec<Case> {
        let case = |input: &String| self.case(input.as_str().into(), origin.clone(), &|| false);
        inputs.iter().flat_map(case).collect()
    }
}

/// For a witness, such as `3 + (-1) = 2`.
fn added_up(terms: &[i64]) -> String {
    let total: i64 = terms.iter().sum();
    let written = |term: &i64| if *term < 0 { format!("({term})") } else { term.to_string() };
    match terms {
        [_] => format!("total {total}"),
        _ => format!("{} = {total}", Vec::from_iter(terms.iter().map(written)).join(" + ")),
    }
}

#[cfg(test)]
mod tests;
