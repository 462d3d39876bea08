//! Right, and never searches the same position twice.
//!
//! What is still to be won depends only on the turn and on where the pieces stand, not on
//! the score so far or on which piece is which. So the search returns that, and remembers it
//! under the turn and the sorted position. Each remembered position costs a hash lookup.
//!
//! After `1 2 1`, the first piece may have taken the first two rolls or the last two. Either
//! way pieces stand on 6 and 2, and the rest of the game is searched once.

use rustc_hash::FxHashMap;

use super::run::{Run, Watcher};
use crate::game::Square::{Finish, Start};
use crate::game::{Pieces, is_taken, landing, sorted};

/// A Python `dict` from (turn, position) to the most that the remaining rolls can score.
type Memo = FxHashMap<(u8, Pieces), Option<u32>>;

pub fn solve(run: &mut Run<impl Watcher>, pieces: &mut Pieces) {
    run.best = search(run, 0, sorted(*pieces), &mut Memo::default());
}

fn search(
    run: &mut Run<impl Watcher>,
    turn: usize,
    pieces: Pieces,
    memo: &mut Memo,
) -> Option<u32> {
    if turn == run.rolls.len() {
        return Some(0);
    }
    if let Some(&known) = memo.get(&(turn as u8, pieces)) {
        return known;
    }
    let mut best = None;
    let roll = run.rolls[turn];
    for piece in 0..4 {
        if piece > 0 && pieces[piece - 1] == Start {
            continue;
        }
        let from = pieces[piece];
        if from == Finish {
            continue;
        }
        let to = landing(from, roll);
        if is_taken(&pieces, to) {
            continue;
        }
        let mut moved = pieces;
        moved[piece] = to;
        run.trace_move(turn, piece, &moved, to.points());
        if let Some(rest) = search(run, turn + 1, sorted(moved), memo) {
            best = best.max(Some(to.points() + rest));
        }
    }
    memo.insert((turn as u8, pieces), best);
    best
}
