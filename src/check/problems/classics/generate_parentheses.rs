//! A bracket may close only while one is open. So every path that is begun can be finished.

use anyhow::Result;
use fastrand::Rng;

use super::{Classic, Ladder, Solution, answer, case, count_this_call, limits};

pub const CLASSIC: Classic = Classic {
    number: 22,
    name: "generate-parentheses",
    statement: include_str!("../../../../docs/problems/generate-parentheses.md"),
    signature: "generateParenthesis(n: int) -> List[str]",
    free: 1,
    sign: None,
    solve,
    cover,
    is_exhaustive: true,
    ladders: &[Ladder { caption: "n pairs", sizes: &[3, 5, 7, 8], input: |n| case((n,)) }],
};

fn solve(input: &str) -> Result<Solution> {
    let (n,): (i64,) = limits::read(input)?;
    limits::number("n", n, 1..=8)?;
    let mut found = Vec::new();
    search(n, n, &mut String::new(), &mut found);
    answer(found)
}

fn search(to_open: i64, to_close: i64, path: &mut String, found: &mut Vec<String>) {
    count_this_call();
    if to_close == 0 {
        found.push(path.clone());
    }
    if to_open > 0 {
        path.push('(');
        search(to_open - 1, to_close, path, found);
        path.pop();
    }
    if to_close > to_open {
        path.push(')');
        search(to_open, to_close - 1, path, found);
        path.pop();
    }
}

fn cover(_: &mut Rng) -> Vec<String> {
    (1..=8).map(|n| case((n,))).collect()
}
