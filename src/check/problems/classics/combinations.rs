//! A path only rises. The loop stops where too few numbers are left to fill it.

use anyhow::Result;
use fastrand::Rng;

use super::{Classic, Ladder, Solution, answer, case, count_this_call, limits};

pub const CLASSIC: Classic = Classic {
    number: 77,
    name: "combinations",
    statement: include_str!("../../../../docs/problems/combinations.md"),
    signature: "combine(n: int, k: int) -> List[List[int]]",
    free: 2,
    sign: None,
    solve,
    cover,
    is_exhaustive: false,
    ladders: &[Ladder { caption: "k = n", sizes: &[6, 10, 14, 20], input: |n| case((n, n)) }],
};

fn solve(input: &str) -> Result<Solution> {
    let (n, k): (i64, i64) = limits::read(input)?;
    limits::number("n", n, 1..=20)?;
    limits::number("k", k, 1..=n)?;
    let mut found = Vec::new();
    search(1, n, k, &mut Vec::new(), &mut found);
    answer(found)
}

fn search(start: i64, n: i64, left: i64, path: &mut Vec<i64>, found: &mut Vec<Vec<i64>>) {
    count_this_call();
    if left == 0 {
        found.push(path.clone());
        return;
    }
    for number in start..=n - left + 1 {
        path.push(number);
        search(number + 1, n, left - 1, path, found);
        path.pop();
    }
}

/// All 210 inputs have two million answers between them, so most of the large ones are left out.
fn cover(_: &mut Rng) -> Vec<String> {
    let all = (1..=20).flat_map(|n| (1..=n).map(move |k| (n, k)));
    all.filter(|&(n, k)| n <= 12 || k <= 2 || [(20, 10), (20, 20)].contains(&(n, k)))
        .map(case)
        .collect()
}
