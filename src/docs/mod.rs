//! Tests that keep the generated parts of the docs true. `UPDATE_DOCS=1` rewrites them.
//!
//! In a page, the text between `<!-- generated: WHAT -->` and `<!-- end -->` comes from
//! `blocks`. Everything in `docs/pictures` comes from `pictures`.

mod blocks;
mod pictures;
mod python;
#[path = "../../tests/support/tools.rs"]
mod tools;

use std::fs;
use std::path::Path;

use regex_lite::{Captures, Regex};

use crate::attempts::{self, Attempt, Kind};
use crate::explain::{Explanation, explain};
use crate::game::START_POSITION;
use tools::{counted, files, keep_fresh};

fn mistakes() -> impl Iterator<Item = &'static Attempt> {
    attempts::all().iter().filter(|attempt| attempt.kind() == Kind::Mistake)
}

fn smallest_example(attempt: &'static Attempt) -> Explanation {
    explain(attempt, &attempt.smallest_example().unwrap())
}

#[test]
fn generated_blocks_are_fresh() {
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

#[test]
fn pictures_are_fresh() {
    let mut pictures = vec![
        ("board".to_string(), pictures::board(&START_POSITION, None)),
        ("failure-rates".to_string(), pictures::failure_rates()),
    ];
    for mistake in mistakes() {
        let (name, example) = (mistake.name(), smallest_example(mistake));
        if let Some((pieces, marked @ Some(_))) = example.scene() {
            pictures.push((format!("{name}-board"), pictures::board(&pieces, marked)));
        }
        pictures.push((format!("{name}-tree"), pictures::tree(&example.outline().unwrap())));
    }
    for (name, svg) in &pictures {
        keep_fresh(&Path::new("docs/pictures").join(format!("{name}.svg")), svg);
    }
    assert_eq!(files("docs/pictures", "svg").len(), pictures.len(), "a picture is left over");
}
