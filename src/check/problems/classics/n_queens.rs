//! Each row has one queen, so a board is only a list of columns.

use anyhow::Result;
use fastrand::Rng;

use super::{Classic, Ladder, Solution, answer, case, count_this_call, limits};

pub const CLASSIC: Classic = Classic {
    number: 51,
    name: "n-queens",
    statement: include_str!("../../../../docs/problems/n-queens.md"),
    signature: "solveNQueens(n: int) -> List[List[str]]",
    free: 1,
    sign: None,
    solve,
    cover,
    is_exhaustive: true,
    ladders: LADDERS,
};

pub const LADDERS: &[Ladder] =
    &[Ladder { caption: "n queens", sizes: &[4, 6, 8, 9], input: |n| case((n,)) }];

fn solve(input: &str) -> Result<Solution> {
    answer(boards(input)?)
}

pub fn boards(input: &str) -> Result<Vec<Vec<String>>> {
    let (n,): (i64,) = limits::read(input)?;
    limits::number("n", n, 1..=9)?;
    let mut found = Vec::new();
    search(n as usize, &mut Vec::new(), &mut found);
    Ok(found)
}

fn search(n: usize, queens: &mut Vec<usize>, found: &mut Vec<Vec<String>>) {
    count_this_call();
    let row = queens.len();
    if row == n {
        let drawn =
            |&column: &usize| format!("{}Q{}", ".".repeat(column), ".".repeat(n - column - 1));
        found.push(queens.iter().map(drawn).collect());
        return;
    }
    for column in 0..n {
        let attacks = |(above, &other): (usize, &usize)| {
            other == column || other.abs_diff(column) == row - above
        };
        if !queens.iter().enumerate().any(attacks) {
            queens.push(column);
            search(n, queens, found);
            queens.pop();
        }
    }
}

pub fn cover(_: &mut Rng) -> Vec<String> {
    (1..=9).map(|n| case((n,))).collect()
}
