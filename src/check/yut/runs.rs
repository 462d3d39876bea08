//! A game as one of the judge's cases, and what a run of it shows.

use serde::Serialize;

use crate::check::judge::{self, Case, Checker, Origin, Run, Verdict};
use crate::check::program::SpooledText;
use crate::game::{Answer, Game, best_score};
use crate::table::right_answer;

pub fn input_of(game: &Game) -> SpooledText {
    format!("{game}\n").as_str().into()
}

pub fn case_of(game: &Game) -> Case {
    let answer = judge::Answer::number(best_score(game).into());
    let (checker, origin) = (Checker::Numbers, Origin::BuiltIn);
    Case {
        input: input_of(game),
        answer,
        checker,
        origin,
        signature: None,
        is_stated: true,
        witnesses: Vec::new(),
    }
}

pub fn game_of(run: &Run) -> Game {
    run.case.input.beginning().parse().expect("the solver has read it")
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
        let is_only_labelled = run.output.decorated.is_some() && run.output.has_the_answer;
        let actual = run.number.filter(|_| !is_only_labelled);
        let rolls = game_of(run);
        Counterexample { rolls, expected: best_score(&rolls), actual }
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
        Observation { game: game_of(run), number: run.number, crashed }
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
