//! Yut as a problem. What it knows of the game is in `check/yut`.

use std::sync::Arc;

use anyhow::{Context, Result};

use super::{Depth, Findings, InputSet, Oracle, Problem, Request, Solution};
use crate::check::judge::{Checker, Judging};
use crate::check::yut::{Cause, Inquiry, TIME_LIMITS, advice, games};
use crate::game::{Game, best_score};

const HOLDOUT_GAMES: usize = 30;
const HOLDOUT_SEED: u64 = 2019;

pub fn problem() -> Problem {
    Problem {
        name: "yut",
        oracle: Some(Oracle::Solver(solve)),
        checker: Checker::Numbers,
        inputs: Arc::new(inputs),
        time_limits: Some(TIME_LIMITS),
        diagnosis: Some(diagnose),
        adviser: &advice::Yut,
        ..Problem::default()
    }
}

/// An input must be just as a judge gives it.
fn solve(input: &str) -> Result<Solution> {
    let is_plain = |game: &Game| {
        game.rolls().len() == Game::FULL_LENGTH && game.to_string() == input.trim_end()
    };
    let game = input.parse().ok().filter(is_plain);
    let game =
        game.context("it should be one line of ten rolls, each 1 to 5, with spaces between")?;
    Ok(Solution { answer: best_score(&game).to_string(), witnesses: Vec::new() })
}

fn inputs(set: InputSet) -> Vec<String> {
    let games = match set {
        InputSet::Samples => Game::samples().into(),
        InputSet::Standard => games::chosen(),
        InputSet::Thorough => [games::chosen(), games::thorough()].concat(),
        InputSet::Holdout => Game::random(HOLDOUT_SEED).take(HOLDOUT_GAMES).collect(),
    };
    games.iter().map(|game| format!("{game}\n")).collect()
}

fn diagnose(judging: Judging, request: Request) -> Result<Findings> {
    let findings = |inquiry: &Inquiry| {
        let seems_another_problem = request.is_assumed && inquiry.knows_no_yut();
        let cause = Cause { seems_another_problem, ..inquiry.cause() };
        inquiry.ruling().map(|ruling| Findings {
            subject: request.subject.clone(),
            ruling,
            cause,
            inspection: None,
        })
    };
    let mut inquiry = Inquiry::new(judging);
    if request.depth >= Depth::Step {
        inquiry.find_the_step()?;
    }
    inquiry.look_outside_the_game()?;
    (request.settled)(&findings(&inquiry)?)?;
    if request.depth >= Depth::Name {
        inquiry.name_the_mistake()?;
    }
    findings(&inquiry)
}
