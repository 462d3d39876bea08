//! What ends a search too soon: a jump, a base case, or a bound. And a cut that is missing.

use super::best::bests;
use super::limits::probes;
use super::{Kind, Repair};
use crate::check::fix::code::{
    Code, body_of, changed_by, distinct, indexed_by, number, only_jumps, replace, returned_by,
    top_of,
};
use crate::check::syntax::Node;
use crate::check::syntax::forms::*;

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
            repairs.extend(probes(end).into_iter().filter(|_| test.operator != "=="));
            repairs.push(Kind::StopsEarly.by([replace(end, later)]));
        }
    }
    repairs
}

/// The `if`s in a search that only jump, each with its condition.
pub fn cuts<'a>(code: &Code<'a>) -> Vec<(Node<'a>, Node<'a>)> {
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

/// Removes a cut of a total that has gone past its goal. A later choice may bring it back.
pub fn past_the_goal(code: &Code) -> Vec<Repair> {
    let mut edits = Vec::new();
    for (cut, test) in cuts(code) {
        let totals = cut.function().map(|search| code.running_totals(search)).unwrap_or_default();
        for one in code.comparisons(test).iter().filter(|one| one.operator.starts_with(['<', '>']))
        {
            if totals.iter().any(|total| mentions(one.node, total)) {
                let joined = one.node.parent().filter(|it| it.operator() == code.joiners()[1]);
                let other = joined.and_then(|it| it.parts().find(|side| *side != one.node));
                edits.extend(match joined.zip(other) {
                    Some((joined, other)) => Some(replace(joined, other.text())),
                    None => code.remove(cut).filter(|_| one.node == test),
                });
            }
        }
    }
    edits.into_iter().map(|edit| Kind::UnsoundBound.by([edit])).collect()
}

/// Ends a call whose total has gone past its goal, or whose index has reached the end.
pub fn missing(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for search in code.searches() {
        // After the base cases, which may need such a call.
        let mut body = body_of(search).into_iter().skip_while(|&it| Some(it) != top_of(search));
        let Some(place) = body.find(|&it| code.calls_a_search(it) || !is_a_base_case(code, it))
        else {
            continue;
        };
        let (totals, mut tests) = (code.running_totals(search), Vec::new());
        for one in code.comparisons(search).iter().filter(|one| one.operator == "==") {
            let sides = [(one.left, one.right), (one.right, one.left)];
            for (total, goal) in sides.map(|(total, goal)| (total.text(), goal.text())) {
                if totals.contains(&total) || total.starts_with("sum(") {
                    tests.extend(["<", ">"].map(|past| format!("{total} {past} {goal}")));
                }
            }
        }
        for index in code.parameters_of(search).into_iter().map(Node::text) {
            let lengths = indexed_by(search, index).into_iter().flat_map(|list| code.lengths(list));
            tests.extend(lengths.map(|length| format!("{index} == {length}")));
        }
        let mut jumps = returns_of(code, place);
        jumps.truncate(3);
        if returned_by(search).next().is_some() {
            let nothing = if code.is_python() { ["0", "False"] } else { ["0", "false"] };
            jumps.extend(nothing.map(|value| code.statement(&format!("return {value}"))));
        }
        for (test, jump) in tests.iter().flat_map(|test| jumps.iter().map(move |jump| (test, jump)))
        {
            repairs.push(Kind::MissingCut.by(code.before(place, &code.guard(test, jump, place))));
        }
    }
    repairs
}
