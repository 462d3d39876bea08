//! Mistake: blue squares are known by their number, so the inner 30 is blue too.
//!
//! A move from there runs back through 28, 27 and 26, and a piece can circle for ever. The
//! answer is usually too high.
//!
//! On `5 5 1`, a piece on the inner 30 steps to 28 instead of 35: 68, not 75.

use super::run::{Run, Watcher};
use super::with_rules::{Rules, search};
use crate::game::Square::{self, Finish, Inner13, Inner22, Inner28};
use crate::game::{Pieces, Roll, next};

pub fn solve(run: &mut Run<impl Watcher>, pieces: &mut Pieces) {
    let rules = Rules { landing, is_taken };
    search(run, &rules, 0, pieces, 0);
}

fn landing(from: Square, roll: Roll) -> Square {
    let mut square = match from.points() {
        10 => Inner13,
        20 => Inner22,
        // BUG: two squares show 30, and only the outer one is blue.
        // FIX: 30 if from.is_blue() => Inner28,
        30 => Inner28,
        _ => next(from),
    };
    for _ in 1..roll.steps() {
        square = next(square);
    }
    square
}

/// On this board a 5 leads from the inner 30 back to itself, and no piece blocks itself.
fn is_taken(pieces: &Pieces, piece: usize, to: Square) -> bool {
    to != Finish && to != pieces[piece] && pieces.contains(&to)
}
