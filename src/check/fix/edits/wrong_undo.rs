//! An undo that is there, but takes back too much, takes back something else, or is misplaced.

use super::inverse::{is_plain, undo_in, undos};
use super::undo::call_sites;
use super::{Kind, Repair};
use crate::check::fix::code::{Code, changed_by, reads_as, replace};
use crate::check::syntax::Node;
use crate::check::syntax::forms::*;

/// `cover[cell] = 0` becomes `cover[cell] -= 1`, and the mark counts too if it did not.
pub fn by_counting(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    let is_in_a_cell =
        |one: &Assignment| one.target.is(SUBSCRIPTS) && one.node.function().is_some();
    let clears =
        |one: &Assignment| is_plain(one) && ["0", "False", "false"].contains(&one.value.text());
    for clear in code.assignments().filter(is_in_a_cell).filter(clears) {
        let counted =
            |node, target: Node, sign| replace(node, format!("{} {sign}= 1", target.text()));
        let undo = counted(clear.node, clear.target, '-');
        let is_the_same = |target: Node| root_of(target).text() == root_of(clear.target).text();
        for mark in code.nodes().filter(|mark| mark.id < clear.node.id) {
            let marks = |one: &Assignment| ["1", "True", "true"].contains(&one.value.text());
            match assignments(mark).into_iter().find(|one| marks(one) && is_the_same(one.target)) {
                Some(one) if is_plain(&one) => repairs.push(
                    Kind::UndoClearsTooMuch.by([counted(mark, one.target, '+'), undo.clone()]),
                ),
                Some(_) => repairs.push(Kind::UndoClearsTooMuch.by([undo.clone()])),
                None if mark.is(&["update_expression"])
                    && changed_by(mark).into_iter().any(is_the_same) =>
                {
                    repairs.push(Kind::UndoClearsTooMuch.by([undo.clone()]))
                }
                None => {}
            }
        }
    }
    repairs
}

/// Where a Python set gains and loses a whole group, the group leaves out what was there before.
pub fn only_the_new(code: &Code) -> Vec<Repair> {
    let by_call = code.all_of(CALLS).filter(|&call| called_name(call) == "difference_update");
    let by_call = by_call.filter_map(|call| receiver(call).zip(arguments(call).next()));
    let by_operator = code.assignments().filter(|one| one.node.operator() == "-=");
    let mut repairs = Vec::new();
    for (set, group) in by_call.chain(by_operator.map(|one| (one.target, one.value))) {
        let made = code.assignments().filter(|one| {
            code.is_python() && one.target.text() == group.text() && code.is_in_a_search(one.node)
        });
        let less =
            |one: Assignment| replace(one.value, format!("{} - {}", one.value.text(), set.text()));
        repairs.extend(made.map(|one| Kind::UndoClearsTooMuch.by([less(one)])));
    }
    repairs
}

/// The true opposite of a change, in place of what now follows the call.
pub fn replaced(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for site in call_sites(code) {
        for &change in &site.earlier {
            let roots = |node: Node| {
                Vec::from_iter(
                    changed_by(node).into_iter().map(|it| root_of(it).text().to_string()),
                )
            };
            let is_like = |later: &Node| {
                statement_of(*later) == Some(*later)
                    && !code.calls_a_search(*later)
                    && roots(*later).iter().any(|root| roots(change).contains(root))
            };
            let undo = undo_in(&site.later, change).or(site.later.iter().copied().find(is_like));
            let Some(undo) = undo.filter(|&undo| !code.calls_a_search(undo)) else { continue };
            let undos = undos(code, change);
            if !undos.first().is_some_and(|usual| reads_as(usual, undo.text())) {
                repairs.extend(
                    undos.iter().map(|new| Kind::WrongUndo.by([code.instead_of(undo, new)])),
                );
            }
        }
    }
    repairs
}

/// Moves an undo from elsewhere in the function to just after the call.
pub fn misplaced(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for site in call_sites(code) {
        for undo in site.left_changed().into_iter().flat_map(|change| undos(code, change)) {
            let statements = site.call.function().into_iter().flat_map(Node::all);
            let strays =
                statements.filter(|&it| statement_of(it) == Some(it) && reads_as(it.text(), &undo));
            for removal in
                strays.filter(|&it| !site.call.holds(it)).filter_map(|it| code.remove(it))
            {
                repairs
                    .push(Kind::MisplacedUndo.by([site.then(code, &undo), vec![removal]].concat()));
            }
        }
    }
    repairs
}
