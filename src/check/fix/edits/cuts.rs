//! What ends a search too soon: a jump, a loop's start, a base case, a bound or a visited check.

use super::best::bests;
use super::{Kind, Repair};
use crate::check::fix::code::{
    Code, body_of, changed_by, distinct, insert, number, only_jumps, replace,
};
use crate::check::syntax::forms::*;
use crate::check::syntax::{Edit, Node};

/// `return`, `break` and `continue` for one another.
pub fn other_jump(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for jump in code.all_of(JUMPS) {
        let Some(pass) = jump.around().find(|outer| outer.is(LOOPS)) else { continue };
        let loop_jumps = ["continue", "break"].map(|word| code.statement(word));
        let returns =
            if jump.is(&["return_statement"]) { Vec::new() } else { returns_of(code, jump) };
        for other in loop_jumps.into_iter().chain(returns) {
            let goes_on = other.starts_with("continue") && code.calls_a_search(pass);
            let kind = if goes_on { Kind::EarlyReturn } else { Kind::WrongJump };
            repairs.push(kind.by([replace(jump, other)]));
        }
    }
    repairs.sort_by_key(|repair| repair.kind);
    repairs
}

/// The ways in which the function that holds `place` returns. Empty outside a function.
pub fn returns_of(code: &Code, place: Node) -> Vec<String> {
    let Some(function) = place.function() else { return Vec::new() };
    let returns = function
        .all()
        .filter(|node| node.is(&["return_statement"]) && node.function() == Some(function));
    let texts = distinct(
        returns.filter(|&jump| !code.calls_a_search(jump)).map(|jump| jump.text().to_string()),
    );
    if texts.is_empty() { vec![code.statement("return")] } else { texts }
}

/// A loop that starts after the last choice starts at the beginning.
pub fn start_index(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for pass in code.all_of(&["for_statement"]).filter(|&pass| code.calls_a_search(pass)) {
        let range = pass.part(&["right"]).filter(|&call| called_name(call) == "range");
        let ends: Vec<Node> = range.into_iter().flat_map(arguments).collect();
        let given = pass
            .part(&["initializer", "init"])
            .into_iter()
            .flat_map(Node::all)
            .flat_map(assignments);
        let start =
            ends.first().copied().filter(|_| ends.len() > 1).or(given.map(|one| one.value).next());
        let is_handed_on =
            |start: &Node| code.parameters_at(pass).iter().any(|name| mentions(*start, name));
        let Some(start) = start.filter(is_handed_on) else { continue };
        let from_zero = match ends.as_slice() {
            [_, end] => Edit { span: start.span().start..end.span().start, text: String::new() },
            _ => replace(start, "0"),
        };
        repairs.extend([from_zero, replace(start, "1")].map(|edit| Kind::StartIndex.by([edit])));
    }
    repairs
}

/// The `if`s at the top of each search that end in a `return`, each with the statement after it.
fn with_the_next<'a>(code: &Code<'a>) -> Vec<(Node<'a>, Node<'a>)> {
    let searches =
        code.survey.functions.iter().filter(|function| code.is_in_a_search(function.body));
    let pairs =
        searches.flat_map(|function| function.body.parts().zip(function.body.parts().skip(1)));
    pairs.filter(|&(first, _)| is_a_base_case(code, first)).collect()
}

fn is_a_base_case(code: &Code, statement: Node) -> bool {
    let body = body_of(statement);
    statement.is(IFS)
        && body.last().is_some_and(|last| last.is(&["return_statement"]))
        && !body.iter().any(|&inner| code.calls_a_search(inner))
}

/// Lets the next base case, or the statement that keeps the best, come first.
pub fn base_cases(code: &Code) -> Vec<Repair> {
    let bests = bests(code);
    let changes_a_best =
        |node: Node| changed_by(node).iter().any(|node| bests.contains(&node.text()));
    let belongs_first = |&(_, next): &(Node, Node)| {
        is_a_base_case(code, next) || (changes_a_best(next) && !code.calls_a_search(next))
    };
    let swap = |(first, next): (Node, Node)| {
        Kind::BaseCaseOrder.by([replace(first, next.text()), replace(next, first.text())])
    };
    with_the_next(code).into_iter().filter(belongs_first).map(swap).collect()
}

/// A base case that comes at the last choice comes after it.
pub fn depth(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for (case, _) in with_the_next(code) {
        let counts_up = |name: Node| {
            let calls = case
                .function()
                .into_iter()
                .flat_map(Node::all)
                .filter(|&call| code.survey.callee(call).is_some());
            let mut sums = calls.flat_map(arguments).filter_map(summands);
            sums.any(|[left, step]| left.text() == name.text() && step.text() == "1")
        };
        let tests = condition_of(case).map(|test| code.comparisons(test)).unwrap_or_default();
        for test in tests
            .iter()
            .filter(|test| ["==", ">=", ">"].contains(&test.operator) && counts_up(test.left))
        {
            let end = test.right;
            let is_less_one = end.operator() == "-"
                && end.part(&["right"]).is_some_and(|right| right.text() == "1");
            let later = match (number(end), end.part(&["left"]).filter(|_| is_less_one)) {
                (Some(number), _) => number.saturating_add(1).to_string(),
                (_, Some(whole)) => whole.text().into(),
                _ => format!("{} + 1", end.text()),
            };
            repairs.push(Kind::StopsEarly.by([replace(end, later)]));
        }
    }
    repairs
}

/// The `if`s in a search that only jump, each with its condition.
fn cuts<'a>(code: &Code<'a>) -> Vec<(Node<'a>, Node<'a>)> {
    let cuts = code.nodes().filter(|&node| only_jumps(node) && code.is_in_a_search(node));
    cuts.filter_map(|cut| Some((cut, condition_of(cut)?))).collect()
}

/// Removes a cut that looks at the best so far.
pub fn bound(code: &Code) -> Vec<Repair> {
    let bests = bests(code);
    let bounds =
        cuts(code).into_iter().filter(|&(_, test)| bests.iter().any(|best| mentions(test, best)));
    bounds.filter_map(|(cut, _)| Some(Kind::UnsoundBound.by([code.remove(cut)?]))).collect()
}

/// Marks whose key is a tuple. An undo would pass too, but only by switching the memo off.
pub fn memo(code: &Code) -> Vec<Repair> {
    let has_a_key = |&(cut, test): &(Node, Node)| {
        let mut nodes = cut.function().into_iter().flat_map(Node::all);
        nodes.any(|node| node.is(&["tuple"]) && is_the_key(node, test))
    };
    for_marks(code, cuts(code).into_iter().filter(has_a_key).collect())
}

pub fn visited(code: &Code) -> Vec<Repair> {
    for_marks(code, cuts(code))
}

fn is_the_key(tuple: Node, test: Node) -> bool {
    let named = tuple.parent().map(assignments).unwrap_or_default();
    test.holds(tuple) || named.iter().any(|one| mentions(test, one.target.text()))
}

/// For marks that are never taken back: puts the score into their key, or removes their check.
fn for_marks(code: &Code, cuts: Vec<(Node, Node)>) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for (cut, test) in cuts {
        let Some(function) = cut.function() else { continue };
        let changed: Vec<&str> =
            changed_by(function).into_iter().map(|target| root_of(target).text()).collect();
        let is_a_mark = |name: &Node| {
            code.is_a_collection(name.text())
                && changed.iter().filter(|root| **root == name.text()).count() == 1
        };
        if !test.all().any(|name| is_a_mark(&name)) {
            continue;
        }
        let tuples: Vec<Node> = function.all().filter(|node| node.is(&["tuple"])).collect();
        let totals = function.all().filter(|&node| is_a_sum(node)).filter_map(summands).flatten();
        let totals =
            distinct(totals.map(Node::text).filter(|name| code.parameters_at(cut).contains(name)));
        for key in tuples.iter().filter(|tuple| is_the_key(**tuple, test)) {
            for total in totals.iter().filter(|total| !mentions(*key, total)) {
                let each = tuples.iter().filter(|tuple| tuple.text() == key.text());
                let ends =
                    each.filter_map(|tuple| tuple.parts().last()).map(|last| last.span().end);
                repairs
                    .push(Kind::MemoForgets.by(ends.map(|end| insert(end, format!(", {total}")))));
            }
        }
        repairs.extend(code.remove(cut).map(|removal| Kind::VisitedCutsTooMuch.by([removal])));
    }
    repairs
}
