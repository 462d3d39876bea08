//! The right search: for each roll, choose a piece, explore, and undo.
//!
//! Every call leaves `pieces` exactly as it found them. That is the whole contract of
//! backtracking, and it lets one array serve the entire search. The cost is at most 4^10
//! plays, and the symmetry guard removes most of them.
//!
//! On `1 5 4`, one piece goes to 2, a second to 10, and the second on to 25, for 37.
//!
//! Reading Rust: `&mut Pieces` is a reference to the caller's array, like a list passed to a
//! Python function. `0..4` is `range(4)`.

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
        // The symmetry guard: waiting pieces are alike, so only the first is tried.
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
