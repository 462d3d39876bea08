//! Equal numbers are only ever taken from left to right, so no order is made twice.

use anyhow::Result;
use fastrand::Rng;

use super::{Classic, Ladder, Solution, answer, case, count_this_call, limits, lists};

pub const CLASSIC: Classic = Classic {
    number: 47,
    name: "permutations-ii",
    statement: include_str!("../../../../docs/problems/permutations-ii.md"),
    signature: "permuteUnique(nums: List[int]) -> List[List[int]]",
    free: 1,
    sign: None,
    solve,
    cover,
    is_exhaustive: false,
    ladders: &[Ladder { caption: "n ones", sizes: &[4, 6, 7, 8], input: |n| case((vec![1; n],)) }],
};

fn solve(input: &str) -> Result<Solution> {
    let (mut nums,): (Vec<i64>,) = limits::read(input)?;
    limits::numbers("nums", &nums, 1..=8, -10..=10)?;
    nums.sort();
    let mut found = Vec::new();
    search(&nums, &mut vec![false; nums.len()], &mut Vec::new(), &mut found);
    answer(found)
}

fn search(nums: &[i64], used: &mut [bool], path: &mut Vec<i64>, found: &mut Vec<Vec<i64>>) {
    count_this_call();
    if path.len() == nums.len() {
        found.push(path.clone());
        return;
    }
    for i in 0..nums.len() {
        let must_wait = i > 0 && nums[i] == nums[i - 1] && !used[i - 1];
        if used[i] || must_wait {
            continue;
        }
        used[i] = true;
        path.push(nums[i]);
        search(nums, used, path, found);
        path.pop();
        used[i] = false;
    }
}

fn cover(rng: &mut Rng) -> Vec<String> {
    let mut all = lists::with_repeats(rng, 6);
    all.extend([7, 8].map(|length| lists::random(rng, length, -1..=2)));
    all.push(lists::different(rng, 8, -10..=10));
    all.into_iter().map(|nums| case((nums,))).collect()
}
