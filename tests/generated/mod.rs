//! Tests that keep the generated parts of the docs true. `cargo generate` rewrites them.
//!
//! In a page, the text between `<!-- generated: WHAT -->` and `<!-- end -->` comes from
//! `blocks`. Everything in `docs/pictures` is drawn by `report`, or by `rates`.

mod blocks;
mod fixed;
mod fixtures;
mod python;
mod rates;
#[path = "../support/tools.rs"]
pub mod tools;

use std::fs;
use std::path::Path;

use regex_lite::{Captures, Regex};

use crate::attempts::{self, Attempt, Kind};
use crate::explain::{Explanation, explain};
use crate::game::START_POSITION;
use crate::report::explorer::compare;
use crate::report::{explorer, pictures};
use tools::{files, is_generating, keep_fresh};

fn mistakes() -> impl Iterator<Item = &'static Attempt> {
    attempts::all().iter().filter(|attempt| attempt.kind() == Kind::Mistake)
}

fn smallest_example(attempt: &'static Attempt) -> Explanation {
    explain(attempt, &attempt.smallest_example().unwrap())
}

#[test]
fn generated_files_are_fresh() {
    if is_generating() {
        fixtures::add_what_is_missing();
    }
    blocks_are_fresh();
    pictures_are_fresh();
    fixed::are_fresh();
    the_explorer_is_fresh();
}

fn the_explorer_is_fresh() {
    let shown = attempts::all()
        .iter()
        .filter(|attempt| matches!(attempt.kind(), Kind::Mistake | Kind::Draft));
    let stories = shown.map(|attempt| {
        let game = attempt.smallest_example().unwrap_or("1 5 4".parse().unwrap());
        explorer::of_an_attempt(&compare(attempt, &game).unwrap())
    });
    let page = explorer::page(&stories.collect::<Vec<_>>());
    assert!(page.len() <= 500_000, "the explorer has grown to {} bytes", page.len());
    keep_fresh(Path::new("docs/explorer.html"), &page);
}

fn blocks_are_fresh() {
    let block = Regex::new(r"(?s)<!-- generated: ([^\n]*?) -->\n.*?<!-- end -->").unwrap();
    for path in files("docs", "md").into_iter().chain(["README.md".into()]) {
        let page = fs::read_to_string(&path).unwrap();
        let fresh = block.replace_all(&page, |found: &Captures| {
            format!(
                "<!-- generated: {} -->\n{}\n<!-- end -->",
                &found[1],
                blocks::generate(&found[1]).trim_end()
            )
        });
        keep_fresh(&path, &fresh);
    }
}

fn pictures_are_fresh() {
    let mut pictures = vec![
        ("board.svg".to_string(), pictures::board(&START_POSITION, None)),
        ("failure-rates.svg".to_string(), rates::failure_rates()),
    ];
    pictures.extend(mistakes().flat_map(|mistake| pictures::of(&smallest_example(mistake))));
    for (name, svg) in &pictures {
        keep_fresh(&Path::new("docs/pictures").join(name), svg);
    }
    assert_eq!(files("docs/pictures", "svg").len(), pictures.len(), "a picture is left over");
}
