//! Mistake: a blocked piece may be chosen, and then stays put.
//!
//! The rules say that it cannot be chosen. Here it uses up the roll, so the search can throw
//! rolls away, and the answer can only be too high.
//!
//! On `1 1 4 5`, a blocked piece swallows a roll: 42, not 40.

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
            run.trace_move(turn, piece, pieces, score);
            // BUG: this goes on to the next roll though no piece has moved.
            // FIX: (delete the line)
            search(run, turn + 1, pieces, score);
            continue;
        }
        pieces[piece] = to;
        run.trace_move(turn, piece, pieces, score + to.points());
        search(run, turn + 1, pieces, score + to.points());
        pieces[piece] = from;
    }
}
