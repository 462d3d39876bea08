//! Filling the cell with the fewest choices first meets a dead end soonest.

use anyhow::{Result, ensure};
use fastrand::Rng;

use super::{Classic, Ladder, Solution, answer, case, count_this_call, limits};

pub const CLASSIC: Classic = Classic {
    number: 37,
    name: "sudoku-solver",
    statement: include_str!("../../../../docs/problems/sudoku-solver.md"),
    signature: "solveSudoku(board: List[List[str]]) -> None",
    free: 0,
    sign: None,
    solve,
    cover,
    is_exhaustive: false,
    ladders: &[Ladder {
        caption: "a board with n blanks",
        sizes: &[20, 35, 50],
        input: |n| case((puzzle(&mut Rng::with_seed(1), n),)),
    }],
};

type Board = [[char; 9]; 9];

fn solve(input: &str) -> Result<Solution> {
    let (mut board,): (Board,) = limits::read(input)?;
    for row in board {
        limits::text("board[i]", &String::from_iter(row), 9..=9, &['1'..='9', '.'..='.'])?;
    }
    let is_allowed = |(row, column): (usize, usize)| {
        board[row][column] == '.' || choices(&board, (row, column)).contains(&board[row][column])
    };
    ensure!(cells().all(is_allowed), "`board` has a digit twice in one row, column or box");
    let mut found = Vec::new();
    search(&mut board, &mut found);
    ensure!(found.len() == 1, "`board` should have exactly one solution");
    answer(found[0])
}

fn cells() -> impl Iterator<Item = (usize, usize)> {
    (0..81).map(|place| (place / 9, place % 9))
}

/// The digits that no other cell of its row, column or box has.
fn choices(board: &Board, (row, column): (usize, usize)) -> Vec<char> {
    let mut digits = Vec::from_iter('1'..='9');
    for i in 0..9 {
        for (r, c) in [(row, i), (i, column), (row / 3 * 3 + i / 3, column / 3 * 3 + i % 3)] {
            digits.retain(|&digit| digit != board[r][c] || (r, c) == (row, column));
        }
    }
    digits
}

/// It stops at the second solution.
fn search(board: &mut Board, found: &mut Vec<Board>) {
    count_this_call();
    let empty = cells().filter(|&(row, column)| board[row][column] == '.');
    let open = empty.map(|cell| (cell, choices(board, cell)));
    let Some(((row, column), digits)) = open.min_by_key(|(_, digits)| digits.len()) else {
        found.push(*board);
        return;
    };
    for digit in digits {
        if found.len() < 2 {
            board[row][column] = digit;
            search(board, found);
            board[row][column] = '.';
        }
    }
}

fn cover(rng: &mut Rng) -> Vec<String> {
    let few = [0, 1, 1, 2, 3, 4, 6, 9, 12, 16, 20, 24, 28].into_iter();
    // Only with many blanks does a search depend on every cell of a box.
    few.chain((30..=44).step_by(2))
        .chain((44..=50).cycle().take(42))
        .map(|blanks| case((puzzle(rng, blanks),)))
        .collect()
}

/// Empties cells of a full board, as long as it keeps one solution.
fn puzzle(rng: &mut Rng, mut blanks: usize) -> Board {
    let (mut board, mut found) = ([['.'; 9]; 9], Vec::new());
    // The boxes on the diagonal share no row or column, so any filling of them will do.
    for corner in [0, 3, 6] {
        let mut digits = Vec::from_iter('1'..='9');
        rng.shuffle(&mut digits);
        (0..9).for_each(|i| board[corner + i / 3][corner + i % 3] = digits[i]);
    }
    search(&mut board, &mut found);
    let (mut board, mut order) = (found[0], Vec::from_iter(cells()));
    rng.shuffle(&mut order);
    for (row, column) in order {
        let (digit, mut found) = (board[row][column], Vec::new());
        if blanks == 0 {
            break;
        }
        // Another solution would need another digit here.
        for other in choices(&board, (row, column)).into_iter().filter(|&other| other != digit) {
            board[row][column] = other;
            search(&mut board, &mut found);
        }
        board[row][column] = if found.is_empty() { '.' } else { digit };
        blanks -= usize::from(found.is_empty());
    }
    board
}
