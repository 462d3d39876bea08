//! The count depends only on the place and on what is left, so each such pair is worked out once.

use std::collections::HashMap;

use anyhow::Result;
use fastrand::Rng;

use super::{Classic, Ladder, Solution, case, count_this_call, limits, lists, witnessed};

pub const CLASSIC: Classic = Classic {
    number: 494,
    name: "target-sum",
    statement: include_str!("../../../../docs/problems/target-sum.md"),
    signature: "findTargetSumWays(nums: List[int], target: int) -> int",
    free: 0,
    sign: None,
    solve,
    cover,
    is_exhaustive: false,
    ladders: &[Ladder {
        caption: "n ones, and a target of 1",
        sizes: &[7, 10, 13, 16, 20],
        input: |n| case((vec![1; n], 1)),
    }],
};

type Memo = HashMap<(usize, i64), u64>;

fn solve(input: &str) -> Result<Solution> {
    let (nums, target): (Vec<i64>, i64) = limits::read(input)?;
    limits::numbers("nums", &nums, 1..=20, 0..=1000)?;
    limits::number("sum(nums)", nums.iter().sum(), 0..=1000)?;
    limits::number("target", target, -1000..=1000)?;
    let memo = &mut Memo::new();
    let ways = count(&nums, target, memo);
    let lines = Vec::from_iter((ways > 0).then(|| one_way(&nums, target, memo)));
    witnessed(ways, "one of the ways", lines)
}

fn count(nums: &[i64], left: i64, memo: &mut Memo) -> u64 {
    count_this_call();
    let [first, later @ ..] = nums else { return u64::from(left == 0) };
    if let Some(&ways) = memo.get(&(nums.len(), left)) {
        return ways;
    }
    let ways = count(later, left - first, memo) + count(later, left + first, memo);
    memo.insert((nums.len(), left), ways);
    ways
}

fn one_way(nums: &[i64], target: i64, memo: &mut Memo) -> String {
    let (mut text, mut left) = (String::new(), target);
    for (place, number) in nums.iter().enumerate() {
        let is_added = count(&nums[place + 1..], left - number, memo) > 0;
        left -= if is_added { *number } else { -number };
        text += &format!("{}{number} ", if is_added { '+' } else { '-' });
    }
    format!("{text}= {target}")
}

fn cover(rng: &mut Rng) -> Vec<String> {
    let tiny = lists::every(&[0, 1, 2], 3).into_iter();
    let mut all =
        Vec::from_iter(tiny.flat_map(|nums| (-3..=3).map(move |target| case((&nums, target)))));
    for length in (1..=12).cycle().take(96).chain([14, 20]) {
        let highest = [2, 9, 1000 / length as i64][rng.usize(..3)];
        let nums = lists::random(rng, length, 0..=highest);
        let reached: i64 =
            nums.iter().map(|number| if rng.bool() { *number } else { -number }).sum();
        all.extend((length <= 10).then(|| case((&nums, rng.i64(-1000..=1000) / rng.i64(1..=100)))));
        all.push(case((nums, reached)));
    }
    for target in [-1000, 0, 1000] {
        all.extend([case(([1000], target)), case(([500, 0, 500], target)), case(([1], target))]);
    }
    all
}
