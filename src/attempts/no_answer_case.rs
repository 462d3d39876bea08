//! Mistake: with no solution, the starting value is given as the answer.
//!
//! The problem: use each coin at most once. What is the smallest number of coins that makes the
//! amount? Give -1 if there is no way.
//!
//! The search is right. But for the amount 1 and one coin of 2 it finds nothing, so `best` is still
//! 1000000000. In Rust you could keep `best` in an `Option`, and then you could not forget this case.

use super::trace::trace;

const HUGE: i32 = 1_000_000_000;

pub fn wrong(amount: i32, coins: Vec<i32>) -> i32 {
    let mut best = HUGE;
    search(&coins, 0, amount, 0, &mut best);
    // BUG: if nothing was found, this is still `HUGE`.
    // FIX: if best == HUGE { -1 } else { best }
    best
}

pub fn right(amount: i32, coins: Vec<i32>) -> i32 {
    let mut best = HUGE;
    search(&coins, 0, amount, 0, &mut best);
    if best == HUGE { -1 } else { best }
}

fn search(coins: &[i32], start: usize, left: i32, used: i32, best: &mut i32) {
    trace!("search(start={start}, left={left}, used={used})");
    if left == 0 {
        *best = used.min(*best);
    }
    for i in start..coins.len() {
        search(coins, i + 1, left - coins[i], used + 1, best);
    }
}
