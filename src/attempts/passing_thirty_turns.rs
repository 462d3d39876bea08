//! Mistake: a move that only passes over the outer 30 turns into its shortcut.
//!
//! A shortcut is for a move that *starts* on a blue square. Here no piece ever reaches 32 to
//! 38, so the answer is usually too low.
//!
//! On `1 5 5 5`, a piece should land on 32 and lands on the inner 28: 64, not 68.

use super::run::{Run, Watcher};
use super::with_rules::{RIGHT_RULES, Rules, search};
use crate::game::Square::{self, Inner28, Outer30};
use crate::game::{Pieces, Roll, first_step, next};

pub fn solve(run: &mut Run<impl Watcher>, pieces: &mut Pieces) {
    let rules = Rules { landing, ..RIGHT_RULES };
    search(run, &rules, 0, pieces, 0);
}

fn landing(from: Square, roll: Roll) -> Square {
    let mut square = first_step(from);
    for _ in 1..roll.steps() {
        square = match square {
            // BUG: the piece is only passing, so it must stay on the outer route.
            // FIX: (delete the line)
            Outer30 => Inner28,
            _ => next(square),
        };
    }
    square
}
