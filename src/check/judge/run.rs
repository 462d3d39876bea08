//! One case, run once.

use anyhow::Result;

use super::answer::tidy;
use super::compare::{Comparison, decorated_number, lines_of};
use super::{Case, Checker, IsCancelled, Mismatch, Verdict};
use crate::check::program::{Ending, Excerpt, Finished, Limits, Program};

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
        let mut output = match (&finished.whole_stdout, &case.checker) {
            (_, Checker::Program(_)) if !finished.succeeded() => Comparison::default(),
            (Some(whole), _) => case.check(whole)?,
            (None, _) => case.check(&printed.into())?,
        };
        if finished.whole_stdout.is_none() && !stdout.is_whole {
            let unread = lines_of(&stdout.head).next().map(String::from);
            output.extra_line = unread.or(output.extra_line);
        }
        let verdict = Verdict::of_the_ending(&finished).unwrap_or(output.verdict());
        let number =
            printed.trim_end().lines().next_back().and_then(|line| decorated_number(line.trim()));
        let number = number.filter(|_| case.signature.is_none());
        Ok(Run { case: case.clone(), number, output, verdict, finished })
    }

    /// For a run that is kept among thousands.
    pub fn without_output(self) -> Run {
        let [stdout, stderr] = [&self.finished.stdout, &self.finished.stderr]
            .map(|excerpt| Excerpt { bytes: excerpt.bytes, ..Excerpt::default() });
        Run {
            output: Comparison { lists: None, ..self.output },
            finished: Finished { stdout, stderr, whole_stdout: None, ..self.finished },
            ..self
        }
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Worse than a debug print, a label on the right number, or a [variation](super::Variation).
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
        let (input, expected) = (self.case.input_as_shown()?, self.case.answer.text.load()?);
        Ok(Mismatch {
            input,
            expected,
            actual,
            case: self.case.clone(),
            lists: self.output.lists.clone(),
            finished: self.finished.clone(),
        })
    }
}

/// The place of the run that decides the verdict. `None` means accepted.
pub fn deciding(runs: &[Run]) -> Option<usize> {
    let first_with = |verdict| runs.iter().position(|run| run.verdict == verdict);
    let failed = runs.iter().position(Run::failed);
    failed.or_else(|| first_with(Verdict::WrongAnswer)).or_else(|| first_with(Verdict::ExtraOutput))
}
