//! Counts an attempt by running it on each game, on all cores.

use rayon::prelude::*;

use super::Tally;
use crate::attempts::Attempt;
use crate::game::Game;
use crate::table::{ALL_GAMES, right_answer, right_answers};

pub const SAMPLE_SIZE: usize = 20_000;
const SAMPLE_SEED: u64 = 17_825;
/// A sampled census still tries every game of up to this many rolls.
pub const SAMPLED_SHORT_LENGTH: usize = 7;
/// A search with fewer calls a game than this gets through all games in seconds.
const QUICK_CALLS: u64 = 100;
const BATCH: usize = 125;

/// Decided by counting calls, not by a clock, so that the method is the same on any machine.
pub fn is_quick(attempt: &Attempt) -> bool {
    Game::random(SAMPLE_SEED).take(20).all(|game| attempt.calls(&game) < QUICK_CALLS)
}

pub fn tally_all(attempt: &Attempt, progress: &(dyn Fn(f64) + Sync)) -> Tally {
    tally(attempt, ALL_GAMES, |index| Game::from_index(Game::FULL_LENGTH, index), progress)
}

pub fn tally_sample(attempt: &Attempt, progress: &(dyn Fn(f64) + Sync)) -> Tally {
    let games: Vec<Game> = Game::random(SAMPLE_SEED).take(SAMPLE_SIZE).collect();
    let sampled = tally(attempt, SAMPLE_SIZE, |index| games[index], progress);
    // The true first failure is usually among the first games, which a sample would miss.
    let first = first_failure(attempt, Game::FULL_LENGTH, SAMPLE_SIZE);
    Tally { first: first.or(sampled.first), ..sampled }
}

/// The first failing game of the fewest rolls, up to `longest`.
pub fn shortest(attempt: &Attempt, longest: usize) -> Option<Game> {
    (1..=longest).find_map(|length| first_failure(attempt, length, Game::count(length)))
}

fn first_failure(attempt: &Attempt, length: usize, among: usize) -> Option<Game> {
    let right = right_answers(length);
    let games = (0..among).into_par_iter().map(|index| Game::from_index(length, index));
    games.by_exponential_blocks().find_first(|game| attempt.solve(game) != right.answer(game))
}

fn tally(
    attempt: &Attempt,
    count: usize,
    game: impl Fn(usize) -> Game + Sync,
    progress: &(dyn Fn(f64) + Sync),
) -> Tally {
    let batches = (0..count.div_ceil(BATCH)).into_par_iter().map(|batch| {
        let mut tally = Tally::default();
        for game in (batch * BATCH..count.min((batch + 1) * BATCH)).map(&game) {
            let (actual, expected) = (attempt.solve(&game), right_answer(&game));
            tally.count(actual, expected);
            if actual != expected && tally.first.is_none_or(|first| game < first) {
                tally.first = Some(game);
            }
        }
        progress(BATCH as f64 / count as f64);
        tally
    });
    batches.reduce(Tally::default, Tally::merged)
}
