//! Where a loop of choices starts, and where the next call's does.

use super::{Kind, Repair};
use crate::check::fix::code::{Code, Counting, indexed_by, insert, reads_as, replace};
use crate::check::syntax::forms::*;
use crate::check::syntax::{Edit, Node};

/// `start + 1`, `start`, `i` and `i + 1` in one another's place, as an argument.
pub fn of_the_next_call(code: &Code) -> Vec<Repair> {
    let mut edits = Vec::new();
    // An argument in any of the forms becomes each of the first `wanted`.
    let exchange = |arguments: Vec<Node>, forms: &[String], wanted: usize| {
        let is_one = |argument: &Node| forms.iter().any(|form| reads_as(form, argument.text()));
        let each = arguments.into_iter().filter(is_one).flat_map(|argument| {
            let others =
                forms[..wanted].iter().filter(move |form| !reads_as(form, argument.text()));
            others.map(move |form| replace(argument, form))
        });
        Vec::from_iter(each)
    };
    let loops = code.choosing_loops();
    for &pass @ Counting { node, counter, .. } in &loops {
        let Some(start) = code.start_parameter(pass) else { continue };
        let forms =
            [format!("{counter} + 1"), counter.into(), format!("{start} + 1"), start.into()];
        // A call beside the loop begins a new round, such as the next group.
        let mut beside = node.function().map_or(Vec::new(), |search| code.handed_to(start, search));
        beside.retain(|&argument| !node.holds(argument));
        edits.extend(beside.into_iter().map(|argument| replace(argument, "0")));
        // To hand on `start` itself would only switch it off.
        edits.extend(exchange(code.handed_to(start, node), &forms, 3));
    }
    // A search that takes an item or leaves it has no loop.
    for search in code.searches().filter(|search| !loops.iter().any(|it| search.holds(it.node))) {
        for index in code.parameters_of(search).into_iter().map(Node::text) {
            let handed = code.handed_to(index, search);
            let lists = indexed_by(search, index);
            // On a grid, it is a row or a column.
            let is_a_list = |list: &&str| {
                !list.contains('[') && !search.text().contains(&format!("{list}[{index}]["))
            };
            if handed.len() == 2 && lists.iter().any(is_a_list) {
                edits.extend(exchange(handed, &[format!("{index} + 1"), index.into()], 2));
            }
        }
    }
    edits.into_iter().map(|edit| Kind::NextStart.by([edit])).collect()
}

/// A loop starts at the index that it is handed, or else at the beginning.
pub fn of_the_loop(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for pass in code.choosing_loops() {
        let ends = Vec::from_iter(pass.node.part(&["right"]).into_iter().flat_map(arguments));
        let (Some(start), Some(parameter)) = (pass.start, code.start_parameter(pass)) else {
            let is_a_start = |name: &&str| {
                code.handed_to(name, pass.node).into_iter().any(|argument| {
                    reads_as(argument.text().trim_end_matches(['+', '1', ' ']), pass.counter)
                })
            };
            let from = |name: &str| match pass.start {
                Some(start) => Some(replace(start, name)),
                None => Some(insert(ends.first()?.span().start, format!("{name}, "))),
            };
            let starts = code.parameters_at(pass.node).into_iter().filter(is_a_start);
            repairs.extend(starts.filter_map(from).map(|edit| Kind::LoopStart.by([edit])));
            continue;
        };
        let near = [parameter.to_string(), format!("{parameter} + 1")];
        let near = near.into_iter().filter(|form| !reads_as(form, start.text()));
        repairs.extend(near.map(|form| Kind::LoopStart.by([replace(start, form)])));
        let from_zero = match ends.as_slice() {
            [_, end] => Edit { span: start.span().start..end.span().start, text: String::new() },
            _ => replace(start, "0"),
        };
        repairs.extend([from_zero, replace(start, "1")].map(|edit| Kind::StartIndex.by([edit])));
    }
    repairs
}
