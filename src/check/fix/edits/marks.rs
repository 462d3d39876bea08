//! Marks that are never taken back, and so skip a state that must be tried again.

use super::cuts::cuts;
use super::{Kind, Repair};
use crate::check::fix::code::{Code, changed_by, distinct, insert};
use crate::check::syntax::Node;
use crate::check::syntax::forms::*;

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
