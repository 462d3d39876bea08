//! Mistake: the finish counts as taken once a piece is on it.
//!
//! The finish is the one square that holds any number of pieces. Here only one piece can
//! ever finish, so the answer is too low, or no play is complete at all.
//!
//! On `5 5 5 5 5 5 5`, two pieces have to finish: no answer, not 90.

use super::run::{Run, Watcher};
use crate::game::Square::{Finish, Start};
use crate::game::{Pieces, landing};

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
        // BUG: the finish is checked like any other square.
        // FIX: if to != Finish && pieces.contains(&to) {
        if pieces.contains(&to) {
            continue;
        }
        pieces[piece] = to;
        run.trace_move(turn, piece, pieces, score + to.points());
        search(run, turn + 1, pieces, score + to.points());
        pieces[piece] = from;
    }
}
