//! Mistake: a table of taken squares that never frees the square a piece has left.
//!
//! The position is now stored twice, and the move updates only half of the second copy.
//! Empty squares block pieces, so the answer is too low, or no play is complete.
//!
//! On `5 5 5`, the second piece cannot land on 10, which the first has left: 40, not 50.

use super::run::{Run, Watcher};
use crate::game::Square::{Finish, Start};
use crate::game::{Pieces, landing};

pub fn solve(run: &mut Run<impl Watcher>, pieces: &mut Pieces) {
    search(run, 0, pieces, &mut [false; 33], 0);
}

fn search(
    run: &mut Run<impl Watcher>,
    turn: usize,
    pieces: &mut Pieces,
    taken: &mut [bool; 33],
    score: u32,
) {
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
        if to != Finish && taken[to.index()] {
            continue;
        }
        pieces[piece] = to;
        taken[to.index()] = true;
        run.trace_move(turn, piece, pieces, score + to.points());
        // BUG: `from` is still marked as taken, though the piece has left it.
        // FIX: taken[from.index()] = false;
        // FIX: search(run, turn + 1, pieces, taken, score + to.points());
        // FIX: taken[from.index()] = true;
        search(run, turn + 1, pieces, taken, score + to.points());
        taken[to.index()] = false;
        pieces[piece] = from;
    }
}
