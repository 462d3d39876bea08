//! Mistake: the copy shares its inner lists with the original.
//!
//! The problem: put each weight into one of two bags. How light can the heavier bag be?
//!
//! Each try gets a new outer list, but the two bags in it are the old ones. So a weight from one try
//! is still there in the next. On `[1, 1]` it gives 2, not 1.
//!
//! Rust makes this hard to write: `clone()` on a `Vec<Vec<i32>>` copies the inner lists too. To show
//! the bug, we use a `List` that acts like one of Python or Java.

use super::shared_list::List;
use super::trace::trace;

pub fn wrong(weights: Vec<i32>) -> i32 {
    fn lightest(weights: &[i32], bags: &[List; 2]) -> i32 {
        trace!("lightest(weights={weights:?}, bags={bags:?})");
        if weights.is_empty() {
            return bags[0].sum().max(bags[1].sum());
        }
        let mut best = i32::MAX;
        for side in 0..2 {
            // BUG: this is what Python's `bags[:]` does. Only the outer list is new.
            // FIX: let copy = [bags[0].copy(), bags[1].copy()];
            let copy = [bags[0].same_list(), bags[1].same_list()];
            copy[side].push(weights[0]);
            best = best.min(lightest(&weights[1..], &copy));
        }
        best
    }
    lightest(&weights, &[List::default(), List::default()])
}

pub fn right(weights: Vec<i32>) -> i32 {
    fn lightest(weights: &[i32], bags: &[List; 2]) -> i32 {
        trace!("lightest(weights={weights:?}, bags={bags:?})");
        if weights.is_empty() {
            return bags[0].sum().max(bags[1].sum());
        }
        let mut best = i32::MAX;
        for side in 0..2 {
            let copy = [bags[0].copy(), bags[1].copy()];
            copy[side].push(weights[0]);
            best = best.min(lightest(&weights[1..], &copy));
        }
        best
    }
    lightest(&weights, &[List::default(), List::default()])
}
