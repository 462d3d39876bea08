//! The pages of `docs`, for a reader who has only the binary.

use std::path::Path;

use include_dir::{Dir, include_dir};

use crate::attempts::Attempt;

static DOCS: Dir = include_dir!("$CARGO_MANIFEST_DIR/docs");

/// Each page's name and Markdown.
fn pages() -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = DOCS.files().chain(DOCS.dirs().flat_map(Dir::files));
    files.filter_map(|file| {
        let path = file.path().to_str().filter(|path| path.ends_with(".md"))?;
        Some((name_of(path), file.contents_utf8()?))
    })
}

pub fn names() -> impl Iterator<Item = &'static str> {
    pages().map(|(name, _)| name)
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

pub fn markdown(name: &str) -> Option<&'static str> {
    pages().find(|(own, _)| *own == name).map(|(_, page)| page)
}
