//! Names a program's mistake from its answers alone.
//!
//! Take the smallest set of mistakes that predicts every answer so far. Then try to prove it
//! wrong: run fresh games on which it predicts a wrong answer, and games on which it and a
//! rival disagree. Only a suspect that survives all of that is named.

pub mod clues;
mod trial;

use anyhow::Result;
use rayon::prelude::*;

use crate::game::{Answer, Game};
use crate::suspects::{MOST_MISTAKES, Model, Suspect, with_mistakes};
use crate::table::right_answer;
use trial::Trial;

const MOST_ROUNDS: usize = 12;

/// What the program printed for one game, if it was a number.
#[derive(Clone, Copy, Debug)]
pub struct Observation {
    pub game: Game,
    pub number: Option<i64>,
    /// Then the number, if there is one, may be only a debug print.
    pub crashed: bool,
}

impl Observation {
    pub fn is_right(&self) -> bool {
        self.matches(right_answer(&self.game))
    }

    /// With no complete play, a program crashes or prints its first "best", such as 0 or -1.
    fn matches(&self, predicted: Answer) -> bool {
        match predicted {
            Some(score) => self.number == Some(score.into()),
            None => self.crashed || self.number.is_none_or(|number| number <= 0),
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
                        return Ok(Some(Diagnosis { suspects: lineup.fitting, fresh }));
                    }
                }
            }
            _ => {
                // Free the old table before the new one is built.
                drop(trial.take());
                trial.insert(Trial::new(leader, seen.len())).refuting_games(seen, round as u64)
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
        while self.fitting.is_empty() && self.size < MOST_MISTAKES {
            self.size += 1;
            self.fitting = that_fit(with_mistakes(self.size), seen);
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

#[cfg(test)]
mod tests;
