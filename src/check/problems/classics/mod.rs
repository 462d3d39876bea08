//! Twenty problems of interviews, whose solutions are functions. Each file has a plain solver.

mod combination_sum;
mod combination_sum_ii;
mod combination_sum_iii;
mod combinations;
mod equal_groups;
mod generate_parentheses;
mod letter_combinations;
mod limits;
mod lists;
mod matchsticks_to_square;
mod n_queens;
mod n_queens_ii;
mod palindrome_partitioning;
mod partition_to_k_subsets;
mod permutations;
mod permutations_ii;
mod restore_ip_addresses;
mod shrink;
mod subsets;
mod subsets_ii;
mod sudoku_solver;
mod target_sum;
mod word_break_ii;
mod word_search;

use std::sync::Arc;

use anyhow::Result;
use fastrand::Rng;
use serde::Serialize;

use super::ladder::count_this_call;
use super::{InputSet, Ladder, Problem, Solution, arguments, seeded};
use crate::check::judge::{Checker, Witness};
use crate::check::program::Signature;

pub const ALL: &[Classic] = &[
    subsets::CLASSIC,
    subsets_ii::CLASSIC,
    permutations::CLASSIC,
    permutations_ii::CLASSIC,
    combinations::CLASSIC,
    combination_sum::CLASSIC,
    combination_sum_ii::CLASSIC,
    combination_sum_iii::CLASSIC,
    letter_combinations::CLASSIC,
    generate_parentheses::CLASSIC,
    palindrome_partitioning::CLASSIC,
    restore_ip_addresses::CLASSIC,
    word_break_ii::CLASSIC,
    word_search::CLASSIC,
    n_queens::CLASSIC,
    n_queens_ii::CLASSIC,
    sudoku_solver::CLASSIC,
    matchsticks_to_square::CLASSIC,
    partition_to_k_subsets::CLASSIC,
    target_sum::CLASSIC,
];

pub struct Classic {
    /// LeetCode's, as is the name.
    number: u32,
    name: &'static str,
    statement: &'static str,
    /// In Python's form.
    signature: &'static str,
    /// How deep the order of an answer does not matter: 1 for its list, 2 for the lists in that too.
    free: usize,
    sign: Option<&'static str>,
    solve: fn(&str) -> Result<Solution>,
    cover: fn(&mut Rng) -> Vec<String>,
    /// Whether `cover` gives every input that there is.
    is_exhaustive: bool,
    ladders: &'static [Ladder],
}

impl Classic {
    pub fn problem(&'static self) -> Problem {
        let signature = Arc::new(Signature::stated(self.signature));
        let stated = signature.clone();
        let inputs = move |set| {
            let samples = seeded::blocks(self.statement, "input");
            let samples = samples
                .iter()
                .map(|sample| arguments::read(sample, &stated).expect("a sample fits"));
            let mut all = seeded::inputs(samples.collect(), self.cover, set);
            if set != InputSet::Samples {
                all.sort_by_cached_key(|input| shrink::size(input));
            }
            all
        };
        Problem {
            number: Some(self.number),
            signature: Some(signature),
            sign: self.sign,
            checker: Checker::Values { free: self.free },
            inputs: Arc::new(inputs),
            is_exhaustive: self.is_exhaustive,
            ladders: self.ladders,
            shrinker: Some(shrink::simpler),
            ..Problem::stated(self.name, self.statement, self.solve, self.cover)
        }
    }
}

/// The input that has these arguments, which are a tuple.
fn case(arguments: impl Serialize) -> String {
    let all = serde_json::json!(arguments);
    all.as_array().into_iter().flatten().map(|argument| format!("{argument}\n")).collect()
}

fn answer(value: impl Serialize) -> Result<Solution> {
    witnessed(value, "", Vec::new())
}

/// With no `lines`, there is nothing to show.
fn witnessed(value: impl Serialize, caption: &'static str, lines: Vec<String>) -> Result<Solution> {
    let witness =
        (!lines.is_empty()).then_some(Witness { caption, lines, choice: None, subject: None });
    Ok(Solution { answer: serde_json::to_string(&value)?, witnesses: Vec::from_iter(witness) })
}

#[cfg(test)]
mod tests;
