//! Mistake: one saved copy, made above the loop, and "restored" with `pieces = saved`.
//!
//! After the first move, both names mean the same array. The second move then changes the
//! saved copy itself, and nothing clean is left to go back to.
//!
//! On `1 3 2`, a piece is left where an earlier branch put it: 24, not 22.

use super::run::{Run, Watcher};
use crate::game::Square::{Finish, Start};
use crate::game::{Pieces, is_taken, landing};

pub fn solve(run: &mut Run<impl Watcher>, pieces: &mut Pieces) {
    search(run, 0, pieces, 0);
}

fn search(run: &mut Run<impl Watcher>, turn: usize, pieces: &mut Pieces, score: u32) {
    if turn == run.rolls.len() {
        run.keep_if_best(score);
        return;
    }
    let roll = run.rolls[turn];
    let mut saved = *pieces;
    let mut pieces = pieces;
    for piece in 0..4 {
        run.trace_try(turn, piece, pieces);
        if piece > 0 && pieces[piece - 1] == Start {
            continue;
        }
        let from = pieces[piece];
        if from == Finish {
            continue;
        }
        let to = landing(from, roll);
        if is_taken(pieces, to) {
            continue;
        }
        pieces[piece] = to;
        run.trace_move(turn, piece, pieces, score + to.points());
        search(run, turn + 1, pieces, score + to.points());
        // BUG: from here on `pieces` is `saved`, so the next move changes the copy too.
        // FIX: *pieces = saved;
        pieces = &mut saved;
    }
}
