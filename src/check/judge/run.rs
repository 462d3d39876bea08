//! One case, run once.

use anyhow::Result;

use super::answer::tidy;
use super::compare::{Comparison, decorated_number, lines_of};
use super::{Case, Checker, IsCancelled, Mismatch, Verdict};
use crate::check::program::{Ending, Finished, Limits, Program};

#[derive(Clone)]
pub struct Run {
    pub case: Case,
    /// The whole number on its last line.
    pub number: Option<i64>,
    pub output: Comparison,
    pub verdict: Verdict,
    pub finished: Finished,
}

impl Run {
    pub fn of(
        program: &Program,
        case: &Case,
        limits: Limits,
        is_cancelled: IsCancelled,
    ) -> Result<Run> {
        let finished = match case.checker {
            Checker::Numbers => program.run(&case.input, limits, is_cancelled)?,
            _ => program.run_keeping_stdout(&[], &case.input, limits, is_cancelled)?,
        };
        Run::new(case, finished)
    }

    pub fn new(case: &Case, finished: Finished) -> Result<Run> {
        let stdout = &finished.stdout;
        let has_ended = matches!(finished.ending, Ending::Exited(_));
        let printed = if has_ended { &stdout.tail } else { "" };
        let mut output = match &finished.whole_stdout {
            Some(whole) => whole.with(|whole| case.checker.compare(&case.answer, whole))?,
            None => case.checker.compare(&case.answer, printed)?,
        };
        if finished.whole_stdout.is_none() && !stdout.is_whole {
            let unread = lines_of(&stdout.head).next().map(String::from);
            output.extra_line = unread.or(output.extra_line);
        }
        let verdict = Verdict::of_the_ending(&finished).unwrap_or(match output {
            Comparison { has_the_answer: false, .. }
            | Comparison { decorated: Some(_), .. }
            | Comparison { is_spaced_otherwise: true, .. } => Verdict::WrongAnswer,
            Comparison { extra_line: Some(_), .. } => Verdict::ExtraOutput,
            _ => Verdict::Accepted,
        });
        let number =
            printed.trim_end().lines().next_back().and_then(|line| decorated_number(line.trim()));
        Ok(Run { case: case.clone(), number, output, verdict, finished })
    }

    /// For a run that is kept among thousands.
    pub fn without_output(self) -> Run {
        let (stdout, stderr) = Default::default();
        Run { finished: Finished { stdout, stderr, whole_stdout: None, ..self.finished }, ..self }
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Worse than a debug print, or a label on the right number.
    pub fn failed(&self) -> bool {
        !(self.output.has_the_answer && self.finished.succeeded())
    }

    /// It was cut off, so it says nothing about the answer, and more runs would be as slow.
    pub fn hit_a_limit(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::OutputLimit)
    }

    pub fn mismatch(&self) -> Result<Mismatch> {
        let Finished { stdout, whole_stdout, .. } = &self.finished;
        let actual = match whole_stdout {
            Some(whole) => whole.with(|whole| Ok(tidy(whole)))?,
            None => stdout.tail.trim().into(),
        };
        let (input, expected) = (self.case.input.load()?, self.case.answer.text.load()?);
        Ok(Mismatch { input, expected, actual, case: self.case.clone() })
    }
}

/// The place of the run that decides the verdict. `None` means accepted.
pub fn deciding(runs: &[Run]) -> Option<usize> {
    runs.iter().position(Run::failed).or_else(|| runs.iter().position(|run| !run.passed()))
}
