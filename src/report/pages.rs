//! The pages of `docs`, for a reader who has only the binary.

use std::path::Path;

use include_dir::{Dir, include_dir};
use regex_lite::Captures;

use super::{Text, Tone};
use crate::attempts::Attempt;
use crate::check::program::regex;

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

/// Prose and tables are wrapped, and lose their markup. Code stays as it is.
pub fn for_a_terminal(markdown: &str) -> Text {
    let markup = regex(r"<!--.*?-->\n?|</?(details|summary)>|!\[[^\]]*\]\([^)]*\)|\*\*");
    let link = regex(r"\[([^\[\]]*)\]\(([^)#]*)[^)]*\)");
    let mut text = Text::default();
    for (index, part) in markdown.split("```").enumerate() {
        if index % 2 == 1 {
            let (tag, code) = part.split_once('\n').unwrap_or_default();
            text.line("");
            if matches!(tag, "input" | "output") {
                text.line(&format!("Sample {tag}:"));
            }
            text.verbatim("    ", code);
            continue;
        }
        let part = markup.replace_all(part, "");
        let part = link.replace_all(&part, |found: &Captures| match name_of(&found[2]) {
            name if found[2].ends_with(".md") && name != &found[1] => {
                format!("{} (yut read {name})", &found[1])
            }
            _ => found[1].to_string(),
        });
        for block in part.split("\n\n").map(str::trim).filter(|block| !block.is_empty()) {
            add_block(block, &mut text);
        }
    }
    text
}

fn add_block(block: &str, text: &mut Text) {
    if block.starts_with('#') {
        text.heading(block.trim_start_matches(['#', ' ']));
    } else if block.starts_with('|') {
        text.line("");
        for row in block.lines().filter(|row| !row.starts_with("|---")) {
            text.hang(Tone::Plain, "", "    ", row.trim_matches(['|', ' ']));
        }
    } else {
        // Only a new item of a list begins a new line.
        let items = regex(r"\n(- |\d+\. )").replace_all(block, "\0$1");
        text.line("");
        for item in items.split('\0') {
            let words: Vec<&str> = item.split_whitespace().collect();
            text.hang(Tone::Plain, "", "", &words.join(" "));
        }
    }
}
