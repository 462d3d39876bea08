//! Mistake: a blue square never counts as taken.
//!
//! Real programs get here by accident: `first_draft` stores a piece on a blue square under its
//! new route, and looks for it under the old one. The answer can only be too high.
//!
//! On `5 5 3 3`, two pieces stand on 10 at once: 74, not 58.

use super::run::{Run, Watcher};
use super::with_rules::{RIGHT_RULES, Rules, search};
use crate::game::Pieces;
use crate::game::Square::{self, Finish};

pub fn solve(run: &mut Run<impl Watcher>, pieces: &mut Pieces) {
    let rules = Rules { is_taken, ..RIGHT_RULES };
    search(run, &rules, 0, pieces, 0);
}

fn is_taken(pieces: &Pieces, _piece: usize, to: Square) -> bool {
    // BUG: a piece on a blue square is never found.
    // FIX: if to == Finish {
    if to == Finish || to.is_blue() {
        return false;
    }
    pieces.contains(&to)
}
