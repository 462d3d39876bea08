//! Your own slot. This search has one bug, and nothing marks it. Fix it, or replace it all.
//!
//! ```text
//! cargo test --test practice -- --ignored
//! ```
//!
//! That test is red until your answers are right. Keep the two `run.trace_...` lines, and the
//! referee will tell you which step went wrong. No other test reads this file's answers.

use super::run::{Run, Watcher};
use crate::game::Square::{Finish, Start};
use crate::game::{Pieces, is_taken, landing};

pub fn solve(run: &mut Run<impl Watcher>, pieces: &mut Pieces) {
    search(run, 0, pieces, 0);
}

fn search(run: &mut Run<impl Watcher>, turn: usize, pieces: &mut Pieces, mut score: u32) {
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
        score += to.points();
        run.trace_move(turn, piece, pieces, score);
        search(run, turn + 1, pieces, score);
        pieces[piece] = from;
    }
}
