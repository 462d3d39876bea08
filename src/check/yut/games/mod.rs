//! The games that every program is judged on, and the proof that they are enough.

mod choose;
mod cover;
mod faulty;
mod refusals;

use rayon::prelude::*;

use crate::check::yut::suspects::Variant;
use crate::game::Game;
pub use choose::choose;
use faulty::Faulty;

/// The named mistakes, in all forms and combinations, show within this many games.
pub const FIRST_GAMES: usize = 16;

fn read(list: &str) -> Vec<Game> {
    list.lines().map(|line| line.parse().expect("the list holds only games")).collect()
}

/// The output of `yut inputs --regenerate`. It starts with the four samples.
pub fn chosen() -> Vec<Game> {
    read(include_str!("../../../../fixtures/judge-inputs.txt"))
}

/// The games that `--thorough` adds: the output of `yut inputs --regenerate --thorough`.
pub fn thorough() -> Vec<Game> {
    read(include_str!("../../../../fixtures/thorough-inputs.txt"))
}

/// Games with few different rolls, in which common mistakes cost the answer by the fifth turn.
/// They are run only after a failure, to find one that is easy to follow.
pub fn simple() -> Vec<Game> {
    read(
        "5 4 4 4 4 4 4 4 4 4
        2 4 2 2 2 2 2 2 2 2
        5 5 1 1 1 1 1 1 1 1
        1 1 4 1 1 1 1 1 1 1
        1 1 1 2 2 2 2 2 2 2
        4 4 4 4 4 4 4 4 4 4
        5 4 4 1 1 1 1 1 1 1",
    )
}

pub fn choose_thorough() -> Vec<Game> {
    refusals::choose_after(&chosen(), Variant::refusals().collect(), Game::FULL_LENGTH)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Named,
    Typos,
    LikelyRefusals,
    Permissions,
    IdleRolls,
    Loops,
    /// Held to the default games and those of `--thorough` together.
    AllRefusals,
}

/// What the games do to one family of faulty programs.
#[derive(Debug)]
pub struct Coverage {
    pub family: Family,
    pub programs: usize,
    /// Those whose table equals the right one on all 9,765,625 games.
    pub harmless: usize,
    pub missed: Vec<Faulty>,
}

pub struct Proof {
    pub games: usize,
    pub thorough_games: usize,
    pub has_extremes: bool,
    pub families: Vec<Coverage>,
}

impl Proof {
    pub fn holds(&self) -> bool {
        self.has_extremes && self.families.iter().all(|family| family.missed.is_empty())
    }
}

pub fn prove(games: &[Game], more: &[Game]) -> Proof {
    let mut families = vec![
        coverage(Family::Named, Faulty::named(), &games[..FIRST_GAMES]),
        coverage(Family::Typos, Faulty::typos(), games),
        coverage(Family::LikelyRefusals, Faulty::variants(Variant::likely_refusals()), games),
        coverage(Family::Permissions, Faulty::variants(Variant::permissions()), games),
        coverage(Family::IdleRolls, Faulty::idle_rolls(), games),
        coverage(Family::Loops, Faulty::variants(Variant::loops()), games),
    ];
    let unexposed = Faulty::variants(refusals::missed_by(&[games, more].concat()).into_iter());
    let programs = Variant::refusals().count();
    families.push(Coverage { programs, ..coverage(Family::AllRefusals, unexposed, &[]) });
    let has_extremes = choose::extremes().iter().all(|game| games.contains(game));
    Proof { games: games.len(), thorough_games: games.len() + more.len(), has_extremes, families }
}

fn coverage(family: Family, all: Vec<Faulty>, games: &[Game]) -> Coverage {
    let programs = all.len();
    let unexposed = all.into_par_iter().filter(|faulty| faulty.first_exposure(games).is_none());
    let (harmless, missed): (Vec<_>, Vec<_>) = unexposed.partition(Faulty::is_harmless);
    Coverage { family, programs, harmless: harmless.len(), missed }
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

    /// The proof itself is `yut inputs --prove`, which CI runs as a transcript in the docs.
    #[test]
    fn the_lists_are_short_and_the_proof_can_fail() {
        assert!(chosen().len() <= 150 && chosen().len() + thorough().len() <= 2500);
        let some = || Faulty::variants(Variant::permissions().take(3));
        assert_eq!(coverage(Family::Permissions, some(), &chosen()).missed, []);
        assert_ne!(coverage(Family::Permissions, some(), &chosen()[1..2]).missed, []);
    }

    #[test]
    fn a_variants_table_agrees_with_its_search() {
        let some = Variant::loops()
            .chain(Variant::likely_refusals().chain(Variant::permissions()).step_by(19));
        for variant in some {
            let Some(table) = variant.table(5) else { continue };
            for game in faulty::random(4, 5).take(200) {
                assert_eq!(table.answer(&game), variant.answer(&game), "{variant:?} on {game}");
            }
        }
    }
}
