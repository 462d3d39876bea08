//! Chooses the judge's games: as few as we can find that expose every suspect.
//!
//! Most suspects fail on almost any list. So start with none, cover those that the list
//! misses, and repeat until it misses none. Only those hard ones ever need a table.

use rayon::prelude::*;

use super::cover::{Exposers, smallest_cover};
use super::{every_suspect, first_exposure};
use crate::game::Game;
use crate::suspects::{Model, Suspect};
use crate::table::right_answers;

/// How many games are run for a suspect that has no table.
const DIRECT_RUNS: usize = 20_000;
/// Suspects that this many random games miss are hard from the outset.
const RANDOM_GAMES: usize = 30;

/// The same list every time: the samples, games for the named mistakes, games for the typos.
pub fn choose(progress: &dyn Fn(&str)) -> Vec<Game> {
    let (typos, named): (Vec<_>, Vec<_>) = every_suspect().into_iter().partition(Suspect::is_typo);
    let head = extend(Game::samples().to_vec(), named, progress);
    extend(head, typos, progress)
}

fn extend(fixed: Vec<Game>, suspects: Vec<Suspect>, progress: &dyn Fn(&str)) -> Vec<Game> {
    let is_missed = |suspect: &Suspect, games: &[Game]| first_exposure(suspect, games).is_none();
    let mut easy: Vec<Suspect> =
        suspects.into_par_iter().filter(|suspect| is_missed(suspect, &fixed)).collect();
    let mut sets: Vec<Exposers> = Vec::new();
    let mut cover = Vec::new();
    let mut games: Vec<Game> = Game::random(0).take(RANDOM_GAMES).collect();
    for round in 0.. {
        let (hard, rest): (Vec<_>, Vec<_>) =
            easy.into_par_iter().partition(|suspect| is_missed(suspect, &games));
        // `rest` may be missed by a later list, so it is checked again each round.
        easy = rest;
        if hard.is_empty() && round > 0 {
            break;
        }
        progress(&format!(
            "{} games miss {} more faulty programs",
            fixed.len() + games.len(),
            hard.len()
        ));
        // A set is over a megabyte, and most are implied by others, so take a few at a time.
        for batch in hard.chunks(64) {
            let new: Vec<Exposers> = batch
                .par_iter()
                .filter_map(|suspect| Exposers::new(&exposing_games(suspect)))
                .collect();
            new.into_iter().for_each(|set| set.join(&mut sets));
        }
        cover = smallest_cover(&sets, cover);
        games = cover
            .iter()
            .map(|&index| Game::from_index(Game::FULL_LENGTH, index as usize))
            .collect();
    }
    games.sort();
    [fixed, games].concat()
}

/// Indexes of games that `suspect` gets wrong: all of them, if it has a table.
fn exposing_games(suspect: &Suspect) -> Vec<u32> {
    let right = right_answers(Game::FULL_LENGTH);
    let mut indexes = Vec::new();
    suspect.table().differences(right, |difference| indexes.push(difference.index as u32));
    if suspect.has_table() {
        return indexes;
    }
    // The same games are tried for every suspect, so that one game can serve several.
    let model = Model::new(suspect);
    indexes.sort_unstable_by_key(|index| index.wrapping_mul(0x9E37_79B1));
    indexes.truncate(DIRECT_RUNS);
    indexes.extend(Game::random(1).take(DIRECT_RUNS / 4).map(|game| game.index() as u32));
    indexes.retain(|&index| {
        let game = Game::from_index(Game::FULL_LENGTH, index as usize);
        model.answer(&game) != right.answer(&game)
    });
    indexes
}
