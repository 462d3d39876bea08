//! Finds where an entry of a learner's table was typed in.

use std::collections::BTreeSet;

use super::expression::Expression;
use super::forms::{Assignment, CALLS, LISTS, arguments, assignments, called_name, root_of};
use super::languages::dialect;
use super::tree::Node;
use super::value::{Place, Variables};
use crate::check::program::Source;

/// The line where this value of `entry` was typed, or else the only one that can have computed it.
pub fn line_of_entry(source: &Source, entry: &Place, value: i64) -> Option<usize> {
    let tree = dialect(source.language)?.parse(&source.text)?;
    let table =
        entry.keys.iter().rfind(|key| key.starts_with(char::is_alphabetic)).unwrap_or(&entry.name);
    let (mut exact, mut computing) = (None, BTreeSet::new());
    for one in tree.root().all().flat_map(writes) {
        let target =
            Expression::of(one.target).and_then(|expression| expression.access(&Variables::new()));
        let Some(mut target) = target.map(|access| access.place().clone()) else {
            // Its index is a variable, so it may be any entry.
            let is_this_table = one.target.all().any(|part| part.text() == table);
            computing.extend(is_this_table.then(|| one.node.line()));
            continue;
        };
        // A class's table is written by its bare name, and read through an object.
        if let Some(last) = entry.keys.iter().rposition(|key| key == root_of(one.target).text()) {
            target = Place {
                name: entry.name.clone(),
                keys: [&entry.keys[..=last], &target.keys].concat(),
            };
        }
        let Some(keys) =
            entry.keys.strip_prefix(&target.keys[..]).filter(|_| target.name == entry.name)
        else {
            continue;
        };
        // `a[1] = a[2] = 7`
        let given =
            std::iter::successors(Some(one.value), |&node| Some(assignments(node).first()?.value));
        let typed = keys.iter().try_fold(given.last()?, |whole, key| item(whole, key, value));
        if let Some(typed) = typed.filter(|typed| typed.text().parse() == Ok(value)) {
            exact = Some(typed.line());
        } else if typed.is_some() || !is_blank(one.value) {
            computing.insert(one.node.line());
        }
    }
    exact.or(computing.first().copied().filter(|_| computing.len() == 1))
}

/// Assignments, and Java's `table.put(key, value)`. A constructor only passes on what it is given.
fn writes(node: Node) -> Vec<Assignment> {
    if node.is(CALLS)
        && called_name(node) == "put"
        && let Some(value) = arguments(node).nth(1)
    {
        return vec![Assignment { node, target: node, value }];
    }
    let mut all = assignments(node);
    all.retain(|one| {
        !one.value.is(&["identifier"])
            || !node.function().is_some_and(|function| function.is(&["constructor_declaration"]))
    });
    all
}

/// As `[]`, `{0}`, `[0] * 33` and `new int[33]` are. What it holds later comes from elsewhere.
fn is_blank(value: Node) -> bool {
    !value.all().any(|part| part.is(CALLS) || (part.is(LISTS) && part.parts().count() > 1))
}

fn item<'a>(list: Node<'a>, key: &str, value: i64) -> Option<Node<'a>> {
    // A field of `Node(20, 40)` is the argument that has its value.
    if key.starts_with(char::is_alphabetic) {
        return arguments(list).chain(list.parts()).find(|item| item.text().parse() == Ok(value));
    }
    if list.is(&["dictionary"]) {
        let is_it =
            |pair: &Node| pair.part(&["key"]).is_some_and(|typed_key| typed_key.text() == key);
        return list.parts().find(is_it)?.part(&["value"]);
    }
    // Java may write `new int[] {...}`.
    let list = if list.is(&["array_creation_expression"]) { list.part(&["value"])? } else { list };
    list.parts().nth(key.parse().ok()?).filter(|_| list.is(LISTS))
}
