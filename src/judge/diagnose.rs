//! Names a program's mistake from its answers alone.
//!
//! Take the smallest set of flaws that predicts every answer so far. Then try to prove it
//! wrong: run fresh games on which it predicts a wrong answer, and games on which it and a
//! rival disagree. Only a suspect that survives all of that is named.

use std::collections::HashSet;

use anyhow::Result;
use rayon::prelude::*;

use super::suspects::{MOST_FLAWS, Model, Suspect, with_flaws};
use crate::census::right_answers;
use crate::game::{Answer, Game};
use crate::table::Blocks;

const MOST_ROUNDS: usize = 12;
/// Fresh games on which the leading suspect predicts a wrong answer, and random ones.
const REFUTING_GAMES: usize = 12;
const RANDOM_GAMES: usize = 4;
/// Tables to compute in one round for rivals of the leader's size, and in all for larger ones.
const RIVAL_TABLES: usize = 8;
/// How many games from a table are tried on a suspect that the table only approximates.
const POOL: usize = 120;
/// How many random games are searched for refuting ones.
const SEARCHED_GAMES: usize = 1500;

/// What the program printed for one game, if it was a number.
#[derive(Clone, Copy, Debug)]
pub struct Observation {
    pub game: Game,
    pub number: Option<i64>,
}

impl Observation {
    pub fn is_right(&self) -> bool {
        self.matches(right_answers(Game::FULL_LENGTH).answer(&self.game))
    }

    /// With no complete play, a program crashes or prints its first "best", such as 0 or -1.
    fn matches(&self, predicted: Answer) -> bool {
        match predicted {
            Some(score) => self.number == Some(score.into()),
            None => self.number.is_none_or(|number| number <= 0),
        }
    }
}

pub struct Diagnosis {
    /// Every suspect of the smallest size that predicts every answer, the likeliest first.
    pub suspects: Vec<Suspect>,
    /// How many games were run after the first suspect had been picked.
    pub fresh: usize,
}

/// Runs more games, or gives `None` if the program can no longer be run.
pub type Ask<'a> = dyn FnMut(&[Game]) -> Result<Option<Vec<Observation>>> + 'a;

/// `seen` gains every further run. `None` means unrecognised.
pub fn diagnose(seen: &mut Vec<Observation>, ask: &mut Ask) -> Result<Option<Diagnosis>> {
    let mut lineup = Lineup::default();
    let mut trial: Option<Trial> = None;
    for round in 0..MOST_ROUNDS {
        let Some(leader) = lineup.narrow(seen) else {
            break;
        };
        let games = match &mut trial {
            Some(trial) if trial.leader == leader => {
                match trial.separating_games(&lineup.fitting, seen) {
                    Some(games) => games,
                    None => {
                        let fresh = seen.len() - trial.began_at;
                        return Ok(Some(Diagnosis {
                            suspects: lineup.fitting,
                            fresh,
                        }));
                    }
                }
            }
            _ => {
                // Free the old table before the new one is built.
                drop(trial.take());
                trial
                    .insert(Trial::new(leader, seen.len()))
                    .refuting_games(seen, round as u64)
            }
        };
        let Some(answers) = ask(&games)? else { break };
        seen.extend(answers);
    }
    Ok(None)
}

/// The suspects of the smallest size that still fit.
#[derive(Default)]
struct Lineup {
    size: usize,
    fitting: Vec<Suspect>,
    checked: usize,
}

impl Lineup {
    fn narrow(&mut self, seen: &[Observation]) -> Option<Suspect> {
        self.fitting = that_fit(std::mem::take(&mut self.fitting), &seen[self.checked..]);
        self.checked = seen.len();
        while self.fitting.is_empty() && self.size < MOST_FLAWS {
            self.size += 1;
            self.fitting = that_fit(with_flaws(self.size), seen);
        }
        self.fitting.first().cloned()
    }
}

fn that_fit(suspects: Vec<Suspect>, seen: &[Observation]) -> Vec<Suspect> {
    // One wrong answer rules out nearly everyone, and high rolls make a small tree.
    let mut seen = seen.to_vec();
    seen.sort_by_cached_key(|one| (one.is_right(), crate::attempts::correct().calls(&one.game)));
    let fits = |suspect: &Suspect| {
        let model = Model::new(suspect);
        seen.iter().all(|one| one.matches(model.answer(&one.game)))
    };
    suspects.into_par_iter().filter(fits).collect()
}

/// The attempt to refute one suspect.
struct Trial {
    leader: Suspect,
    model: Model,
    table: Blocks,
    began_at: usize,
    /// Rivals for which no separating game exists, or none was found.
    settled: HashSet<Suspect>,
    has_tried_larger: bool,
}

impl Trial {
    fn new(leader: Suspect, began_at: usize) -> Trial {
        let (model, table) = (Model::new(&leader), leader.table());
        Trial {
            leader,
            model,
            table,
            began_at,
            settled: HashSet::new(),
            has_tried_larger: false,
        }
    }

    fn refuting_games(&self, seen: &[Observation], seed: u64) -> Vec<Game> {
        let right = right_answers(Game::FULL_LENGTH);
        let is_fresh = |game: &Game| seen.iter().all(|one| one.game != *game);
        // A flaw of the search itself has no table, so its games are found among random ones.
        let mut pool = sample_of_differences(&self.table, right);
        pool.extend(Game::random(100 + seed).take(SEARCHED_GAMES));
        let is_predicted_wrong =
            |game: &&Game| is_fresh(game) && self.model.answer(game) != right.answer(game);
        let batches = pool.chunks(POOL / 4).map(|batch| {
            batch
                .par_iter()
                .filter(is_predicted_wrong)
                .collect::<Vec<_>>()
        });
        let random = Game::random(200 + seed).filter(is_fresh).take(RANDOM_GAMES);
        batches
            .flatten()
            .copied()
            .take(REFUTING_GAMES)
            .chain(random)
            .collect()
    }

    /// Games that tell the leader from its rivals, or `None` when no rival is left to test.
    fn separating_games(&mut self, fitting: &[Suspect], seen: &[Observation]) -> Option<Vec<Game>> {
        let label = self.leader.label();
        let is_open = |rival: &&Suspect| rival.label() != label && !self.settled.contains(rival);
        let mut rivals: Vec<Suspect> = fitting.iter().filter(is_open).cloned().collect();
        if rivals.is_empty() {
            if std::mem::replace(&mut self.has_tried_larger, true) {
                return None;
            }
            rivals = self.with_one_more_flaw(seen);
        }
        let mut games: Vec<Game> = Vec::new();
        let mut pools: Vec<(Suspect, Vec<Game>)> = Vec::new();
        for rival in rivals {
            let model = Model::new(&rival);
            let separates = |game: &&Game| model.answer(game) != self.model.answer(game);
            if games.iter().any(|game| separates(&game)) {
                continue;
            }
            let part = rival.tabled_part();
            let known = pools.iter().position(|(known, _)| *known == part);
            if known.is_none() && pools.len() == RIVAL_TABLES {
                break;
            }
            let index = known.unwrap_or_else(|| {
                let mut pool = sample_of_differences(&self.table, &part.table());
                if !(rival.has_table() && self.leader.has_table()) {
                    pool.extend(Game::random(300).take(POOL));
                }
                pools.push((part, pool));
                pools.len() - 1
            });
            match pools[index].1.par_iter().find_first(separates) {
                Some(&game) => games.push(game),
                None => drop(self.settled.insert(rival)),
            }
        }
        Some(games)
    }

    /// A second mistake that no game has shown yet would fit just as well.
    fn with_one_more_flaw(&self, seen: &[Observation]) -> Vec<Suspect> {
        let flaws = &self.leader.flaws;
        if flaws.len() == MOST_FLAWS {
            return Vec::new();
        }
        let mut larger = with_flaws(flaws.len() + 1);
        larger.retain(|suspect| flaws.iter().all(|flaw| suspect.flaws.contains(flaw)));
        that_fit(larger, seen)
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

#[cfg(test)]
mod tests;
