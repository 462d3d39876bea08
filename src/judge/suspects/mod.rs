//! The faulty programs that the judge knows, as fast models.
//!
//! A *flaw* is a mistake in one of its forms, or one slip in a table. A *suspect* is up to
//! three flaws, and the habits that decide what they do. These models are only for the judge:
//! the real code of each mistake is in `attempts`, and a test holds the two together.

mod board;
mod flaw;
mod lineup;
mod model;

pub use flaw::Flaw;
pub use lineup::{MOST_FLAWS, with_flaws};
pub use model::Model;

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
    pub flaws: Vec<Flaw>,
    pub guard: Guard,
    /// The collision check looks at the moving piece too.
    pub blocks_itself: bool,
    /// A play that gets stuck counts with the score that it had.
    pub scores_dead_ends: bool,
    /// Collisions on squares with this number follow the rules, whatever the flaws say.
    pub mended_number: Option<u32>,
}

impl Suspect {
    /// With the habits of `correct`.
    pub fn plain(flaws: Vec<Flaw>) -> Suspect {
        Suspect {
            flaws,
            guard: Guard::Full,
            blocks_itself: false,
            scores_dead_ends: false,
            mended_number: None,
        }
    }

    fn has(&self, flaw: Flaw) -> bool {
        self.flaws.contains(&flaw)
    }

    pub fn is_slip(&self) -> bool {
        self.flaws.iter().any(Flaw::is_slip)
    }

    pub fn names(&self) -> Vec<&'static str> {
        self.flaws.iter().map(Flaw::name).collect()
    }

    /// What a report would say. Suspects with the same label need not be told apart.
    pub fn label(&self) -> String {
        self.flaws.iter().map(Flaw::label).collect::<Vec<_>>().join(" + ")
    }

    /// It with one part mended: one of several flaws, or one of a flaw's several squares.
    pub fn near_misses(&self) -> Vec<Suspect> {
        let mut near_misses = Vec::new();
        for flaw in &self.flaws {
            let others: Vec<Flaw> =
                self.flaws.iter().copied().filter(|other| other != flaw).collect();
            if !others.is_empty() {
                near_misses.push(Suspect { flaws: others, ..*self });
            }
            let mended = |number| Suspect { mended_number: Some(number), ..self.clone() };
            near_misses.extend(flaw.several_numbers().into_iter().map(mended));
        }
        near_misses
    }

    /// Whether its moves depend only on where the pieces stand, so that a table is exact.
    pub fn has_table(&self) -> bool {
        self.flaws.iter().all(Flaw::fits_a_table)
    }

    /// The part of it that has a table. Where two of these differ is the place to look for
    /// games on which the whole suspects differ.
    pub fn tabled_part(&self) -> Suspect {
        let flaws = self.flaws.iter().copied().filter(Flaw::fits_a_table);
        Suspect { flaws: flaws.collect(), guard: Guard::Absent, ..*self }
    }

    pub fn table(&self) -> Blocks {
        Blocks::new(Game::FULL_LENGTH, &Model::new(&self.tabled_part()))
    }
}

#[cfg(test)]
mod tests;
