//! A learner's own problem: inputs from files or a generator, and answers from files or a right program.

mod generator;
mod hunt;
mod test_file;
mod test_folder;
mod vetting;

use anyhow::{Context, Result};

use super::problems::{Solved, Solver};
pub use crate::check::judge::{Agreed, Arguments, Helper, HelperFailed, Origin, SourceNote};
use crate::check::judge::{Answer, IsCancelled};
use crate::check::program::{Program, SpooledText};
pub use generator::Generator;
pub use test_folder::{TestFiles, save};

pub struct OwnProblem {
    pub tests: Option<TestFiles>,
    pub generator: Option<Generator>,
    /// `None` if only the tests have answers.
    pub answers: Option<Answers>,
}

pub enum Answers {
    Program(Box<Helper>),
    /// One of our solvers, with its problem's name.
    Solver(&'static str, Solver),
}

impl Answers {
    fn name(&self) -> String {
        match self {
            Answers::Program(helper) => helper.name.clone(),
            Answers::Solver(name, _) => format!("our solver for {name}"),
        }
    }

    fn solve(
        &self,
        input: SpooledText,
        origin: Origin,
        is_cancelled: IsCancelled,
    ) -> Result<Solved> {
        let place = origin.in_a_sentence();
        let solved = match self {
            Answers::Program(helper) => {
                let output = helper.output(&[], &input, &format!("on {place}"), is_cancelled)?;
                Solved::with_answer(input, output.with(Answer::from_output)?)
            }
            Answers::Solver(name, solver) => match Solved::by(*solver, input.clone()) {
                Ok(solved) => solved,
                Err(error) => {
                    let words = format!("{place} is not a valid input for {name}: {error}");
                    return Err(HelperFailed::new(words).on(&input)?.into());
                }
            },
        };
        Ok(Solved { origin: Some(origin), ..solved })
    }
}

impl OwnProblem {
    /// The programs of the generator and of the right answers.
    pub fn helpers(&mut self) -> impl Iterator<Item = &mut Program> {
        let right = match &mut self.answers {
            Some(Answers::Program(helper)) => Some(&mut helper.program),
            _ => None,
        };
        self.generator.iter_mut().map(|own| &mut own.helper.program).chain(right)
    }

    /// Of the tests, and the generator's usual inputs.
    fn count(&self) -> usize {
        self.tests().len() + self.generator.as_ref().map_or(0, |generator| generator.count)
    }

    /// No verdict stands unless this passes after the last run.
    pub fn ensure_tests_unchanged(&self) -> Result<()> {
        self.tests.as_ref().map_or(Ok(()), TestFiles::ensure_unchanged)
    }

    /// The generator's input of this number, from 0, with its answer.
    pub fn generated(&self, number: usize, is_cancelled: IsCancelled) -> Result<Solved> {
        let generator = self.generator.as_ref().context("there is no generator")?;
        let (input, origin) = generator.input(generator.arguments(number), is_cancelled)?;
        self.answered(input, origin, is_cancelled)
    }

    fn answered(
        &self,
        input: SpooledText,
        origin: Origin,
        is_cancelled: IsCancelled,
    ) -> Result<Solved> {
        let answers = self.answers.as_ref().context("nothing gives the right answers")?;
        answers.solve(input, origin, is_cancelled)
    }

    /// A test's own answer counts, but one that the right program disputes can judge nobody.
    fn test(
        &self,
        input: SpooledText,
        test: &test_folder::Test,
        is_cancelled: IsCancelled,
    ) -> Result<Solved> {
        let origin = Origin::File(test.name());
        let Some(stored) = test.answer()? else {
            return self.answered(input, origin, is_cancelled);
        };
        let Some(answers) = &self.answers else {
            return Ok(Solved { origin: Some(origin), ..Solved::with_answer(input, stored) });
        };
        let solved = answers.solve(input, origin, is_cancelled)?;
        let (given, stored) = (solved.answer.text(), stored.text());
        let agrees = |given: &str| {
            stored.with(|stored| Ok(given.split_whitespace().eq(stored.split_whitespace())))
        };
        if given != stored && !given.with(agrees)? {
            let words = format!(
                "{} does not give the answer that is stored for {}",
                answers.name(),
                test.name()
            );
            let error = HelperFailed::new(words).on(&solved.input)?;
            return Err(error
                .quoting("The stored answer:", stored.load()?)
                .quoting("Its answer:", given.load()?)
                .into());
        }
        Ok(solved)
    }
}
