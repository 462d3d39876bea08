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

fn totals(problem: &Problem, input: &str) -> Vec<i32> {
    (problem.solve)(input).unwrap().iter().map(|best| best.total as i32).collect()
}

#[rstest]
#[case::sprinklers(ProblemName::Sprinklers, sprinklers)]
#[case::setlist(ProblemName::Setlist, setlist)]
#[case::trail(ProblemName::Trail, trail)]
fn the_solver_agrees(#[case] name: ProblemName, #[case] brute_force: fn(&str) -> Vec<i32>) {
    let problem = name.problem().unwrap();
    let answers: Vec<Vec<i32>> =
        problem.samples().iter().map(|input| totals(problem, input)).collect();
    let stated: Vec<Vec<i32>> =
        problem.blocks("output").iter().map(|output| numbers(output)).collect();
    assert_eq!((answers.len(), answers), (2, stated));
    for input in problem.inputs(false) {
        assert_eq!(totals(problem, &input), brute_force(&input), "{input}");
    }
}

#[rstest]
#[case::sprinklers(ProblemName::Sprinklers, 8 * 8, &[0, 1, 64])]
#[case::setlist(ProblemName::Setlist, 7 * 8 / 2, &[-63, -1, 0, 63])]
#[case::trail(ProblemName::Trail, 4 * 5, &[-1, 0, 180])]
fn the_inputs_have_every_size_and_the_extreme_answers(
    #[case] name: ProblemName,
    #[case] sizes: usize,
    #[case] extremes: &[i32],
) {
    let problem = name.problem().unwrap();
    let inputs = problem.inputs(false);
    let size_line = usize::from(name == ProblemName::Trail);
    let seen: HashSet<&str> =
        inputs.iter().map(|input| input.lines().nth(size_line).unwrap()).collect();
    assert_eq!(seen.len(), sizes);
    let answers: HashSet<i32> = inputs.iter().flat_map(|input| totals(problem, input)).collect();
    assert!(extremes.iter().all(|answer| answers.contains(answer)), "{answers:?}");

    let thorough = problem.inputs(true);
    assert_eq!(problem.solved(thorough.clone()).len(), 10 * inputs.len());
    assert!(inputs.iter().all(|input| thorough.contains(input)));
}

/// What a choice is worth, going by the input alone.
fn worth(input: &str, field: usize, way: &Way) -> i64 {
    let lines: Vec<&str> = input.lines().collect();
    match way {
        Way::Garden(rows) => {
            let plain = rows.iter().map(|row| row.replace(['R', 'C'], "S").replace('~', "."));
            assert!(plain.eq(lines[1..].iter().copied()));
            let at = |y: usize, x: usize| rows[y].as_bytes()[x];
            let is_sprayed = |y: usize, x: usize| {
                let in_row = |own: &usize| {
                    at(y, *own) == b'R' && (x.min(*own)..=x.max(*own)).all(|x| at(y, x) != b'#')
                };
                let in_column = |own: &usize| {
                    at(*own, x) == b'C' && (y.min(*own)..=y.max(*own)).all(|y| at(y, x) != b'#')
                };
                (0..rows[0].len()).any(|own| in_row(&own))
                    || (0..rows.len()).any(|own| in_column(&own))
            };
            let cells = (0..rows.len()).flat_map(|y| (0..rows[0].len()).map(move |x| (y, x)));
            let wet =
                cells.inspect(|&(y, x)| assert_eq!(is_sprayed(y, x), b"RC~".contains(&at(y, x))));
            wet.filter(|&(y, x)| is_sprayed(y, x)).count() as i64
        }
        Way::Order(order) => {
            let songs: HashSet<usize> = order.iter().map(|&(song, _)| song).collect();
            assert_eq!([songs.len(), order.len()], [numbers(lines[0])[1] as usize; 2]);
            order.windows(2).map(|pair| i64::from(numbers(lines[1 + pair[0].0])[pair[1].0])).sum()
        }
        Way::Path(path) => {
            let top =
                (0..lines.len()).filter(|&line| lines[line].contains(' ')).nth(field).unwrap();
            let (size, last) = (numbers(lines[top]), path[path.len() - 1]);
            assert_eq!(
                (path[0].0, path[0].1, vec![last.0 as i32 + 1, last.1 as i32 + 1]),
                (0, 0, size)
            );
            assert!(
                path.windows(2)
                    .all(|two| two[0].0.abs_diff(two[1].0) + two[0].1.abs_diff(two[1].1) == 1)
            );
            let cells: HashSet<_> = path.iter().map(|&(y, x, _)| (y, x)).collect();
            cells.iter().map(|&(y, x)| lines[top + 1 + y][x..=x].parse::<i64>().unwrap()).sum()
        }
        Way::NoPath => -1,
    }
}

#[rstest]
fn the_best_choice_is_allowed_and_worth_the_answer(
    #[values(ProblemName::Sprinklers, ProblemName::Setlist, ProblemName::Trail)] name: ProblemName,
) {
    let problem = name.problem().unwrap();
    for Solved { input, best, .. } in problem.solved(problem.inputs(false)) {
        for (field, Best { total, way }) in best.iter().enumerate() {
            let input = input.load().unwrap();
            assert_eq!(worth(&input, field, way.as_ref().unwrap()), *total, "{input}");
        }
    }
}

#[rstest]
#[case(ProblemName::Setlist, "3 4\n", "line 1 should hold N and K")]
#[case(
    ProblemName::Setlist,
    "2 2\n0 1\n1 1\n",
    "line 3 should hold 2 numbers from -9 to 9, with a 0"
)]
#[case(ProblemName::Setlist, "2 2\n0 10\n", "line 2 should hold")]
#[case(ProblemName::Sprinklers, "", "line 1 is missing")]
#[case(ProblemName::Sprinklers, "1 2\nS .\n", "line 2 should hold 2 of the characters")]
#[case(ProblemName::Sprinklers, "3 3\nSSS\nSSS\nSSS\n", "there are 9 sprinklers")]
#[case(ProblemName::Trail, "1\n1 2\n1#\n", "field 1 begins or ends with a rock")]
#[case(ProblemName::Trail, "1\n1 1\n1\n1 1\n", "should end after line 3")]
#[case(ProblemName::Trail, "1\n5 5\n", "rows (1 to 4)")]
fn an_input_that_breaks_the_statement_is_told_how(
    #[case] name: ProblemName,
    #[case] input: &str,
    #[case] error: &str,
) {
    let said = (name.problem().unwrap().solve)(input).unwrap_err().to_string();
    assert!(said.contains(error), "{said}");
}
