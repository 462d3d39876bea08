//! A problem's inputs, from the samples in its statement and from a seeded generator.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::{InputSet, THOROUGH_TIMES};

/// Gives inputs of every size and kind that the statement allows. If there are few, it gives all.
pub type Cover = fn(&mut Rng) -> Vec<String>;

/// The fenced blocks of `statement` that have this tag.
pub fn blocks(statement: &str, tag: &str) -> Vec<String> {
    let blocks =
        statement.split("```").filter_map(|block| block.strip_prefix(tag)?.strip_prefix('\n'));
    blocks.map(String::from).collect()
}

/// Those of a check come smallest first.
pub fn inputs(samples: Vec<String>, cover: Cover, set: InputSet) -> Vec<String> {
    let times = match set {
        InputSet::Samples => return samples,
        InputSet::Holdout => return cover(&mut Rng::with_seed(2019)),
        InputSet::Standard => 1,
        InputSet::Thorough => THOROUGH_TIMES,
    };
    let mut rng = Rng::with_seed(17_825);
    let mut inputs = BTreeSet::from_iter(cover(&mut rng).into_iter().chain(samples));
    let wanted = inputs.len() * times;
    while inputs.len() < wanted {
        let mut new = cover(&mut rng);
        new.retain(|input| !inputs.contains(input));
        if new.is_empty() {
            break;
        }
        for input in new {
            inputs.extend((inputs.len() < wanted).then_some(input));
        }
    }
    let mut inputs = Vec::from_iter(inputs);
    inputs.sort_by_cached_key(String::len);
    inputs
}

/// The first of some tries that is hard enough, or else the last.
pub fn first_that<T>(mut make: impl FnMut() -> T, is_hard: impl Fn(&T) -> bool) -> T {
    const TRIES: usize = 100;
    let hard = std::iter::repeat_with(&mut make).take(TRIES).find(is_hard);
    hard.unwrap_or_else(make)
}
