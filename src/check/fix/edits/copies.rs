//! Copies that are too shallow, made too seldom, missing, or put back by name only.

use super::{Kind, Repair};
use crate::check::fix::code::{Code, body_of, index_of, replace, rewritten};
use crate::check::program::Language;
use crate::check::syntax::Node;
use crate::check::syntax::collections::{Mutation, mutation_by};
use crate::check::syntax::forms::*;

/// `a = saved` only moves a name, so write the saved items into `a`.
pub fn written_back(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for one in code.assignments().filter(|one| one.node.kind().starts_with("assignment")) {
        let (target, saved) = (one.target.text(), one.value.text());
        let is_made_before =
            |name: &&Node| name.id < one.node.id && name.function() == one.node.function();
        let made = code.definitions_of(saved).iter().rfind(is_made_before);
        let Some((made, statement)) = made.zip(statement_of(one.node)) else { continue };
        let is_a_parameter = code.parameters_at(one.node).contains(&saved);
        let follows_a_call = statement.parent().is_some_and(|row| {
            row.parts().any(|earlier| earlier.id < statement.id && code.calls_a_search(earlier))
        });
        if !code.is_a_collection(target) || is_a_parameter || !follows_a_call {
            continue;
        }
        let is_made_once = one.node.around().any(|outer| outer.is(LOOPS) && !outer.holds(*made));
        let kind = if is_made_once { Kind::CopyMadeOnce } else { Kind::Rebinds };
        let with = |text: String| replace(one.node, text);
        match code.language {
            Language::Python => repairs.extend([
                kind.by([with(format!("{target}[:] = {saved}"))]),
                kind.by([with(format!("{target}[:] = {}", rows_copied(saved)))]),
            ]),
            Language::Java => repairs.extend([
                kind.by([with(format!(
                    "System.arraycopy({saved}, 0, {target}, 0, {saved}.length)"
                ))]),
                kind.by([code.instead_of(statement, &rows_cloned(code, target, saved))]),
            ]),
            _ => {
                let copy = with(format!("memcpy({target}, {saved}, sizeof({saved}))"));
                let size = made.parent().and_then(|declarator| declarator.part(&["size"]));
                let by_items =
                    |size: Node| format!("std::copy({saved}, {saved} + {}, {target})", size.text());
                repairs.extend(size.map(|size| kind.by([with(by_items(size))])));
                if code.holds_only_bytes(*made) {
                    repairs.push(kind.by(code.include("string").into_iter().chain([copy])));
                }
            }
        }
    }
    repairs
}

/// Copies the rows too.
pub fn deeper(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for node in code.nodes() {
        let original = copied_by(node).map(Node::text);
        if code.is_python() {
            let (deep, apart) = (original.map(rows_copied), rows_made_one_by_one(node));
            repairs.extend(deep.map(|deep| Kind::ShallowCopy.by([replace(node, deep)])));
            repairs.extend(apart.map(|apart| Kind::OneRowRepeated.by([replace(node, apart)])));
        }
        for one in assignments(node).into_iter().filter(|_| code.language == Language::Java) {
            let Some(statement) = statement_of(node) else { continue };
            let rows = copied_by(one.value)
                .map(|original| rows_cloned(code, one.target.text(), original.text()));
            repairs.extend(rows.map(|rows| Kind::ShallowCopy.by(code.after(statement, &rows))));
        }
        for one in assignments(node).into_iter().filter(takes_a_row) {
            let copy = copy_of(code, one.value.text());
            repairs.extend(copy.map(|copy| Kind::ShallowCopy.by([replace(one.value, copy)])));
        }
    }
    repairs
}

/// Moves a copy that is made just before a loop into that loop.
pub fn in_the_loop(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for one in code.assignments().filter(|one| one.target.is(&["identifier"])) {
        let is_a_collection = |name: Node| code.is_a_collection(name.text());
        let is_a_copy = copied_by(one.value).is_some()
            || (one.value.is(&["identifier"]) && is_a_collection(one.value))
            || (one.value.all().any(is_a_collection)
                && (one.value.is(&["list_comprehension"])
                    || called_name(one.value).to_lowercase().contains("copy")));
        let Some(copy) = statement_of(one.node).filter(|_| is_a_copy) else { continue };
        let later = copy
            .parent()
            .into_iter()
            .flat_map(Node::parts)
            .filter(|statement| statement.id > copy.id);
        let uses_it = |statement: &Node| mentions(*statement, one.target.text());
        let first_use = later.into_iter().find(uses_it).filter(|statement| statement.is(LOOPS));
        let place = first_use.and_then(|pass| body_of(pass).into_iter().find(uses_it));
        if let Some((place, removal)) = place.zip(code.remove(copy)) {
            let moved = code.before(place, &code.lifted(copy));
            repairs.push(Kind::CopyMadeOnce.by([removal].into_iter().chain(moved)));
        }
    }
    repairs
}

/// Copies a collection that is only given a second name, stored, or handed to the next call.
pub fn missing(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    let named = code.assignments().flat_map(|one| {
        match one.node.operator() == "+=" && one.value.is(&["list"]) {
            true => one.value.parts().next(),
            false => Some(one.value),
        }
    });
    let is_kept =
        |call: &Node| mutation_by(*call) == Some(Mutation::Push) || code.calls_a_search(*call);
    let handed = code.all_of(CALLS).filter(is_kept).flat_map(arguments);
    for argument in named.chain(handed).filter(|argument| {
        (argument.is(&["identifier"]) || argument.is(FIELDS))
            && code.is_a_collection(argument.text())
    }) {
        let name = argument.text();
        let copies = match code.language {
            Language::Python => {
                vec![format!("{name}[:]"), rows_copied(name), format!("{name}.copy()")]
            }
            Language::Java => vec![
                format!("{name}.clone()"),
                format!("new {}<>({name})", code.java_class("ArrayList")),
            ],
            _ => Vec::new(),
        };
        let is_saved =
            argument.around().take(2).any(|it| mutation_by(it).is_some() || it.is(&["list"]));
        let kind = if is_saved { Kind::SavedWithNoCopy } else { Kind::NoCopy };
        repairs.extend(copies.into_iter().map(|copy| kind.by([replace(argument, copy)])));
    }
    for reference in
        code.all_of(&["reference_declarator"]).filter(|&node| code.is_in_a_search(node))
    {
        let name = reference.text().trim_start_matches('&');
        let space =
            if reference.before_on_its_line().ends_with(' ') { name.trim_start() } else { name };
        if code.is_a_collection(name.trim()) {
            repairs.push(Kind::NoCopy.by([replace(reference, space)]));
        }
    }
    repairs
}

/// A list that is sorted only to be saved is sorted as a copy.
pub fn sorted_apart(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    let Some(copy) = code.new_name(&["in_order", "ordered"]) else { return repairs };
    let sorts =
        code.all_of(CALLS).filter(|&it| called_name(it) == "sort" && code.is_in_a_search(it));
    for (call, sort) in sorts.filter_map(|call| Some((call, statement_of(call)?))) {
        let is_sorted =
            |name: &Node| code.is_a_collection(name.text()) && code.is_a_variable(name.text());
        let Some(list) = call.all().find(is_sorted).map(Node::text) else { continue };
        let later = sort.parent().into_iter().flat_map(Node::parts).filter(|it| it.id > sort.id);
        let uses = later.flat_map(Node::all).filter(|it| it.text() == list);
        let sorting = rewritten(sort, &[(list, copy)]);
        let made = match code.language {
            Language::Python if arguments(call).next().is_none() => {
                format!("{copy} = sorted({list})")
            }
            Language::Java => {
                format!("var {copy} = new {}<>({list});\n{sorting}", code.java_class("ArrayList"))
            }
            Language::Cpp => format!("auto {copy} = {list};\n{sorting}"),
            _ => continue,
        };
        let edits = uses.map(|it| replace(it, copy)).chain([code.instead_of(sort, &made)]);
        repairs.push(Kind::SortsThePath.by(edits));
    }
    repairs
}

/// What `node` is a copy of, whether a shallow one or a deep one.
pub fn original_of(node: Node) -> Option<Node> {
    let of_rows = || {
        let (row, clause) = node.parts().next().zip(node.parts().nth(1))?;
        copied_by(row).and(clause.part(&["right"])).filter(|_| node.is(&["list_comprehension"]))
    };
    let is_made_from = node.is(&["object_creation_expression"])
        || (node.is(CALLS) && ["deepcopy", "set"].contains(&called_name(node)));
    let made_from = arguments(node).next().filter(|it| is_made_from && it.is(&["identifier"]));
    made_from.or_else(of_rows).or_else(|| copied_by(node))
}

/// The `a` of `a[:]`, `a.copy()`, `list(a)`, `a.clone()` and the like.
fn copied_by(node: Node) -> Option<Node> {
    if node.is(&["list_comprehension"]) {
        let (item, clause) = node.parts().next().zip(node.parts().nth(1))?;
        return clause
            .part(&["right"])
            .filter(|_| clause.part(&["left"]).is_some_and(|left| left.text() == item.text()));
    }
    if index_of(node).is_some_and(|index| index.text() == ":") {
        return base(node).filter(|_| node.field() != "left");
    }
    let is_a_copy =
        node.is(CALLS) && ["copy", "list", "clone", "copyOf"].contains(&called_name(node));
    arguments(node).next().or(receiver(node)).filter(|original| is_a_copy && !original.is(CALLS))
}

/// Whether it is `copy[row] = grid[row]`.
fn takes_a_row(one: &Assignment) -> bool {
    let [target, value] = [one.target, one.value].map(|side| index_of(side).map(Node::text));
    target.is_some() && target == value
}

fn copy_of(code: &Code, row: &str) -> Option<String> {
    match code.language {
        Language::Python => Some(format!("{row}[:]")),
        Language::Java => Some(format!("{row}.clone()")),
        _ => None,
    }
}

fn rows_copied(grid: &str) -> String {
    format!("[row[:] for row in {grid}]")
}

fn rows_cloned(code: &Code, copy: &str, grid: &str) -> String {
    let row =
        ["row", "r", "line"].into_iter().find(|name| !code.is_a_variable(name)).unwrap_or("index");
    format!(
        "for (int {row} = 0; {row} < {grid}.length; {row}++) {copy}[{row}] = {grid}[{row}].clone();"
    )
}

/// `[[0] * m] * n` holds one row `n` times.
fn rows_made_one_by_one(node: Node) -> Option<String> {
    let (list, times) = node.part(&["left"]).zip(node.part(&["right"]))?;
    let row = list
        .parts()
        .next()
        .filter(|row| list.is(&["list"]) && row.all().any(|part| part.is(&["list"])))?;
    let times = without_brackets(times).text();
    (node.operator() == "*").then(|| format!("[{} for _ in range({times})]", row.text()))
}
