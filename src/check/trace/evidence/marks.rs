//! A choice that was turned away by what an earlier call had left.

use std::collections::HashSet;
use std::rc::Rc;

use serde_json::Value as Json;

use super::{Evidence, place_of};
use crate::check::syntax::{Access, Variables};
use crate::check::trace::{CallTree, Refused, Role};

/// Looking for a mark goes back over all the steps before it.
const STEPS_WITH_MARKS: usize = 3000;

fn variables_at(tree: &CallTree, step: usize, only: Option<&str>) -> Variables {
    let mut variables = Variables::new();
    for (variable, value) in &tree.steps[step].snapshot.0 {
        match tree.name(*variable).split_once('.') {
            _ if only.is_some_and(|name| name != tree.name(*variable)) => {}
            Some((owner, field)) => {
                variables.entry(owner.into()).or_default()[field] = value.as_json()
            }
            None => drop(variables.insert(tree.name(*variable).into(), value.as_json())),
        }
    }
    variables
}

pub fn mark(tree: &CallTree) -> Option<Evidence> {
    let left_changed: HashSet<&str> = (0..tree.calls.len())
        .flat_map(|call| tree.changed(call))
        .map(|(variable, ..)| tree.name(variable))
        .collect();
    let mut refusals = Vec::from_iter(tree.calls.iter().flat_map(|call| &call.refusals));
    refusals.retain(|refused| refused.step < STEPS_WITH_MARKS && !left_changed.is_empty());
    refusals.sort_by_key(|refused| refused.step);
    refusals.into_iter().find_map(|&Refused { step, gate, .. }| {
        let Role::Operand { reads, .. } = &tree.site(step).role else { return None };
        let variables = variables_at(tree, step, None);
        reads.iter().filter_map(|read| read.access(&variables)).find_map(|access| {
            let place = access.place();
            let field = format!("{}.{}", place.name, place.keys.first().map_or("", String::as_str));
            let name =
                *left_changed.get(place.name.as_str()).or(left_changed.get(field.as_str()))?;
            // A memo gives back what it finds.
            if tree.plan.gates[gate].returned.contains(name) {
                return None;
            }
            let value = access.value(&variables)?;
            let left = place_of(tree, writer_of(tree, step, (name, &access), &value)?);
            Some(Evidence::Mark { test: place_of(tree, step), access, value, left })
        })
    })
}

/// The step that gave an entry the value which it has had ever since, if its call has returned.
fn writer_of(
    tree: &CallTree,
    test: usize,
    (name, access): (&str, &Access),
    value: &Json,
) -> Option<usize> {
    let (mut last_seen, entry_at) =
        (tree.named(test, name)?, |step| access.value(&variables_at(tree, step, Some(name))));
    for step in (0..test).rev() {
        let table = tree.named(step, name)?;
        if !Rc::ptr_eq(table, last_seen) && entry_at(step).as_ref() != Some(value) {
            let call = &tree.calls[tree.steps[step].call];
            let is_its_write = tree
                .writes
                .iter()
                .any(|write| write.step == step && tree.name(write.variable) == name);
            // To put a value back is to leave no mark.
            let was_otherwise = entry_at(call.steps[0]).as_ref() != Some(value);
            return (is_its_write && was_otherwise && call.exit? < test).then_some(step);
        }
        last_seen = table;
    }
    None
}
