//! Chooses the games that could prove the leading suspect wrong.

use std::collections::HashSet;

use rayon::prelude::*;

use super::{Observation, that_fit};
use crate::check::yut::suspects::{MOST_MISTAKES, Model, Suspect, with_mistakes};
use crate::game::Game;
use crate::table::Blocks;
use crate::table::right_answers;

/// Fresh games: where the leader predicts a wrong answer, where it differs from each of its
/// near misses, and at random.
const REFUTING_GAMES: usize = 12;
const NEAR_MISS_GAMES: usize = 3;
const RANDOM_GAMES: usize = 4;
/// The most tables to compute for rivals in one round.
const RIVAL_TABLES: usize = 8;
/// How many games are drawn from the differences of two tables.
const POOL: usize = 120;
/// A mistake of the search itself has no table, so its games are sought among this many random ones.
const SEARCHED_GAMES: usize = 1500;

pub struct Trial {
    pub leader: Suspect,
    model: Model,
    table: Blocks,
    /// Rivals for which no separating game exists, or none was found.
    settled: HashSet<Suspect>,
    has_tried_larger: bool,
}

impl Trial {
    pub fn new(leader: Suspect) -> Trial {
        let (model, table) = (Model::new(&leader), leader.table());
        Trial { leader, model, table, settled: HashSet::new(), has_tried_larger: false }
    }

    pub fn refuting_games(&self, seen: &[Observation], seed: u64) -> Vec<Game> {
        let mut games: Vec<Game> = seen.iter().map(|one| one.game).collect();
        let mut pool = sample_of_differences(&self.table, right_answers(Game::FULL_LENGTH));
        pool.extend(Game::random(100 + seed).take(SEARCHED_GAMES));
        games.extend(self.disagreements(
            &Suspect::plain(Vec::new()),
            &pool,
            &games,
            REFUTING_GAMES,
        ));
        // Games for the whole leader mostly show its commonest part, so each part gets its own.
        for near_miss in self.leader.near_misses() {
            games.extend(self.disagreements(
                &near_miss,
                &self.pool_against(&near_miss),
                &games,
                NEAR_MISS_GAMES,
            ));
        }
        let random = Game::random(200 + seed).filter(|game| !games.contains(game));
        let random: Vec<Game> = random.take(RANDOM_GAMES).collect();
        [&games[seen.len()..], &random].concat()
    }

    /// Games that tell the leader from its rivals, or `None` when no rival is left to test.
    pub fn separating_games(
        &mut self,
        fitting: &[Suspect],
        seen: &[Observation],
    ) -> Option<Vec<Game>> {
        let identity = self.leader.identity();
        let is_open =
            |rival: &&Suspect| rival.identity() != identity && !self.settled.contains(rival);
        let mut rivals: Vec<Suspect> = fitting.iter().filter(is_open).cloned().collect();
        if rivals.is_empty() {
            if std::mem::replace(&mut self.has_tried_larger, true) {
                return None;
            }
            rivals = self.with_one_more_mistake(seen);
        }
        let mut games = Vec::new();
        // Rivals that differ only in their guard share a table, and so a pool.
        let mut pools: Vec<(Suspect, Vec<Game>)> = Vec::new();
        for rival in rivals {
            if !self.disagreements(&rival, &games, &[], 1).is_empty() {
                continue;
            }
            let part = rival.tabled_part();
            let known = pools.iter().position(|(known, _)| *known == part);
            if known.is_none() && pools.len() == RIVAL_TABLES {
                break;
            }
            let index = known.unwrap_or_else(|| {
                pools.push((part, self.pool_against(&rival)));
                pools.len() - 1
            });
            match self.disagreements(&rival, &pools[index].1, &[], 1).pop() {
                Some(game) => games.push(game),
                None => drop(self.settled.insert(rival)),
            }
        }
        Some(games)
    }

    /// A second mistake that no game has shown yet would fit just as well.
    fn with_one_more_mistake(&self, seen: &[Observation]) -> Vec<Suspect> {
        let mistakes = &self.leader.mistakes;
        if mistakes.len() == MOST_MISTAKES {
            return Vec::new();
        }
        let mut larger = with_mistakes(mistakes.len() + 1);
        larger.retain(|suspect| mistakes.iter().all(|mistake| suspect.mistakes.contains(mistake)));
        that_fit(larger, seen)
    }

    /// Games on which `other` is likely to differ from the leader, and sure to if both have tables.
    fn pool_against(&self, other: &Suspect) -> Vec<Game> {
        let mut pool = Vec::new();
        if other.tabled_part() != self.leader.tabled_part() {
            pool = sample_of_differences(&self.table, &other.table());
        }
        if !(other.has_table() && self.leader.has_table()) {
            pool.extend(Game::random(300).take(POOL));
        }
        pool
    }

    /// The first `count` games of `pool`, other than `used`, on which `other` and the leader differ.
    fn disagreements(
        &self,
        other: &Suspect,
        pool: &[Game],
        used: &[Game],
        count: usize,
    ) -> Vec<Game> {
        let model = Model::new(other);
        let differs =
            |game: &&Game| !used.contains(game) && model.answer(game) != self.model.answer(game);
        let batches =
            pool.chunks(POOL / 4).map(|batch| batch.par_iter().filter(differs).collect::<Vec<_>>());
        batches.flatten().copied().take(count).collect()
    }
}

/// Up to `POOL` games on which two tables differ, drawn evenly from all of them.
fn sample_of_differences(ours: &Blocks, theirs: &Blocks) -> Vec<Game> {
    let mut rng = fastrand::Rng::with_seed(0);
    let (mut sample, mut count) = (Vec::new(), 0);
    ours.differences(theirs, |difference| {
        count += 1;
        let slot = rng.u32(..count) as usize;
        if sample.len() < POOL {
            sample.push(difference.game());
            sample.swap(slot, count as usize - 1);
        } else if slot < POOL {
            sample[slot] = difference.game();
        }
    });
    sample
}
