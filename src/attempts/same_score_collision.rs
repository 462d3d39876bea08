//! Mistake: two squares count as one when they show the same number.
//!
//! Six numbers appear twice on the board. Legal moves are refused, so the answer can only be
//! too low.
//!
//! On `5 2 4 4 5`, a piece is blocked by one that is on another square: 87, not 90.

use super::run::{Run, Watcher};
use super::with_rules::{RIGHT_RULES, Rules, search};
use crate::game::Pieces;
use crate::game::Square::{self, Finish};

pub fn solve(run: &mut Run<impl Watcher>, pieces: &mut Pieces) {
    let rules = Rules { is_taken, ..RIGHT_RULES };
    search(run, &rules, 0, pieces, 0);
}

fn is_taken(pieces: &Pieces, piece: usize, to: Square) -> bool {
    if to == Finish {
        return false;
    }
    for (other, &square) in pieces.iter().enumerate() {
        // BUG: this compares the numbers on the squares, not the squares.
        // FIX: if other != piece && square == to {
        if other != piece && square.points() == to.points() {
            return true;
        }
    }
    false
}
