//! State that is set once, though each pass of a loop or each call needs it afresh.

use super::{Kind, Repair};
use crate::check::fix::code::{
    Code, body_of, changed_by, distinct, insert, prints, reads_input, replace, top_of, type_of,
};
use crate::check::program::{Language, regex};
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
        let is_a_case = Some(repeated) == code.entry()
            || (reached.iter().any(|&region| reads_input(region))
                && reached.iter().any(|region| region.all().any(prints)));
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
    Some(node) == code.entry()
        || (!code.is_in_a_search(code.survey.functions[function].body) && calls.any(is_again))
}

/// An attribute of a Python class is made once, for all its objects.
pub fn class_attribute(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    let class_of = |one: &Assignment<'_>| {
        one.node.around().nth(2).is_some_and(|it| it.is(&["class_definition"]))
    };
    let tops = code.first_calls().into_iter().filter_map(Node::function).chain(code.entry());
    for top in distinct(tops).into_iter().filter_map(top_of) {
        let mut all = Vec::new();
        for one in code.assignments().filter(class_of) {
            let is_it = |it: &Node| {
                it.part(&["attribute"]).is_some_and(|it| it.text() == one.target.text())
            };
            let changed = changed_by(code.survey.root).into_iter().flat_map(Node::all).find(is_it);
            all.extend(changed.map(|it| format!("{} = {}", it.text(), one.value.text())));
        }
        let resets = all.iter().cloned().chain((all.len() > 1).then(|| all.join("\n")));
        repairs.extend(resets.map(|reset| Kind::LeftFromLastCase.by(code.before(top, &reset))));
    }
    repairs
}

/// A default argument in Python is made once too. The function makes a new one in its place.
pub fn default_argument(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for parameter in code.all_of(&["default_parameter", "typed_default_parameter"]) {
        let Some((name, value)) = parameter.part(&["name"]).zip(parameter.part(&["value"])) else {
            continue;
        };
        let function = parameter.function().filter(|_| value.is(&["list", "dictionary", "call"]));
        let Some((function, top)) = function.and_then(|it| Some((it, top_of(it)?))) else {
            continue;
        };
        let (name, new) = (name.text(), value.text());
        let made = code.guard(&format!("{name} is None"), &format!("{name} = {new}"), top);
        let mut edits = [vec![replace(value, "None")], code.before(top, &made)].concat();
        // A call that leaves it out has shared it so far, and must go on doing so.
        let is_without = |call: &Node| !arguments(*call).any(|it| mentions(it, name));
        let lasts = code
            .search_calls(function)
            .into_iter()
            .filter(is_without)
            .filter_map(|it| arguments(it).last());
        edits.extend(lasts.map(|last| insert(last.span().end, format!(", {name}={name}"))));
        repairs.push(Kind::LeftFromLastCase.by(edits));
    }
    repairs
}

/// A static field of Java or C++ need not be one, where each case gets a new object.
pub fn static_field(code: &Code) -> Vec<Repair> {
    let fields = code.all_of(&["field_declaration"]).filter(|_| code.entry().is_some());
    let removal = |field: Node| {
        let word = regex(r"^(\w+\s+)?(static\s+)").captures(field.text())?.get(2)?.range();
        let start = field.span().start;
        Some(Edit { span: start + word.start..start + word.end, text: String::new() })
    };
    let each = Vec::from_iter(fields.filter_map(removal));
    let alone = each.iter().map(|edit| vec![edit.clone()]);
    alone.chain([each.clone()]).map(|edits| Kind::LeftFromLastCase.by(edits)).collect()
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
