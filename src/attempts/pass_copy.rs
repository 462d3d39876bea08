//! Right: give each branch its own copy, so that there is nothing to undo.
//!
//! It costs one copy for each move, which is nothing for four pieces.
//!
//! On `1 2`, the call that holds a piece on 2 still holds it there after both branches.

use super::run::{Run, Watcher};
use crate::game::Square::{Finish, Start};
use crate::game::{Pieces, is_taken, landing};

pub fn solve(run: &mut Run<impl Watcher>, pieces: &mut Pieces) {
    search(run, 0, pieces, 0);
}

fn search(run: &mut Run<impl Watcher>, turn: usize, pieces: &Pieces, score: u32) {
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
        let mut moved = *pieces;
        moved[piece] = to;
        run.trace_move(turn, piece, &moved, score + to.points());
        search(run, turn + 1, &moved, score + to.points());
    }
}
