//! Mistake: the best starts at 0, though every result can be below 0.
//!
//! The problem: choose two of the numbers. What is the largest product?
//!
//! The starting value takes part in every `max`, like one more result. On `[-1, 1]` the only real
//! product is -1, and it loses to a 0 that no choice gives.

use super::trace::trace;

pub fn wrong(numbers: Vec<i32>) -> i32 {
    // BUG: 0 is no real result, and it beats every negative one.
    // FIX: let mut best = numbers[0] * numbers[1];
    let mut best = 0;
    search(&numbers, 0, 2, 1, &mut best);
    best
}

pub fn right(numbers: Vec<i32>) -> i32 {
    let mut best = numbers[0] * numbers[1];
    search(&numbers, 0, 2, 1, &mut best);
    best
}

fn search(numbers: &[i32], start: usize, left: u32, product: i32, best: &mut i32) {
    trace!("search(start={start}, left={left}, product={product}, best={best})");
    if left == 0 {
        *best = product.max(*best);
        return;
    }
    for i in start..numbers.len() {
        search(numbers, i + 1, left - 1, product * numbers[i], best);
    }
}
