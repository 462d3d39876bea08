//! Rust.

use super::{Recipe, Source, words};

pub fn recipe(source: &Source) -> Recipe {
    let way =
        |edition| words(&format!("-O -A warnings --edition {edition} -o solution.exe solution.rs"));
    let recipe = Recipe::new(&["rustc"], "Rust, with rustup", "solution.rs", source.text.clone());
    Recipe { ways: vec![way(2021), way(2024)], ..recipe }
}
