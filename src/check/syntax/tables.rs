//! Finds where an entry of a learner's table was typed in.

use super::expression::Expression;
use super::forms::{NUMBERS, assignments, root_of};
use super::languages::dialect;
use super::tree::{Node, Tree};
use super::value::{Place, Variables};
use crate::check::program::Source;

const LISTS: &[&str] = &["list", "tuple", "initializer_list", "array_initializer"];

/// The line that gives `entry` this value, or else the one that begins its table.
pub fn line_of_entry(source: &Source, entry: &Place, value: i64) -> Option<usize> {
    let tree = Tree::parse(&source.text, dialect(source.language)?)?;
    let table =
        entry.keys.iter().rfind(|key| key.starts_with(char::is_alphabetic)).unwrap_or(&entry.name);
    let (mut exact, mut whole) = (None, None);
    for one in tree.root().all().flat_map(assignments) {
        let target = Expression::of(one.target).and_then(|own| own.access(&Variables::new()));
        let Some(mut target) = target.map(|access| access.place().clone()) else { continue };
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
        let typed = keys.iter().try_fold(given.last()?, |list, key| item(list, key));
        if let Some(typed) = typed.filter(|typed| typed.text().parse() == Ok(value)) {
            exact = Some(typed.line());
        } else if one.target.text().ends_with(table.as_str()) {
            whole = whole.or(Some(one.node.line()));
        }
    }
    exact.or(whole)
}

fn item<'a>(list: Node<'a>, key: &str) -> Option<Node<'a>> {
    if list.is(&["dictionary"]) {
        let is_it = |pair: &Node| {
            pair.part(&["key"]).is_some_and(|own| own.is(NUMBERS) && own.text() == key)
        };
        return list.parts().find(is_it)?.part(&["value"]);
    }
    // Java may write `new int[] {...}`.
    let list = if list.is(&["array_creation_expression"]) { list.part(&["value"])? } else { list };
    list.parts().nth(key.parse().ok()?).filter(|_| list.is(LISTS))
}
