//! An attempt's search in Rust and in Python, with the line for each thing that it does.

use serde::Serialize;

use crate::attempts::Attempt;
use crate::attempts::listing::bugs;
use crate::practice::Track;

#[derive(Serialize)]
pub struct Listing {
    pub lines: Vec<String>,
    /// Indexes into `lines`.
    pub faulty: Vec<usize>,
    /// Lines of a diff, each with its sign.
    pub fix: Vec<(char, String)>,
    pub roles: Roles,
}

/// Indexes into a listing's lines.
#[derive(Default, Serialize)]
pub struct Roles {
    begin: usize,
    count: usize,
    finished: usize,
    check: usize,
    #[serde(rename = "move")]
    moving: usize,
    call: usize,
    undo: usize,
    leave: usize,
}

/// Each line, and whether it is faulty.
type Marked<'a> = Vec<(&'a str, bool)>;

pub fn in_rust(attempt: &Attempt) -> Listing {
    let bugs = bugs(attempt.source());
    let is_faulty = |number| bugs.iter().any(|bug| bug.line_number == number);
    let mut lines: Marked = (1..)
        .zip(attempt.source().lines())
        .map(|(number, line)| (line, is_faulty(number)))
        .collect();
    if !attempt.source().contains("fn search") {
        lines.push(("", false));
        lines
            .extend(include_str!("../../attempts/with_rules.rs").lines().map(|line| (line, false)));
    }
    lines.retain(|(line, _)| !line.contains("run.trace_") && !line.trim_start().starts_with("//"));
    let fix = bugs.iter().flat_map(|bug| bug.diff()).map(|(sign, line)| (sign, line.to_string()));
    listing(&lines, fix.collect())
}

/// `None` if no exercise program has this attempt's mistake.
pub fn in_python(attempt: &Attempt) -> Option<Listing> {
    let pair = Track::Python.with_and_without(attempt.name())?;
    let mut lines: Marked = pair.wrong.lines().map(|line| (line, false)).collect();
    for index in pair.faulty().into_iter().flat_map(|faulty| faulty.lines) {
        lines[index].1 = true;
    }
    Some(listing(&lines, pair.fix()))
}

/// The Python of `attempt` with its mistake mended, or else the usual right program.
pub fn mended_python(attempt: Option<&Attempt>) -> Option<Listing> {
    let pair = Track::Python.with_and_without(attempt.map_or("early-return", Attempt::name))?;
    Some(listing(&pair.right.lines().map(|line| (line, false)).collect(), Vec::new()))
}

/// Keeps the search, and after it any other paragraph with a fault in it.
fn listing(all: &Marked, fix: Vec<(char, String)>) -> Listing {
    let is_search = |part: &&[(&str, bool)]| {
        part.first().is_some_and(|(line, _)| {
            ["fn search", "def search", "fn make_move"].iter().any(|start| line.contains(start))
        })
    };
    let parts = all.split(|(line, _)| line.is_empty());
    let searches: Marked = parts.clone().filter(is_search).collect::<Vec<_>>().join(&("", false));
    let others =
        parts.filter(|part| !is_search(part) && part.iter().any(|&(_, is_faulty)| is_faulty));
    let shown: Marked =
        [&searches[..]].into_iter().chain(others).collect::<Vec<_>>().join(&("", false));
    Listing {
        roles: roles(&searches.iter().map(|(line, _)| line.trim()).collect::<Vec<_>>()),
        faulty: (0..shown.len()).filter(|&index| shown[index].1).collect(),
        lines: shown.iter().map(|(line, _)| line.to_string()).collect(),
        fix,
    }
}

/// All our searches are written alike, so each line is known by its words.
fn roles(lines: &[&str]) -> Roles {
    let after = |start: usize, words: &[&str]| {
        (start..lines.len()).find(|&index| words.iter().any(|word| lines[index].contains(word)))
    };
    let begin = after(0, &["fn search", "def search"]).unwrap_or(0);
    let count = after(begin, &["keep_if_best", "best = max"]).unwrap_or(begin);
    let finished = after(count, &["== Finish", "== FINISH", "== 0"]).unwrap_or(begin);
    let check =
        after(after(count, &["for piece"]).unwrap_or(count), &["is_taken", ".contains(", "taken["])
            .unwrap_or(begin);
    let moving = after(0, &["[piece] = "]).unwrap_or(begin);
    let call = after(moving, &["search("]).unwrap_or(begin);
    let undo = after(call, &["pieces[piece] = ", "saved"]).unwrap_or(call);
    let leave = after(count + 2, &["return"]).unwrap_or(begin);
    Roles { begin, count, finished, check, moving, call, undo, leave }
}
