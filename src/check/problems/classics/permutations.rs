//! Any number that is not in the path yet can come next, so each loop starts from the first.

use anyhow::Result;
use fastrand::Rng;

use super::{Classic, Ladder, Solution, answer, case, count_this_call, limits, lists};

pub const CLASSIC: Classic = Classic {
    number: 46,
    name: "permutations",
    statement: include_str!("../../../../docs/problems/permutations.md"),
    signature: "permute(nums: List[int]) -> List[List[int]]",
    free: 1,
    sign: None,
    solve,
    cover,
    is_exhaustive: false,
    ladders: &[Ladder {
        caption: "the numbers 1 to n",
        sizes: &[2, 4, 6],
        input: |n| case((Vec::from_iter(1..=n),)),
    }],
};

fn solve(input: &str) -> Result<Solution> {
    let (nums,): (Vec<i64>,) = limits::read(input)?;
    limits::numbers("nums", &nums, 1..=6, -10..=10)?;
    limits::at_most_times("nums", &nums, 1)?;
    let mut found = Vec::new();
    search(&nums, &mut Vec::new(), &mut found);
    answer(found)
}

fn search(nums: &[i64], path: &mut Vec<i64>, found: &mut Vec<Vec<i64>>) {
    count_this_call();
    if path.len() == nums.len() {
        found.push(path.clone());
        return;
    }
    for &number in nums {
        if !path.contains(&number) {
            path.push(number);
            search(nums, path, found);
            path.pop();
        }
    }
}

fn cover(rng: &mut Rng) -> Vec<String> {
    lists::without_repeats(rng, 6).into_iter().map(|nums| case((nums,))).collect()
}
