//! Refuses right answers, and checkers, that can judge nobody.

use anyhow::Result;

use super::Suite;
use crate::check::judge::{
    Case, Checker, Helper, HelperFailed, IsCancelled, Note, SourceNote, in_order, set_order,
};
use crate::check::problems::Oracle;
use crate::check::program::{Source, regex};

impl Suite {
    /// If every answer is empty, a silent program would pass, and to delete a print would be a fix.
    pub fn ensure_some_answer(&self) -> Result<()> {
        if matches!(self.problem.oracle, Some(Oracle::Solver(_)))
            || matches!(self.problem.checker, Checker::Program(_))
        {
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
                notes: Vec::from_iter(right.program.source().and_then(Source::line_writing_a_file).map(Note::WritesAFile)),
                ..right.failure(
                    "printed nothing on every input, so there is nothing to compare with. It must print its answer to standard output",
                )
            },
            None => HelperFailed::new(
                "every stored answer is empty, so there is nothing to compare with. Give the right output, or add a test that has some".into(),
            ),
        };
        Err(failure.into())
    }

    /// An error if the answer that a program has missed is itself in doubt.
    pub fn vet(&self, case: &Case) -> Result<Option<Note>> {
        if let Checker::Program(checker) = &case.checker {
            return vet_the_checker(checker, case);
        }
        let Some(right) = self.problem.right_program() else { return Ok(None) };
        if set_order(&right.program, case, right.limits)?.is_none() {
            return Ok(None);
        }
        let failure = right.failure(
            "gives different outputs for one input, because it depends on the order of a set. Go through `sorted(...)` of the set, in both programs. If the lines may come in any order, add --any-order",
        );
        Err(failure.on(&case.input)?.into())
    }
}

/// An uncaught exception has the exit code of a rejection. An answer file may hold less than an
/// output does, so only a checker that crashes on the answer is surely at fault.
fn vet_the_checker(checker: &Helper, case: &Case) -> Result<Option<Note>> {
    // A host keeps no error message.
    let program = checker.program.without_its_host().unwrap_or(checker.program.clone());
    let (mut alone, answer) = (checker.clone(), case.answer.as_printed()?);
    alone.program = program;
    let Some(message) = case.ask(&alone, &answer)?.rejection else { return Ok(None) };
    let has_crashed =
        regex(r"(?m)^(Traceback \(most|Exception in thread|\s+at .+:\d+)").is_match(&message);
    if has_crashed {
        let failure = checker.failure("crashed when it was given the right answer as the output");
        return Err(HelperFailed { stderr: message, ..failure.on(&case.input)? }.into());
    }
    Ok(Some(Note::Source(SourceNote::RejectsTheAnswer(checker.name.clone()))))
}
