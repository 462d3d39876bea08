//! Sorting does two jobs: equal numbers can be skipped, and the loop can stop at one that is too large.

use anyhow::Result;
use fastrand::Rng;

use super::{Classic, Ladder, Solution, answer, case, count_this_call, limits, lists};

pub const CLASSIC: Classic = Classic {
    number: 40,
    name: "combination-sum-ii",
    statement: include_str!("../../../../docs/problems/combination-sum-ii.md"),
    signature: "combinationSum2(candidates: List[int], target: int) -> List[List[int]]",
    free: 2,
    sign: None,
    solve,
    cover,
    is_exhaustive: false,
    ladders: &[Ladder {
        caption: "n ones, and half of that as the target, up to 30",
        sizes: &[6, 10, 14, 22, 100],
        input: |n| case((vec![1; n], 30.min(n / 2))),
    }],
};

fn solve(input: &str) -> Result<Solution> {
    let (mut candidates, target): (Vec<i64>, i64) = limits::read(input)?;
    limits::numbers("candidates", &candidates, 1..=100, 1..=50)?;
    limits::number("target", target, 1..=30)?;
    candidates.sort();
    let mut found = Vec::new();
    search(&candidates, 0, target, &mut Vec::new(), &mut found);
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
        if candidates[i] > left {
            break;
        }
        if i > start && candidates[i] == candidates[i - 1] {
            continue;
        }
        path.push(candidates[i]);
        search(candidates, i + 1, left - candidates[i], path, found);
        path.pop();
    }
}

fn cover(rng: &mut Rng) -> Vec<String> {
    let tiny = lists::every(&[1, 2, 3], 3).into_iter();
    let mut all =
        Vec::from_iter(tiny.flat_map(|list| (1..=5).map(move |target| case((&list, target)))));
    for length in (2..=12).cycle().take(110) {
        let highest = [3, 7, 14, 30][rng.usize(..4)];
        let target = rng.i64(1..=30.min(3 * highest));
        all.push(case((lists::random(rng, length, 1..=highest), target)));
    }
    all.extend([30, 60, 100].map(|length| case((lists::random(rng, length, 6..=50), 30))));
    all.extend([case(([50, 30], 30)), case(([1, 1, 11, 12, 2], 13)), case(([1; 12], 11))]);
    all
}
