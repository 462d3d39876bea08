//! The case study's second draft: a flat board, and four mistakes at once.
//!
//! They are `early_return`, `finish_collision`, `rebind_restore` and `skipped_forty`. It passes
//! three of the four samples.
//!
//! On `1 1 5 3 2`, a blocked piece ends the loop: 64, not 65.

use std::cell::RefCell;
use std::rc::Rc;

use super::run::{Run, Watcher};
use super::skipped_forty::landing as flat_landing;
use crate::game::Pieces;
use crate::game::Square::{Finish, Start};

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
        if piece > 1 && pieces.borrow()[piece - 1] == Start {
            continue;
        }
        let from = pieces.borrow()[piece];
        if from == Finish {
            continue;
        }
        // BUG: on this board, the outer 38 leads straight to the finish.
        // FIX: let to = crate::game::landing(from, roll);
        let to = flat_landing(from, roll);
        // BUG: the finish is checked like any other square.
        // FIX: if to != Finish && pieces.borrow().contains(&to) {
        if pieces.borrow().contains(&to) {
            // BUG: this leaves the whole loop, so the later pieces are never tried.
            // FIX: continue;
            return;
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
