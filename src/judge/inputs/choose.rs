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

/// `progress` is told how many games there are, and how many suspects they miss.
/// The same list every time: the samples, games for the named mistakes, games for the typos.
pub fn choose(progress: &dyn Fn(usize, usize)) -> Vec<Game> {
    let (typos, named): (Vec<_>, Vec<_>) = every_suspect().into_iter().partition(Suspect::is_typo);
    let head = extend(Game::samples().to_vec(), named, Game::FULL_LENGTH, progress);
    extend(head, typos, Game::FULL_LENGTH, progress)
}

fn extend(
    fixed: Vec<Game>,
    suspects: Vec<Suspect>,
    length: usize,
    progress: &dyn Fn(usize, usize),
) -> Vec<Game> {
    let is_missed = |suspect: &Suspect, games: &[Game]| first_exposure(suspect, games).is_none();
    let mut easy: Vec<Suspect> =
        suspects.into_par_iter().filter(|suspect| is_missed(suspect, &fixed)).collect();
    let mut sets: Vec<Exposers> = Vec::new();
    let mut cover = Vec::new();
    let mut games: Vec<Game> = random(0, length).take(RANDOM_GAMES).collect();
    for round in 0.. {
        let (hard, rest): (Vec<_>, Vec<_>) =
            easy.into_par_iter().partition(|suspect| is_missed(suspect, &games));
        // `rest` may be missed by a later list, so it is checked again each round.
        easy = rest;
        if hard.is_empty() && round > 0 {
            break;
        }
        progress(fixed.len() + games.len(), hard.len());
        // A set is over a megabyte, and most are implied by others, so take a few at a time.
        for batch in hard.chunks(64) {
            let new: Vec<Exposers> = batch
                .par_iter()
                .filter_map(|suspect| Exposers::new(&exposing_games(suspect, length)))
                .collect();
            new.into_iter().for_each(|set| set.join(&mut sets));
        }
        cover = smallest_cover(&sets, cover);
        games = cover.iter().map(|&index| Game::from_index(length, index as usize)).collect();
    }
    games.sort();
    [fixed, games].concat()
}

/// Indexes of games that `suspect` gets wrong: all of them, if it has a table.
fn exposing_games(suspect: &Suspect, length: usize) -> Vec<u32> {
    let right = right_answers(length);
    let mut indexes = Vec::new();
    suspect
        .table_for(length)
        .differences(right, |difference| indexes.push(difference.index as u32));
    if suspect.has_table() {
        return indexes;
    }
    // The same games are tried for every suspect, so that one game can serve several.
    let model = Model::new(suspect);
    indexes.sort_unstable_by_key(|index| index.wrapping_mul(0x9E37_79B1));
    indexes.truncate(DIRECT_RUNS);
    indexes.extend(random(1, length).take(DIRECT_RUNS / 4).map(|game| game.index() as u32));
    indexes.retain(|&index| {
        let game = Game::from_index(length, index as usize);
        model.answer(&game) != right.answer(&game)
    });
    indexes
}

fn random(seed: u64, length: usize) -> impl Iterator<Item = Game> {
    Game::random(seed).filter_map(move |game| Game::new(&game.rolls()[..length]))
}

#[cfg(test)]
#[test]
fn a_few_short_games_expose_all_that_any_short_game_does() {
    let suspects: Vec<Suspect> =
        crate::suspects::with_mistakes(1).into_iter().step_by(61).collect();
    let games = extend(Vec::new(), suspects.clone(), 5, &|_, _| {});
    let every: Vec<Game> = Game::up_to(5).filter(|game| game.rolls().len() == 5).collect();
    let exposed = |games: &[Game]| -> Vec<bool> {
        suspects.iter().map(|suspect| first_exposure(suspect, games).is_some()).collect()
    };
    assert_eq!(exposed(&games), exposed(&every));
    assert!((2..40).contains(&games.len()), "{games:?}");
}
