//! What one run of a program on one case shows.

use anyhow::Result;

use super::answer::{Answer, Compared, decorated_number, lines_of, tidy};
use super::{IsCancelled, Mismatch, Verdict};
use crate::check::program::{Ending, Finished, Limits, Program, SpooledText};

/// One input of some problem. This is all that the judge knows of a problem.
pub trait Case: Clone + PartialEq + Send + Sync {
    fn input(&self) -> SpooledText;
    /// What a right program prints.
    fn answer(&self) -> Answer;
}

pub struct Judged<C> {
    pub case: C,
    pub answer: Answer,
    /// The whole number on its last line.
    pub number: Option<i64>,
    pub output: Compared,
    pub verdict: Verdict,
    pub finished: Finished,
}

impl<C: Case> Judged<C> {
    pub fn run(
        program: &Program,
        case: C,
        limits: Limits,
        is_cancelled: IsCancelled,
    ) -> Result<Self> {
        let finished = match case.answer() {
            Answer::Numbers(_) => program.run(&case.input(), limits, is_cancelled)?,
            Answer::Text { .. } => {
                program.run_keeping_stdout(&[], &case.input(), limits, is_cancelled)?
            }
        };
        Judged::new(case, finished)
    }

    pub fn new(case: C, finished: Finished) -> Result<Judged<C>> {
        let (answer, stdout) = (case.answer(), &finished.stdout);
        let has_ended = matches!(finished.ending, Ending::Exited(_));
        let printed = if has_ended { &stdout.tail } else { "" };
        let mut output = match &finished.whole_stdout {
            Some(whole) => whole.with(|whole| answer.compare(whole))?,
            None => answer.compare(printed)?,
        };
        if finished.whole_stdout.is_none() && !stdout.is_whole {
            let unread = lines_of(&stdout.head).next().map(String::from);
            output.extra_line = unread.or(output.extra_line);
        }
        let verdict = Verdict::of_the_ending(&finished).unwrap_or(match output {
            Compared { has_the_answer: false, .. }
            | Compared { decorated: Some(_), .. }
            | Compared { is_spaced_otherwise: true, .. } => Verdict::WrongAnswer,
            Compared { extra_line: Some(_), .. } => Verdict::ExtraOutput,
            _ => Verdict::Accepted,
        });
        let number =
            printed.trim_end().lines().next_back().and_then(|line| decorated_number(line.trim()));
        Ok(Judged { case, answer, number, output, verdict, finished })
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
        let actual = match (whole_stdout, &self.answer) {
            (Some(whole), _) => whole.with(|whole| Ok(tidy(whole)))?,
            (None, Answer::Text { .. }) => tidy(&stdout.tail),
            (None, Answer::Numbers(_)) => stdout.tail.trim().into(),
        };
        let (input, expected) = (self.case.input().load()?, self.answer.text().load()?);
        Ok(Mismatch { input, expected, actual })
    }
}
