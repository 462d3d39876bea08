//! The choice is where the first part ends. A short part that fails says nothing of a longer one.

use anyhow::Result;
use fastrand::Rng;

use super::{Classic, Ladder, Solution, answer, case, count_this_call, limits, lists};

pub const CLASSIC: Classic = Classic {
    number: 131,
    name: "palindrome-partitioning",
    statement: include_str!("../../../../docs/problems/palindrome-partitioning.md"),
    signature: "partition(s: str) -> List[List[str]]",
    free: 1,
    sign: None,
    solve,
    cover,
    is_exhaustive: false,
    ladders: &[Ladder {
        caption: "n different letters",
        sizes: &[8, 12, 16],
        input: |n| case((&lists::SMALL_LETTERS[..n],)),
    }],
};

fn solve(input: &str) -> Result<Solution> {
    let (s,): (String,) = limits::read(input)?;
    limits::text("s", &s, 1..=16, &['a'..='z'])?;
    let mut found = Vec::new();
    search(&s, &mut Vec::new(), &mut found);
    answer(found)
}

fn search<'a>(rest: &'a str, path: &mut Vec<&'a str>, found: &mut Vec<Vec<&'a str>>) {
    count_this_call();
    if rest.is_empty() {
        found.push(path.clone());
    }
    for end in 1..=rest.len() {
        let (part, later) = rest.split_at(end);
        if part.chars().eq(part.chars().rev()) {
            path.push(part);
            search(later, path, found);
            path.pop();
        }
    }
}

fn cover(rng: &mut Rng) -> Vec<String> {
    let mut all = [lists::every_text("ab", 6), lists::every_text("abc", 4)].concat();
    for length in 5..=16 {
        all.extend(
            ["ab", "abc", lists::SMALL_LETTERS].map(|letters| lists::text(rng, length, letters)),
        );
        // A long palindrome, and one that is spoilt near its middle.
        let half = lists::text(rng, length / 2, "abcxyz");
        let back = String::from_iter(half.chars().rev());
        all.push(format!("{half}{}{back}", "m".repeat(length % 2)));
        all.push(format!("{half}q{}", &back[1..]));
    }
    all.push("a".repeat(16));
    all.into_iter().map(|s| case((s,))).collect()
}
