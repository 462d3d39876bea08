//! The search of N-Queens, with its boards counted.

use anyhow::Result;

use super::n_queens::{LADDERS, boards, cover};
use super::{Classic, Solution, witnessed};

pub const CLASSIC: Classic = Classic {
    number: 52,
    name: "n-queens-ii",
    statement: include_str!("../../../../docs/problems/n-queens-ii.md"),
    signature: "totalNQueens(n: int) -> int",
    free: 0,
    sign: None,
    solve,
    cover,
    is_exhaustive: true,
    ladders: LADDERS,
};

fn solve(input: &str) -> Result<Solution> {
    let boards = boards(input)?;
    witnessed(boards.len(), "one of the boards", boards.first().cloned().unwrap_or_default())
}
