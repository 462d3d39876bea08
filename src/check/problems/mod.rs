//! What a problem is, and the list of ours. A learner's own is one more value of the same type.

pub mod arguments;
mod classics;
mod diagnosis;
mod grid;
mod ladder;
mod reader;
mod recognise;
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
use crate::check::program::{Signature, SpooledText, TimeLimits};
pub use diagnosis::{Depth, Diagnosis, Findings, Request, Subject, general_diagnosis};
pub use ladder::Ladder;
pub use recognise::{classic_in_a_program, recognise};

/// Those for whole programs. The first is assumed when none is named.
static PROGRAMS: LazyLock<Vec<Problem>> = LazyLock::new(|| {
    vec![yut::problem(), sprinklers::problem(), setlist::problem(), trail::problem()]
});
/// To read their signatures takes longer than a whole `yut solve`.
static FUNCTIONS: LazyLock<Vec<Problem>> =
    LazyLock::new(|| classics::ALL.iter().map(classics::Classic::problem).collect());

pub fn all() -> impl Iterator<Item = &'static Problem> {
    [&PROGRAMS, &FUNCTIONS].into_iter().flat_map(|list| list.iter())
}

/// `--thorough` runs this many times as many inputs.
pub const THOROUGH_TIMES: usize = 10;

/// By its name, or by LeetCode's title or number, as in `90. Subsets II`.
pub fn find(given: &str) -> Option<&'static Problem> {
    let words = Vec::from_iter(given.split([' ', '.', '-', '_']).filter(|word| !word.is_empty()));
    let name = words.join("-").to_lowercase();
    let is_it = |problem: &&Problem| {
        let numbered =
            problem.number.map(|number| [number.to_string(), format!("{number}-{}", problem.name)]);
        problem.name == name || numbered.is_some_and(|names| names.contains(&name))
    };
    all().find(is_it)
}

pub fn assumed() -> &'static Problem {
    &PROGRAMS[0]
}

#[derive(Clone)]
pub struct Problem {
    pub name: &'static str,
    /// On LeetCode.
    pub number: Option<u32>,
    /// `None` for a program that reads standard input.
    pub signature: Option<Arc<Signature>>,
    /// If another problem has a function of that name: a pattern that only solutions of this one have.
    pub sign: Option<&'static str>,
    /// Markdown, with each sample in an `input` and an `output` block. It goes beside an exercise.
    pub statement: Option<&'static str>,
    /// `None` if only stored answers can judge.
    pub oracle: Option<Oracle>,
    pub checker: Checker,
    pub inputs: Arc<dyn Fn(InputSet) -> Vec<String> + Send + Sync>,
    /// Whether its standard inputs are all that its statement allows.
    pub is_exhaustive: bool,
    /// They come after its own inputs.
    pub ladders: &'static [Ladder],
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
            number: None,
            signature: None,
            sign: None,
            inputs: Arc::new(|_| Vec::new()),
            is_exhaustive: false,
            ladders: &[],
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
    /// One of ours, with seeded inputs and one number on each line of an answer.
    fn stated(
        name: &'static str,
        statement: &'static str,
        solve: fn(&str) -> Result<Solution>,
        cover: seeded::Cover,
    ) -> Problem {
        Problem {
            name,
            statement: Some(statement),
            oracle: Some(Oracle::Solver(solve)),
            checker: Checker::Numbers,
            inputs: Arc::new(move |set| {
                seeded::inputs(seeded::blocks(statement, "input"), cover, set)
            }),
            ..Problem::default()
        }
    }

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

    /// A function's input has many forms. This gives the one that is run.
    pub fn read_input(&self, input: SpooledText, origin: &Origin) -> Result<SpooledText> {
        let Some(signature) = self.signature.as_deref() else { return Ok(input) };
        match input.with(|text| Ok(arguments::read(text, signature)))? {
            Ok(text) => SpooledText::new(&text),
            Err(error) => {
                let words = format!(
                    "{} does not fit `{}`: {error}",
                    origin.in_a_sentence(),
                    signature.name
                );
                Err(HelperFailed::new(words).on(&input)?.into())
            }
        }
    }

    /// From a file, a flag or a right program.
    pub fn read_answer(&self, text: &str, origin: &Origin) -> Result<Answer> {
        if self.signature.is_none() {
            return Answer::from_output(text);
        }
        let failure = |error| {
            HelperFailed::new(format!("the answer for {}: {error}", origin.in_a_sentence()))
        };
        Answer::from_value(&arguments::read_result(text).map_err(failure)?)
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
            let answer = output.with(|output| self.read_answer(output, &origin))?;
            return Ok(self.answered(input, answer, origin));
        }
        match input.with(|input| self.solve(input)) {
            Ok(Solution { answer, witnesses }) => {
                let read =
                    if self.signature.is_some() { Answer::from_value } else { Answer::from_output };
                Ok(Case { witnesses, ..self.answered(input, read(&answer)?, origin) })
            }
            Err(error) => {
                let words = format!("{place} is not a valid input for {}: {error}", self.name);
                Err(HelperFailed::new(words).on(&input)?.into())
            }
        }
    }

    pub fn answered(&self, input: SpooledText, answer: Answer, origin: Origin) -> Case {
        let (checker, signature) = (self.checker.clone(), self.signature.clone());
        let is_stated = !self.name.is_empty();
        Case { input, answer, checker, origin, signature, is_stated, witnesses: Vec::new() }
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
