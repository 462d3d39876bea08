//! A number may be taken again, so the next call starts at it, and not after it.

use anyhow::{Result, ensure};
use fastrand::Rng;

use super::{Classic, Ladder, Solution, answer, case, count_this_call, limits, lists};

pub const CLASSIC: Classic = Classic {
    number: 39,
    name: "combination-sum",
    statement: include_str!("../../../../docs/problems/combination-sum.md"),
    signature: "combinationSum(candidates: List[int], target: int) -> List[List[int]]",
    free: 2,
    sign: None,
    solve,
    cover,
    is_exhaustive: false,
    ladders: &[Ladder {
        caption: "[2,4,6], and an odd target n",
        sizes: &[11, 21, 31, 39],
        input: |n| case(([2, 4, 6], n)),
    }],
};

fn solve(input: &str) -> Result<Solution> {
    let (candidates, target): (Vec<i64>, i64) = limits::read(input)?;
    limits::numbers("candidates", &candidates, 1..=30, 2..=40)?;
    limits::at_most_times("candidates", &candidates, 1)?;
    limits::number("target", target, 1..=40)?;
    let mut found = Vec::new();
    search(&candidates, 0, target, &mut Vec::new(), &mut found);
    ensure!(found.len() < 150, "it has {} answers, and must have under 150", found.len());
    answer(found)
}

fn search(
    candidates: &[i64],
    start: usize,
    left: i64,
    path: &mut Vec<i64>,
    found: &mut Vec<Vec<i64>>,
) {
    count_this_call();
    if left == 0 {
        found.push(path.clone());
        return;
    }
    for i in start..candidates.len() {
        if candidates[i] <= left {
            path.push(candidates[i]);
            search(candidates, i, left - candidates[i], path, found);
            path.pop();
        }
    }
}

fn cover(rng: &mut Rng) -> Vec<String> {
    let tiny = lists::every(&[2, 3, 4], 3).into_iter().filter(|list| lists::has_no_repeat(list));
    let mut all =
        Vec::from_iter(tiny.flat_map(|list| (1..=8).map(move |target| case((&list, target)))));
    for length in (1..=30).chain((1..=6).cycle().take(90)) {
        let highest = if length > 6 || rng.bool() { 40 } else { 13 };
        all.push(case((lists::different(rng, length, 2..=highest), rng.i64(1..=highest.max(24)))));
    }
    all.extend([case(([2], 40)), case(([40, 2], 40)), case((Vec::from_iter((11..=40).rev()), 40))]);
    all.retain(|input| solve(input).is_ok());
    all
}
