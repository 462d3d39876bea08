//! A problem with the cases that a program is judged on: its own, or those that a learner gives.

mod cph;
mod generator;
mod judging;
mod minimise;
mod one_process;
mod save;
mod test;
mod test_file;
mod test_folder;
mod variety;
mod vetting;

use std::collections::HashSet;

use anyhow::{Context, Result};

use crate::check::judge::{Case, HelperFailed, IsCancelled, Note, Origin, SourceNote};
use crate::check::problems::{InputSet, Problem};
pub use generator::Generator;
pub use save::save;
pub use test::Test;
pub use test_folder::tests_in;

pub struct Suite {
    pub problem: Problem,
    /// Nobody said that the program is for this problem.
    pub is_assumed: bool,
    /// They come before any generated input.
    pub tests: Vec<Test>,
    /// `Some` if the tests are these inputs of the problem.
    pub built_in: Option<InputSet>,
    pub generator: Option<Generator>,
    /// What was noticed before any program was judged.
    pub notes: Vec<SourceNote>,
}

impl Suite {
    pub fn built_in(problem: &Problem, set: InputSet) -> Suite {
        let tests = Test::built_in(&(problem.inputs)(set));
        Suite { built_in: Some(set), ..Suite::new(problem.clone(), tests, None) }
    }

    pub fn new(problem: Problem, tests: Vec<Test>, generator: Option<Generator>) -> Suite {
        Suite { problem, is_assumed: false, tests, built_in: None, generator, notes: Vec::new() }
    }

    /// Of the tests, and of the generated inputs.
    pub fn count(&self) -> usize {
        self.tests.len() + self.generator.as_ref().map_or(0, |generator| generator.count)
    }

    /// The generator's input of this number, from 0, with its answer.
    pub fn generated(&self, number: usize, is_cancelled: IsCancelled) -> Result<Case> {
        let generator = self.generator.as_ref().context("there is no generator")?;
        let (input, origin) =
            generator.input_for(&self.problem, generator.arguments(number), is_cancelled)?;
        self.problem.case(input, origin, is_cancelled)
    }

    pub fn samples(&self) -> Vec<Case> {
        self.problem.cases(&(self.problem.inputs)(InputSet::Samples), &Origin::BuiltIn)
    }

    /// The inputs of these sets of the problem, each once, but for those that are its tests.
    pub fn more_inputs(&self, sets: &[InputSet]) -> Vec<Vec<Test>> {
        let inputs = |set: &InputSet| (self.problem.inputs)(*set);
        let mut seen: HashSet<String> = self.built_in.iter().flat_map(inputs).collect();
        let new = |set: &InputSet| {
            let mut inputs = if Some(*set) == self.built_in { Vec::new() } else { inputs(set) };
            inputs.retain(|input| seen.insert(input.clone()));
            Test::built_in(&inputs)
        };
        sets.iter().map(new).collect()
    }

    /// A right program that is stopped may only have been given inputs that are far too large.
    pub fn with_its_notes(&self, mut error: anyhow::Error) -> anyhow::Error {
        if let Some(failure) = error.downcast_mut::<HelperFailed>() {
            failure.notes.extend(self.notes.iter().cloned().map(Note::Source));
        }
        error
    }

    /// No verdict stands unless this passes after the last run.
    pub fn ensure_tests_unchanged(&self) -> Result<()> {
        self.tests.iter().try_for_each(Test::ensure_unchanged)
    }
}
