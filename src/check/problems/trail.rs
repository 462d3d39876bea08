//! A path search, with several test cases in one input.

use anyhow::{Result, ensure};
use fastrand::Rng;

use super::grid::{Cell, Grid, sizes, without};
use super::reader::Reader;
use super::seeded::first_that;
use super::{Problem, Solution, added_up};
use crate::check::judge::Witness;

pub fn problem() -> Problem {
    let statement = include_str!("../../../docs/problems/trail.md");
    Problem { shrinker: Some(simpler), ..Problem::stated("trail", statement, solve, cover) }
}

const LARGEST: Cell = (4, 5);
const STEPS: [((isize, isize), &str); 4] =
    [((1, 0), "down"), ((0, 1), "right"), ((-1, 0), "up"), ((0, -1), "left")];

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

fn solve(input: &str) -> Result<Solution> {
    let (fields, mut answer, mut witnesses) = (read(input)?, String::new(), Vec::new());
    for (number, field) in (1..).zip(&fields) {
        let (total, path) = best_path(field);
        let name = format!("field {number}");
        answer += &format!("{total}\n");
        witnesses.push(Witness {
            caption: "a best path",
            lines: described(field, &name, &path),
            choice: (!path.is_empty()).then_some("path"),
            subject: (fields.len() > 1).then_some(name),
        });
    }
    Ok(Solution { answer, witnesses })
}

fn described(field: &Grid, name: &str, path: &[Cell]) -> Vec<String> {
    let direction = |step: &[Cell]| {
        let leads_there = |&(offset, _): &_| field.open_beside(step[0], offset) == Some(step[1]);
        STEPS.into_iter().find(leads_there).map(|(_, word)| word)
    };
    let steps = match path {
        [] => return vec![format!("{name}: there is no way through")],
        [_] => "no step is needed".into(),
        _ => Vec::from_iter(path.windows(2).filter_map(direction)).join(", "),
    };
    vec![format!("{name}: {steps}"), format!("  {}", added_up(&coins_on(field, path)))]
}

fn coins_on(field: &Grid, path: &[Cell]) -> Vec<i64> {
    path.iter().map(|&cell| field.at(cell).to_digit(10).unwrap_or(0).into()).collect()
}

/// The most coins, and the cells of a path that has them. With no path, -1 and no cells.
fn best_path(field: &Grid) -> (i64, Vec<Cell>) {
    let mut best = (-1, Vec::new());
    search(field, (0, 0), &mut Vec::new(), &mut best);
    best
}

fn search(field: &Grid, cell: Cell, path: &mut Vec<Cell>, best: &mut (i64, Vec<Cell>)) {
    if path.contains(&cell) {
        return;
    }
    path.push(cell);
    if cell == goal(field) {
        let total = coins_on(field, path).iter().sum();
        if total > best.0 {
            *best = (total, path.clone());
        }
    } else {
        for (offset, _) in STEPS {
            if let Some(next) = field.open_beside(cell, offset) {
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
    let first_steps =
        [(1, 0), (0, 1)].into_iter().filter_map(|offset| field.open_beside((0, 0), offset));
    let richest = first_steps.map(|cell| field.at(cell)).max();
    best_path(field).1.get(1).is_some_and(|&cell| Some(field.at(cell)) < richest)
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
