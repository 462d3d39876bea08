//! Names a program's mistake from its answers alone.
//!
//! Take the smallest set of mistakes that predicts every answer so far. Then try to prove it
//! wrong: run fresh games on which it predicts a wrong answer, and games on which it and a
//! rival disagree. Only a suspect that survives all of that is named.

pub mod clues;
mod trial;

use std::cmp::Reverse;

use anyhow::Result;
use rayon::prelude::*;

use crate::check::yut::Observation;
use crate::check::yut::suspects::{MOST_MISTAKES, Mistake, Model, Suspect, with_mistakes};
use crate::game::{FaultKind, Game};
use trial::Trial;

const MOST_ROUNDS: usize = 12;
const BATCH: usize = 8;

/// The mistakes that every surviving suspect has, and the evidence for them.
#[derive(Clone)]
pub struct Naming {
    pub agreed: Vec<Named>,
    /// Suspects that no game told apart, one for each thing that a report could say.
    pub tied: Vec<Suspect>,
    pub games: usize,
    pub wrong: usize,
}

#[derive(Clone, Copy)]
pub struct Named {
    pub mistake: Mistake,
    /// The suspects agree on its form too, not only on its name.
    pub is_exact: bool,
}

impl Naming {
    fn new(mut tied: Vec<Suspect>, seen: &[Observation]) -> Naming {
        let leader = tied[0].clone();
        // A typo with all the same answers as a named mistake is that mistake.
        tied.retain(|other| other.is_typo() == leader.is_typo());
        let all_have = |name| tied.iter().all(|suspect| suspect.names().contains(&name));
        let agreed = leader.mistakes.iter().filter(|mistake| all_have(mistake.name()));
        let agreed = agreed.map(|&mistake| Named {
            mistake,
            is_exact: tied.iter().all(|suspect| suspect.mistakes.contains(&mistake)),
        });
        let agreed = agreed.collect();
        tied.sort_by_cached_key(Suspect::identity);
        tied.dedup_by_key(|suspect| suspect.identity());
        let wrong = seen.iter().filter(|one| !one.is_right()).count();
        Naming { agreed, tied, games: seen.len(), wrong }
    }

    /// Whether some suspect that fits could make a step of this kind.
    pub fn can_cause(&self, kind: FaultKind) -> bool {
        self.tied
            .iter()
            .flat_map(|suspect| &suspect.mistakes)
            .any(|mistake| mistake.can_cause(kind))
    }

    pub fn names(&self) -> Vec<&'static str> {
        self.agreed.iter().map(|named| named.mistake.name()).collect()
    }
}

/// Runs more games, or gives `None` if the program can no longer be run.
pub type Ask<'a> = dyn FnMut(&[Game]) -> Result<Option<Vec<Observation>>> + 'a;

/// `seen` gains every further run: the games still `due`, for as long as any suspect fits,
/// and then fresh ones. `None` means unrecognised.
pub fn diagnose(
    seen: &mut Vec<Observation>,
    due: &[Game],
    ask: &mut Ask,
) -> Result<Option<Naming>> {
    let mut lineup = Lineup::default();
    for (index, games) in due.chunks(BATCH).enumerate() {
        // A few answers fit too many suspects to be worth checking.
        if index > 0 && lineup.narrow(seen).is_none() {
            return Ok(None);
        }
        let Some(answers) = ask(games)? else { return Ok(None) };
        seen.extend(answers);
    }
    let mut trial: Option<Trial> = None;
    for round in 0..MOST_ROUNDS {
        let Some(leader) = lineup.narrow(seen) else {
            break;
        };
        let games = match &mut trial {
            Some(trial) if trial.leader == leader => {
                match trial.separating_games(&lineup.fitting, seen) {
                    Some(games) => games,
                    None => return Ok(Some(Naming::new(lineup.fitting, seen))),
                }
            }
            _ => {
                // Free the old table before the new one is built.
                drop(trial.take());
                trial.insert(Trial::new(leader)).refuting_games(seen, round as u64)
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
    let steps = |game: &Game| game.rolls().iter().map(|roll| roll.steps()).sum::<usize>();
    seen.sort_by_cached_key(|one| (one.is_right(), Reverse(steps(&one.game))));
    let fits = |suspect: &Suspect| {
        let model = Model::new(suspect);
        seen.iter().all(|one| one.matches(model.answer(&one.game)))
    };
    suspects.into_par_iter().filter(fits).collect()
}

#[cfg(test)]
mod tests;
