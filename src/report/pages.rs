//! The pages of `docs`, for a reader who has only the binary.

use std::path::Path;

use include_dir::{Dir, include_dir};

use crate::attempts::Attempt;

macro_rules! pages {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("../../docs/", $name, ".md")))),*] };
}

/// `include_dir` would bring the pictures and the explorer too. A test finds a missing name.
const MANUAL: &[(&str, &str)] = pages! {
    "README" "architecture" "backtracking" "census" "changelog" "check" "checklist" "commands"
    "counterexamples" "drafts" "exercises" "explorer" "fix" "functions" "interview" "judge"
    "ko-problems" "ko" "measurements" "mistakes" "names" "own-problem" "patterns" "problem" "speed"
    "trace" "watching"
};
static MISTAKES: Dir = include_dir!("$CARGO_MANIFEST_DIR/docs/mistakes");
static REMEDIES: Dir = include_dir!("$CARGO_MANIFEST_DIR/docs/slow");
static PROBLEMS: Dir = include_dir!("$CARGO_MANIFEST_DIR/docs/problems");

/// Names that another page explains.
const OTHER_NAMES: [(&str, &str); 8] = [
    ("yut", "problem"),
    ("accepted", "check"),
    ("wrong-answer", "check"),
    ("extra-output", "check"),
    ("runtime-error", "check"),
    ("time-limit", "check"),
    ("output-limit", "check"),
    ("compile-error", "check"),
];

/// Each page's name and Markdown.
fn pages() -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = [&MISTAKES, &REMEDIES, &PROBLEMS].into_iter().flat_map(Dir::files);
    let files = files.filter_map(|file| Some((file.path().to_str()?, file.contents_utf8()?)));
    let files = files.filter(|(path, _)| path.ends_with(".md"));
    MANUAL.iter().copied().chain(files).map(|(path, page)| (name_of(path), page))
}

/// The names that have a few lines in `names.md`, and no page.
fn entries() -> impl Iterator<Item = (&'static str, &'static str)> {
    let page = pages().find(|(name, _)| *name == "names").map_or("", |(_, page)| page);
    page.match_indices("### ").filter_map(move |(start, marks)| {
        let entry = page[start..].split("\n#").next()?;
        Some((entry[marks.len()..].lines().next()?, entry))
    })
}

pub fn names() -> impl Iterator<Item = &'static str> {
    pages().chain(entries()).map(|(name, _)| name)
}

/// A page goes by its file name, wherever it lies.
pub fn name_of(path: &str) -> &str {
    match Path::new(path).file_stem().and_then(|stem| stem.to_str()).unwrap_or(path) {
        "README" => "guide",
        name => name,
    }
}

pub fn command_for(attempt: &Attempt) -> String {
    format!("yut read {}", name_of(&attempt.page()))
}

/// The page, or the one entry of `names.md`, that explains `name`.
pub fn markdown(name: &str) -> Option<&'static str> {
    let name = OTHER_NAMES.iter().find(|(other, _)| *other == name).map_or(name, |(_, page)| page);
    pages().chain(entries()).find(|(page_name, _)| *page_name == name).map(|(_, text)| text)
}
