//! One of our three problems: its inputs, and how a program is judged on them.

use std::collections::BTreeSet;

use anyhow::Result;
use fastrand::Rng;

use super::{Outcome, Solved, Solver};
use crate::check::judge::{Judging, Note, Progress};
use crate::check::program::{Limits, Program};

/// `--thorough` runs this many times as many inputs.
pub const THOROUGH_TIMES: usize = 10;
/// Shrinking stops after about this many runs.
const MOST_SHRINKING_RUNS: usize = 300;

pub struct Problem {
    pub name: &'static str,
    /// Markdown, with each sample in an `input` and an `output` block.
    pub statement: &'static str,
    pub solve: Solver,
    /// Inputs of every size and kind that the statement allows.
    pub(super) cover: fn(&mut Rng) -> Vec<String>,
    /// Inputs that are one step simpler than this one, the simplest first. Some may not be allowed.
    pub(super) simpler: fn(&str) -> Result<Vec<String>>,
}

pub struct Effort {
    pub is_thorough: bool,
    /// Whether a wrong answer is worth a second run, and in C or C++ a build with the sanitizers.
    pub looks_closer: bool,
}

impl Problem {
    pub(super) fn blocks(&self, tag: &str) -> Vec<String> {
        let blocks = self
            .statement
            .split("```")
            .filter_map(|block| block.strip_prefix(tag)?.strip_prefix('\n'));
        blocks.map(String::from).collect()
    }

    /// Leaves out any input that the statement does not allow.
    pub fn solved(&self, inputs: Vec<String>) -> Vec<Solved> {
        inputs
            .into_iter()
            .filter_map(|input| Solved::by(self.solve, input.as_str().into()).ok())
            .collect()
    }

    pub fn samples(&self) -> Vec<String> {
        self.blocks("input")
    }

    /// The samples and the seeded inputs, smallest first.
    pub fn inputs(&self, is_thorough: bool) -> Vec<String> {
        let mut rng = Rng::with_seed(17_825);
        let mut inputs =
            BTreeSet::from_iter((self.cover)(&mut rng).into_iter().chain(self.samples()));
        let wanted = inputs.len() * if is_thorough { THOROUGH_TIMES } else { 1 };
        let mut more = std::iter::repeat_with(|| (self.cover)(&mut rng)).flatten();
        while inputs.len() < wanted {
            inputs.extend(more.next());
        }
        let mut inputs = Vec::from_iter(inputs);
        inputs.sort_by_cached_key(String::len);
        inputs
    }

    /// As many inputs again, of the same sizes and kinds, which no check uses.
    pub fn fresh_inputs(&self) -> Vec<String> {
        (self.cover)(&mut Rng::with_seed(2019))
    }

    pub fn judge(
        &self,
        program: &Program,
        limits: Limits,
        Effort { is_thorough, looks_closer }: Effort,
        tell: &dyn Fn(Progress),
    ) -> Result<Outcome> {
        let samples = self.solved(self.samples());
        let mut judging = Judging::new(program, limits, samples.clone(), tell);
        let mut failure = judging.until_failure(&self.solved(self.inputs(is_thorough)))?;
        if let Some(first) = failure.filter(|_| !judging.is_cut_off()) {
            // The smallest inputs come first, so the samples may be still to run.
            judging.until_failure(&samples)?;
            failure = Some(self.shrink(&mut judging, first)?);
        }
        let mut outcome = Outcome::of(&judging, failure.or(judging.deciding()), looks_closer)?;
        if judging.deciding().is_none() {
            outcome.ruling.notes.push(Note::Accepted { inputs: outcome.ruling.runs });
        }
        Ok(outcome)
    }

    /// Goes from a failing run to simpler ones that fail in the same way, for as long as it can.
    fn shrink(&self, judging: &mut Judging<Solved>, mut failure: usize) -> Result<usize> {
        let most_runs = judging.runs.len() + MOST_SHRINKING_RUNS;
        let mut simpler = self.solved(judging.runs[failure].case.input.with(self.simpler)?);
        while judging.runs.len() < most_runs && !judging.is_cut_off() {
            let Some(next) = judging.until_failure(&simpler)? else { break };
            if judging.runs[next].verdict == judging.runs[failure].verdict {
                failure = next;
                simpler = self.solved(judging.runs[failure].case.input.with(self.simpler)?);
            }
        }
        Ok(failure)
    }
}

/// The first of some tries that is hard enough, or else the last.
pub(super) fn first_that<T>(mut make: impl FnMut() -> T, is_hard: impl Fn(&T) -> bool) -> T {
    const TRIES: usize = 100;
    let hard = std::iter::repeat_with(&mut make).take(TRIES).find(is_hard);
    hard.unwrap_or_else(make)
}
