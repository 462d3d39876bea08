//! A full path ends the search, whether its sum is right or not.

use anyhow::Result;
use fastrand::Rng;

use super::{Classic, Ladder, Solution, answer, case, count_this_call, limits};

pub const CLASSIC: Classic = Classic {
    number: 216,
    name: "combination-sum-iii",
    statement: include_str!("../../../../docs/problems/combination-sum-iii.md"),
    signature: "combinationSum3(k: int, n: int) -> List[List[int]]",
    free: 2,
    sign: None,
    solve,
    cover,
    is_exhaustive: true,
    ladders: &[Ladder {
        caption: "k = n, and a sum of 46",
        sizes: &[3, 5, 7, 9],
        input: |n| case((n, 46)),
    }],
};

fn solve(input: &str) -> Result<Solution> {
    let (k, n): (i64, i64) = limits::read(input)?;
    limits::number("k", k, 2..=9)?;
    limits::number("n", n, 1..=60)?;
    let mut found = Vec::new();
    search(1, k as usize, n, &mut Vec::new(), &mut found);
    answer(found)
}

fn search(start: i64, k: usize, left: i64, path: &mut Vec<i64>, found: &mut Vec<Vec<i64>>) {
    count_this_call();
    if path.len() == k {
        if left == 0 {
            found.push(path.clone());
        }
        return;
    }
    for digit in start..=left.min(9) {
        path.push(digit);
        search(digit + 1, k, left - digit, path, found);
        path.pop();
    }
}

fn cover(_: &mut Rng) -> Vec<String> {
    (2..=9).flat_map(|k| (1..=60).map(move |n| case((k, n)))).collect()
}
