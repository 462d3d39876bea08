//! Keeps the search from running an edit that could harm a file, where the sandbox cannot.
//!
//! An edit can turn any condition and swap any variable. So a call is safe only if its own text
//! shows that, whatever runs before it. Whatever cannot be shown to be safe is a hazard.

mod c;
mod java;
mod python;

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::check::program::{Language, Line, Source, is_enforced, regex, stops_truncation};
use crate::check::syntax::{Node, dialect};

/// What no version of Landlock stops.
const METADATA_CALLS: &str = r#"(\b([fl]?(chmod|chown|utimes?|setxattr|removexattr)(at)?|copymode|copystat)|::(permissions|last_write_time)|\.set(ReadOnly|Readable|Writable|Executable|LastModified\w*|PosixFilePermissions))\s*\(|[(\[]\s*f?["'](chmod|chown)( |["'],)"#;

/// The first line, in the program or in a file that it uses, that makes an edit unsafe to run here.
pub fn first_hazard(program: &Source) -> Option<Line> {
    program.with_neighbours().iter().find_map(|file| match is_enforced() {
        true => beyond_the_sandbox(file),
        false => without_a_sandbox(file, program),
    })
}

/// For an edit of a program that has no hazard. No edit adds a call that is beyond the sandbox.
pub fn allows(program: &Source, edited: &str) -> bool {
    is_enforced() || first_hazard(&Source { text: edited.into(), ..program.clone() }).is_none()
}

fn beyond_the_sandbox(file: &Source) -> Option<Line> {
    let truncation = if stops_truncation() { "" } else { r"|\btruncate\s*\(|\bO_TRUNC\b" };
    let calls = regex(&format!("{METADATA_CALLS}{truncation}"));
    let index = file.code_only(true).lines().position(|line| calls.is_match(line))?;
    Some(file.line(index + 1))
}

fn without_a_sandbox(file: &Source, program: &Source) -> Option<Line> {
    let Some(tree) = dialect(file.language).and_then(|dialect| dialect.parse(&file.text)) else {
        return Some(file.line(1));
    };
    let (root, is_a_neighbour) =
        (tree.root(), &|name: &str| !program.files_named(name, file).is_empty());
    let hazard = root.all().find(|&node| match file.language {
        Language::Python => python::is_a_hazard(node, is_a_neighbour),
        Language::Java => java::is_a_hazard(node, root),
        _ => c::is_a_hazard(node, root, is_a_neighbour),
    });
    hazard.map(|node| file.line(node.line()))
}

/// A typed-in path that stays in the current folder, or that is a standard stream.
fn is_a_harmless_path(argument: Node) -> bool {
    static PATH: LazyLock<Regex> =
        LazyLock::new(|| regex(r#"^["']((\./)?\w[\w.-]*|/dev/(stdout|stderr|null))["']$"#));
    PATH.is_match(argument.text())
}

fn is_a_reading_mode(argument: Node) -> bool {
    let mode = argument.text().strip_prefix(['"', '\'']);
    mode.is_some_and(|mode| mode.chars().all(|letter| "rbt\"'".contains(letter)))
}

/// `words` has spaces between them.
fn is_among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|listed| listed == word)
}

#[cfg(test)]
mod tests;
