//! Refuses right answers that can judge nobody.

use anyhow::Result;

use super::Suite;
use crate::check::judge::{Case, HelperFailed, IsCancelled, Note, in_order, set_order};
use crate::check::problems::Oracle;
use crate::check::program::Source;

impl Suite {
    /// If every answer is empty, a silent program would pass, and to delete a print would be a fix.
    pub fn ensure_some_answer(&self) -> Result<()> {
        if matches!(self.problem.oracle, Some(Oracle::Solver(_))) {
            return Ok(());
        }
        let (tests, mut is_found) = (&self.tests, false);
        let has_an_answer = |index: usize, is_cancelled: IsCancelled| match tests.get(index) {
            Some(test) => test.has_an_answer(&self.problem, is_cancelled),
            None => Ok(!self.generated(index - tests.len(), is_cancelled)?.answer.text.is_empty()),
        };
        in_order(self.count(), &has_an_answer, &mut |has_one| {
            is_found = has_one;
            Ok(!is_found)
        })?;
        if is_found {
            return Ok(());
        }
        let failure = match self.problem.right_program() {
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

    /// An error if the answer that a program has missed is itself in doubt.
    pub fn vet(&self, case: &Case) -> Result<()> {
        let Some(right) = self.problem.right_program() else { return Ok(()) };
        if set_order(&right.program, case, right.limits)?.is_none() {
            return Ok(());
        }
        let failure = right.failure(
            "gives different outputs for one input, because it depends on the order of a set. Go through `sorted(...)` of the set, in both programs",
        );
        Err(failure.on(&case.input)?.into())
    }
}
