//! The explorer's page: its own files, with the stories put in as data.

use serde_json::{Value, json};

use super::frames::{self, Drawn};
use crate::attempts;
use crate::check::program::Source;
use crate::check::yut::Counterexample;
use crate::check::yut::step::{Finding, Step};
use crate::game::layout::{arrows, spot};
use crate::game::{Square, show_answer};
use crate::report::explorer::listing::{Listing, Roles, in_python, in_rust, mended_python};
use crate::report::explorer::{Comparison, Timeline, beside_the_rules};
use crate::report::step;
use crate::report::words::a_move;

const TEMPLATE: &str = include_str!("page/page.html");
const STYLE: &str = include_str!("page/style.css");
const SCRIPTS: [&str; 6] = [
    include_str!("page/dom.js"),
    include_str!("page/board.js"),
    include_str!("page/stack.js"),
    include_str!("page/tree.js"),
    include_str!("page/code.js"),
    include_str!("page/player.js"),
];
/// Of a longer file, only the part around the step goes into the page.
const MOST_LINES: usize = 600;
const WIDEST_LINE: usize = 120;

/// Whether a file that begins with `start` was written by [`page`], in any release.
pub fn is_a_page(start: &str) -> bool {
    start.starts_with("<!doctype html>") && start.contains("<title>Yut explorer</title>")
}

pub fn page(stories: &[Value]) -> String {
    let square = |square: Square| {
        let label =
            if square.points() == 0 { square.to_string() } else { square.points().to_string() };
        json!({ "label": label, "name": square.to_string(), "at": spot(square), "isBlue": square.is_blue() })
    };
    let steps: Vec<_> = arrows().map(|(from, to)| [from.index(), to.index()]).collect();
    let data = json!({ "squares": Square::ALL.map(square).as_slice(), "steps": steps, "stories": stories });
    // With no `<` in it, nothing in the data can end its element. It goes in last, so that
    // nothing in it is taken for a placeholder either.
    let data = data.to_string().replace('<', "\\u003c");
    TEMPLATE
        .replace("/* style */", STYLE)
        .replace("/* scripts */", &SCRIPTS.join("\n"))
        .replace("/* data */", &data)
}

fn frames_of(timeline: &Timeline) -> Vec<Drawn> {
    timeline.frames.iter().map(frames::drawn).collect()
}

pub fn of_an_attempt(
    Comparison { wrong, right, timelines, is_folded, parts_at }: &Comparison,
) -> Value {
    let attempt = wrong.attempt;
    let python = in_python(attempt);
    let mended = python.as_ref().and_then(|_| mended_python(Some(attempt)));
    json!({
        "name": attempt.name(),
        "group": attempt.group(),
        "summary": attempt.summary(),
        "rolls": wrong.game,
        "lesson": wrong.story().replace("->", "\u{2192}"),
        "folded": is_folded.then_some("This search is large, so only the path to the wrong step is shown. The other branches are folded."),
        "partsAt": parts_at,
        "costsAt": timelines[0].frames.iter().position(|frame| frame.mark.is_some()),
        "wrong": {
            "answer": show_answer(wrong.actual()),
            "frames": frames_of(&timelines[0]),
            "code": { "Rust": in_rust(attempt), "Python": python },
        },
        "right": {
            "answer": show_answer(right.actual()),
            "frames": frames_of(&timelines[1]),
            "code": { "Rust": in_rust(right.attempt), "Python": mended },
        },
    })
}

pub fn of_a_learner(found: &Step, failure: &Counterexample, source: Option<&Source>) -> Value {
    // A best play that was made but not kept has no wrong move in it.
    let is_all_legal = matches!(found.finding, Finding::NotKept);
    let earlier = &found.moves
        [..if is_all_legal { found.moves.len() } else { found.turn.min(found.moves.len()) }];
    let right = frames_of(&beside_the_rules(earlier, found.made()));
    // The run shows the points of these moves, but not their lines or lists.
    let bare = |frame: &Drawn| Drawn { role: None, lists: Vec::new(), ..frame.clone() };
    let mut wrong: Vec<Drawn> = right[..=earlier.len()].iter().map(bare).collect();
    let (listing, first) = around_the_step(found, source);
    let parts_at = wrong.len();
    // The variables stand beside the current line, so it must be the one that saw them.
    let saw = found.variables.as_ref().and_then(|(line, _)| line.checked_sub(first + 1));
    wrong.push(Drawn {
        line: saw.or(listing.faulty.first().copied()),
        ..at_the_step(found, &wrong[earlier.len()])
    });
    let pointers = found
        .pointers
        .iter()
        .map(|one| format!("Line {} {}", one.line.number, step::part(&one.part)));
    json!({
        "name": source.map_or("your program", |source| &source.name),
        "summary": "Your own program, as far as its run shows it",
        "rolls": found.game,
        "lesson": pointers.collect::<Vec<_>>().join(" "),
        "folded": "Only the play that leads to the wrong step is shown. The other branches are folded.",
        "partsAt": parts_at,
        "wrong": {
            "answer": failure.actual.map_or("no answer".into(), |number| number.to_string()),
            "frames": wrong,
            "firstLine": first + 1,
            "code": { "Rust": listing, "Python": listing },
        },
        "right": {
            "answer": failure.expected.to_string(),
            "frames": right,
            "code": { "Rust": in_rust(attempts::correct()), "Python": mended_python(None) },
        },
    })
}

fn at_the_step(found: &Step, before: &Drawn) -> Drawn {
    let (mark, kind) = match found.finding {
        Finding::NotKept => ("NOT KEPT", "moved"),
        Finding::Missed => ("MISSED", "missed"),
        _ => ("WRONG STEP", "illegal"),
    };
    let (mut pieces, made) = (before.pieces, found.made());
    if let Some(made) = made.filter(|_| !matches!(found.finding, Finding::Missed)) {
        pieces[made.piece] = made.to.index();
    }
    Drawn {
        say: step::sentence(found),
        row: Some(made.map_or("?".into(), |made| a_move(&made))),
        mark: Some(mark.into()),
        arrow: made.map(|made| frames::arrow(&made, kind)),
        pieces,
        variables: Some(step::variables(found)),
        ..before.clone()
    }
}

/// The learner's lines, and how many were left out above them.
fn around_the_step(found: &Step, source: Option<&Source>) -> (Listing, usize) {
    let pointed = found.pointers.iter().map(|pointer| pointer.line.number - 1);
    let first = pointed.clone().next().unwrap_or(0).saturating_sub(MOST_LINES / 2);
    let lines = source.iter().flat_map(|source| source.text.lines()).skip(first).take(MOST_LINES);
    let lines = lines.map(|line| line.chars().take(WIDEST_LINE).collect()).collect();
    let faulty = pointed.filter_map(|index| index.checked_sub(first)).collect();
    (Listing { lines, faulty, fix: Vec::new(), roles: Roles::default() }, first)
}
