//! A learner's tree of calls as a story: one frame for each step that was recorded.

use std::collections::HashMap;
use std::ops::Range;

use serde::Serialize;

use super::banner::Banner;
use super::frames::Drawn;
use super::listing::Listing;
use super::quoted;
use super::story::{Listings, Side, Story};
use crate::check::trace::inspection::Shown;
use crate::check::trace::{CallTree, Evidence, Place, Role, Trace, Value};
use crate::report::call::cut;
use crate::report::calls::rows::{Rows, left, short};
use crate::report::calls::{label, labelled, sentences};
use crate::report::notes::on_one_line;
use crate::report::words::counted;

/// Of a longer run, the page has the steps that lead up to the evidence, and the calls around them.
const MOST_STEPS: usize = 1500;
pub(super) const MOST_OUTER_CALLS: usize = 40;
const LARGEST_GRID: usize = 20;
const LONGEST_VALUE: usize = 300;

/// The field names are JSON.
#[derive(Clone, Serialize)]
pub struct Grid {
    name: String,
    /// Each cell, and whether the last step changed it.
    rows: Vec<Vec<(String, bool)>>,
}

/// `None` if it made no call.
pub fn of_a_search(shown: &Shown, input: &str) -> Option<Story> {
    let (tree, source, labelled) = (&shown.trace.tree, &shown.trace.source, labelled(shown));
    let spoken_of = Vec::from_iter(shown.evidence.iter().flat_map(Evidence::places));
    let focus = labelled.last().and_then(|&call| {
        let mut steps = tree.calls[call].steps.iter().copied();
        let is_spoken_of =
            |&step: &usize| spoken_of.contains(&Place { call, line: tree.site(step).line });
        steps.clone().rfind(is_spoken_of).or(steps.next())
    });
    let Range { start, end } = window(focus.unwrap_or(0), tree.steps.len());
    let outer = tree.ancestry(tree.steps.get(start)?.call).map(|call| tree.calls[call].steps[0]);
    let mut steps =
        Vec::from_iter(outer.filter(|&step| step < start).take(MOST_OUTER_CALLS).chain(start..end));
    steps.sort();
    steps.retain(|&step| is_worth_a_frame(tree, step));

    let lines = Vec::from_iter(steps.iter().map(|&step| tree.site(step).line));
    let cited = Vec::from_iter(spoken_of.iter().map(|place| place.line));
    let code = quoted::around(source, &cited, &lines);
    let frames =
        frames(&shown.trace, &Vec::from_iter(steps.iter().copied().map(Some)), &code, &labelled);
    let said = Vec::from_iter(
        sentences(shown)
            .into_iter()
            .map(|remark| format!("{}.", remark.sentence.trim_end_matches([':', '.']))),
    );
    let banner = |step: usize| Banner {
        step: steps.partition_point(|&it| it <= step).max(1) - 1,
        title: "What was seen.",
        words: said.join(" "),
        earlier: None,
    };
    let is_whole = tree.is_whole && start == 0 && end == tree.steps.len();
    let part =
        if is_whole { "" } else { " The run is longer, and this page holds only a part of it." };
    let side = |title: &str, frames| Side {
        title: title.into(),
        answer: String::new(),
        waiting: "",
        frames,
    };
    Some(Story {
        name: source.name.clone(),
        group: None,
        summary: format!("Your search on {}", on_one_line(input)),
        rolls: None,
        opening: format!("Each step shows the variables just before the marked line runs.{part}"),
        ending: if is_whole {
            format!("It made {}.", counted(tree.calls.len(), "call"))
        } else {
            part.trim().into()
        },
        first: (!said.is_empty()).then(|| banner(focus.unwrap_or(end))),
        costly: None,
        asks_at: None,
        wrong: side(&source.name, frames),
        right: side("", Vec::new()),
        code: vec![Listings { wrong: code, right: Default::default(), excerpts: Vec::new() }],
    })
}

/// The steps that a page holds: most of them lead up to `focus`.
pub(super) fn window(focus: usize, steps: usize) -> Range<usize> {
    let end = (focus + MOST_STEPS / 10).max(MOST_STEPS).min(steps);
    end.saturating_sub(MOST_STEPS)..end
}

pub(super) fn is_worth_a_frame(tree: &CallTree, step: usize) -> bool {
    !matches!(tree.site(step).role, Role::Operand { is_first: false, .. })
        || tree.calls[tree.steps[step].call].refusals.iter().any(|it| it.step == step)
}

/// Where a step is `None`, this side waits.
pub(super) fn frames(
    trace: &Trace,
    steps: &[Option<usize>],
    code: &Listing,
    labelled: &[usize],
) -> Vec<Option<Drawn>> {
    let tree = &trace.tree;
    let (rows, places) = (
        Rows::new(trace),
        HashMap::<usize, usize>::from_iter(
            steps.iter().zip(0..).filter_map(|(step, place)| Some(((*step)?, place))),
        ),
    );
    let frame = |step: usize| {
        let call = tree.steps[step].call;
        let began = tree.ancestry(call).filter_map(|call| places.get(&tree.calls[call].steps[0]));
        let mut calls = Vec::from_iter(began.take(MOST_OUTER_CALLS).map(|&place| (place, 0)));
        calls.reverse();
        let (say, row) = words(tree, &rows, step);
        let (variables, grids) = state(tree, step);
        let mark = label(labelled, call).filter(|_| tree.calls[call].steps[0] == step);
        let line = code.numbers.iter().position(|&number| number == tree.site(step).line);
        // Python has no line for the end of a function.
        let line = line.filter(|_| !tree.plan.has_none || !tree.site(step).span.is_empty());
        let mark = mark.map(|letter| format!("call {letter}"));
        Drawn { say, row, calls, line, mark, grids, variables: Some(variables), ..Drawn::default() }
    };
    steps.iter().map(|step| step.map(frame)).collect()
}

/// What a frame says, and the row that it adds to the tree.
fn words(tree: &CallTree, rows: &Rows, step: usize) -> (String, Option<String>) {
    let (call, line) = (tree.steps[step].call, tree.site(step).line);
    let found = &tree.calls[call];
    if found.steps[0] == step {
        return (format!("`{}` begins.", rows.heading(call)), Some(rows.heading(call)));
    }
    if let Some(refused) = found.refusals.iter().find(|refused| refused.step == step) {
        let row = rows.refusals(&[refused]);
        return (format!("The search is turned away: {row}."), Some(row));
    }
    let added = rows.added(call, |other| other == step);
    if found.exit == Some(step) {
        let notes =
            Vec::from_iter(added.into_iter().chain(rows.outcome(call, &found.children))).join("; ");
        let is_the_end = tree.site(step).span.is_empty();
        let say = if is_the_end {
            "The call has reached the end of the function."
        } else {
            "The call returns."
        };
        return (say.into(), (!notes.is_empty()).then_some(notes));
    }
    let writes =
        found.writes.iter().map(|&write| &tree.writes[write]).filter(|write| write.step == step);
    let changes = writes.flat_map(|write| {
        let each = write.before.changes_to(&write.after).into_iter();
        each.map(|change| format!("`{}`", left(tree.name(write.variable), &change)))
    });
    match Vec::from_iter(changes.take(3)) {
        changes if changes.is_empty() => (format!("Line {line} is next."), added),
        changes => (format!("Line {line} is next. It will change {}.", changes.join(", ")), added),
    }
}

fn state(tree: &CallTree, step: usize) -> (Vec<String>, Vec<Grid>) {
    let (mut variables, mut grids) = (Vec::new(), Vec::new());
    for (variable, value) in &tree.steps[step].snapshot.0 {
        let name = tree.name(*variable);
        let Some(now) = cells(value).filter(|_| !tree.collects(*variable)) else {
            variables.push(format!("{name} = {}", cut(&value.to_string(), LONGEST_VALUE)));
            continue;
        };
        let before = step.checked_sub(1).and_then(|last| cells(tree.named(last, name)?));
        let marked = |(y, row): (usize, Vec<String>)| {
            let was = |x: usize| before.as_ref().and_then(|rows| rows.get(y)?.get(x));
            Vec::from_iter(row.into_iter().enumerate().map(|(x, cell)| {
                let is_new = was(x).is_some_and(|was| *was != cell);
                (cell, is_new)
            }))
        };
        grids.push(Grid {
            name: name.into(),
            rows: now.into_iter().enumerate().map(marked).collect(),
        });
    }
    (variables, grids)
}

/// `None` unless it has rows of plain values, all equally long.
fn cells(value: &Value) -> Option<Vec<Vec<String>>> {
    let cell = |cell: &Value| match cell {
        Value::Text(text) => Some(cut(text, 8)),
        Value::Bool(truth) => Some(if *truth { "T" } else { "F" }.into()),
        _ => cell.length().is_none().then(|| short(cell)),
    };
    let rows = value.rows(LARGEST_GRID)?;
    rows.iter().map(|row| row.iter().map(cell).collect()).collect()
}
