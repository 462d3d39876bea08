//! A test that protects one use of a table, and is missing at another.

use super::cuts::cuts;
use super::{Kind, Repair};
use crate::check::fix::code::{
    Code, body_of, changed_by, distinct, index_of, insert, only_jumps, replace, rewritten,
};
use crate::check::syntax::collections::{Mutation, mutation_by};
use crate::check::syntax::forms::*;
use crate::check::syntax::{Edit, Node};

/// So many guards are tried at most. A large file has thousands of pairs of uses.
const MOST: usize = 60;

/// Each `a[i][j]` as a whole, and not its `a[i]`.
fn entries(region: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let is_whole = |node: &Node| node.parent().and_then(base) != Some(*node);
    region.all().filter(|node| node.is(SUBSCRIPTS)).filter(is_whole)
}

fn indexes(entry: Node<'_>) -> Vec<&str> {
    std::iter::successors(Some(entry), |&it| base(it))
        .filter_map(index_of)
        .map(Node::text)
        .collect()
}

/// Lets `entry` be used only if `test` holds.
fn guarded(code: &Code, entry: Node, test: &str) -> Option<Edit> {
    let comprehension = entry.around().find(|it| it.parts().any(|it| it.is(&["for_in_clause"])));
    if let Some(last) = comprehension.and_then(|it| it.parts().last()).filter(|it| !it.holds(entry))
    {
        return Some(insert(last.span().end, format!(" if {test}")));
    }
    let condition = entry.around().filter_map(condition_of).find(|it| it.holds(entry));
    let with_it =
        |it| replace(it, format!("{test} {} {}", code.joiners()[0], code.as_an_operand(it)));
    let statement = statement_of(entry).filter(|it| it.is(&["expression_statement"]));
    condition.map(with_it).or(statement.map(|it| code.only_if(test, it)))
}

/// The tests that let the code go on, each with the region that it protects.
fn tests<'a>(code: &Code<'a>) -> Vec<(Node<'a>, bool, Node<'a>)> {
    let mut found = Vec::new();
    for branch in code.all_of(&["if_statement"]) {
        let (Some(whole), is_a_cut) = (condition_of(branch), only_jumps(branch)) else { continue };
        let joiner = code.joiners()[usize::from(is_a_cut)];
        let is_an_operand = |it: &Node| {
            it.operator() != joiner
                && it.around().take_while(|it| whole.holds(*it)).all(|it| it.operator() == joiner)
        };
        let region = branch.parent().filter(|_| is_a_cut).unwrap_or(branch);
        found.extend(whole.all().filter(is_an_operand).map(|test| (test, is_a_cut, region)));
    }
    found
}

/// Copies a guard to another use of the same table, with that use's indexes.
pub fn copied(code: &Code) -> Vec<Repair> {
    let mut edits = Vec::new();
    for (test, is_a_cut, region) in tests(code) {
        let is_protected = |entry: &Node| {
            entry.id >= test.id && indexes(*entry).iter().any(|it| mentions(test, it))
        };
        for protected in entries(region).filter(is_protected) {
            let is_a_sibling = |entry: &Node| {
                root_of(*entry).text() == root_of(protected).text()
                    && indexes(*entry).len() == indexes(protected).len()
                    && !(region.holds(*entry) && entry.id >= test.id)
            };
            for sibling in entries(test.function().unwrap_or(code.survey.root)).filter(is_a_sibling)
            {
                let changes = Vec::from_iter(indexes(protected).into_iter().zip(indexes(sibling)));
                let is_known = |name: Node| {
                    !code.is_a_variable(name.text())
                        || code.is_known_at(name.text(), sibling)
                        || changes.iter().any(|(old, _)| *old == name.text())
                };
                let copy = rewritten(test, &changes);
                let copy = if is_a_cut { opposite(code, test, &copy) } else { copy };
                let edit = guarded(code, sibling, &copy).filter(|_| test.all().all(is_known));
                edits.extend(edit.map(|edit| (edit.span, edit.text)));
            }
        }
    }
    let edits = distinct(edits).into_iter().take(MOST);
    edits.map(|(span, text)| Kind::GuardMissing.by([Edit { span, text }])).collect()
}

fn opposite(code: &Code, test: Node, text: &str) -> String {
    let pairs = [("==", "!="), ("!=", "=="), (">=", "<"), ("<=", ">"), ("<", ">="), (">", "<=")];
    let own = pairs
        .into_iter()
        .find(|(operator, _)| *operator == test.operator() && text.matches(operator).count() == 1);
    match (own, text.strip_prefix("not ").or(text.strip_prefix('!'))) {
        (Some((operator, opposite)), _) => text.replace(operator, opposite),
        (None, Some(plain)) => plain.into(),
        (None, None) => code.negated(&format!("({text})")),
    }
}

/// In a table of costs, 0 may mean that there is no way. Each use alone, and then all.
pub fn no_edge(code: &Code) -> Vec<Repair> {
    let mut edits = Vec::new();
    for search in code.searches() {
        let is_a_cost = |entry: &Node| {
            let is_added = entry.parent().is_some_and(|it| ["+", "+="].contains(&it.operator()));
            is_added && indexes(*entry).len() == 2 && !code.changes(search, root_of(*entry).text())
        };
        for cost in entries(search).filter(is_a_cost) {
            let pass = cost.around().find(|&it| it.is(LOOPS) && code.calls_a_search(it));
            let top = pass.and_then(|pass| body_of(pass).into_iter().next());
            let skip = |top| {
                code.guard(&format!("{} == 0", cost.text()), &code.statement("continue"), top)
            };
            edits.extend(match top {
                Some(top) => Some(code.before(top, &skip(top))),
                None => {
                    guarded(code, cost, &format!("{} != 0", cost.text())).map(|edit| vec![edit])
                }
            });
        }
    }
    edits.dedup_by_key(|edits| (edits[0].span.clone(), edits[0].text.clone()));
    edits
        .iter()
        .cloned()
        .chain([edits.concat()])
        .map(|edits| Kind::GuardMissing.by(edits))
        .collect()
}

/// Where a cut allows a count up to some limit, an answer is saved only at that limit.
pub fn complete(code: &Code) -> Vec<Repair> {
    let mut edits = Vec::new();
    for (cut, test) in cuts(code) {
        let saves = cut.function().into_iter().flat_map(Node::all).filter(|&it| {
            let is_taken_back = |list: Node| {
                let changed = it.function().map(changed_by).unwrap_or_default();
                changed.iter().filter(|it| it.text() == list.text()).count() > 1
            };
            matches!(mutation_by(it), Some(Mutation::Push | Mutation::Insert))
                && receiver(it).is_some_and(|list| !is_taken_back(list))
        });
        for save in saves.filter_map(statement_of) {
            let limits = code.comparisons(test).into_iter().filter(|one| one.operator == ">");
            edits.extend(limits.map(|it| {
                code.only_if(&format!("{} == {}", it.left.text(), it.right.text()), save)
            }));
        }
    }
    edits.into_iter().map(|edit| Kind::GuardMissing.by([edit])).collect()
}
