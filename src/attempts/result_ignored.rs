//! Mistake: making the recursive call, and not using its answer.
//!
//! The problem: can some of the numbers add up to `target`? All of them are above 0.
//!
//! A deep call finds a solution and returns `true`. Its caller drops that, goes on with the loop,
//! and returns `false`. On `[1]` with the target 1 it gives `false`.
//!
//! Rust does not help here: it warns of an unused `Result`, but not of an unused `bool`.

use super::trace::trace;

pub fn wrong(nums: Vec<i32>, target: i32) -> bool {
    fn search(nums: &[i32], start: usize, left: i32) -> bool {
        trace!("search(start={start}, left={left})");
        if left == 0 {
            trace!("return true");
            return true;
        }
        for i in start..nums.len() {
            // BUG: this call may return `true`, and nothing looks at that.
            // FIX: if search(nums, i + 1, left - nums[i]) {
            // FIX:     trace!("return true");
            // FIX:     return true;
            // FIX: }
            search(nums, i + 1, left - nums[i]);
        }
        trace!("return false");
        false
    }
    search(&nums, 0, target)
}

pub fn right(nums: Vec<i32>, target: i32) -> bool {
    fn search(nums: &[i32], start: usize, left: i32) -> bool {
        trace!("search(start={start}, left={left})");
        if left == 0 {
            trace!("return true");
            return true;
        }
        for i in start..nums.len() {
            if search(nums, i + 1, left - nums[i]) {
                trace!("return true");
                return true;
            }
        }
        trace!("return false");
        false
    }
    search(&nums, 0, target)
}
