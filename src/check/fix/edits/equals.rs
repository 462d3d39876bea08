//! Equal values: to sort them side by side, and to try only the first of them in each place.

use super::{Kind, Repair};
use crate::check::fix::code::{
    Code, Counting, Operation, body_of, holder_in_a_row, index_of, indexed_by, reads_as, replace,
    top_of,
};
use crate::check::program::{Language, regex};
use crate::check::syntax::forms::*;
use crate::check::syntax::{Edit, Node};

/// Sorts each argument of a function that relies on their order.
pub fn unsorted_argument(code: &Code) -> Vec<Repair> {
    if_it_relies_on_order(code, sorts_of_arguments(code))
}

/// The same for a whole program. It is less sure which list is meant, so this is tried later.
pub fn unsorted_input(code: &Code) -> Vec<Repair> {
    if_it_relies_on_order(code, sorts_before_the_search(code))
}

fn if_it_relies_on_order(code: &Code, sorts: Vec<Vec<Edit>>) -> Vec<Repair> {
    if !relies_on_order(code) {
        return Vec::new();
    }
    sorts.into_iter().map(|edits| Kind::NotSorted.by(edits)).collect()
}

/// It compares neighbours, ends a loop at an item that is too large, or filters its results.
fn relies_on_order(code: &Code) -> bool {
    let root = code.survey.root;
    let filters = regex(r"\b(set|\w*Set|unordered_set|not in|contains|find|prev\w*|last)\b");
    let is_a_bound =
        |test: Node| code.comparisons(test).iter().any(|it| it.operator.starts_with(['<', '>']));
    let breaks = code
        .all_of(&["break_statement"])
        .filter_map(|it| condition_of(it.around().find(|it| it.is(IFS))?));
    let ends = code
        .all_of(LOOPS)
        .filter_map(condition_of)
        .filter(|it| it.all().any(|it| it.is(SUBSCRIPTS)));
    !neighbour_tests(code, root).is_empty()
        || breaks.chain(ends).any(is_a_bound)
        || filters.is_match(code.text)
}

fn sorts_of_arguments(code: &Code) -> Vec<Vec<Edit>> {
    let Some((entry, top)) = code.entry().and_then(|it| Some((it, top_of(it)?))) else {
        return Vec::new();
    };
    code.parameters_of(entry).into_iter().flat_map(|list| sorts(code, list.text(), top)).collect()
}

fn sorts_before_the_search(code: &Code) -> Vec<Vec<Edit>> {
    let mut all = Vec::new();
    for call in code.first_calls().into_iter().filter(|_| code.entry().is_none()) {
        let Some(place) = holder_in_a_row(call) else {
            continue;
        };
        let is_read = |list: &&str| {
            (code.is_a_collection(list) || mentions(call, list))
                && !code.searches().any(|search| code.changes(search, list))
        };
        all.extend(
            code.known_at(place).into_iter().filter(is_read).flat_map(|it| sorts(code, it, place)),
        );
    }
    all
}

/// The ways to sort `list` before `place`, or in place of a sorted copy that is thrown away.
fn sorts(code: &Code, list: &str, place: Node) -> Vec<Vec<Edit>> {
    let calls = match code.language {
        Language::Python => vec![format!("{list}.sort()")],
        Language::Java => ["Arrays", "Collections"]
            .map(|it| format!("{}.sort({list})", code.java_class(it)))
            .into(),
        Language::Cpp => {
            // What cannot be sorted fails inside a template, which costs a batch one more build.
            let Some(&made) = code.definitions_of(list).first() else { return Vec::new() };
            let declaration = made.around().find(|it| it.part(&["type"]).is_some());
            let spelled = declaration.map_or("", Node::text);
            match made.around().filter(|it| it.is(&["array_declarator"])).count() {
                _ if spelled.starts_with("const") => Vec::new(),
                0 => vec![format!("sort({list}.begin(), {list}.end())")],
                1 => code
                    .read_in()
                    .iter()
                    .map(|size| format!("sort({list}, {list} + {size})"))
                    .collect(),
                _ => Vec::new(),
            }
        }
        _ => Vec::new(),
    };
    let dropped = code
        .all_of(&["expression_statement"])
        .find(|it| reads_as(it.text(), &format!("sorted({list})")));
    let header = code.include_just("algorithm").filter(|_| code.language == Language::Cpp);
    let edits = |call: String| match dropped {
        Some(dropped) => vec![replace(dropped, call)],
        None => {
            header.clone().into_iter().chain(code.before(place, &code.statement(&call))).collect()
        }
    };
    calls.into_iter().map(edits).collect()
}

/// Each `a[i] == a[i - 1]` or `!=`, with its `i`.
fn neighbour_tests<'a>(code: &Code<'a>, region: Node<'a>) -> Vec<(Operation<'a>, &'a str)> {
    let with_its_index = |one: Operation<'a>| {
        let [left, right] =
            [one.left, one.right].map(|side| Some((base(side)?.text(), index_of(side)?.text())));
        let ((list, first), (other, second)) = left.zip(right)?;
        let follows = |index: &str, other: &str| {
            ["-1", "+1"].iter().any(|by| reads_as(&format!("{index}{by}"), other))
        };
        let index = [(first, second), (second, first)]
            .into_iter()
            .find(|(it, other)| follows(it, other))?
            .0;
        (list == other && ["==", "!="].contains(&one.operator)).then_some((one, index))
    };
    code.comparisons(region).into_iter().filter_map(with_its_index).collect()
}

/// What a loop sets at its own index, as `used[i]`.
fn marks_of<'a>(code: &Code, pass: Counting<'a>) -> Vec<&'a str> {
    let mut marks = indexed_by(pass.node, pass.counter);
    marks.retain(|list| code.changes(pass.node, list));
    marks
}

/// A skip of an equal value must spare the first choice of its loop, or a value whose twin is in use.
pub fn skips_too_much(code: &Code) -> Vec<Repair> {
    let ([and, or], mut edits) = (code.joiners(), Vec::new());
    for pass in code.choosing_loops() {
        for (test, index) in neighbour_tests(code, pass.node) {
            let whole =
                test.node.around().take_while(|it| !it.kind().ends_with("statement")).last();
            let (joiner, later) = if test.operator == "==" { (and, ">") } else { (or, "==") };
            let is_on_the_index = |part: &Node| {
                let is_an_operand = part.parent().is_some_and(|it| it.operator() == joiner);
                is_an_operand
                    && (part.text() == index
                        || part.parts().next().is_some_and(|it| it.text() == index))
            };
            let existing = whole.and_then(|whole| whole.all().find(is_on_the_index));
            if let Some(start) = pass.start.filter(|_| code.start_parameter(pass).is_some()) {
                let spares = format!("{index} {later} {}", start.text());
                edits.push(match existing {
                    Some(existing) => replace(existing, spares),
                    None => replace(test.node, format!("{spares} {joiner} {}", test.node.text())),
                });
            }
            for mark in marks_of(code, pass) {
                let twin = format!("{mark}[{index} - 1]");
                let spares = if test.operator == "==" { code.negated(&twin) } else { twin };
                edits.push(replace(test.node, format!("{} {joiner} {spares}", test.node.text())));
            }
        }
    }
    edits.into_iter().map(|edit| Kind::SkipsTooMuch.by([edit])).collect()
}

/// Adds such a skip: alone, and then with the sort that it needs.
pub fn not_skipped(code: &Code) -> Vec<Repair> {
    let skips = [in_a_loop(code), when_left_out(code)].concat();
    let mut sorts = [sorts_of_arguments(code), sorts_before_the_search(code)].concat();
    sorts.retain(|_| !code.all_of(CALLS).any(|call| called_name(call).starts_with("sort")));
    let with_a_sort =
        skips.iter().flat_map(|skip| sorts.iter().map(move |sort| [&sort[..], skip].concat()));
    skips
        .iter()
        .cloned()
        .chain(with_a_sort)
        .map(|edits| Kind::DuplicatesNotSkipped.by(edits))
        .collect()
}

fn in_a_loop(code: &Code) -> Vec<Vec<Edit>> {
    let ([and, _], mut all) = (code.joiners(), Vec::new());
    for pass @ Counting { node, counter: i, start } in code.choosing_loops() {
        let top = body_of(node).into_iter().next().filter(|_| node.is(LOOPS));
        let (Some(top), start) = (top, start.map_or("0", Node::text)) else { continue };
        let listed = node.part(&["right"]).filter(|&it| called_name(it) == "enumerate");
        let listed = listed.and_then(|call| arguments(call).next()).map(Node::text);
        let mut tests = Vec::new();
        for list in listed.into_iter().chain(indexed_by(node, i)) {
            let equal = format!("{i} > {start} {and} {list}[{i}] == {list}[{i} - 1]");
            let marks = marks_of(code, pass).into_iter().filter(|mark| *mark != list);
            let free =
                |mark| format!("{equal} {and} {}", code.negated(&format!("{mark}[{i} - 1]")));
            let is_new = neighbour_tests(code, node).is_empty();
            tests.extend(marks.map(free).chain([equal.clone()]).filter(|_| is_new));
            // Swaps undo the sort, so every earlier choice must be looked at.
            let [first, this] = [start, i].map(|index| format!("{list}.begin() + {index}"));
            tests.extend(match code.language {
                _ if !code.changes(node, list) => None,
                Language::Python => Some(format!("{list}[{i}] in {list}[{start}:{i}]")),
                Language::Cpp => Some(format!("count({first}, {this}, {list}[{i}]) > 0")),
                _ => None,
            });
        }
        let skip =
            |test: String| code.before(top, &code.guard(&test, &code.statement("continue"), top));
        all.extend(tests.into_iter().map(skip));
    }
    all
}

/// A search that takes an item or leaves it out must leave out its equals too.
fn when_left_out(code: &Code) -> Vec<Vec<Edit>> {
    let ([and, _], mut all) = (code.joiners(), Vec::new());
    let Some(next) = code.new_name(&["j", "other", "following"]) else { return all };
    for search in code.searches() {
        for i in code.parameters_of(search).into_iter().map(Node::text) {
            let mut handed = code.handed_to(i, search);
            handed.retain(|argument| reads_as(argument.text(), &format!("{i} + 1")));
            let Some(list) = indexed_by(search, i).pop().filter(|_| handed.len() == 2) else {
                continue;
            };
            let Some(length) = code.lengths(list).into_iter().next() else { continue };
            for argument in handed {
                let Some(place) = statement_of(argument) else { continue };
                let test = format!("{next} < {length} {and} {list}[{next}] == {list}[{i}]");
                let step = code.guard(&test, &code.statement(&format!("{next} += 1")), place);
                let declaration = if code.is_python() { "" } else { "int " };
                let first = code.statement(&format!("{declaration}{next} = {i} + 1"));
                let passing = format!("{first}\n{}", step.replacen("if", "while", 1));
                all.push([code.before(place, &passing), vec![replace(argument, next)]].concat());
            }
        }
    }
    all
}
