//! The path is the only record of the cells in use, so a cell is free again when it is popped.

use anyhow::{Result, ensure};
use fastrand::Rng;

use super::{Classic, Ladder, Solution, case, count_this_call, limits, lists, witnessed};
use crate::check::problems::grid::{Cell, Grid, sizes};

pub const CLASSIC: Classic = Classic {
    number: 79,
    name: "word-search",
    statement: include_str!("../../../../docs/problems/word-search.md"),
    signature: "exist(board: List[List[str]], word: str) -> bool",
    free: 0,
    sign: None,
    solve,
    cover,
    is_exhaustive: false,
    ladders: &[
        Ladder {
            caption: "n by n letters A, and a word of 2n - 1 letters A and one B",
            sizes: &[2, 3, 4, 6],
            input: |n| case((vec![vec!['A'; n]; n], "A".repeat(2 * n - 1) + "B")),
        },
        Ladder {
            caption: "n by n letters A, and a word of 2n letters B",
            sizes: &[2, 3, 4, 6],
            input: |n| case((vec![vec!['A'; n]; n], "B".repeat(2 * n))),
        },
    ],
};

const LETTERS: [std::ops::RangeInclusive<char>; 2] = ['a'..='z', 'A'..='Z'];
const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn solve(input: &str) -> Result<Solution> {
    let (rows, word): (Vec<Vec<char>>, String) = limits::read(input)?;
    limits::length("board", rows.len(), 1..=6)?;
    for row in &rows {
        limits::text("board[i]", &String::from_iter(row), 1..=6, &LETTERS)?;
        ensure!(row.len() == rows[0].len(), "the rows of `board` should be equally long");
    }
    limits::text("word", &word, 1..=15, &LETTERS)?;
    let (board, word, mut path) = (Grid(rows), Vec::from_iter(word.chars()), Vec::new());
    let is_found = board.cells().any(|cell| search(&board, &word, cell, &mut path));
    let steps =
        path.iter().map(|&(row, column)| format!("{}[{row}][{column}]", board.0[row][column]));
    let lines = Vec::from_iter(is_found.then(|| Vec::from_iter(steps).join(" ")));
    witnessed(is_found, "a path, with the row and the column of each letter", lines)
}

fn search(board: &Grid, word: &[char], cell: Cell, path: &mut Vec<Cell>) -> bool {
    count_this_call();
    if board.at(cell) != word[path.len()] || path.contains(&cell) {
        return false;
    }
    path.push(cell);
    let mut neighbours = STEPS.into_iter().filter_map(|step| board.open_beside(cell, step));
    if path.len() == word.len() || neighbours.any(|next| search(board, word, next, path)) {
        return true;
    }
    path.pop();
    false
}

fn cover(rng: &mut Rng) -> Vec<String> {
    let mut all = Vec::new();
    for (rows, columns) in [(1, 1), (1, 2), (2, 1), (1, 3), (2, 2)] {
        let texts = lists::every(&['a', 'b'], rows * columns).into_iter();
        for cells in texts.filter(|cells| cells.len() == rows * columns && cells[0] == 'a') {
            let board = Vec::from_iter(cells.chunks(columns));
            all.extend(lists::every_text("ab", 3).iter().map(|word| case((&board, word))));
        }
    }
    // With few letters, a word lies behind false starts that share its cells.
    let crowded =
        [(1, 5), (5, 1), (2, 3), (3, 2), (3, 3), (3, 4), (4, 3)].into_iter().cycle().take(140);
    let crowded = crowded.zip(["AAB", "AAAAB", "aAAb"].into_iter().cycle());
    let open = sizes((6, 6)).flat_map(|size| [(size, "ABC"), (size, "abcdxyzABCXYZ")]);
    for (size, letters) in crowded.chain(open) {
        let board = Grid::filled(size, || lists::text(rng, 1, letters).remove(0));
        let path = long_walk(rng, &board);
        let word = String::from_iter(path.iter().map(|&cell| board.at(cell)));
        all.push(case((&board.0, &word)));
        // Its last step goes back to a used cell, off the edge, or anywhere.
        let kept = rng.usize(1..=path.len().min(14));
        let ((row, column), (rows, columns)) = (path[kept - 1], size);
        let last = [
            path[kept.saturating_sub(2)],
            path[kept.saturating_sub(4)],
            ((row + rows - 1) % rows, column),
            (row, (column + columns - 1) % columns),
            (rng.usize(..rows), rng.usize(..columns)),
        ];
        all.push(case((&board.0, format!("{}{}", &word[..kept], board.at(last[rng.usize(..5)])))));
    }
    all
}

/// It goes on until it is stuck, or is as long as a word may be.
fn long_walk(rng: &mut Rng, board: &Grid) -> Vec<Cell> {
    let mut path = vec![(rng.usize(..board.size().0), rng.usize(..board.size().1))];
    while path.len() < 15 {
        let neighbours =
            STEPS.into_iter().filter_map(|step| board.open_beside(path[path.len() - 1], step));
        let free = Vec::from_iter(neighbours.filter(|cell| !path.contains(cell)));
        let Some(next) = rng.choice(free) else { break };
        path.push(next);
    }
    path
}
