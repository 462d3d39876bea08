//! The games that every program is judged on, and the proof that they are enough.

mod choose;
mod cover;

use rayon::prelude::*;

use crate::game::Game;
use crate::suspects::{MOST_MISTAKES, Model, Suspect, with_mistakes};
use crate::table::{right_answer, right_answers};
pub use choose::choose;

/// The named mistakes, in all forms and combinations, show within this many games.
pub const FIRST_GAMES: usize = 16;

/// The output of `yut inputs --regenerate`. It starts with the four samples.
pub fn chosen() -> Vec<Game> {
    let lines = include_str!("../../../fixtures/judge-inputs.txt").lines();
    lines.map(|line| line.parse().expect("the list holds only games")).collect()
}

/// The games that `--thorough` adds.
pub fn thorough() -> Vec<Game> {
    Game::random(2).take(500).collect()
}

/// What a list of games does to every suspect.
#[derive(Debug, Default)]
pub struct Proof {
    pub named: usize,
    pub typos: usize,
    /// How many games it takes to expose all named mistakes.
    pub games_for_named: usize,
    /// Suspects whose table equals the right one on all 9,765,625 games.
    pub harmless: Vec<Suspect>,
    pub missed: Vec<Suspect>,
}

pub fn prove(games: &[Game]) -> Proof {
    let suspects = every_suspect();
    let exposures: Vec<_> =
        suspects.par_iter().map(|suspect| first_exposure(suspect, games)).collect();
    let mut proof = Proof::default();
    for (suspect, exposure) in suspects.into_iter().zip(exposures) {
        proof.typos += usize::from(suspect.is_typo());
        proof.named += usize::from(!suspect.is_typo());
        match exposure {
            Some(_) if suspect.is_typo() => {}
            Some(index) => proof.games_for_named = proof.games_for_named.max(index + 1),
            None if is_harmless(&suspect) => proof.harmless.push(suspect),
            None => proof.missed.push(suspect),
        }
    }
    proof
}

fn every_suspect() -> Vec<Suspect> {
    (1..=MOST_MISTAKES).flat_map(with_mistakes).collect()
}

fn first_exposure(suspect: &Suspect, games: &[Game]) -> Option<usize> {
    let model = Model::new(suspect);
    games.iter().position(|game| model.answer(game) != right_answer(game))
}

fn is_harmless(suspect: &Suspect) -> bool {
    let mut differs = false;
    suspect.table().differences(right_answers(Game::FULL_LENGTH), |_| differs = true);
    suspect.has_table() && !differs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::attempts::{self, Kind};
    use pretty_assertions::assert_eq;

    #[test]
    fn the_first_games_expose_every_attempt_with_wrong_answers() {
        let games = chosen();
        assert_eq!(games[..4], Game::samples());
        for attempt in attempts::all().iter().filter(|attempt| attempt.kind() != Kind::Yours) {
            let is_wrong = |game: &Game| attempt.solve(game) != attempts::correct().solve(game);
            let has_wrong_answers = attempt.smallest_example().as_ref().is_some_and(is_wrong);
            assert_eq!(
                games[..FIRST_GAMES].iter().any(is_wrong),
                has_wrong_answers,
                "{}",
                attempt.name()
            );
        }
    }

    #[test]
    #[ignore = "slow: CI runs it"]
    fn slow_the_chosen_games_miss_no_suspect() {
        let proof = prove(&chosen());
        assert_eq!(proof.missed, []);
        assert!(proof.games_for_named <= FIRST_GAMES && chosen().len() <= 100);
        // The proof must be able to fail.
        assert!(prove(&chosen()[..chosen().len() - 1]).missed.len() > proof.missed.len());
    }
}
