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
    numbers(&problem.solve(input).unwrap().answer)
}

#[test]
fn every_solver_agrees_with_the_samples_of_its_statement() {
    for (problem, statement) in all().filter_map(|problem| Some((problem, problem.statement?))) {
        let samples = problem.cases(&(problem.inputs)(InputSet::Samples), &Origin::BuiltIn);
        let stated = seeded::blocks(statement, "output");
        assert!(!stated.is_empty() && samples.len() == stated.len(), "{}", problem.name);
        for (sample, output) in samples.iter().zip(stated) {
            let verdict = sample
                .check(&output.replace(",\n", ",").replace("[\n", "[").as_str().into())
                .unwrap()
                .verdict();
            assert_eq!(verdict.to_string(), "accepted", "{}: {output}", problem.name);
        }
    }
}

#[rstest]
#[case::sprinklers("sprinklers", sprinklers)]
#[case::setlist("setlist", setlist)]
#[case::trail("trail", trail)]
fn the_solver_agrees(#[case] name: &str, #[case] brute_force: fn(&str) -> Vec<i32>) {
    let problem = find(name).unwrap();
    for input in (problem.inputs)(InputSet::Standard) {
        assert_eq!(totals(problem, &input), brute_force(&input), "{input}");
    }
}

#[rstest]
#[case::sprinklers("sprinklers", 8 * 8, &[0, 1, 64])]
#[case::setlist("setlist", 7 * 8 / 2, &[-63, -1, 0, 63])]
#[case::trail("trail", 4 * 5, &[-1, 0, 180])]
fn the_inputs_have_every_size_and_the_extreme_answers(
    #[case] name: &str,
    #[case] sizes: usize,
    #[case] extremes: &[i32],
) {
    let problem = find(name).unwrap();
    let inputs = (problem.inputs)(InputSet::Standard);
    let size_line = usize::from(name == "trail");
    let seen: HashSet<&str> =
        inputs.iter().map(|input| input.lines().nth(size_line).unwrap()).collect();
    assert_eq!(seen.len(), sizes);
    let answers: HashSet<i32> = inputs.iter().flat_map(|input| totals(problem, input)).collect();
    assert!(extremes.iter().all(|answer| answers.contains(answer)), "{answers:?}");

    let thorough = (problem.inputs)(InputSet::Thorough);
    assert_eq!(problem.cases(&thorough, &Origin::BuiltIn).len(), 10 * inputs.len());
    assert!(inputs.iter().all(|input| thorough.contains(input)));
}

/// What a setting waters, going by the input alone.
fn worth_of_a_setting(input: &[&str], _: usize, rows: &[String]) -> i32 {
    let plain = rows.iter().map(|row| row.replace(['R', 'C'], "S").replace('~', "."));
    assert!(plain.eq(input[1..].iter().copied()));
    let at = |y: usize, x: usize| rows[y].as_bytes()[x];
    let is_sprayed = |y: usize, x: usize| {
        let in_row =
            |tap| at(y, tap) == b'R' && (x.min(tap)..=x.max(tap)).all(|x| at(y, x) != b'#');
        let in_column =
            |tap| at(tap, x) == b'C' && (y.min(tap)..=y.max(tap)).all(|y| at(y, x) != b'#');
        (0..rows[0].len()).any(in_row) || (0..rows.len()).any(in_column)
    };
    let cells = (0..rows.len()).flat_map(|y| (0..rows[0].len()).map(move |x| (y, x)));
    let wet = cells.inspect(|&(y, x)| assert_eq!(is_sprayed(y, x), b"RC~".contains(&at(y, x))));
    wet.filter(|&(y, x)| is_sprayed(y, x)).count() as i32
}

fn worth_of_an_order(input: &[&str], _: usize, witness: &[String]) -> i32 {
    let order = numbers(&witness[0].replace("songs", "").replace(',', ""));
    let songs: HashSet<_> = order.iter().collect();
    assert_eq!([songs.len(), order.len()], [numbers(input[0])[1] as usize; 2]);
    order.windows(2).map(|pair| numbers(input[pair[0] as usize])[pair[1] as usize - 1]).sum()
}

fn worth_of_a_path(input: &[&str], field: usize, witness: &[String]) -> i32 {
    if witness[0].ends_with("no way through") {
        return -1;
    }
    let top = (0..input.len()).filter(|&line| input[line].contains(' ')).nth(field).unwrap();
    let (mut y, mut x, mut cells) = (0, 0, HashSet::from([(0, 0)]));
    for word in witness[0].split([' ', ',']) {
        (y, x) = match word {
            "down" => (y + 1, x),
            "up" => (y - 1, x),
            "right" => (y, x + 1),
            "left" => (y, x - 1),
            _ => continue,
        };
        assert!(cells.insert((y, x)));
    }
    assert_eq!(numbers(input[top]), [y as i32 + 1, x as i32 + 1]);
    cells.iter().map(|&(y, x)| input[top + 1 + y][x..=x].parse::<i32>().unwrap()).sum()
}

#[rstest]
#[case("sprinklers", worth_of_a_setting)]
#[case("setlist", worth_of_an_order)]
#[case("trail", worth_of_a_path)]
fn the_witness_is_allowed_and_worth_the_answer(
    #[case] name: &str,
    #[case] worth: fn(&[&str], usize, &[String]) -> i32,
) {
    let problem = find(name).unwrap();
    for input in (problem.inputs)(InputSet::Standard) {
        let Solution { answer, witnesses } = problem.solve(&input).unwrap();
        let lines = Vec::from_iter(input.lines());
        let each = witnesses.iter().enumerate();
        let worths = each.map(|(field, witness)| worth(&lines, field, &witness.lines));
        assert_eq!(Vec::from_iter(worths), numbers(&answer), "{input}");
    }
}

#[rstest]
#[case("setlist", "3 4\n", "line 1 should hold N and K")]
#[case("setlist", "2 2\n0 1\n1 1\n", "line 3 should hold 2 numbers from -9 to 9, with a 0")]
#[case("setlist", "2 2\n0 10\n", "line 2 should hold")]
#[case("sprinklers", "", "line 1 is missing")]
#[case("sprinklers", "1 2\nS .\n", "line 2 should hold 2 of the characters")]
#[case("sprinklers", "3 3\nSSS\nSSS\nSSS\n", "there are 9 sprinklers")]
#[case("trail", "1\n1 2\n1#\n", "field 1 begins or ends with a rock")]
#[case("trail", "1\n1 1\n1\n1 1\n", "should end after line 3")]
#[case("trail", "1\n5 5\n", "rows (1 to 4)")]
fn an_input_that_breaks_the_statement_is_told_how(
    #[case] name: &str,
    #[case] input: &str,
    #[case] error: &str,
) {
    let said = find(name).unwrap().solve(input).err().unwrap().to_string();
    assert!(said.contains(error), "{said}");
}

#[rstest]
fn a_problem_with_few_inputs_runs_them_all(
    #[values(InputSet::Standard, InputSet::Thorough)] set: InputSet,
) {
    let every_board = |_: &mut fastrand::Rng| (1..=9).map(|size| format!("{size}\n")).collect();
    let inputs = seeded::inputs(vec!["4\n".into()], every_board, set);
    assert_eq!(inputs.concat(), "1\n2\n3\n4\n5\n6\n7\n8\n9\n");
}
