//! Mistake: trying each of two equal numbers in the same place.
//!
//! The problem: return every subset of `nums`. Numbers may repeat, but subsets may not.
//!
//! The search tells the numbers apart by their index, but the answer goes by their value. On
//! `[1, 1]` it finds `[1]` twice: once with the first 1, and once with the second.

use super::trace::trace;

pub fn wrong(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
    fn search(nums: &[i32], start: usize, path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        trace!("search(start={start}, path={path:?})");
        found.push(path.clone());
        for i in start..nums.len() {
            // BUG: nothing skips a number that this loop has just tried.
            // FIX: if i > start && nums[i] == nums[i - 1] {
            // FIX:     continue;
            // FIX: }
            // FIX: path.push(nums[i]);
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
