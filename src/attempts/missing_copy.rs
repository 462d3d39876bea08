//! Mistake: saving the list itself, and not a copy of it.
//!
//! The problem: return every subset of `nums`.
//!
//! Each saved answer is the one list that the search goes on to change. At the end that list is
//! empty again, and so is every answer. On `[1]` it gives `[[], []]`, not `[[], [1]]`.
//!
//! Rust makes this hard to write. A `Vec` has one owner, so the compiler refuses
//! `found.push(*path)`, and you must write `path.clone()` (see `refused.rs`). To show the bug, we
//! use a `List` that acts like one of Python or Java.

use super::shared_list::List;
use super::trace::trace;

pub fn wrong(nums: Vec<i32>) -> Vec<Vec<i32>> {
    fn search(nums: &[i32], start: usize, path: &List, found: &mut Vec<List>) {
        trace!("search(start={start}, path={path:?}, found={found:?})");
        // BUG: this saves a second name for the list, and the search goes on to change it.
        // FIX: found.push(path.copy());
        found.push(path.same_list());
        for i in start..nums.len() {
            path.push(nums[i]);
            search(nums, i + 1, path, found);
            path.pop();
        }
    }
    let mut found = Vec::new();
    search(&nums, 0, &List::default(), &mut found);
    found.iter().map(List::items).collect()
}

pub fn right(nums: Vec<i32>) -> Vec<Vec<i32>> {
    fn search(nums: &[i32], start: usize, path: &List, found: &mut Vec<List>) {
        trace!("search(start={start}, path={path:?}, found={found:?})");
        found.push(path.copy());
        for i in start..nums.len() {
            path.push(nums[i]);
            search(nums, i + 1, path, found);
            path.pop();
        }
    }
    let mut found = Vec::new();
    search(&nums, 0, &List::default(), &mut found);
    found.iter().map(List::items).collect()
}
