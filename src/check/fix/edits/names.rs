//! Slips of a name: another variable was meant, or a variable and not a number.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Kind, Repair};
use crate::check::fix::code::{
    Code, changed_by, counting, distinct, head_of, index_of, is_in_a_table, number, replace,
};
use crate::check::syntax::Node;
use crate::check::syntax::forms::*;

/// So many other variables are tried in place of each.
const MOST_OTHERS: usize = 12;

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
        // `i == i - 1` would only switch the test off.
        let [first, second] = sides.map(|side| index_of(side).unwrap_or(side));
        let are_apart = !mentions(first, second.text()) && !mentions(second, first.text());
        edits.into_iter().collect::<Option<Vec<_>>>().filter(|_| left == right && are_apart)
    };
    let all = code.comparisons(code.survey.root);
    all.iter()
        .filter_map(|one| unwrapped([one.left, one.right]))
        .map(|edits| Kind::ValueForPlace.by(edits))
        .collect()
}

/// Marks an item by its index and not by its value, which another item may have too.
pub fn place_for_value(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for pass in code.nodes().filter_map(counting) {
        let is_an_item = |it: &Node| index_of(*it).is_some_and(|it| it.text() == pass.counter);
        let items = Vec::from_iter(pass.node.all().filter(is_an_item));
        // The collection that an item is a key of.
        let keyed = |item: Node<'_>| {
            let outer = item.around().find(|it| !it.kind().ends_with("argument_list"))?;
            let holder = match outer.operator() {
                "in" | "not in" => outer.parts().last().filter(|it| *it != item),
                _ if index_of(outer) == Some(item) => base(outer),
                _ => receiver(outer).filter(|_| outer.is(CALLS)),
            };
            holder.map(|it| it.text().to_string())
        };
        for holder in distinct(items.iter().filter_map(|&item| keyed(item))) {
            let keys = items.iter().filter(|&&item| keyed(item).as_ref() == Some(&holder));
            repairs.push(Kind::ValueForPlace.by(keys.map(|&key| replace(key, pass.counter))));
        }
        let bits = items.iter().filter(|it| it.parent().is_some_and(|it| it.operator() == "&"));
        let bit = format!("(1 << {})", pass.counter);
        repairs.extend(bits.map(|&item| Kind::ValueForPlace.by([replace(item, &bit)])));
    }
    // In Python, `x in chosen` asks instead whether every `x` has been taken.
    for test in code.operations(code.survey.root).iter().filter(|it| it.operator.ends_with("in")) {
        let over =
            test.node.around().find(|it| it.is(LOOPS)).and_then(|pass| pass.part(&["right"]));
        let Some(all) = base(test.left).or(over.filter(|it| it.is(&["identifier"]))) else {
            continue;
        };
        let (item, sign) = (test.left.text(), if test.operator == "in" { "==" } else { "<" });
        let counted =
            format!("{}.count({item}) {sign} {}.count({item})", test.right.text(), all.text());
        repairs.push(Kind::ValueForPlace.by([replace(test.node, counted)]));
    }
    repairs
}

/// A variable that nothing reads was meant for somewhere. It takes the place of a number or a name.
pub fn unused(code: &Code) -> Vec<Repair> {
    let (uses, mut edits) = (code.uses(), Vec::new());
    for made in
        code.definitions().filter(|made| !made.text().starts_with('_') && made.text() != "self")
    {
        let name = made.text();
        let scope = made
            .around()
            .find(|it| head_of(*it).is_some_and(|head| head.holds(made)) && it.is(LOOPS));
        let scope = scope.and_then(|pass| pass.part(&["body"])).or(made.function());
        let Some(scope) =
            scope.filter(|&it| !uses.iter().any(|used| used.text() == name && it.holds(*used)))
        else {
            continue;
        };
        let is_like = |it: &Node| {
            number(*it).is_some()
                || (uses.contains(it)
                    && code.is_a_collection(it.text()) == code.is_a_collection(name))
        };
        let places = scope.all().filter(|it| it.id > made.id).filter(is_like).take(MOST_OTHERS * 2);
        edits.extend(places.map(|place| replace(place, name)));
    }
    edits.into_iter().map(|edit| Kind::UnusedVariable.by([edit])).collect()
}

/// The same slip twice on one line, as `r1` and `r2` for `c1` and `c2`.
pub fn twins(code: &Code) -> Vec<Repair> {
    let (uses, mut repairs) = (code.uses(), Vec::new());
    for line in uses.chunk_by(|one, next| one.line() == next.line()) {
        let known = code.known_at(line[0]);
        let letters = |name: &str, other: &str| {
            let mut differing = name.chars().zip(other.chars()).filter(|(old, new)| old != new);
            differing.next().filter(|_| {
                name.len() == other.len() && name.len() > 1 && differing.next().is_none()
            })
        };
        let slips = line
            .iter()
            .flat_map(|name| known.iter().filter_map(|other| letters(name.text(), other)));
        for slip in distinct(slips) {
            let twin = |name: &Node| {
                let twin = known.iter().find(|other| letters(name.text(), other) == Some(slip))?;
                Some(replace(*name, *twin))
            };
            let edits = Vec::from_iter(line.iter().filter_map(twin));
            repairs.extend((edits.len() > 1).then(|| Kind::OtherVariable.by(edits)));
        }
    }
    repairs
}

/// Two names that stand side by side change places.
pub fn swapped(code: &Code) -> Vec<Repair> {
    let mut pairs = Vec::new();
    for node in code.nodes() {
        let is_ours = node
            .parent()
            .is_some_and(|call| code.survey.callee(call).is_some() || called_name(call) == "scanf");
        if node.is(&["pattern_list", "tuple_pattern"]) || (node.is(&["argument_list"]) && is_ours) {
            // An argument that has its parameter's name is where it was meant to be.
            let handed = node.parent().map(|call| code.handed(call)).unwrap_or_default();
            let is_meant = |it: &Node| handed.contains(&(it.text(), *it));
            let neighbours = node.parts().zip(node.parts().skip(1));
            pairs.extend(neighbours.filter(|(one, other)| !(is_meant(one) && is_meant(other))));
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
