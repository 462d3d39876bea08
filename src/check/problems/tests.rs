//! Holds each solver to its samples, and to a brute force that has no recursion.

use std::collections::HashSet;

use pretty_assertions::assert_eq;
use rstest::rstest;

use super::*;

fn numbers(line: &str) -> Vec<i32> {
    line.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// Counts in binary over the settings, and asks of each cell whether a sprinkler sees it.
fn sprinklers(input: &str) -> Vec<i32> {
    let rows = input.lines().skip(1).enumerate();
    let cells: Vec<_> = rows
        .flat_map(|(y, row)| row.chars().enumerate().map(move |(x, cell)| (y, x, cell)))
        .collect();
    let taps: Vec<_> = cells.iter().filter(|cell| cell.2 == 'S').collect();
    let is_wet = |setting: usize, y: usize, x: usize| {
        taps.iter().enumerate().any(|(index, &&(tap_y, tap_x, _))| {
            let is_between = |&&(wall_y, wall_x, _): &&(usize, usize, char)| {
                (y.min(tap_y)..=y.max(tap_y)).contains(&wall_y)
                    && (x.min(tap_x)..=x.max(tap_x)).contains(&wall_x)
            };
            let is_in_line = if setting >> index & 1 == 0 { y == tap_y } else { x == tap_x };
            is_in_line && cells.iter().filter(is_between).all(|cell| cell.2 != '#')
        })
    };
    let count =
        |setting| cells.iter().filter(|cell| is_wet(setting, cell.0, cell.1)).count() as i32;
    vec![(0..1 << taps.len()).map(count).max().unwrap()]
}

/// Lists every setlist, a song at a time.
fn setlist(input: &str) -> Vec<i32> {
    let rows: Vec<Vec<i32>> = input.lines().map(numbers).collect();
    let mut lists: Vec<Vec<usize>> = vec![Vec::new()];
    for _ in 0..rows[0][1] {
        let longer = |list: &Vec<usize>| {
            let unplayed = (0..rows.len() - 1).filter(|song| !list.contains(song));
            unplayed.map(|song| [&list[..], &[song]].concat()).collect::<Vec<_>>()
        };
        lists = lists.iter().flat_map(longer).collect();
    }
    let total = |list: &Vec<usize>| list.windows(2).map(|pair| rows[pair[0] + 1][pair[1]]).sum();
    vec![lists.iter().map(total).max().unwrap()]
}

/// Keeps every unfinished walk in a list.
fn trail(input: &str) -> Vec<i32> {
    let (mut lines, mut answers) = (input.lines().skip(1), Vec::new());
    while let Some(size) = lines.next().map(numbers) {
        let grid: Vec<Vec<char>> =
            lines.by_ref().take(size[0] as usize).map(|row| row.chars().collect()).collect();
        let open = (0..size[0]).flat_map(|y| (0..size[1]).map(move |x| (y, x)));
        let open: HashSet<(i32, i32)> =
            open.filter(|&(y, x)| grid[y as usize][x as usize] != '#').collect();
        let (mut walks, mut best) = (vec![vec![(0, 0)]], -1);
        while let Some(walk) = walks.pop() {
            let (y, x) = walk[walk.len() - 1];
            if (y + 1, x + 1) == (size[0], size[1]) {
                best = best
                    .max(walk.iter().map(|&(y, x)| grid[y as usize][x as usize] as i32 - 48).sum());
                continue;
            }
            let next = open
                .iter()
                .filter(|to| (to.0 - y).abs() + (to.1 - x).abs() == 1 && !walk.contains(to));
            walks.extend(next.map(|&to| [&walk[..], &[to]].concat()));
        }
        answers.push(best);
    }
    answers
}

#[rstest]
#[case::sprinklers(ProblemName::Sprinklers, sprinklers)]
#[case::setlist(ProblemName::Setlist, setlist)]
#[case::trail(ProblemName::Trail, trail)]
fn the_solver_agrees(#[case] name: ProblemName, #[case] brute_force: fn(&str) -> Vec<i32>) {
    let problem = name.problem().unwrap();
    let answers: Vec<Vec<i32>> =
        problem.samples().iter().map(|input| (problem.solve)(input)).collect();
    let stated: Vec<Vec<i32>> =
        problem.blocks("output").iter().map(|output| numbers(output)).collect();
    assert_eq!((answers.len(), answers), (2, stated));
    for input in problem.inputs() {
        assert_eq!((problem.solve)(&input), brute_force(&input), "{input}");
    }
}
