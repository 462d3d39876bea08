//! A choice on a grid that changes many cells.

use anyhow::{Result, ensure};
use fastrand::Rng;

use super::grid::{Cell, Grid, sizes};
use super::reader::Reader;
use super::seeded::first_that;
use super::{Problem, Solution};
use crate::check::judge::Witness;

pub fn problem() -> Problem {
    let statement = include_str!("../../../docs/problems/sprinklers.md");
    Problem { shrinker: Some(simpler), ..Problem::stated("sprinklers", statement, solve, cover) }
}

const MOST_SPRINKLERS: usize = 8;

/// A set of cells, with a bit for each.
type Wet = u64;

fn bit((row, column): Cell) -> Wet {
    1 << (8 * row + column)
}

fn sprinklers(garden: &Grid) -> Vec<Cell> {
    garden.cells().filter(|&cell| garden.at(cell) == 'S').collect()
}

fn read(input: &str) -> Result<Grid> {
    let mut reader = Reader::new(input);
    let garden = Grid::read(&mut reader, (8, 8), ".#S")?;
    let count = sprinklers(&garden).len();
    ensure!(count <= MOST_SPRINKLERS, "there are {count} sprinklers, and the most is 8");
    reader.end().map(|()| garden)
}

/// What each sprinkler waters along its row, and along its column.
fn sprays(garden: &Grid) -> Vec<[Wet; 2]> {
    let ray = |from, direction| {
        std::iter::successors(Some(from), move |&cell| garden.open_beside(cell, direction))
    };
    let spray = |from, (down, right): (isize, isize)| {
        ray(from, (down, right))
            .chain(ray(from, (-down, -right)))
            .fold(0, |wet, cell| wet | bit(cell))
    };
    sprinklers(garden).into_iter().map(|cell| [spray(cell, (0, 1)), spray(cell, (1, 0))]).collect()
}

/// The wettest garden, and for each sprinkler 0 for its row or 1 for its column.
fn wettest(sprays: &[[Wet; 2]], wet: Wet) -> (Wet, Vec<usize>) {
    let Some((first, later)) = sprays.split_first() else { return (wet, Vec::new()) };
    let [row, column] = [0, 1].map(|choice| {
        let (wet, choices) = wettest(later, wet | first[choice]);
        (wet, [vec![choice], choices].concat())
    });
    if column.0.count_ones() > row.0.count_ones() { column } else { row }
}

fn solve(input: &str) -> Result<Solution> {
    let mut garden = read(input)?;
    let (wet, choices) = wettest(&sprays(&garden), 0);
    let set = sprinklers(&garden)
        .into_iter()
        .zip(choices)
        .map(|(cell, choice)| (cell, ['R', 'C'][choice]));
    let watered = garden.cells().filter(|&cell| wet & bit(cell) != 0).map(|cell| (cell, '~'));
    for (cell, content) in watered.chain(set) {
        garden = garden.with(cell, content);
    }
    let witness = Witness {
        caption: "a best setting: R sprays along its row, C along its column, ~ is watered",
        lines: garden.0.iter().map(String::from_iter).collect(),
        choice: Some("setting of the sprinklers"),
        subject: None,
    };
    Ok(Solution { answer: wet.count_ones().to_string(), witnesses: vec![witness] })
}

fn random(rng: &mut Rng, size: Cell, walls_in_ten: u8, count: usize) -> Grid {
    let garden = Grid::filled(size, || if rng.u8(..10) < walls_in_ten { '#' } else { '.' });
    let mut cells = Vec::from_iter(garden.cells());
    rng.shuffle(&mut cells);
    cells.into_iter().take(count).fold(garden, |garden, cell| garden.with(cell, 'S'))
}

/// Whether it is wrong to give each sprinkler, in turn, the way that waters more.
fn starts_badly(garden: &Grid) -> bool {
    let sprays = sprays(garden);
    let better = |wet: Wet, spray: &[Wet; 2]| wettest(std::slice::from_ref(spray), wet).0;
    sprays.iter().fold(0, better).count_ones() < wettest(&sprays, 0).0.count_ones()
}

fn cover(rng: &mut Rng) -> Vec<String> {
    let mut all = Vec::new();
    for size @ (rows, columns) in sizes((8, 8)) {
        let most = (rows * columns).div_ceil(2).min(MOST_SPRINKLERS);
        let mut garden = |most_walls| {
            let (walls, count) = (rng.u8(..=most_walls), rng.usize(1..=most));
            random(rng, size, walls, count)
        };
        // The last cell is the one that a short loop misses.
        let last = Some(garden(4).with((rows - 1, columns - 1), 'S'));
        all.extend(last.filter(|garden| sprinklers(garden).len() <= MOST_SPRINKLERS));
        all.push(first_that(|| garden(2), starts_badly));
    }
    for size in [(1, 1), (2, 3), (8, 8)] {
        all.extend([random(rng, size, 0, 0), random(rng, size, 10, 0), random(rng, size, 10, 8)]);
    }
    let lines: [fn(usize) -> Cell; 4] = [|at| (at, at), |at| (0, at), |at| (at, 0), |at| (7, at)];
    for line in lines {
        let empty = Grid::filled((8, 8), || '.');
        all.push((0..8).fold(empty, |garden, at| garden.with(line(at), 'S')));
    }
    all.iter().map(Grid::to_string).collect()
}

fn simpler(input: &str) -> Result<Vec<String>> {
    let plainer = |content| if content == '.' { "" } else { "." };
    Ok(read(input)?.simpler(plainer).iter().map(Grid::to_string).collect())
}
