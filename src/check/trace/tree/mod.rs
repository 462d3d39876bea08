//! One run as a tree of calls. All of it was seen: nothing here is inferred.

mod building;

use std::rc::Rc;
use std::sync::Arc;

use super::gate::Refusal;
use super::plan::{Binding, Passing, Plan, Site};
use super::value::Value;

pub struct CallTree {
    pub plan: Arc<Plan>,
    /// In the order in which they began.
    pub calls: Vec<Call>,
    pub steps: Vec<Step>,
    pub writes: Vec<Write>,
    /// Recording did not stop at a limit.
    pub is_whole: bool,
    /// The run was stopped before that, so the last step is where it then was.
    pub was_stopped: bool,
    /// For each variable, whether it only collects answers.
    collects: Vec<bool>,
}

#[derive(Default)]
pub struct Call {
    pub function: usize,
    pub parent: Option<usize>,
    pub depth: usize,
    pub children: Vec<usize>,
    /// Its own, from its entry on.
    pub steps: Vec<usize>,
    /// The step at which it returned.
    pub exit: Option<usize>,
    pub has_ended: bool,
    pub returned: Option<Rc<Value>>,
    pub yielded: Vec<Value>,
    /// What its own statements changed, as indexes into the tree's.
    pub writes: Vec<usize>,
    pub refusals: Vec<Refused>,
}

/// A call has reached a site, and has not yet run it.
pub struct Step {
    pub call: usize,
    pub site: usize,
    pub snapshot: Snapshot,
    pub printed: String,
    /// The variable that its statement saved as an answer, just as it is.
    pub saved: Option<String>,
}

#[derive(Default)]
pub struct Snapshot(pub Vec<(usize, Rc<Value>)>);

/// A statement changed a variable that outlives its call.
pub struct Write {
    pub step: usize,
    pub variable: usize,
    pub before: Rc<Value>,
    pub after: Rc<Value>,
}

/// A test kept the search from a call.
pub struct Refused {
    pub kind: Refusal,
    pub gate: usize,
    /// That of the operand which decided.
    pub step: usize,
}

impl Snapshot {
    pub fn get(&self, variable: usize) -> Option<&Rc<Value>> {
        self.0.iter().find(|(other, _)| *other == variable).map(|(_, value)| value)
    }

    /// Each variable that has another value in `later`, with both.
    fn differences<'a>(
        &'a self,
        later: &'a Snapshot,
    ) -> impl Iterator<Item = (usize, &'a Rc<Value>, &'a Rc<Value>)> {
        self.0.iter().filter_map(|(variable, before)| {
            let after = later.get(*variable)?;
            let are_known = **before != Value::Unknown && **after != Value::Unknown;
            (are_known && before != after).then_some((*variable, before, after))
        })
    }
}

impl CallTree {
    pub fn site(&self, step: usize) -> &Site {
        &self.plan.sites[self.steps[step].site]
    }

    pub fn at_entry(&self, call: usize) -> &Snapshot {
        &self.steps[self.calls[call].steps[0]].snapshot
    }

    pub fn name(&self, variable: usize) -> &str {
        &self.plan.variables[variable].name
    }

    /// The value that this name has at a step.
    pub fn named(&self, step: usize, name: &str) -> Option<&Rc<Value>> {
        let mut all = self.steps[step].snapshot.0.iter();
        all.find(|(variable, _)| self.name(*variable) == name).map(|(_, value)| value)
    }

    pub fn is_an_argument(&self, variable: usize) -> bool {
        matches!(self.plan.variables[variable].binding, Binding::Argument(..))
    }

    pub fn collects(&self, variable: usize) -> bool {
        self.collects[variable]
    }

    /// The call, and those that it is within, from the inside out.
    pub fn ancestry(&self, call: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(call), |&call| self.calls[call].parent)
    }

    /// What the call left changed, of all that outlives it: each variable, before and after.
    pub fn changed(&self, call: usize) -> Vec<(usize, &Rc<Value>, &Rc<Value>)> {
        let exits = self.calls[call].exit.iter().map(|&exit| &self.steps[exit].snapshot);
        let all = exits.flat_map(|exit| self.at_entry(call).differences(exit));
        all.filter(|(variable, before, _)| self.outlives_its_call(*variable, before)).collect()
    }

    /// What the call's own statements put into the collections of answers.
    pub fn additions(&self, call: usize) -> Vec<(&Write, Value)> {
        let writes = self.calls[call].writes.iter().map(|&write| &self.writes[write]);
        let mut found: Vec<(&Write, Value)> = Vec::new();
        for write in writes.filter(|write| self.collects(write.variable)) {
            match (found.last_mut(), &*write.after, &write.before.additions_in(&write.after)[..]) {
                // An output is built up a word at a time.
                (Some((last, Value::Text(text))), Value::Text(_), [Value::Text(more)])
                    if last.variable == write.variable =>
                {
                    *text += more
                }
                (.., items) => found.extend(items.iter().map(|item| (write, item.clone()))),
            }
        }
        found
    }

    pub fn printed_by(&self, call: usize) -> String {
        self.calls[call].steps.iter().map(|&step| self.steps[step].printed.as_str()).collect()
    }

    pub fn outlives_its_call(&self, variable: usize, value: &Value) -> bool {
        match self.plan.variables[variable].binding {
            Binding::Shared | Binding::Argument(_, Passing::Alias) => true,
            Binding::Argument(_, Passing::AliasIfMutable) => value.is_mutable(),
            Binding::Argument(..) | Binding::Local(_) => false,
        }
    }
}
