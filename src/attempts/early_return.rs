//! Mistake: `return` where `continue` was meant.
//!
//! One blocked piece says nothing about the others, but here it ends the turn for all of
//! them. Legal plays go missing, so the answer can only be too low.
//!
//! On `1 5 4`, the piece on 2 is blocked by the piece on 10, which never gets its turn to
//! reach 25: 34, not 37.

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
            // BUG: this leaves the whole loop, so the later pieces are never tried.
            // FIX: continue;
            return;
        }
        pieces[piece] = to;
        run.trace_move(turn, piece, pieces, score + to.points());
        search(run, turn + 1, pieces, score + to.points());
        pieces[piece] = from;
    }
}
