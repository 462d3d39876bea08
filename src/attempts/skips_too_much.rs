//! Mistake: `i > 0` for `i > start` in the skip of equal numbers.
//!
//! The problem: return every subset of `nums`. Numbers may repeat, but subsets may not.
//!
//! A number may be skipped if this same loop has tried an equal one. But when `i` is `start`, the
//! number before it was not tried here: the caller took it. On `[1, 1]` the subset `[1, 1]` is lost.

use super::trace::trace;

pub fn wrong(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
    fn search(nums: &[i32], start: usize, path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        trace!("search(start={start}, path={path:?})");
        found.push(path.clone());
        for i in start..nums.len() {
            // BUG: this also skips the first number of the loop, if the caller took its twin.
            // FIX: if i > start && nums[i] == nums[i - 1] {
            if i > 0 && nums[i] == nums[i - 1] {
                continue;
            }
            path.push(nums[i]);
            search(nums, i + 1, path, found);
            path.pop();
        }
    }
    nums.sort();
    let mut found = Vec::new();
    search(&nums, 0, &mut Vec::new(), &mut found);
    found
}

pub fn right(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
    fn search(nums: &[i32], start: usize, path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        trace!("search(start={start}, path={path:?})");
        found.push(path.clone());
        for i in start..nums.len() {
            if i > start && nums[i] == nums[i - 1] {
                continue;
            }
            path.push(nums[i]);
            search(nums, i + 1, path, found);
            path.pop();
        }
    }
    nums.sort();
    let mut found = Vec::new();
    search(&nums, 0, &mut Vec::new(), &mut found);
    found
}
