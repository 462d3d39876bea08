//! What can be counted from a run: its calls, those that repeat, answers that come again, and copies.

use std::collections::{HashMap, HashSet};
use std::hash::BuildHasher;

use super::plan::{Binding, Passing, Plan, Role, Site};
use super::tree::{CallTree, Snapshot};
use super::value::Value;

/// A table has at least this many values.
const TABLE: usize = 16;

#[derive(Clone, Default)]
pub struct Counts {
    pub calls: usize,
    /// The run ended, so `calls` is all of them.
    pub is_exact: bool,
    /// How many calls, from the first, the next three are about.
    pub keyed: usize,
    /// Those that began in the state of an earlier call. A variable that is only carried along
    /// counts as state only if it was read before the call ended.
    pub repeats: usize,
    pub commonest: Option<Commonest>,
    pub copying: Option<Copying>,
}

/// The answer that was saved most often.
#[derive(Clone)]
pub struct Commonest {
    pub item: Value,
    pub line: usize,
    pub times: usize,
}

#[derive(Clone)]
pub struct Copying {
    pub name: String,
    pub line: usize,
    /// It is passed by value, and `line` is the function's.
    pub is_an_argument: bool,
    /// At most.
    pub size: usize,
    pub times: usize,
    /// In how many calls, from the first.
    pub calls: usize,
}

#[derive(Default)]
pub struct Counter {
    calls: Vec<Keyed>,
    total: usize,
    is_done: bool,
    has_stopped: bool,
    saved: HashMap<(usize, Value), usize>,
    hasher: std::hash::RandomState,
}

struct Keyed {
    parent: Option<usize>,
    /// Of the variables that steer, and of all that are read. `None` if one could not be seen.
    keys: [Option<u64>; 2],
    uses_a_carried_variable: bool,
    answers: bool,
}

impl Counter {
    pub fn event(
        &mut self,
        plan: &Plan,
        site: &Site,
        call: Option<usize>,
        snapshot: &Snapshot,
    ) -> Option<()> {
        if call.is_some_and(|call| call >= self.calls.len()) {
            return None;
        }
        match site.role {
            Role::Entry => {
                let keys = [true, false].map(|only_steering| {
                    let state = Vec::from_iter(snapshot.0.iter().filter(|(variable, _)| {
                        let variable = &plan.variables[*variable];
                        let counts = variable.steers || (variable.is_read && !only_steering);
                        counts && !matches!(variable.binding, Binding::Local(_))
                    }));
                    // A call that prints is not wasted, even in an old state.
                    let is_known = plan.is_thorough
                        && !plan.has_hidden_state
                        && !plan.prints
                        && state.iter().all(|(_, value)| value.is_known());
                    is_known.then(|| self.hasher.hash_one((site.function, state)))
                });
                self.calls.push(Keyed {
                    parent: call,
                    keys,
                    uses_a_carried_variable: false,
                    answers: false,
                });
            }
            Role::Statement { uses_a_carried_variable: true } => self.mark_as_using(call),
            _ => {}
        }
        Some(())
    }

    /// Sets a flag of the call, and of those that it is within.
    fn mark(&mut self, mut call: Option<usize>, flag: fn(&mut Keyed) -> &mut bool) {
        while let Some(keyed) = call.and_then(|call| self.calls.get_mut(call))
            && !*flag(keyed)
        {
            *flag(keyed) = true;
            call = keyed.parent;
        }
    }

    fn mark_as_using(&mut self, call: Option<usize>) {
        self.mark(call, |keyed| &mut keyed.uses_a_carried_variable);
    }

    pub fn item(&mut self, site: &Site, call: usize, item: &Value) {
        // No memo can spare a call that gives an answer.
        self.mark(Some(call), |keyed| &mut keyed.answers);
        if matches!(site.role, Role::Saved(_)) && item.is_known() && item.length().is_some() {
            *self.saved.entry((site.line, item.clone())).or_default() += 1;
        }
    }

    pub fn stop_keying(&mut self) {
        self.has_stopped = true;
    }

    pub fn counted(&mut self, calls: usize, is_done: bool) {
        (self.total, self.is_done) = (calls, is_done);
    }

    pub fn finish(mut self, tree: &CallTree) -> Counts {
        if self.has_stopped || !self.is_done {
            // The calls that were still open may yet have used one.
            self.mark_as_using(self.calls.len().checked_sub(1));
        }
        let (mut seen, mut repeats) = ([HashSet::new(), HashSet::new()], 0);
        for Keyed { keys, uses_a_carried_variable, answers, .. } in &self.calls {
            let is_old = [0, 1].map(|kind| keys[kind].is_some_and(|key| !seen[kind].insert(key)));
            repeats += usize::from(is_old[usize::from(*uses_a_carried_variable)] && !answers);
        }
        let commonest = self.saved.into_iter().map(|(saved, times)| (times, saved)).max();
        Counts {
            calls: self.total.max(self.calls.len()),
            is_exact: self.is_done,
            keyed: self.calls.len(),
            repeats,
            commonest: commonest.map(|(times, (line, item))| Commonest { item, line, times }),
            copying: copying(tree),
        }
    }
}

/// The costliest copy of a table, of those that at least one call in two makes.
fn copying(tree: &CallTree) -> Option<Copying> {
    let mut found: HashMap<(usize, &str), (usize, usize)> = HashMap::new();
    for step in &tree.steps {
        let site = &tree.plan.sites[step.site];
        for (variable, value) in &step.snapshot.0 {
            let variable = &tree.plan.variables[*variable];
            let is_copied = match site.role {
                Role::Entry => matches!(variable.binding, Binding::Argument(_, Passing::Copy)),
                _ => site.copies.contains(&variable.name),
            };
            if is_copied {
                let (times, size) = found.entry((step.site, &variable.name)).or_default();
                (*times, *size) = (*times + 1, value.size().max(*size));
            }
        }
    }
    let calls = tree.calls.len();
    found.retain(|_, &mut (times, size)| size >= TABLE && 2 * times >= calls);
    let ((site, name), (times, size)) =
        found.into_iter().max_by_key(|&(key, (times, size))| (times * size, key))?;
    let Site { line, role, .. } = &tree.plan.sites[site];
    let is_an_argument = matches!(role, Role::Entry);
    Some(Copying { name: name.into(), line: *line, is_an_argument, size, times, calls })
}
