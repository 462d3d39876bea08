//! The search of Matchsticks to Square, with any number of groups.

use anyhow::Result;
use fastrand::Rng;

use super::equal_groups::{self, described};
use super::{Classic, Ladder, Solution, case, limits, lists, witnessed};

pub const CLASSIC: Classic = Classic {
    number: 698,
    name: "partition-to-k-equal-sum-subsets",
    statement: include_str!("../../../../docs/problems/partition-to-k-equal-sum-subsets.md"),
    signature: "canPartitionKSubsets(nums: List[int], k: int) -> bool",
    free: 0,
    sign: None,
    solve,
    cover,
    is_exhaustive: false,
    ladders: &[Ladder {
        caption: "n even numbers, and four groups whose sum would be odd",
        sizes: &[8, 10, 12, 14, 16],
        input: even_numbers,
    }],
};

fn solve(input: &str) -> Result<Solution> {
    let (nums, k): (Vec<i64>, i64) = limits::read(input)?;
    limits::numbers("nums", &nums, 1..=16, 1..=10_000)?;
    limits::at_most_times("nums", &nums, 4)?;
    limits::number("k", k, 1..=nums.len() as i64)?;
    let groups = equal_groups::find(nums, k as usize);
    witnessed(groups.is_some(), "the groups", described(groups))
}

fn cover(rng: &mut Rng) -> Vec<String> {
    let tiny = [lists::every(&[1, 2, 3], 3), lists::every(&[1, 2], 5)].concat().into_iter();
    let mut all =
        Vec::from_iter(tiny.flat_map(|nums| (1..=nums.len()).map(move |k| case((&nums, k)))));
    for (nums, k) in
        lists::every_bag(&[3, 1, 4, 2], 4..=6).iter().flat_map(|bag| [(bag, 2), (bag, 3)])
    {
        all.extend((nums.iter().sum::<i64>() % k == 0).then(|| case((nums, k))));
    }
    for length in (4..=10).cycle().take(140) {
        let k = rng.usize(2..=(length - 1).min(4));
        all.extend(equal_groups::close_calls(rng, length, k).map(|nums| case((nums, k))));
    }
    for (length, k, sum) in
        [(8, 5, 12), (9, 6, 30), (11, 3, 50), (13, 2, 99), (16, 3, 10_000), (16, 1, 200)]
    {
        all.push(case((equal_groups::planted(rng, length, k, sum), k)));
    }
    all.extend([case(([10_000; 4], 4)), case((Vec::from_iter(1..=16), 16))]);
    // Half of the sum is odd. A search that fills a group in every order never gets to see that.
    all.push(case(([2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6, 6, 8, 8, 10, 72], 2)));
    all.retain(|input| solve(input).is_ok());
    all
}

fn even_numbers(length: usize) -> String {
    let mut nums = Vec::from_iter((1..length).map(|place| 2 * place.div_ceil(4)));
    let sum: usize = nums.iter().sum();
    nums.extend((2 * length.div_ceil(4)..).find(|last| (sum + last) % 8 == 4));
    case((nums, 4))
}
