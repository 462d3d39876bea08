//! A number that is typed in, where the input gives the value.

use super::inverse::is_plain;
use super::{Kind, Repair};
use crate::check::fix::code::{COMPARISONS, Code, distinct, number, replace};
use crate::check::syntax::forms::*;
use crate::check::syntax::{Edit, Node};

fn raised(literal: Node, by: fn(i64) -> i64) -> Option<Edit> {
    Some(replace(literal, by(number(literal).filter(|&value| value > 1)?).to_string()))
}

/// If one of these passes, the number is only a limit, and to raise it by one is no fix either.
pub fn probes(literal: Node) -> Vec<Repair> {
    let steps: [fn(i64) -> i64; 2] = [|it| it.saturating_add(2), |it| it.saturating_mul(10)];
    steps.into_iter().filter_map(|by| Some(Kind::LimitRaised.by([raised(literal, by)?]))).collect()
}

pub fn raised_limits(code: &Code) -> Vec<Repair> {
    limits(code).into_iter().flat_map(probes).collect()
}

pub fn one_more(code: &Code) -> Vec<Repair> {
    let edits =
        limits(code).into_iter().filter_map(|limit| raised(limit, |it| it.saturating_add(1)));
    edits.map(|edit| Kind::OneMore.by([edit])).collect()
}

/// What may be a limit, if it is a number.
fn limits<'a>(code: &Code<'a>) -> Vec<Node<'a>> {
    let bounds = code.comparisons(code.survey.root).into_iter();
    let bounds = bounds.filter(|one| one.operator.starts_with(['<', '>']));
    let ranges = code.all_of(CALLS).filter(|&call| called_name(call) == "range");
    let constants =
        code.assignments().filter(|one| one.target.is(&["identifier"]) && is_plain(one));
    (bounds.flat_map(|one| [one.left, one.right]))
        .chain(ranges.filter_map(|call| arguments(call).take(2).last()))
        .chain(code.all_of(&["slice"]).filter_map(|slice| slice.parts().last()))
        .chain(constants.map(|one| one.value))
        .collect()
}

/// The sizes of each array, and then of all.
pub fn larger_arrays(code: &Code) -> Vec<Repair> {
    let is_a_size = |literal: &Node| {
        let is_repeated = |it: Node| it.operator() == "*" && it.parts().any(|it| it.is(&["list"]));
        literal.field() == "size"
            || literal.parent().is_some_and(|it| it.is(&["dimensions_expr"]) || is_repeated(it))
    };
    let sizes = Vec::from_iter(code.nodes().filter(is_a_size));
    let larger = |size: &Node| raised(*size, |it| it.saturating_add(2 + it / 2));
    let lines = sizes.chunk_by(|one, next| one.line() == next.line());
    lines
        .chain([&sizes[..]])
        .map(|sizes| Kind::ArrayEnlarged.by(sizes.iter().filter_map(larger)))
        .collect()
}

/// The numbers that may stand for a size of the input.
fn sizes<'a>(code: &Code<'a>) -> Vec<Node<'a>> {
    let is_a_size = |literal: &Node| {
        number(*literal).is_some_and(|value| value > 1)
            && !literal.around().any(|outer| outer.is(LISTS) && outer.parts().count() > 1)
    };
    code.nodes().filter(is_a_size).filter(|literal| literal.field() != "size").collect()
}

/// A number gives way to one that the input gives: in one place, and then in all.
pub fn size_typed_in(code: &Code) -> Vec<Repair> {
    let numbers = sizes(code);
    // The 3 of `range(3)` may be meant as 4. Where all inputs have the size 4, that size passes too.
    let one_more = numbers.iter().filter_map(|&literal| raised(literal, |it| it.saturating_add(1)));
    let mut repairs = Vec::from_iter(one_more.map(|edit| Kind::OneOff.by([edit])));
    let given =
        code.entry().into_iter().flat_map(|entry| code.parameters_of(entry)).map(Node::text);
    for size in code.read_in().into_iter().chain(given.filter(|name| !code.is_a_collection(name))) {
        let places: Vec<Node> =
            numbers.iter().copied().filter(|&literal| code.is_known_at(size, literal)).collect();
        repairs
            .extend(places.iter().map(|&literal| Kind::SizeTypedIn.by([replace(literal, size)])));
        for value in distinct(places.iter().map(|literal| literal.text())) {
            let alike = places.iter().filter(|literal| literal.text() == value);
            repairs.push(Kind::SizeTypedIn.by(alike.map(|&literal| replace(literal, size))));
        }
    }
    repairs
}

/// The number at which a loop or a test ends gives way to the length of a list.
pub fn length_typed_in(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    let is_an_end = |literal: &Node| {
        let mut around = literal.around().take(2);
        around.any(|it| called_name(it) == "range")
            || literal.parent().is_some_and(|it| COMPARISONS.contains(&it.operator()))
    };
    for literal in sizes(code).into_iter().filter(is_an_end) {
        let mut lists = code.known_at(literal);
        lists.retain(|list| {
            code.is_a_collection(list) && !code.searches().any(|it| code.changes(it, list))
        });
        let lengths = lists.into_iter().flat_map(|list| code.lengths(list));
        repairs.extend(lengths.map(|length| Kind::SizeTypedIn.by([replace(literal, length)])));
    }
    repairs
}

/// A Python table that a search fills becomes a dictionary, which takes any index, a negative one too.
pub fn table_of_any_size(code: &Code) -> Vec<Repair> {
    fn filling(table: Node) -> Option<String> {
        let item = match table.parts().find(|it| it.is(&["list"])) {
            Some(list) if table.operator() == "*" => list.parts().next()?,
            _ => table.parts().next().filter(|_| table.is(&["list_comprehension"]))?,
        };
        Some(format!("defaultdict(lambda: {})", filling(item).unwrap_or(item.text().into())))
    }
    let mut repairs = Vec::new();
    for one in code.assignments() {
        let is_filled = code.searches().any(|search| code.changes(search, one.target.text()));
        let Some(table) = filling(one.value).filter(|_| is_filled) else { continue };
        let import = statement_of(one.node).filter(|_| code.entry().is_none());
        let import = import.map(|it| code.before(it, "from collections import defaultdict"));
        repairs.push(
            Kind::TableOfAnySize
                .by([import.unwrap_or_default(), vec![replace(one.value, table)]].concat()),
        );
    }
    repairs
}
