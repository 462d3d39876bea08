//! A game as one of the judge's cases, and what a run of it shows.

use anyhow::{Context, Result};
use serde::Serialize;

use crate::check::judge::{self, Case, Judged, Verdict};
use crate::check::problems::Best;
use crate::check::program::SpooledText;
use crate::game::{Answer, Game, best_score};
use crate::table::right_answer;

pub type Run = Judged<Game>;

impl Case for Game {
    fn input(&self) -> SpooledText {
        format!("{self}\n").as_str().into()
    }

    fn answer(&self) -> judge::Answer {
        judge::Answer::Numbers(vec![best_score(self).into()])
    }
}

/// For inputs that a learner brings. They must be just as a judge gives them.
pub fn solve(input: &str) -> Result<Vec<Best>> {
    let is_plain = |game: &Game| {
        game.rolls().len() == Game::FULL_LENGTH && game.to_string() == input.trim_end()
    };
    let game = input.parse().ok().filter(is_plain);
    let game =
        game.context("it should be one line of ten rolls, each 1 to 5, with spaces between")?;
    Ok(vec![Best { total: best_score(&game).into(), way: None }])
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
        Counterexample { rolls: run.case, expected: best_score(&run.case), actual }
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
