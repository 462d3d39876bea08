//! Slips of a whole statement: one too many, one missing, or one in the wrong place.

use super::cuts::returns_of;
use super::{Kind, Repair};
use crate::check::fix::code::{Code, body_of, changed_by, number, prints, replace};
use crate::check::program::regex;
use crate::check::syntax::forms::*;
use crate::check::syntax::{Edit, Node};

/// Removes the debug prints, and the line that reads a file in place of the input.
pub fn left_from_testing(code: &Code) -> Vec<Repair> {
    let opens = regex(r"^(sys\.stdin\s*=\s*open|freopen|System\.setIn)\b");
    let opening =
        code.all_of(&["expression_statement"]).filter(|statement| opens.is_match(statement.text()));
    let opening: Vec<Edit> =
        opening.filter_map(|statement| remove_with_its_loop(code, statement)).collect();
    let prints: Vec<Node> = code.nodes().filter(|&node| prints(node)).collect();
    let all_but = |kept: &Node| {
        let others = prints.iter().filter(|print| *print != kept);
        let removals = others.filter_map(|&print| remove_with_its_loop(code, print));
        Kind::LeftFromTesting.by(removals.chain(opening.clone()))
    };
    let only = |print: &Node| Kind::LeftFromTesting.by(remove_with_its_loop(code, *print));
    let alone = prints.iter().filter(|_| prints.len() > 1).map(only);
    let first = Kind::LeftFromTesting.by(opening.clone());
    [first].into_iter().chain(alone).chain(prints.iter().rev().map(all_but)).collect()
}

/// A loop or an `if` that holds nothing else goes with it.
fn remove_with_its_loop(code: &Code, statement: Node) -> Option<Edit> {
    let holder = statement.around().find(|outer| outer.is(LOOPS) || outer.is(&["if_statement"]));
    let holds_only_it =
        |outer: &Node| body_of(*outer) == [statement] && outer.part(&["alternative"]).is_none();
    match holder.filter(holds_only_it) {
        Some(holder) => remove_with_its_loop(code, holder),
        None => code.remove(statement),
    }
}

pub fn one_too_many(code: &Code) -> Vec<Repair> {
    let is_plain =
        |node: &Node| (node.is(&["expression_statement"]) && !prints(*node)) || node.is(JUMPS);
    let removals = code.nodes().filter(is_plain).filter_map(|node| code.remove(node));
    removals.map(|removal| Kind::StatementTooMany.by([removal])).collect()
}

pub fn missing(code: &Code) -> Vec<Repair> {
    let mut edits = Vec::new();
    for statement in code.all_of(&["if_statement"]) {
        let body = body_of(statement);
        let Some(((&first, &last), test)) =
            body.first().zip(body.last()).zip(condition_of(statement))
        else {
            continue;
        };
        let changed: Vec<&str> =
            body.iter().flat_map(|&inner| changed_by(inner)).map(Node::text).collect();
        // It found a better value, and did not keep it.
        for one in code
            .comparisons(test)
            .iter()
            .filter(|one| one.node == test && one.operator.starts_with(['<', '>']))
        {
            let is_kept = changed.contains(&one.left.text()) || changed.contains(&one.right.text());
            for (best, value) in [(one.right, one.left), (one.left, one.right)] {
                if best.is(&["identifier"])
                    && number(value).is_none()
                    && !is_kept
                    && !changed.is_empty()
                {
                    let keep = code.statement(&format!("{} = {}", best.text(), value.text()));
                    edits.push(code.before(first, &keep));
                }
            }
        }
        // A base case runs on into the rest.
        if code.is_in_a_search(statement) && !last.is(JUMPS) && !code.calls_a_search(statement) {
            edits.extend(returns_of(code, last).iter().map(|jump| code.after(last, jump)));
        }
        // A count goes on after its run has ended.
        let otherwise =
            statement.part(&["alternative"]).and_then(|node| node.all().find(|node| node.is(ROWS)));
        let Some(end) = otherwise.and_then(|row| row.parts().last()) else { continue };
        for start in code.assignments().filter(|one| changed.contains(&one.target.text())) {
            if number(start.value).is_some() && start.node.id < statement.id {
                let reset = format!("{} = {}", start.target.text(), start.value.text());
                edits.push(code.after(end, &code.statement(&reset)));
            }
        }
    }
    edits.into_iter().map(|edits| Kind::StatementMissing.by(edits)).collect()
}

/// Moves a statement past the next one, out of its block, or into the block before it.
pub fn moved(code: &Code) -> Vec<Repair> {
    let mut edits = Vec::new();
    let is_simple = |node: Node| statement_of(node) == Some(node);
    let moved =
        |node: Node, to: Vec<Edit>| code.remove(node).map(|removal| [vec![removal], to].concat());
    for row in code.all_of(ROWS) {
        for (first, next) in row.parts().zip(row.parts().skip(1)) {
            let is_movable = |node: Node| is_simple(node) || node.is(IFS) || node.is(LOOPS);
            if is_movable(first) && is_movable(next) && have_a_variable_in_common(code, first, next)
            {
                edits.push(vec![replace(first, next.text()), replace(next, first.text())]);
            }
            let is_a_block = |node: Node| node.is(IFS) || node.is(LOOPS);
            if let Some(&last) =
                body_of(first).last().filter(|_| is_a_block(first) && is_simple(next))
            {
                edits.extend(moved(next, code.after(last, &code.lifted(next))));
            }
            if let Some(&top) = body_of(next).first().filter(|_| next.is(LOOPS) && is_simple(first))
            {
                edits.extend(moved(first, code.before(top, &code.lifted(first))));
            }
        }
        for block in row.parts().filter(|node| node.is(IFS) || node.is(LOOPS)) {
            let [top, .., last] = body_of(block)[..] else { continue };
            edits.extend(
                moved(top, code.before(block, &code.lifted(top))).filter(|_| is_simple(top)),
            );
            // In Python the block ends where its last statement does, so the two edits would meet.
            let outside = code.after(block, &code.lifted(last));
            edits.extend(match code.is_python() && last.span().end == block.span().end {
                true => Some(vec![code.dedented(last, block)]),
                false => moved(last, outside),
            });
        }
    }
    edits.into_iter().map(|edits| Kind::Misplaced.by(edits)).collect()
}

/// If they have none, and neither jumps or calls, their order cannot matter.
fn have_a_variable_in_common(code: &Code, first: Node, next: Node) -> bool {
    let reaches_further = |inner: Node| inner.is(JUMPS) || code.survey.callee(inner).is_some();
    let affects = |one: Node, other: Node| {
        let changed = changed_by(one).into_iter().map(root_of).map(Node::text).collect::<Vec<_>>();
        one.all().any(reaches_further) || other.all().any(|name| changed.contains(&name.text()))
    };
    affects(first, next) || affects(next, first)
}
