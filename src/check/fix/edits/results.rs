//! The answer of a recursive call: dropped, returned at once, or written over by the next.

use super::inverse::is_plain;
use super::{Kind, Repair};
use crate::check::fix::code::{Code, distinct, replace, returned_by};
use crate::check::program::Language;
use crate::check::syntax::forms::*;
use crate::check::syntax::{Edit, Node};

/// The statements that might put the answer of `call` to use, in the function that holds it.
fn uses(code: &Code, call: Node, statement: Node) -> Vec<String> {
    let text = code.lifted(call);
    let success = code.statement(&format!("return {}", code.truth()));
    let returned = call.function().into_iter().flat_map(returned_by);
    let totals = distinct(returned.filter(|it| it.is(&["identifier"])).map(Node::text));
    let (math, or) =
        (if code.language == Language::Java { "Math." } else { "" }, code.joiners()[1]);
    let into = |total: &str| {
        let best = ["max", "min"].map(|best| format!("{total} = {math}{best}({total}, {text})"));
        [format!("{total} = {total} {or} {text}"), format!("{total} += {text}")]
            .into_iter()
            .chain(best)
    };
    let totals = totals.into_iter().flat_map(into).map(|it| code.statement(&it));
    [code.guard(&text, &success, statement)].into_iter().chain(totals).collect()
}

/// Each way at each of `places` alone, and then at all of them in one function.
fn repairs(kind: Kind, places: Vec<(Node, Vec<Edit>)>) -> Vec<Repair> {
    let mut repairs =
        Vec::from_iter(places.iter().flat_map(|(_, ways)| ways).map(|it| kind.by([it.clone()])));
    for group in places.chunk_by(|(one, _), (next, _)| one.function() == next.function()) {
        let everywhere =
            |way: usize| kind.by(group.iter().filter_map(|(_, ways)| ways.get(way).cloned()));
        repairs.extend((0..group[0].1.len()).map(everywhere));
    }
    repairs
}

pub fn dropped(code: &Code) -> Vec<Repair> {
    let has_an_answer = |call: &Node| {
        let callee = code.survey.callee(*call).map(|index| code.survey.functions[index].node);
        code.is_a_search_call(*call) && callee.is_some_and(|it| returned_by(it).next().is_some())
    };
    let place = |statement| {
        let call = Node::parts(statement).next().filter(has_an_answer)?;
        let mut ways = uses(code, call, statement);
        ways.push(code.statement(&format!("return {}", code.lifted(call))));
        Some((call, ways.iter().map(|way| code.instead_of(statement, way)).collect()))
    };
    repairs(Kind::ResultDropped, code.all_of(&["expression_statement"]).filter_map(place).collect())
}

pub fn at_once(code: &Code) -> Vec<Repair> {
    let place = |statement| {
        let call = Node::parts(statement).next().filter(|&call| code.is_a_search_call(call))?;
        let mut later = code.search_calls(call.function()?).into_iter();
        let has_rivals = call.around().any(|it| it.is(LOOPS)) || later.any(|it| it.id > call.id);
        let ways =
            uses(code, call, statement).into_iter().map(|way| code.instead_of(statement, &way));
        has_rivals.then(|| (call, ways.collect()))
    };
    repairs(Kind::ResultAtOnce, code.all_of(&["return_statement"]).filter_map(place).collect())
}

pub fn overwritten(code: &Code) -> Vec<Repair> {
    let place = |one: Assignment<'_>| {
        let overwrites = one.node.kind().starts_with("assignment") && is_plain(&one);
        let (name, call) = (one.target.text(), one.value.text());
        let ways =
            [format!("{name} = {name} {} {call}", code.joiners()[1]), format!("{name} += {call}")];
        (overwrites && code.is_a_search_call(one.value))
            .then(|| ways.map(|way| replace(one.node, way)).into())
    };
    let places = code.assignments().filter_map(|one| Some((one.node, place(one)?)));
    repairs(Kind::ResultOverwritten, places.collect())
}
