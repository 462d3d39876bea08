//! Mistake: "restoring" with `pieces = saved`, which only moves a name.
//!
//! The caller's list stays changed. Yet the answer is always right, because the caller then
//! drops that list for its own clean copy. It is one edit away from `hoisted_snapshot`.
//!
//! On `1`, the answer is 2, but the list that was passed in comes back with a piece on 2.
//!
//! Rust refuses this with a plain reference (`refused.rs` shows how), so
//! the list is an `Rc<RefCell<_>>`. Skip over `.borrow()` and `Rc::clone`, and it is Python.

use std::cell::RefCell;
use std::rc::Rc;

use super::run::{Run, Watcher};
use crate::game::Square::{Finish, Start};
use crate::game::{Pieces, is_taken, landing};

/// A Python list: any number of names may point at it, and each may change it.
type List = Rc<RefCell<Pieces>>;

pub fn solve(run: &mut Run<impl Watcher>, pieces: &mut Pieces) {
    let list = List::new(RefCell::new(*pieces));
    search(run, 0, Rc::clone(&list), 0);
    *pieces = *list.borrow();
}

fn search(run: &mut Run<impl Watcher>, turn: usize, mut pieces: List, score: u32) {
    if turn == run.rolls.len() {
        run.keep_if_best(score);
        return;
    }
    let roll = run.rolls[turn];
    for piece in 0..4 {
        run.trace_try(turn, piece, &pieces.borrow());
        if piece > 0 && pieces.borrow()[piece - 1] == Start {
            continue;
        }
        let from = pieces.borrow()[piece];
        if from == Finish {
            continue;
        }
        let to = landing(from, roll);
        if is_taken(&pieces.borrow(), to) {
            continue;
        }
        let saved = List::new(RefCell::new(*pieces.borrow()));
        pieces.borrow_mut()[piece] = to;
        run.trace_move(turn, piece, &pieces.borrow(), score + to.points());
        search(run, turn + 1, Rc::clone(&pieces), score + to.points());
        // BUG: this points the local name at the copy. The caller's list stays changed.
        // FIX: *pieces.borrow_mut() = *saved.borrow();
        pieces = saved;
    }
}
