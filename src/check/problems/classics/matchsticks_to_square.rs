//! A square is four groups with equal sums.

use anyhow::Result;
use fastrand::Rng;

use super::equal_groups::{self, described};
use super::{Classic, Ladder, Solution, case, limits, lists, witnessed};

pub const CLASSIC: Classic = Classic {
    number: 473,
    name: "matchsticks-to-square",
    statement: include_str!("../../../../docs/problems/matchsticks-to-square.md"),
    signature: "makesquare(matchsticks: List[int]) -> bool",
    free: 0,
    sign: None,
    solve,
    cover,
    is_exhaustive: false,
    ladders: &[
        Ladder {
            caption: "n sticks of 4, which make no square",
            sizes: &[7, 9, 11, 15],
            input: |n| case((vec![4; n],)),
        },
        Ladder {
            caption: "n - 1 sticks of 1, and one that is longer than a side",
            sizes: &[7, 10, 13],
            input: |n| case(([vec![1; n - 1], vec![21 - n]].concat(),)),
        },
    ],
};

fn solve(input: &str) -> Result<Solution> {
    let (matchsticks,): (Vec<i64>,) = limits::read(input)?;
    limits::numbers("matchsticks", &matchsticks, 1..=15, 1..=100_000_000)?;
    let sides = equal_groups::find(matchsticks, 4);
    witnessed(sides.is_some(), "the four sides", described(sides))
}

fn cover(rng: &mut Rng) -> Vec<String> {
    let mut all = [lists::every(&[1, 2, 3], 4), lists::every(&[1, 2], 7)].concat();
    let bags = lists::every_bag(&[2, 1, 3], 5..=10).into_iter();
    all.extend(bags.filter(|bag| bag.iter().sum::<i64>() % 4 == 0));
    for length in (5..=10).cycle().take(120) {
        all.extend(equal_groups::close_calls(rng, length, 4));
    }
    all.extend([11, 11, 12].map(|length| equal_groups::needs_a_second_try(rng, length, 4)));
    all.extend((11..=15).map(|length| equal_groups::planted(rng, length, 4, 20)));
    all.extend([
        equal_groups::planted(rng, 9, 4, 100_000_000),
        vec![100_000_000; 12],
        vec![100_000_000; 15],
    ]);
    all.into_iter().map(|matchsticks| case((matchsticks,))).collect()
}
