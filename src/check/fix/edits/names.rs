//! Slips of a name: another variable was meant, or a variable and not a number.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Kind, Repair};
use crate::check::fix::code::{
    Code, changed_by, distinct, head_of, index_of, is_in_a_table, number, replace,
};
use crate::check::syntax::Node;
use crate::check::syntax::forms::*;

/// So many other variables are tried in place of each.
const MOST_OTHERS: usize = 12;

/// A number gives way to one that the input gives: in one place, and then in all.
pub fn size_typed_in(code: &Code) -> Vec<Repair> {
    let is_a_size = |literal: &Node| {
        number(*literal).is_some_and(|value| value > 1)
            && !literal.around().any(|outer| outer.is(LISTS) && outer.parts().count() > 1)
    };
    let numbers: Vec<Node> =
        code.nodes().filter(is_a_size).filter(|literal| literal.field() != "size").collect();
    // The 3 of `range(3)` may be meant as 4. Where all inputs have the size 4, that size passes too.
    let one_more =
        |&literal: &Node| Some(replace(literal, number(literal)?.checked_add(1)?.to_string()));
    let mut repairs =
        Vec::from_iter(numbers.iter().filter_map(one_more).map(|edit| Kind::OneOff.by([edit])));
    for size in code.read_in() {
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

/// `items[i]` becomes `items[chosen[i]]`, where a search fills `chosen`.
pub fn position_for_item(code: &Code) -> Vec<Repair> {
    let changed = code
        .survey
        .functions
        .iter()
        .filter(|function| code.is_in_a_search(function.body))
        .flat_map(|function| changed_by(function.body));
    let selections = distinct(
        changed.map(|target| root_of(target).text()).filter(|name| code.is_a_collection(name)),
    );
    let mut repairs = Vec::new();
    for selection in selections {
        let is_a_position = |name: &Node| {
            let is_counted =
                |pass: Node| counter_of(pass) == Some(name.text()) && !code.calls_a_search(pass);
            let parent = name.parent().map(|outer| {
                if outer.is(&["subscript_argument_list"]) {
                    outer.parent().unwrap_or(outer)
                } else {
                    outer
                }
            });
            let indexes_another = parent.is_some_and(|subscript| {
                index_of(subscript) == Some(*name) && root_of(subscript).text() != selection
            });
            indexes_another && name.around().any(is_counted) && code.is_known_at(selection, *name)
        };
        let positions: Vec<Node> = code.uses().into_iter().filter(is_a_position).collect();
        let item =
            |position: &Node| replace(*position, format!("{selection}[{}]", position.text()));
        // All in one statement first, since one alone would leave the same slip beside it.
        let holders = positions.iter().flat_map(|position| {
            position
                .around()
                .filter(|outer| outer.kind().ends_with("statement") || outer.is(DECLARATIONS))
        });
        for holder in distinct(holders) {
            repairs.push(
                Kind::PositionForItem
                    .by(positions.iter().filter(|position| holder.holds(**position)).map(item)),
            );
        }
        repairs.extend(positions.iter().map(|position| Kind::PositionForItem.by([item(position)])));
    }
    repairs
}

fn counter_of(pass: Node<'_>) -> Option<&str> {
    let in_a_comprehension = || pass.parts().find(|part| part.is(&["for_in_clause"]));
    let counting =
        Some(pass).filter(|part| part.is(&["for_statement"])).or_else(in_a_comprehension)?;
    head_of(counting)?.all().find(|part| part.is(&["identifier"])).map(Node::text)
}

/// `score[a] == score[b]` becomes `a == b`.
pub fn value_for_place(code: &Code) -> Vec<Repair> {
    let unwrapped = |sides: [Node; 2]| {
        let [left, right] = sides.map(|side| base(side).map(Node::text));
        let edits = sides.map(|side| Some(replace(side, index_of(side)?.text())));
        edits.into_iter().collect::<Option<Vec<_>>>().filter(|_| left == right)
    };
    let all = code.comparisons(code.survey.root);
    all.iter()
        .filter_map(|one| unwrapped([one.left, one.right]))
        .map(|edits| Kind::ValueForPlace.by(edits))
        .collect()
}

/// Two names that stand side by side change places.
pub fn swapped(code: &Code) -> Vec<Repair> {
    let mut pairs = Vec::new();
    for node in code.nodes() {
        let is_ours = node
            .parent()
            .is_some_and(|call| code.survey.callee(call).is_some() || called_name(call) == "scanf");
        if node.is(&["pattern_list", "tuple_pattern"]) || (node.is(&["argument_list"]) && is_ours) {
            pairs.extend(node.parts().zip(node.parts().skip(1)));
        }
        // `cin >> a >> b`, and `grid[a][b]`.
        let read_into = |operation: Node<'_>| operation.operator() == ">>";
        let inner =
            node.part(&["left"]).filter(|&operation| read_into(operation) && read_into(node));
        pairs.extend(
            inner.and_then(|operation| operation.part(&["right"])).zip(node.part(&["right"])),
        );
        pairs.extend(base(node).and_then(index_of).zip(index_of(node)));
    }
    let swap = |(one, other): (Node, Node)| {
        Kind::SwappedNames.by([replace(one, other.text()), replace(other, one.text())])
    };
    pairs.into_iter().filter(|(one, other)| one.text() != other.text()).map(swap).collect()
}

/// Another variable in place of a variable, or a parameter in place of a number. The likeliest
/// has a similar name, stands close by, or is hardly used.
pub fn another(code: &Code) -> Vec<Repair> {
    let uses = code.uses();
    let mut times_used: HashMap<&str, usize> = HashMap::new();
    for name in &uses {
        *times_used.entry(name.text()).or_default() += 1;
    }
    let numbers = code.nodes().filter(|&node| {
        number(node).is_some() && !is_in_a_table(node) && node.function().is_some()
    });
    let mut ranked = Vec::new();
    for place in uses.iter().copied().chain(numbers) {
        let (written, statement) = (
            place.text(),
            place.around().find(|outer| {
                outer.line() == place.line() && outer.parent().is_some_and(|row| row.is(ROWS))
            }),
        );
        let likelihood = |other: &str| {
            let is_close = statement.is_some_and(|statement| mentions(statement, other));
            let is_local = code.definitions_of(other).iter().any(|name| name.function().is_some());
            let is_hardly_used = times_used.get(other).is_none_or(|&times| times < 2);
            (10.0 * strsim::jaro(written, other)) as usize
                + 3 * usize::from(is_close)
                + 2 * usize::from(is_hardly_used)
                + usize::from(is_local)
        };
        let mut others =
            if number(place).is_some() { code.parameters_at(place) } else { code.known_at(place) };
        others.retain(|&other| {
            other != written
                && other != "_"
                && code.is_a_collection(other) == code.is_a_collection(written)
        });
        let mut others: Vec<_> =
            others.into_iter().map(|other| (Reverse(likelihood(other)), other)).collect();
        others.sort();
        ranked.extend(
            others.into_iter().take(MOST_OTHERS).map(|(rank, other)| (rank, replace(place, other))),
        );
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, edit)| Kind::OtherVariable.by([edit])).collect()
}
