//! A faulty program that the games must expose: a suspect, a variant or an idle roll.

use crate::check::yut::suspects::{
    IdleRoll, MOST_MISTAKES, Model, Suspect, Variant, with_mistakes,
};
use crate::game::Game;
use crate::table::{Blocks, right_answer, right_answers};

/// How many games are run for a program that has no exact table.
const DIRECT_RUNS: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Faulty {
    Suspect(Suspect),
    Variant(Variant),
    Idle(IdleRoll),
}

impl Faulty {
    pub fn named() -> Vec<Faulty> {
        let all = (1..=MOST_MISTAKES).flat_map(with_mistakes);
        all.filter(|suspect| !suspect.is_typo()).map(Faulty::Suspect).collect()
    }

    pub fn typos() -> Vec<Faulty> {
        with_mistakes(1).into_iter().filter(Suspect::is_typo).map(Faulty::Suspect).collect()
    }

    pub fn variants(variants: impl Iterator<Item = Variant>) -> Vec<Faulty> {
        variants.map(Faulty::Variant).collect()
    }

    pub fn idle_rolls() -> Vec<Faulty> {
        IdleRoll::all().map(Faulty::Idle).collect()
    }

    /// The variants that the default games cover.
    pub fn likely_variants() -> Vec<Faulty> {
        Faulty::variants(
            Variant::likely_refusals().chain(Variant::permissions()).chain(Variant::loops()),
        )
    }

    fn is_wrong_on(&self) -> Box<dyn Fn(&Game) -> bool + '_> {
        match self {
            Faulty::Suspect(suspect) => {
                let model = Model::new(suspect);
                Box::new(move |game| model.answer(game) != right_answer(game))
            }
            Faulty::Variant(variant) => Box::new(|game| variant.answer(game) != right_answer(game)),
            Faulty::Idle(idle) => Box::new(|game| idle.answer(game) != right_answer(game)),
        }
    }

    pub fn first_exposure(&self, games: &[Game]) -> Option<usize> {
        games.iter().position(self.is_wrong_on())
    }

    /// Where its table, or that of the part of it that has one, is wrong; and whether that is exact.
    fn differences(&self, length: usize) -> (Vec<u32>, bool) {
        let (table, is_exact): (Option<Blocks>, bool) = match self {
            Faulty::Suspect(suspect) => (Some(suspect.table_for(length)), suspect.has_table()),
            Faulty::Variant(variant) => (variant.table(length), true),
            Faulty::Idle(idle) => (Some(Blocks::new(length, idle)), true),
        };
        let mut indexes = Vec::new();
        if let Some(table) = &table {
            table.differences(right_answers(length), |difference| {
                indexes.push(difference.index as u32)
            });
        }
        (indexes, is_exact && table.is_some())
    }

    /// Whether its whole table equals the right one.
    pub fn is_harmless(&self) -> bool {
        let (indexes, is_exact) = self.differences(Game::FULL_LENGTH);
        is_exact && indexes.is_empty()
    }

    /// Indexes of games that it gets wrong: all of them, if it has a table.
    pub fn exposing_games(&self, length: usize) -> Vec<u32> {
        let (mut indexes, is_exact) = self.differences(length);
        if is_exact {
            return indexes;
        }
        // The same games are tried for every program, so that one game can serve several.
        indexes.sort_unstable_by_key(|index| index.wrapping_mul(0x9E37_79B1));
        indexes.truncate(DIRECT_RUNS);
        indexes.extend(random(1, length).take(DIRECT_RUNS / 4).map(|game| game.index() as u32));
        let is_wrong_on = self.is_wrong_on();
        indexes.retain(|&index| is_wrong_on(&Game::from_index(length, index as usize)));
        indexes
    }
}

pub fn random(seed: u64, length: usize) -> impl Iterator<Item = Game> {
    Game::random(seed).filter_map(move |game| Game::new(&game.rolls()[..length]))
}
