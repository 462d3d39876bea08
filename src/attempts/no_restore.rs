//! Mistake: the piece is not put back after the recursive call.
//!
//! Each branch then starts from wherever the last one left the pieces. The search mixes
//! plays that cannot both happen, so the answer may be too high or too low.
//!
//! On `1 2`, a piece is left on 6 by one branch and moved on from there by another: 12, not 8.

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
        // BUG: nothing puts the piece back after this call.
        // FIX: search(run, turn + 1, pieces, score + to.points());
        // FIX: pieces[piece] = from;
        search(run, turn + 1, pieces, score + to.points());
    }
}
