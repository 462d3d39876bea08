//! A game as one of the judge's cases, and what a run of it shows.

use serde::Serialize;

use crate::check::judge::{Case, Judged, Verdict};
use crate::game::{Answer, Game, best_score};
use crate::table::right_answer;

pub type Run = Judged<Game>;

impl Case for Game {
    fn input(&self) -> String {
        format!("{self}\n")
    }

    fn answer(&self) -> Vec<i64> {
        vec![best_score(self).into()]
    }
}

/// The field names are JSON.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Counterexample {
    pub rolls: Game,
    pub expected: u32,
    pub actual: Option<i64>,
}

impl Counterexample {
    pub fn of(run: &Run) -> Counterexample {
        let is_only_labelled = run.decorated.is_some() && run.has_right_numbers;
        let actual = run.number.filter(|_| !is_only_labelled);
        Counterexample { rolls: run.case, expected: run.answer[0] as u32, actual }
    }
}

/// What the program printed for one game, if it was a number.
#[derive(Clone, Copy, Debug)]
pub struct Observation {
    pub game: Game,
    pub number: Option<i64>,
    /// Then the number, if there is one, may be only a debug print.
    pub crashed: bool,
}

impl Observation {
    pub fn of(run: &Run) -> Observation {
        let crashed = run.verdict == Verdict::RuntimeError;
        Observation { game: run.case, number: run.number, crashed }
    }

    pub fn is_right(&self) -> bool {
        self.matches(right_answer(&self.game))
    }

    /// With no complete play, a program crashes or prints its first "best", such as 0 or -1.
    pub fn matches(&self, predicted: Answer) -> bool {
        match predicted {
            Some(score) => self.number == Some(score.into()),
            None => self.crashed || self.number.is_none_or(|number| number <= 0),
        }
    }
}
