//! A path search, with several test cases in one input.

use fastrand::Rng;

use super::{Problem, read_grid, write_grid};

pub static PROBLEM: Problem = Problem {
    name: "trail",
    statement: include_str!("../../../docs/problems/trail.md"),
    solve,
    generate,
};

fn solve(input: &str) -> Vec<i32> {
    let mut words = input.split_whitespace();
    let fields = words.next().and_then(|count| count.parse().ok()).unwrap_or(0);
    (0..fields).map(|_| most_from(&read_grid(&mut words), 0, 0, 0).unwrap_or(-1)).collect()
}

/// `visited` has a bit for each cell so far. A step off the top or the left wraps out of the grid.
fn most_from(grid: &[&[u8]], row: usize, column: usize, visited: u64) -> Option<i32> {
    let coins = char::from(*grid.get(row)?.get(column)?).to_digit(10)? as i32;
    let here = 1 << (8 * row + column);
    if visited & here != 0 {
        return None;
    }
    if (row + 1, column + 1) == (grid.len(), grid[0].len()) {
        return Some(coins);
    }
    let steps = [
        (row + 1, column),
        (row, column + 1),
        (row.wrapping_sub(1), column),
        (row, column.wrapping_sub(1)),
    ];
    let onward =
        steps.into_iter().filter_map(|(row, column)| most_from(grid, row, column, visited | here));
    Some(coins + onward.max()?)
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let (fewest, most_rows, most_columns, most_fields) =
        [(1, 2, 2, 2), (2, 2, 3, 1), (2, 3, 3, 2), (3, 4, 4, 3), (4, 4, 5, 4)][size - 1];
    let fields = rng.u8(1..=most_fields);
    let mut field = |_| {
        let (rows, columns) = (rng.u8(fewest..=most_rows), rng.u8(fewest..=most_columns));
        let is_corner = |at| at == 0 || at + 1 == rows * columns;
        let cell = |at| if !is_corner(at) && rng.u8(..6) == 0 { '#' } else { rng.digit(10) };
        write_grid(&(0..rows * columns).map(cell).collect::<Vec<_>>(), columns.into())
    };
    format!("{fields}\n{}", (0..fields).map(&mut field).collect::<String>())
}
