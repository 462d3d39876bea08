//! State that is set once, though each pass of a loop or each call needs it afresh.

use super::{Kind, Repair};
use crate::check::fix::code::{Code, body_of, changed_by, prints, reads_input, type_of};
use crate::check::program::Language;
use crate::check::syntax::forms::*;
use crate::check::syntax::{Edit, Node};

pub fn missing(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for repeated in code.nodes().filter(|&node| is_repeated(code, node)) {
        let body = body_of(repeated);
        let reached: Vec<Node> =
            body.iter().flat_map(|&statement| code.survey.with_helpers(statement)).collect();
        let changed: Vec<Node> =
            reached.iter().flat_map(|&region| changed_by(region)).map(root_of).collect();
        let is_a_case = reached.iter().any(|&region| reads_input(region))
            && reached.iter().any(|region| region.all().any(prints));
        let kind = if is_a_case { Kind::LeftFromLastCase } else { Kind::NotReset };
        for made in
            code.definitions().filter(|&made| !reached.iter().any(|region| region.holds(made)))
        {
            let name = made.text();
            let uses_it = |region: &Node| {
                code.survey.with_helpers(*region).into_iter().any(|region| mentions(region, name))
            };
            let is_visible = made.function().is_none_or(|function| function.holds(repeated));
            if !is_visible || !changed.iter().any(|target| target.text() == name) {
                continue;
            }
            let Some(first_use) = body.iter().copied().find(uses_it) else { continue };
            for (reset, include) in resets(code, made, first_use) {
                let reset = code.before(first_use, &code.statement(&reset));
                repairs.push(kind.by(include.into_iter().chain(reset)));
            }
        }
    }
    repairs.sort_by_key(|repair| repair.kind);
    repairs
}

/// A loop, or a function that is called again and again. In a search, state is undone instead.
fn is_repeated(code: &Code, node: Node) -> bool {
    let is_again =
        |call: Node| code.is_in_a_search(call) || call.around().any(|outer| outer.is(LOOPS));
    let Some(function) = code.survey.functions.iter().position(|function| function.node == node)
    else {
        return node.is(LOOPS) && !code.is_in_a_search(node);
    };
    let mut calls = code.nodes().filter(|&call| code.survey.callee(call) == Some(function));
    !code.is_in_a_search(code.survey.functions[function].body) && calls.any(is_again)
}

/// Each way to give a variable its first value again, with the `#include` that it needs.
fn resets(code: &Code, made: Node, place: Node) -> Vec<(String, Option<Edit>)> {
    let name = made.text();
    let first = made.around().flat_map(assignments).find(|one| one.target == made);
    let value = first.map(|one| one.value);
    if value.is_some_and(reads_input) || (code.is_python() && value.is_none()) {
        return Vec::new();
    }
    let dimensions = made.around().filter(|outer| outer.is(&["array_declarator"])).count();
    let is_out_of_reach = code.is_python() && made.function() != place.function();
    let reset = match value.map(Node::text) {
        _ if dimensions > 0 && code.holds_only_bytes(made) => {
            return vec![(format!("memset({name}, 0, sizeof({name}))"), code.include("string"))];
        }
        _ if dimensions > 0 => {
            let each_item = match dimensions {
                1 => format!("for (auto &item : {name})"),
                _ => format!("for (auto &row : {name}) for (auto &item : row)"),
            };
            // A `queue` has no `clear`.
            let ways = ["item.clear()", "item = {}"];
            return Vec::from(ways.map(|emptied| (format!("{each_item} {emptied}"), None)));
        }
        Some("[]" | "set()" | "{}" | "deque()") if is_out_of_reach => format!("{name}.clear()"),
        Some(value) if is_out_of_reach && code.is_a_collection(name) => {
            format!("{name}[:] = {value}")
        }
        Some(value) => format!("{name} = {value}"),
        None if code.language == Language::Java && code.is_a_collection(name) => {
            let made_later = code.assignments().find(|one| one.target.text() == name);
            let Some(one) = made_later else { return Vec::new() };
            format!("{name} = {}", one.value.text())
        }
        None if code.is_a_collection(name) => format!("{name}.clear()"),
        None if type_of(made).starts_with("bool") => format!("{name} = false"),
        None => format!("{name} = 0"),
    };
    vec![(reset, None)]
}
