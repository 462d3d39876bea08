//! Mistake: a position that has been seen is skipped, whatever the score was then.
//!
//! Two plays can reach one position with different scores. If the poorer one comes first, the
//! richer one is thrown away, so the answer can only be too low.
//!
//! On `1 2 1 2 5`, the best play meets a position that a poorer one has marked: 50, not 52.

use std::collections::HashSet;

use super::run::{Run, Watcher};
use crate::game::Square::{Finish, Start};
use crate::game::{Pieces, is_taken, landing, sorted};

/// A Python `set` of the calls made so far.
type Seen = HashSet<(usize, Pieces, u32)>;

pub fn solve(run: &mut Run<impl Watcher>, pieces: &mut Pieces) {
    search(run, 0, pieces, 0, &mut Seen::new());
}

fn search(
    run: &mut Run<impl Watcher>,
    turn: usize,
    pieces: &mut Pieces,
    score: u32,
    seen: &mut Seen,
) {
    if turn == run.rolls.len() {
        run.keep_if_best(score);
        return;
    }
    // BUG: the key leaves out the score, so a better way to this position is skipped.
    // FIX: let key = (turn, sorted(*pieces), score);
    let key = (turn, sorted(*pieces), 0);
    if seen.contains(&key) {
        return;
    }
    seen.insert(key);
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
        search(run, turn + 1, pieces, score + to.points(), seen);
        pieces[piece] = from;
    }
}
