//! Mistake: a branch is cut by a bound that is not really a bound.
//!
//! Giving up is sound only if the rest of the game cannot score more than the estimate. A turn
//! can score 40, so 35 a turn sometimes cuts the best play, and the answer is too low.
//!
//! On `2 5 3 4`, a play that is about to land on 40 is given up: 68, not 73.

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
    let rolls_left = (run.rolls.len() - turn) as u32;
    // BUG: 35 is not the most that a turn can score.
    // FIX: if score + 40 * rolls_left <= run.best.unwrap_or(0) {
    if score + 35 * rolls_left <= run.best.unwrap_or(0) {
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
        search(run, turn + 1, pieces, score + to.points());
        pieces[piece] = from;
    }
}
