//! Refuses right answers that can judge nobody.

use anyhow::Result;

use super::test_folder::Test;
use super::{Answers, HelperFailed, OwnProblem};
use crate::check::judge::{IsCancelled, Note, in_order, set_order};
use crate::check::problems::Solved;
use crate::check::program::Source;

impl OwnProblem {
    /// If every answer is empty, a silent program would pass, and to delete a print would be a fix.
    pub fn ensure_some_answer(&self) -> Result<()> {
        let right = match &self.answers {
            Some(Answers::Solver(..)) => return Ok(()),
            Some(Answers::Program(helper)) => Some(helper),
            None => None,
        };
        let (tests, mut is_found) = (self.tests(), false);
        let has_an_answer = |index: usize, is_cancelled: IsCancelled| match tests.get(index) {
            Some(test) => self.has_an_answer(test, is_cancelled),
            None => {
                Ok(!self.generated(index - tests.len(), is_cancelled)?.answer.text().is_empty())
            }
        };
        in_order(self.count(), &has_an_answer, &mut |has_one| {
            is_found = has_one;
            Ok(!is_found)
        })?;
        if is_found {
            return Ok(());
        }
        let failure = match right {
            Some(right) => HelperFailed {
                note: right.program.source().and_then(Source::line_writing_a_file).map(Note::WritesAFile),
                ..right.failure(
                    "printed nothing on every input, so there is nothing to compare with. It must read standard input, and print its answer",
                )
            },
            None => HelperFailed::new(
                "every stored answer is empty, so there is nothing to compare with. Put the right output in those files, or add a test that has some".into(),
            ),
        };
        Err(failure.into())
    }

    /// For an input that a program has failed.
    pub fn ensure_one_answer(&self, case: &Solved) -> Result<()> {
        let Some(Answers::Program(right)) = &self.answers else { return Ok(()) };
        if set_order(&right.program, case, right.limits)?.is_none() {
            return Ok(());
        }
        let failure = right.failure(
            "gives different outputs for one input, because it depends on the order of a set. Go through `sorted(...)` of the set, in both programs",
        );
        Err(failure.on(&case.input)?.into())
    }

    fn has_an_answer(&self, test: &Test, is_cancelled: IsCancelled) -> Result<bool> {
        if test.answer()?.is_some_and(|stored| !stored.text().is_empty()) {
            return Ok(true);
        }
        let (tidied, as_saved) = test.inputs()?;
        let is_answered =
            |input| Ok(!self.test(input, test, is_cancelled)?.answer.text().is_empty());
        is_answered(tidied).or_else(|error| as_saved.map_or(Err(error), is_answered))
    }
}
