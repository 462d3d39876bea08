//! Problems other than Yut. To the judge, each is only inputs and their answers.
//!
//! Three are built in, each with a statement, a solver and chosen inputs. `own` is a learner's.

mod grid;
mod reader;
mod seeded;
mod setlist;
mod sprinklers;
mod trail;

use serde::Deserialize;

use crate::check::judge::{Answer, Case, Judging, Ruling, Verdict};
use crate::check::program::SpooledText;
pub use seeded::{Effort, Problem, THOROUGH_TIMES};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ProblemName {
    #[default]
    Yut,
    Sprinklers,
    Setlist,
    Trail,
}

impl ProblemName {
    pub const ALL: [ProblemName; 4] =
        [ProblemName::Yut, ProblemName::Sprinklers, ProblemName::Setlist, ProblemName::Trail];

    pub fn name(self) -> &'static str {
        self.problem().map_or("yut", |problem| problem.name)
    }

    /// `None` for Yut, whose cases are chosen games.
    pub fn problem(self) -> Option<&'static Problem> {
        match self {
            ProblemName::Yut => None,
            ProblemName::Sprinklers => Some(&sprinklers::PROBLEM),
            ProblemName::Setlist => Some(&setlist::PROBLEM),
            ProblemName::Trail => Some(&trail::PROBLEM),
        }
    }
}

/// Gives each line of the answer, or says how the input breaks the statement.
pub type Solver = fn(&str) -> anyhow::Result<Vec<Best>>;

/// One line of an answer, and a choice that reaches it.
#[derive(Clone, Debug, PartialEq)]
pub struct Best {
    pub total: i64,
    pub way: Option<Way>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Way {
    /// The garden, with `R` for row or `C` for column at each sprinkler, and `~` for watered soil.
    Garden(Vec<String>),
    /// Each song, from 0, with the change that it brings.
    Order(Vec<(usize, i64)>),
    /// The row, the column and the coins of each cell.
    Path(Vec<(usize, usize, i64)>),
    NoPath,
}

/// An input of a problem, with its answer.
#[derive(Clone, PartialEq)]
pub struct Solved {
    pub input: SpooledText,
    pub answer: Answer,
    /// Empty unless one of our solvers gave the answer.
    pub best: Vec<Best>,
    /// `None` for an input of our own.
    pub origin: Option<super::judge::Origin>,
}

impl Solved {
    pub fn with_answer(input: SpooledText, answer: Answer) -> Solved {
        Solved { input, answer, best: Vec::new(), origin: None }
    }

    pub fn by(solver: Solver, input: SpooledText) -> anyhow::Result<Solved> {
        let best = input.with(solver)?;
        let answer = Answer::Numbers(best.iter().map(|one| one.total).collect());
        Ok(Solved { input, answer, best, origin: None })
    }
}

impl Case for Solved {
    fn input(&self) -> SpooledText {
        self.input.clone()
    }

    fn answer(&self) -> Answer {
        self.answer.clone()
    }
}

/// The judge's ruling on one of these problems.
pub struct Outcome {
    pub ruling: Ruling,
    pub about: About,
}

/// What there is to say of the inputs.
#[derive(Default)]
pub struct About {
    /// The one that the ruling shows.
    pub shown: Option<Solved>,
    pub agreed: Option<super::judge::Agreed>,
    /// The right program, if it printed nothing for that input.
    pub silent: Option<String>,
    pub sources: Vec<super::judge::SourceNote>,
}

impl Outcome {
    pub fn of(
        judging: &Judging<Solved>,
        shown: Option<usize>,
        looks_closer: bool,
    ) -> anyhow::Result<Outcome> {
        let run = shown.map(|index| &judging.runs[index]);
        let is_in_doubt = |verdict| {
            verdict == Verdict::RuntimeError || (looks_closer && verdict == Verdict::WrongAnswer)
        };
        let in_doubt = run.filter(|run| is_in_doubt(run.verdict));
        // The runs come first, because the ruling loads texts that may be large.
        let instability = in_doubt.map(|run| judging.instability(run)).transpose()?;
        let mut ruling = judging.ruling(shown)?;
        ruling.notes.extend(instability.into_iter().flatten());
        Ok(Outcome {
            ruling,
            about: About { shown: run.map(|run| run.case.clone()), ..About::default() },
        })
    }
}

#[cfg(test)]
mod tests;
