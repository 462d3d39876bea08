//! Finds `pos = saved` used as an undo. It may change no answer, so only reading can find it.

use std::collections::{HashMap, HashSet};

use super::forms::{Assignment, LOOPS, arguments, assignments, root_of};
use super::languages::{Dialect, dialect};
use super::survey::{Function, Survey};
use super::tree::Node;
use crate::check::program::{Line, Source};

pub fn rebinding_in(source: &Source) -> Option<Line> {
    let dialect = dialect(source.language)?;
    let tree = dialect.parse(&source.text)?;
    let survey = Survey::new(tree.root());
    let mut functions = survey.functions.iter().enumerate();
    let found = functions.find_map(|(index, function)| rebinding(function, index, dialect))?;
    Some(source.line(found.line()))
}

/// What has happened to a parameter so far, in the order of the text.
#[derive(Clone, Copy, PartialEq)]
enum Stage<'a> {
    AsGiven,
    ChangedInPlace,
    /// It was changed, and then handed to a recursive call in this loop.
    HandedOn(Node<'a>),
    /// The name no longer points at the caller's list.
    Own,
}

fn rebinding<'a>(function: &Function<'a>, index: usize, dialect: &dyn Dialect) -> Option<Node<'a>> {
    let recursive = function.calls.iter().filter(|&&(_, callee)| callee == index);
    let recursive: HashSet<usize> = recursive.map(|(call, _)| call.id).collect();
    let parameters = function.parameters.iter().filter(|&&name| dialect.can_be_rebound(name));
    let mut stages: HashMap<&str, Stage> =
        parameters.map(|name| (name.text(), Stage::AsGiven)).collect();
    for node in function.body.all().filter(|_| !recursive.is_empty()) {
        // A call that is given a copy has a list of its own, and owes its caller nothing.
        for given in arguments(node).filter(|_| recursive.contains(&node.id)) {
            if let Some(stage @ Stage::ChangedInPlace) = stages.get_mut(given.text()) {
                *stage =
                    node.around().find(|outer| outer.is(LOOPS)).map_or(*stage, Stage::HandedOn);
            }
        }
        for Assignment { target, .. } in assignments(node) {
            let Some(stage) = stages.get_mut(root_of(target).text()) else { continue };
            *stage = match (*stage, root_of(target) == target) {
                (Stage::HandedOn(pass), true) if pass.holds(node) => return Some(node),
                (Stage::Own, _) | (_, true) => Stage::Own,
                (Stage::HandedOn(_), false) => Stage::AsGiven,
                (_, false) => Stage::ChangedInPlace,
            };
        }
    }
    None
}
