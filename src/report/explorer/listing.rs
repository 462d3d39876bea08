//! The code that a side shows.

use serde::Serialize;

use super::outline::{Roles, indent, roles};
use crate::practice::diff::faulty;

const SHARED_SEARCH: &str = include_str!("../../attempts/with_rules.rs");
const SEARCHES: [&str; 4] = ["fn search", "fn make_move", "def search", "void search"];

/// The field names are JSON. Those after `numbers` hold indexes into `lines`.
#[derive(Default, Serialize)]
pub struct Listing {
    pub language: String,
    pub lines: Vec<String>,
    /// Each line's number in its program. A line that stands for several others has 0.
    pub numbers: Vec<usize>,
    pub faulty: Vec<usize>,
    /// The lines after which something is missing.
    pub gaps: Vec<usize>,
    /// The lines that the fix has brought.
    pub fixed: Vec<usize>,
    /// The lines that a report quotes. They had a part in the step, and may well be right.
    pub quoted: Vec<usize>,
    pub roles: Roles,
}

/// A line, and its number.
type Line<'a> = (usize, &'a str);

/// A mistake in a rule has no search of its own, so the shared one is put after it.
pub fn with_its_search(rust: &str) -> String {
    match rust.contains("fn search") {
        true => rust.into(),
        false => format!("{rust}\n{SHARED_SEARCH}"),
    }
}

/// The search of a program.
pub fn of_one(language: &str, program: &str) -> Listing {
    listing(language, &code(program), |_| false)
}

/// The search of each, and whatever else the fix changes.
pub fn of_both(language: &str, wrong: &str, right: &str) -> [Listing; 2] {
    let (wrong, right) = (code(wrong), code(right));
    let paragraphs = |lines| Vec::from_iter(paragraphs(lines).map(words));
    let (ours, theirs) = (paragraphs(&wrong), paragraphs(&right));
    let mut wrong = listing(language, &wrong, |part| !theirs.contains(&words(part)));
    let mut right = listing(language, &right, |part| !ours.contains(&words(part)));
    for place in faulty(&wrong.lines, &right.lines) {
        if place.is_gap { &mut wrong.gaps } else { &mut wrong.faulty }.extend(place.lines);
    }
    let new = faulty(&right.lines, &wrong.lines).into_iter().filter(|place| !place.is_gap);
    right.fixed = new.flat_map(|place| place.lines).collect();
    [wrong, right]
}

/// Comments could give the bug away, and trace lines are no part of the search.
fn code(program: &str) -> Vec<Line<'_>> {
    let is_code = |(_, line): &Line| {
        !["//", "#", "run.trace_"].iter().any(|start| line.trim_start().starts_with(start))
    };
    (1..).zip(program.lines()).filter(is_code).collect()
}

fn paragraphs<'a>(lines: &'a [Line<'a>]) -> impl Iterator<Item = &'a [Line<'a>]> {
    lines.split(|(_, line)| line.is_empty()).filter(|part| !part.is_empty())
}

fn words<'a>(lines: &[Line<'a>]) -> Vec<&'a str> {
    lines.iter().map(|&(_, line)| line).collect()
}

fn listing(language: &str, all: &[Line], is_wanted: impl Fn(&[Line]) -> bool) -> Listing {
    let is_a_search = |part: &&[Line]| SEARCHES.iter().any(|start| part[0].1.contains(start));
    let (searches, mut others): (Vec<_>, Vec<_>) = paragraphs(all).partition(is_a_search);
    others.retain(|part| is_wanted(part));
    let roles = roles(&words(&searches.join(&(0, ""))));
    let shown = [searches, others].concat().join(&(0, ""));
    let margin = shown.first().map_or(0, |(_, line)| indent(line));
    Listing {
        language: language.into(),
        lines: shown.iter().map(|(_, line)| line.get(margin..).unwrap_or("").into()).collect(),
        numbers: shown.iter().map(|&(number, _)| number).collect(),
        roles,
        ..Listing::default()
    }
}
