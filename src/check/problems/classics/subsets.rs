//! Every path is an answer. A path only takes later numbers, so each subset is met once.

use anyhow::Result;
use fastrand::Rng;

use super::{Classic, Ladder, Solution, answer, case, count_this_call, limits, lists};

pub const CLASSIC: Classic = Classic {
    number: 78,
    name: "subsets",
    statement: include_str!("../../../../docs/problems/subsets.md"),
    signature: "subsets(nums: List[int]) -> List[List[int]]",
    free: 2,
    sign: None,
    solve,
    cover,
    is_exhaustive: false,
    ladders: &[Ladder {
        caption: "the numbers 1 to n",
        sizes: &[4, 7, 10],
        input: |n| case((Vec::from_iter(1..=n),)),
    }],
};

fn solve(input: &str) -> Result<Solution> {
    let (nums,): (Vec<i64>,) = limits::read(input)?;
    limits::numbers("nums", &nums, 1..=10, -10..=10)?;
    limits::at_most_times("nums", &nums, 1)?;
    let mut found = Vec::new();
    search(&nums, 0, &mut Vec::new(), &mut found);
    answer(found)
}

fn search(nums: &[i64], start: usize, path: &mut Vec<i64>, found: &mut Vec<Vec<i64>>) {
    count_this_call();
    found.push(path.clone());
    for i in start..nums.len() {
        path.push(nums[i]);
        search(nums, i + 1, path, found);
        path.pop();
    }
}

fn cover(rng: &mut Rng) -> Vec<String> {
    lists::without_repeats(rng, 10).into_iter().map(|nums| case((nums,))).collect()
}
