//! Right: save a copy, and write it back *into* the caller's array.
//!
//! `*pieces = saved` is Python's `pieces[:] = saved`. It costs one copy for each move, and
//! undoes any number of changes at once.
//!
//! On `1 2`, the piece that went on to 6 is back on 2 before the next piece is tried.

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
        let saved = *pieces;
        pieces[piece] = to;
        run.trace_move(turn, piece, pieces, score + to.points());
        search(run, turn + 1, pieces, score + to.points());
        *pieces = saved;
    }
}
