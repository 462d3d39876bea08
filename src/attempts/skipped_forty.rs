//! Mistake: an index is off by one, so the outer 38 leads straight to the finish.
//!
//! The outer route loses its best square. The inner 35 still leads to 40, which is why many
//! games come out right.
//!
//! On `1 5 5 5 4`, a piece should land on 40 and finishes instead: 77, not 108.

use super::run::{Run, Watcher};
use super::with_rules::{RIGHT_RULES, Rules, search};
use crate::game::Square::{self, Finish};
use crate::game::{Pieces, Roll, first_step, next};

pub fn solve(run: &mut Run<impl Watcher>, pieces: &mut Pieces) {
    let rules = Rules { landing, ..RIGHT_RULES };
    search(run, &rules, 0, pieces, 0);
}

pub fn landing(from: Square, roll: Roll) -> Square {
    // The outer route is indexes 0 (the start) to 20 (the 40).
    if from.index() <= 20 && !from.is_blue() {
        let index = from.index() + roll.steps();
        // BUG: index 20 is the 40 itself. Only what lies beyond it is the finish.
        // FIX: if index > 20 {
        if index >= 20 {
            return Finish;
        }
        return Square::ALL[index];
    }
    let mut square = first_step(from);
    for _ in 1..roll.steps() {
        square = next(square);
    }
    square
}
