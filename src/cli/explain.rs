//! `yut explain`

use anyhow::Result;

use super::{Status, output, solve};
use crate::attempts::{self, Attempt, Kind};
use crate::explain::explain;
use crate::game::Game;

/// Every known mistake shows within this many rolls.
const SHORT_GAME: usize = 7;

pub fn run(attempt: &'static Attempt, rolls: &[String]) -> Result<Status> {
    let game = match rolls {
        [] => example(attempt)?,
        _ => solve::read_game(&rolls.join(" "))?,
    };
    output::report(&explain(attempt, &game).to_string())?;
    Ok(Status::Success)
}

fn example(attempt: &Attempt) -> Result<Game> {
    let is_wrong = |game: &Game| attempt.solve(game) != attempts::correct().solve(game);
    let found = match attempt.kind() {
        Kind::Yours => Game::up_to(SHORT_GAME).find(is_wrong),
        _ => attempt.smallest_example(),
    };
    // A right solver is shown on a game with a collision, small enough to draw whole.
    Ok(found.unwrap_or("1 5 4".parse()?))
}
