//! A choice on a grid that changes many cells.

use fastrand::Rng;

use super::{Problem, read_grid, write_grid};

pub static PROBLEM: Problem = Problem {
    name: "sprinklers",
    statement: include_str!("../../../docs/problems/sprinklers.md"),
    solve,
    generate,
};

fn solve(input: &str) -> Vec<i32> {
    let grid = read_grid(&mut input.split_whitespace());
    let cell = |row: i32, column: i32| grid.get(row as usize)?.get(column as usize).copied();
    // A set of cells is a `u64`, with a bit for each.
    let spray = |row: i32, column: i32, down: i32, across: i32| {
        let is_open = |step: &i32| {
            cell(row + step * down, column + step * across).is_some_and(|found| found != b'#')
        };
        let steps = (0..8).take_while(is_open).chain((-8..0).rev().take_while(is_open));
        steps.fold(0_u64, |wet, step| wet | 1 << (8 * (row + step * down) + column + step * across))
    };
    let sprinklers =
        (0..64).map(|at| (at / 8, at % 8)).filter(|&(row, column)| cell(row, column) == Some(b'S'));
    let choices: Vec<[u64; 2]> = sprinklers
        .map(|(row, column)| [spray(row, column, 0, 1), spray(row, column, 1, 0)])
        .collect();
    vec![most_wet(&choices, 0)]
}

fn most_wet(choices: &[[u64; 2]], wet: u64) -> i32 {
    match choices.split_first() {
        Some(([row, column], later)) => {
            most_wet(later, wet | row).max(most_wet(later, wet | column))
        }
        None => wet.count_ones() as i32,
    }
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let (fewest, most) = [(1, 2), (2, 3), (3, 4), (4, 6), (7, 8)][size - 1];
    let (rows, columns) = (usize::from(rng.u8(fewest..=most)), usize::from(rng.u8(fewest..=most)));
    let mut cells: Vec<char> =
        (0..rows * columns).map(|_| if rng.u8(..5) == 0 { '#' } else { '.' }).collect();
    for _ in 0..rng.u8(fewest - 1..=most) {
        cells[usize::from(rng.u8(..(rows * columns) as u8))] = 'S';
    }
    write_grid(&cells, columns)
}
