//! Mistake: skipping equal neighbours in a list that was never sorted.
//!
//! The problem: return every subset of `nums`. Numbers may repeat, but subsets may not.
//!
//! The skip looks only at the number just before. So it needs equal numbers to lie side by side.
//! On `[1, 2, 1]` they do not: `[1]` is found twice, and `[1, 2]` comes again as `[2, 1]`.

use super::trace::trace;

#[allow(unused_mut, reason = "Rust notices that nothing changes `nums`, which is the bug")]
pub fn wrong(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
    // BUG: nothing sorts the numbers, so equal ones may lie apart.
    // FIX: nums.sort();
    // FIX: let mut found = Vec::new();
    let mut found = Vec::new();
    search(&nums, 0, &mut Vec::new(), &mut found);
    found
}

pub fn right(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
    nums.sort();
    let mut found = Vec::new();
    search(&nums, 0, &mut Vec::new(), &mut found);
    found
}

fn search(nums: &[i32], start: usize, path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    trace!("search(nums={nums:?}, start={start}, path={path:?})");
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
