//! A trace, and the work of a check, as JSON. The field names are JSON.

use serde::ser::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::check::trace::inspection::{Shown, Work};
use crate::check::trace::{CallTree, Untraced};

#[derive(serde::Serialize)]
pub struct WorkJson {
    calls: usize,
    ours: Option<usize>,
    repeats: usize,
}

impl WorkJson {
    pub fn of(Work { counts, rung, .. }: &Work) -> WorkJson {
        WorkJson { calls: counts.calls, ours: rung.map(|rung| rung.ours), repeats: counts.repeats }
    }
}

#[derive(serde::Serialize)]
pub struct Json<'a> {
    total: usize,
    exact: bool,
    repeats: usize,
    calls: Calls<'a>,
    notes: Vec<String>,
}

/// Written one at a time, because each holds its own copy of every value.
struct Calls<'a>(Option<&'a CallTree>);

impl Serialize for Calls<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let each =
            self.0.iter().flat_map(|tree| (0..tree.calls.len()).map(|call| one_call(tree, call)));
        serializer.collect_seq(each)
    }
}

fn one_call(tree: &CallTree, call: usize) -> Value {
    let (found, at_entry) = (&tree.calls[call], tree.at_entry(call).0.iter());
    let arguments = at_entry.filter(|(variable, _)| tree.is_an_argument(*variable));
    let changed = tree.changed(call).into_iter().map(|(variable, before, after)| {
        (tree.name(variable), json!({ "before": before.as_json(), "after": after.as_json() }))
    });
    json!({
        "function": tree.plan.functions[found.function].name,
        "line": tree.plan.functions[found.function].line,
        "depth": found.depth,
        "arguments": Value::from_iter(arguments.map(|(variable, value)| (tree.name(*variable), value.as_json()))),
        "returned": found.returned.as_ref().map(|value| value.as_json()),
        "changed": Value::from_iter(changed),
    })
}

pub fn as_json<'a>(traced: &'a Result<Shown, Untraced>, outcome: &super::Outcome) -> Json<'a> {
    let counts = traced.as_ref().map(|shown| shown.trace.counts.clone()).unwrap_or_default();
    let mut remarks =
        traced.as_ref().map_or_else(|reason| vec![super::no_tree(*reason)], super::sentences);
    remarks.extend(outcome.remarks());
    Json {
        total: counts.calls,
        exact: counts.is_exact,
        repeats: counts.repeats,
        calls: Calls(traced.as_ref().ok().map(|shown| &shown.trace.tree)),
        notes: remarks.iter().map(ToString::to_string).collect(),
    }
}
