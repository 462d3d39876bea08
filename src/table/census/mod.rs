//! How often each attempt is wrong, over all 9,765,625 games.
//!
//! Where an attempt's moves depend on the position alone, `learnt` asks its real search for
//! them and the table does the rest. Any other attempt is run game by game, in `direct`.

mod direct;
mod learnt;
mod rate;

use serde::Serialize;

use crate::attempts::{Attempt, DependsOn};
use crate::game::{Answer, Game, best_score};
use crate::table::ALL_GAMES;
pub use rate::tests_to_see;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Exact,
    Sampled,
}

/// One attempt's figures. The field names are the JSON of `yut census`.
#[derive(Debug, Serialize)]
pub struct Census {
    pub attempt: &'static str,
    pub method: Method,
    pub games: usize,
    #[serde(flatten)]
    pub tally: Tally,
    pub shortest: Option<Game>,
    /// The official samples, numbered from 1, that it gets wrong.
    pub caught_by_samples: Vec<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub wrong: usize,
    pub too_high: usize,
    pub no_answer: usize,
    /// The earliest failing game in dictionary order.
    pub first: Option<Game>,
}

impl Tally {
    fn count(&mut self, actual: Answer, expected: Answer) {
        self.wrong += usize::from(actual != expected);
        self.too_high += usize::from(actual > expected);
        self.no_answer += usize::from(actual.is_none());
    }

    fn merged(self, other: Tally) -> Tally {
        Tally {
            wrong: self.wrong + other.wrong,
            too_high: self.too_high + other.too_high,
            no_answer: self.no_answer + other.no_answer,
            first: self.first.into_iter().chain(other.first).min(),
        }
    }
}

/// The official samples, numbered from 1, that `attempt` gets wrong.
pub fn caught_by_samples(attempt: &Attempt) -> Vec<usize> {
    let is_wrong = |game: &Game| attempt.solve(game) != Some(best_score(game));
    (1..)
        .zip(Game::samples())
        .filter(|(_, game)| is_wrong(game))
        .map(|(number, _)| number)
        .collect()
}

/// `progress` is told each share of the work, from 0 to 1, as it is done.
pub fn take(
    attempt: &'static Attempt,
    exhaustive: bool,
    progress: &(dyn Fn(f64) + Sync),
) -> Census {
    let is_learnable = matches!(attempt.depends_on, DependsOn::Position | DependsOn::PieceOrder);
    let (method, games, tally, shortest) = if is_learnable {
        let tally = learnt::tally(attempt, Game::FULL_LENGTH);
        let shorter =
            (1..Game::FULL_LENGTH).find_map(|length| learnt::tally(attempt, length).first);
        progress(1.0);
        (Method::Exact, ALL_GAMES, tally, shorter)
    } else if exhaustive || direct::is_quick(attempt) {
        let tally = direct::tally_all(attempt, progress);
        (Method::Exact, ALL_GAMES, tally, direct::shortest(attempt, Game::FULL_LENGTH - 1))
    } else {
        let tally = direct::tally_sample(attempt, progress);
        (
            Method::Sampled,
            direct::SAMPLE_SIZE,
            tally,
            direct::shortest(attempt, direct::SAMPLED_SHORT_LENGTH),
        )
    };
    Census {
        attempt: attempt.name(),
        method,
        games,
        tally,
        shortest: shortest.or(tally.first),
        caught_by_samples: caught_by_samples(attempt),
    }
}
