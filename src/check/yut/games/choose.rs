//! Chooses the judge's games: as few as we can find that expose every suspect.
//!
//! Most suspects fail on almost any list. So start with none, cover those that the list
//! misses, and repeat until it misses none. Only those hard ones ever need a table.

use rayon::prelude::*;

use super::cover::{Exposers, smallest_cover};
use super::faulty::{Faulty, random};
use crate::AnswerTable;
use crate::game::Game;

/// Programs that this many random games miss are hard from the outset.
const RANDOM_GAMES: usize = 30;

/// The same list every time: the samples, games for the named mistakes, the extremes, and the
/// rest. `progress` is told how many games there are, and how many programs they miss.
pub fn choose(progress: &dyn Fn(usize, usize)) -> Vec<Game> {
    let mut head = extend(Game::samples().to_vec(), Faulty::named(), Game::FULL_LENGTH, progress);
    head.extend(extremes());
    let (fixed, variants) = (head.len(), Faulty::likely_variants());
    let mut games =
        extend(head, [variants.clone(), Faulty::typos()].concat(), Game::FULL_LENGTH, progress);
    // A whole kind of fault is likelier than any one typo, so its games go first.
    let mut unexposed: Vec<Faulty> = variants;
    for next in fixed..games.len() {
        unexposed.retain(|faulty| faulty.first_exposure(&games[..next]).is_none());
        let exposed = |game: &Game| {
            unexposed.iter().filter(|faulty| faulty.first_exposure(&[*game]).is_some()).count()
        };
        games[next..].sort_by_cached_key(|game| std::cmp::Reverse(exposed(game)));
    }
    // The rarest faults come last.
    extend(games, Faulty::idle_rolls(), Game::FULL_LENGTH, progress)
}

/// The first games with the highest answer and with the lowest.
pub fn extremes() -> [Game; 2] {
    let table = AnswerTable::compute();
    [table.answers().max(), table.answers().min()].map(|extreme| {
        let index = table.answers().position(|answer| Some(answer) == extreme);
        Game::from_index(Game::FULL_LENGTH, index.unwrap_or_default())
    })
}

fn extend(
    fixed: Vec<Game>,
    suspects: Vec<Faulty>,
    length: usize,
    progress: &dyn Fn(usize, usize),
) -> Vec<Game> {
    let is_missed = |suspect: &Faulty, games: &[Game]| suspect.first_exposure(games).is_none();
    let mut easy: Vec<Faulty> =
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
                .filter_map(|suspect| Exposers::new(&suspect.exposing_games(length)))
                .collect();
            new.into_iter().for_each(|set| set.join(&mut sets));
        }
        cover = smallest_cover(&sets, cover);
        games = cover.iter().map(|&index| Game::from_index(length, index as usize)).collect();
    }
    games.sort();
    [fixed, games].concat()
}

#[cfg(test)]
#[test]
fn a_few_short_games_expose_all_that_any_short_game_does() {
    let suspects: Vec<Faulty> =
        [Faulty::typos(), Faulty::likely_variants()].concat().into_iter().step_by(61).collect();
    let games = extend(Vec::new(), suspects.clone(), 5, &|_, _| {});
    let every: Vec<Game> = Game::up_to(5).filter(|game| game.rolls().len() == 5).collect();
    let exposed = |games: &[Game]| -> Vec<bool> {
        suspects.iter().map(|suspect| suspect.first_exposure(games).is_some()).collect()
    };
    assert_eq!(exposed(&games), exposed(&every));
    assert!((2..40).contains(&games.len()), "{games:?}");
}
