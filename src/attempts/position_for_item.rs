//! Mistake: `prices[k]` for `prices[chosen[k]]`.
//!
//! The problem: choose two of the prices. What is the highest total?
//!
//! `k` is a position in `chosen`, and not in `prices`. So every selection gets the total of the
//! first two prices. On `[1, 1, 2]` it gives 2, not 3.

use super::trace::trace;

pub fn wrong(prices: Vec<i32>) -> i32 {
    fn highest(prices: &[i32], start: usize, chosen: &mut Vec<usize>) -> i32 {
        trace!("highest(start={start}, chosen={chosen:?})");
        if chosen.len() == 2 {
            let mut total = 0;
            for k in 0..chosen.len() {
                // BUG: `k` is always 0 or 1, whatever was chosen.
                // FIX: total += prices[chosen[k]];
                total += prices[k];
            }
            trace!("return {total}");
            return total;
        }
        let mut best = 0;
        for i in start..prices.len() {
            chosen.push(i);
            best = best.max(highest(prices, i + 1, chosen));
            chosen.pop();
        }
        best
    }
    highest(&prices, 0, &mut Vec::new())
}

pub fn right(prices: Vec<i32>) -> i32 {
    fn highest(prices: &[i32], start: usize, chosen: &mut Vec<usize>) -> i32 {
        trace!("highest(start={start}, chosen={chosen:?})");
        if chosen.len() == 2 {
            let mut total = 0;
            for k in 0..chosen.len() {
                total += prices[chosen[k]];
            }
            trace!("return {total}");
            return total;
        }
        let mut best = 0;
        for i in start..prices.len() {
            chosen.push(i);
            best = best.max(highest(prices, i + 1, chosen));
            chosen.pop();
        }
        best
    }
    highest(&prices, 0, &mut Vec::new())
}
