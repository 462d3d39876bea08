//! Mistake: the points are added to `score` inside the loop, and never taken off.
//!
//! The piece is put back, but the score is state too. Each later piece starts with the points of
//! the pieces tried before it, so the answer can only be too high.
//!
//! On `1 2`, the second piece's move is counted on top of the first's: 12, not 8.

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
        // BUG: these points stay in `score` for the next piece of the loop.
        // FIX: let score = score + to.points();
        score += to.points();
        run.trace_move(turn, piece, pieces, score);
        search(run, turn + 1, pieces, score);
        pieces[piece] = from;
    }
}
