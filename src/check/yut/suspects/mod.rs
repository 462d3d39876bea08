//! The faulty programs that the judge knows, as fast models.
//!
//! A *suspect* is up to three mistakes or one typo, with the style of search that decides what
//! they do. These models are only for the judge: the real code of each mistake is in
//! `attempts`, and a test holds the two together.

mod board;
mod idle;
mod lineup;
mod mistake;
mod model;
mod variant;

pub use idle::IdleRoll;
pub use lineup::{MOST_MISTAKES, with_mistakes};
pub use mistake::Mistake;
pub use model::Model;
pub use variant::Variant;

use crate::game::Game;
use crate::table::Blocks;

/// Which waiting pieces a search skips.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Guard {
    /// `piece > 0`, as in `correct`.
    Full,
    /// `piece > 1`, as in the final draft.
    Half,
    Absent,
    /// No guard, but the first roll moves the first piece, as in the first draft.
    FirstRoll,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Suspect {
    pub mistakes: Vec<Mistake>,
    pub guard: Guard,
    /// The collision check looks at the moving piece too.
    pub blocks_itself: bool,
    /// A play that gets stuck counts with the score that it had.
    pub scores_dead_ends: bool,
    /// A piece that turns as it passes the 30 has a lane of its own, beside those that start there.
    pub passer_has_own_lane: bool,
    /// Collisions on squares with this number follow the rules, whatever the mistakes say.
    pub fixed_number: Option<u32>,
}

impl Suspect {
    /// With the styles of `correct`.
    pub fn plain(mistakes: Vec<Mistake>) -> Suspect {
        Suspect {
            mistakes,
            guard: Guard::Full,
            blocks_itself: false,
            scores_dead_ends: false,
            passer_has_own_lane: false,
            fixed_number: None,
        }
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    pub fn is_typo(&self) -> bool {
        self.mistakes.iter().any(Mistake::is_typo)
    }

    pub fn names(&self) -> Vec<&'static str> {
        self.mistakes.iter().map(Mistake::name).collect()
    }

    /// Suspects with the same identity get the same name, and need not be told apart.
    pub fn identity(&self) -> Vec<(&'static str, [usize; 2])> {
        self.mistakes.iter().map(|mistake| (mistake.name(), mistake.entry())).collect()
    }

    /// It with one part fixed: one of several mistakes, or one of a mistake's several squares.
    pub fn near_misses(&self) -> Vec<Suspect> {
        let mut near_misses = Vec::new();
        for mistake in &self.mistakes {
            let others: Vec<Mistake> =
                self.mistakes.iter().copied().filter(|other| other != mistake).collect();
            if !others.is_empty() {
                near_misses.push(Suspect { mistakes: others, ..*self });
            }
            let fixed = |number| Suspect { fixed_number: Some(number), ..self.clone() };
            near_misses.extend(mistake.several_numbers().into_iter().map(fixed));
        }
        near_misses
    }

    /// Whether its moves depend only on where the pieces stand, so that a table is exact.
    pub fn has_table(&self) -> bool {
        self.mistakes.iter().all(Mistake::fits_a_table)
    }

    /// The part of it that has a table. Where two of these differ is the place to look for
    /// games on which the whole suspects differ.
    pub fn tabled_part(&self) -> Suspect {
        let mistakes = self.mistakes.iter().copied().filter(Mistake::fits_a_table);
        Suspect { mistakes: mistakes.collect(), guard: Guard::Absent, ..*self }
    }

    pub fn table(&self) -> Blocks {
        self.table_for(Game::FULL_LENGTH)
    }

    pub fn table_for(&self, length: usize) -> Blocks {
        Blocks::new(length, &Model::new(&self.tabled_part()))
    }
}

#[cfg(test)]
mod tests;
