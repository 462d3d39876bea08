//! Mistake: a finished piece may still be chosen.
//!
//! It stays put and scores 0, which looks harmless. But it uses up the roll, and throwing a
//! bad roll away is sometimes better than any legal move. The answer can only be too high.
//!
//! On `5 5 5 5 5 3 3`, a finished piece swallows a 5: 104, not 98.

use super::run::{Run, Watcher};
use crate::game::{Pieces, Square, is_taken, landing};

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
        if piece > 0 && pieces[piece - 1] == Square::Start {
            continue;
        }
        let from = pieces[piece];
        // BUG: nothing has skipped a finished piece, so it "moves" from finish to finish.
        // FIX: if from == Square::Finish { continue; }
        // FIX: let to = landing(from, roll);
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
