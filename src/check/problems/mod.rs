//! Three more problems to practise on. Each is a statement, a solver and seeded inputs.

mod setlist;
mod sprinklers;
mod trail;

use fastrand::Rng;
use serde::Deserialize;

use crate::check::judge::Case;

/// Inputs are made in sizes from 1 to this.
const LARGEST: usize = 5;
const INPUTS_OF_A_SIZE: usize = 14;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ProblemName {
    #[default]
    Yut,
    Sprinklers,
    Setlist,
    Trail,
}

pub struct Problem {
    pub name: &'static str,
    /// Markdown, with each sample in an `input` and an `output` block.
    pub statement: &'static str,
    /// The numbers that a right program prints.
    pub solve: fn(&str) -> Vec<i32>,
    generate: fn(&mut Rng, usize) -> String,
}

/// An input of a problem, with its answer.
#[derive(Clone, PartialEq)]
pub struct Solved {
    input: String,
    answer: Vec<i64>,
}

impl Case for Solved {
    fn input(&self) -> String {
        self.input.clone()
    }

    fn answer(&self) -> Vec<i64> {
        self.answer.clone()
    }
}

impl ProblemName {
    pub const ALL: [ProblemName; 4] =
        [ProblemName::Yut, ProblemName::Sprinklers, ProblemName::Setlist, ProblemName::Trail];

    pub fn name(self) -> &'static str {
        self.problem().map_or("yut", |problem| problem.name)
    }

    /// `None` for Yut, whose cases are chosen games.
    pub fn problem(self) -> Option<&'static Problem> {
        match self {
            ProblemName::Yut => None,
            ProblemName::Sprinklers => Some(&sprinklers::PROBLEM),
            ProblemName::Setlist => Some(&setlist::PROBLEM),
            ProblemName::Trail => Some(&trail::PROBLEM),
        }
    }
}

impl Problem {
    fn blocks(&self, tag: &str) -> Vec<String> {
        let blocks = self
            .statement
            .split("```")
            .filter_map(|block| block.strip_prefix(tag)?.strip_prefix('\n'));
        blocks.map(String::from).collect()
    }

    pub fn solved(&self, inputs: Vec<String>) -> Vec<Solved> {
        let solved = |input: String| {
            let answer = (self.solve)(&input).into_iter().map(i64::from).collect();
            Solved { input, answer }
        };
        inputs.into_iter().map(solved).collect()
    }

    pub fn samples(&self) -> Vec<String> {
        self.blocks("input")
    }

    /// The samples and the seeded inputs, smallest first.
    pub fn inputs(&self) -> Vec<String> {
        let mut rng = Rng::with_seed(17_825);
        let sizes = (1..=LARGEST).flat_map(|size| [size; INPUTS_OF_A_SIZE]);
        let mut inputs: Vec<String> =
            sizes.map(|size| (self.generate)(&mut rng, size)).chain(self.samples()).collect();
        inputs.sort();
        inputs.sort_by_cached_key(String::len);
        inputs.dedup();
        inputs
    }
}

/// The next grid of an input: its two sizes, and then its rows.
fn read_grid<'a>(words: &mut impl Iterator<Item = &'a str>) -> Vec<&'a [u8]> {
    let rows = words.next().and_then(|rows| rows.parse().ok()).unwrap_or(0);
    words.skip(1).take(rows).map(str::as_bytes).collect()
}

fn write_grid(cells: &[char], columns: usize) -> String {
    let rows: String = cells.chunks(columns).flat_map(|row| row.iter().chain(&['\n'])).collect();
    format!("{} {columns}\n{rows}", cells.len() / columns)
}

#[cfg(test)]
mod tests;
