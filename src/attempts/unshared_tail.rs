//! Mistake: each route has its own copy of the 25, the inner 30, the 35 and the 40.
//!
//! With (route, index) pairs, one square has several names. Comparing pairs lets pieces from
//! different routes share a square, so the answer can only be too high.
//!
//! On `1 5 4 4 5 5`, two pieces meet on one square unnoticed: 104, not 100.

use super::routes::Pair;
use super::run::Place;
use super::run::{Run, Watcher};
use super::with_rules::{Rules, search};
use crate::game::Roll;
use crate::game::Square::Finish;

pub fn solve(run: &mut Run<impl Watcher>, pieces: &mut [Pair; 4]) {
    let rules = Rules { landing, is_taken };
    search(run, &rules, 0, pieces, 0);
}

fn landing(from: Pair, roll: Roll) -> Pair {
    from.advanced(roll).turned()
}

fn is_taken(pieces: &[Pair; 4], _piece: usize, to: Pair) -> bool {
    if to.square() == Finish {
        return false;
    }
    // BUG: this compares (route, index) pairs, and different pairs can be one square.
    // FIX: pieces.iter().any(|other| other.square() == to.square())
    pieces.contains(&to)
}
