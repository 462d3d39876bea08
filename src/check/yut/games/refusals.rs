//! Chooses the games of `--thorough`, which expose every smallest refusal.
//!
//! There are too many refusals to keep a table of each, so this works from the games' side: a game
//! exposes a refusal only if its best play makes that move with that other piece standing by.

use std::collections::{BinaryHeap, HashSet};

use rayon::prelude::*;

use super::faulty::{Faulty, random};
use crate::check::yut::suspects::Variant;
use crate::game::{Game, START_POSITION, best_play};

const RANDOM_GAMES: usize = 40_000;
/// How many of its games a refusal that those miss adds to the pool.
const OWN_GAMES: usize = 40;

/// The refusals that `game` exposes.
pub fn exposed_by(game: &Game) -> HashSet<Variant> {
    let (play, mut pieces, mut exposed) = (best_play(game), START_POSITION, HashSet::new());
    for step in play.moves() {
        let others = (0..4).filter(|&other| other != step.piece).map(|other| pieces[other]);
        exposed.extend(others.map(|other| Variant::Refusal {
            from: step.from,
            roll: step.roll,
            other,
        }));
        pieces[step.piece] = step.to;
    }
    exposed.retain(|refusal| refusal.answer(game) != Some(play.score()));
    exposed
}

pub fn missed_by(games: &[Game]) -> Vec<Variant> {
    let exposed: HashSet<Variant> = games.par_iter().flat_map_iter(exposed_by).collect();
    Variant::refusals().filter(|refusal| !exposed.contains(refusal)).collect()
}

/// Games that, after `first`, expose each of `refusals` that can change an answer.
pub fn choose_after(first: &[Game], refusals: Vec<Variant>, length: usize) -> Vec<Game> {
    let with_exposed = |game: Game| (game, exposed_by(&game));
    let mut games: Vec<Game> = random(3, length).take(RANDOM_GAMES).collect();
    games.sort();
    games.dedup();
    let mut pool: Vec<_> = games.into_par_iter().map(with_exposed).collect();
    let in_pool: HashSet<Variant> = pool.iter().flat_map(|(_, exposed)| exposed).copied().collect();
    let rare = refusals.par_iter().filter(|refusal| !in_pool.contains(refusal));
    pool.par_extend(rare.flat_map_iter(|&refusal| {
        let indexes = Faulty::Variant(refusal).exposing_games(length);
        let stride = indexes.len().div_ceil(OWN_GAMES).max(1);
        indexes
            .into_iter()
            .step_by(stride)
            .map(move |index| with_exposed(Game::from_index(length, index as usize)))
    }));

    let mut open: HashSet<Variant> = refusals.into_iter().collect();
    for refusal in first.iter().flat_map(exposed_by) {
        open.remove(&refusal);
    }
    // Greedy set cover. A game's gain only falls, so it is counted again when it comes to the top.
    let mut queue: BinaryHeap<_> = pool
        .iter()
        .enumerate()
        .map(|(index, (game, exposed))| (exposed.len(), game, index))
        .collect();
    let mut chosen = Vec::new();
    while let Some((claimed, game, index)) = queue.pop() {
        let (_, exposed) = &pool[index];
        match exposed.intersection(&open).count() {
            0 => {}
            gain if gain < claimed => queue.push((gain, game, index)),
            _ => {
                open.retain(|refusal| !exposed.contains(refusal));
                chosen.push(*game);
            }
        }
    }
    chosen
}

#[cfg(test)]
#[test]
fn short_games_are_chosen_for_every_refusal_that_changes_one() {
    let refusals: Vec<Variant> = Variant::refusals().step_by(7).collect();
    let games = choose_after(&[], refusals.clone(), 4);
    assert!(games.len() > 5);
    for faulty in Faulty::variants(refusals.into_iter()) {
        let can_matter = !faulty.exposing_games(4).is_empty();
        assert_eq!(faulty.first_exposure(&games).is_some(), can_matter, "{faulty:?}");
    }
}
