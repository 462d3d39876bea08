//! A path search, with several test cases in one input.

use anyhow::{Result, ensure};
use fastrand::Rng;

use super::grid::{Cell, Grid, sizes, without};
use super::reader::Reader;
use super::seeded::first_that;
use super::{Best, Problem, Way};

pub static PROBLEM: Problem = Problem {
    name: "trail",
    statement: include_str!("../../../docs/problems/trail.md"),
    solve,
    cover,
    simpler,
};

const LARGEST: Cell = (4, 5);

fn goal(field: &Grid) -> Cell {
    (field.size().0 - 1, field.size().1 - 1)
}

fn read(input: &str) -> Result<Vec<Grid>> {
    let mut reader = Reader::new(input);
    let count = reader.numbers("the number of fields, 1 to 4", &[1..=4])?[0];
    let field = |number| {
        let field = Grid::read(&mut reader, (4, 5), "0123456789#")?;
        let corners = [field.at((0, 0)), field.at(goal(&field))];
        ensure!(!corners.contains(&'#'), "field {number} begins or ends with a rock");
        Ok(field)
    };
    let fields = (1..=count).map(field).collect::<Result<_>>()?;
    reader.end().map(|()| fields)
}

fn write(fields: &[Grid]) -> String {
    format!("{}\n{}", fields.len(), String::from_iter(fields.iter().map(Grid::to_string)))
}

fn solve(input: &str) -> Result<Vec<Best>> {
    Ok(read(input)?.iter().map(best_path).collect())
}

fn best_path(field: &Grid) -> Best {
    let mut best = Best { total: -1, way: Some(Way::NoPath) };
    search(field, (0, 0), &mut Vec::new(), &mut best);
    best
}

fn search(field: &Grid, cell: Cell, path: &mut Vec<(usize, usize, i64)>, best: &mut Best) {
    if path.iter().any(|&(row, column, _)| (row, column) == cell) {
        return;
    }
    path.push((cell.0, cell.1, field.at(cell).to_digit(10).unwrap_or(0).into()));
    if cell == goal(field) {
        let total = path.iter().map(|&(.., coins)| coins).sum();
        if total > best.total {
            *best = Best { total, way: Some(Way::Path(path.clone())) };
        }
    } else {
        for way in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            if let Some(next) = field.open_beside(cell, way) {
                search(field, next, path, best);
            }
        }
    }
    path.pop();
}

/// Each cell is one of `contents`, but for a rock in a corner.
fn random(rng: &mut Rng, size: Cell, contents: &str) -> Grid {
    let contents: Vec<char> = contents.chars().collect();
    let field = Grid::filled(size, || contents[rng.usize(..contents.len())]);
    let corners = [(0, 0), goal(&field)];
    corners.into_iter().fold(field, |field, corner| match field.at(corner) {
        '#' => field.with(corner, contents[0]),
        _ => field,
    })
}

/// Whether its best path steps onto the poorer of the two first cells.
fn starts_badly(field: &Grid) -> bool {
    let Some(Way::Path(path)) = best_path(field).way else { return false };
    let first_steps = [(1, 0), (0, 1)].into_iter().filter_map(|way| field.open_beside((0, 0), way));
    let richest = first_steps.map(|cell| field.at(cell)).max();
    path.get(1).is_some_and(|&(row, column, _)| Some(field.at((row, column))) < richest)
}

fn cover(rng: &mut Rng) -> Vec<String> {
    const KINDS: [&str; 5] = ["0123456789", "1234567890##", "159###", "000009#", "0"];
    let mut all = Vec::new();
    for size in sizes(LARGEST) {
        all.extend(KINDS.map(|contents| vec![random(rng, size, contents)]));
        all.push(vec![first_that(|| random(rng, size, KINDS[1]), starts_badly)]);
    }
    // In these fields, every way through has a step up.
    for plan in [".#... .#.#. ...#.", ".#... .#.#. .#.#. ...#.", "..### .#... .#.#. ...#."] {
        let mut coins = |cell| if cell == '#' { cell } else { rng.digit(10) };
        all.push(vec![Grid(
            plan.split(' ').map(|row| row.chars().map(&mut coins).collect()).collect(),
        )]);
    }
    // A bound that is a little too tight shows where many paths are close, and the last cell is rich.
    for size in sizes(LARGEST).filter(|&(rows, columns)| rows > 1 && columns > 1) {
        let last = (size.0 - 1, size.1 - 1);
        all.push(Vec::from(
            ["899999", "01", "0011", "789"].map(|coins| random(rng, size, coins).with(last, '9')),
        ));
    }
    all.extend([(1, 1), LARGEST].map(|size| vec![random(rng, size, "9")]));
    // What one field leaves behind shows in a later one that is poorer, or has another size.
    for (count, largest) in
        (2..=4).flat_map(|count| [(count, (2, 2)), (count, (3, 3)), (count, LARGEST)])
    {
        for first in 0..KINDS.len() {
            let field = |place: usize| {
                let size = (rng.usize(1..=largest.0), rng.usize(1..=largest.1));
                random(rng, size, KINDS[(first + 2 * place) % KINDS.len()])
            };
            all.push((0..count).map(field).collect());
        }
    }
    all.push((0..4).map(|kind| random(rng, LARGEST, KINDS[kind])).collect());
    all.iter().map(|fields| write(fields)).collect()
}

fn simpler(input: &str) -> Result<Vec<String>> {
    let fields = read(input)?;
    let plainer = |content| match content {
        '0' => "",
        '1' | '#' => "0",
        _ => "01",
    };
    let mut all = Vec::from_iter((0..fields.len()).map(|index| write(&without(&fields, index))));
    for (index, field) in fields.iter().enumerate() {
        let in_its_place = |simpler_field| {
            write(&[&fields[..index], &[simpler_field], &fields[index + 1..]].concat())
        };
        all.extend(field.simpler(plainer).into_iter().map(in_its_place));
    }
    Ok(all)
}
