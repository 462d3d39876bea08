//! Sorting puts equal numbers side by side. In one loop, only the first of them is tried.

use anyhow::Result;
use fastrand::Rng;

use super::{Classic, Ladder, Solution, answer, case, count_this_call, limits, lists};

pub const CLASSIC: Classic = Classic {
    number: 90,
    name: "subsets-ii",
    statement: include_str!("../../../../docs/problems/subsets-ii.md"),
    signature: "subsetsWithDup(nums: List[int]) -> List[List[int]]",
    free: 2,
    sign: None,
    solve,
    cover,
    is_exhaustive: false,
    ladders: &[Ladder { caption: "n ones", sizes: &[4, 7, 10], input: |n| case((vec![1; n],)) }],
};

fn solve(input: &str) -> Result<Solution> {
    let (mut nums,): (Vec<i64>,) = limits::read(input)?;
    limits::numbers("nums", &nums, 1..=10, -10..=10)?;
    nums.sort();
    let mut found = Vec::new();
    search(&nums, 0, &mut Vec::new(), &mut found);
    answer(found)
}

fn search(nums: &[i64], start: usize, path: &mut Vec<i64>, found: &mut Vec<Vec<i64>>) {
    count_this_call();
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

fn cover(rng: &mut Rng) -> Vec<String> {
    lists::with_repeats(rng, 10).into_iter().map(|nums| case((nums,))).collect()
}
