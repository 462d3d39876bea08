//! One run as a tree of calls. All of it was seen: nothing here is inferred.

use std::rc::Rc;

use super::gate::Refusal;
use super::plan::{Binding, Passing, Plan, Role, Site, Variable};
use super::value::Value;

pub struct CallTree {
    pub plan: Rc<Plan>,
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

    fn outlives_its_call(&self, variable: usize, value: &Value) -> bool {
        match self.plan.variables[variable].binding {
            Binding::Shared | Binding::Argument(_, Passing::Alias) => true,
            Binding::Argument(_, Passing::AliasIfMutable) => value.is_mutable(),
            Binding::Argument(..) | Binding::Local(_) => false,
        }
    }
}

/// Building it from a log. `None` means that the log makes no sense.
impl CallTree {
    pub(super) fn new(plan: Rc<Plan>) -> CallTree {
        let (calls, steps, writes, collects) = Default::default();
        CallTree { plan, calls, steps, writes, is_whole: true, was_stopped: false, collects }
    }

    pub(super) fn event(
        &mut self,
        site: usize,
        call: Option<usize>,
        snapshot: Snapshot,
        result: &Option<Rc<Value>>,
    ) -> Option<()> {
        let (plan, step) = (self.plan.clone(), self.steps.len());
        let Site { role, function, .. } = &plan.sites[site];
        let call = match role {
            Role::Entry => self.begin(*function, call)?,
            _ => call
                .filter(|&call| self.calls.get(call).is_some_and(|it| it.function == *function))?,
        };
        self.steps.push(Step { call, site, snapshot, printed: String::new(), saved: None });
        self.note_writes(step);
        self.note_a_refusal(call, step);
        let call = &mut self.calls[call];
        call.steps.push(step);
        if let Role::Exit { has_a_value } = role {
            (call.exit, call.has_ended) = (Some(step), true);
            call.returned = result.clone().filter(|_| *has_a_value || plan.has_none);
        }
        Some(())
    }

    pub(super) fn item(&mut self, site: &Site, call: usize, item: Value) -> Option<()> {
        let call = self.calls.get_mut(call)?;
        match &site.role {
            Role::Saved(name) => {
                let step = &mut self.steps[*call.steps.last()?];
                // A local may be a copy, which shares only its rows.
                let is_it = |(variable, _): &(usize, _)| {
                    let Variable { name: its_name, binding, .. } = &self.plan.variables[*variable];
                    Some(its_name) == name.as_ref()
                        && !matches!(
                            binding,
                            Binding::Local(_) | Binding::Argument(_, Passing::Rebound)
                        )
                };
                step.saved = name.clone().filter(|_| step.snapshot.0.iter().any(is_it));
            }
            _ => call.yielded.push(item),
        }
        Some(())
    }

    pub(super) fn printed(&mut self, text: &str) {
        if let Some(step) =
            self.steps.len().checked_sub(1).and_then(|last| self.running_after(last))
        {
            self.steps[step].printed += text;
        }
    }

    pub(super) fn finish(&mut self, is_whole: bool) {
        self.is_whole = is_whole;
        let collects = |variable: usize| {
            let writes = || self.writes.iter().filter(|write| write.variable == variable);
            let additions =
                Vec::from_iter(writes().flat_map(|it| it.before.additions_in(&it.after)));
            let holds_lists = additions.iter().all(|item| matches!(item, Value::List(_)));
            let Variable { is_read, is_examined, .. } = self.plan.variables[variable];
            !additions.is_empty()
                && writes().all(|write| write.before.length() <= write.after.length())
                && (!is_read || (holds_lists && !is_examined))
        };
        self.collects = (0..self.plan.variables.len()).map(collects).collect();
        for call in 0..self.calls.len() {
            // To end after giving an answer is to turn nothing away.
            let has_answered = !self.calls[call].writes.is_empty()
                && self.calls[call].children.is_empty()
                || !self.printed_by(call).is_empty();
            if has_answered || !self.calls[call].has_ended {
                self.calls[call].refusals.retain(|refused| refused.kind != Refusal::EndsTheCall);
            }
        }
    }

    fn begin(&mut self, function: usize, parent: Option<usize>) -> Option<usize> {
        let (call, mut depth) = (self.calls.len(), 0);
        if let Some(parent) = parent {
            self.calls.get_mut(parent)?.children.push(call);
            depth = self.calls[parent].depth + 1;
        }
        self.calls.push(Call { function, parent, depth, ..Call::default() });
        Some(call)
    }

    /// The step whose statement runs after this one was logged. `None` outside the search.
    fn running_after(&self, step: usize) -> Option<usize> {
        let call = &self.calls[self.steps[step].call];
        match call.has_ended {
            true => self.calls[call.parent?].steps.last().copied(),
            false => Some(step),
        }
    }

    fn note_writes(&mut self, step: usize) {
        let Some(last) = step.checked_sub(1) else { return };
        let Some(writer) = self.running_after(last) else { return };
        let (earlier, now, call) = (&self.steps[last], &self.steps[step], self.steps[writer].call);
        let is_entering = matches!(self.site(step).role, Role::Entry)
            && self.calls[now.call].parent == Some(call);
        // After an exception or a `yield`, it is not known which statement ran.
        let is_unseen_exit = writer != last && self.calls[earlier.call].exit != Some(last);
        if (now.call != call && !is_entering) || is_unseen_exit {
            return;
        }
        let is_comparable = |variable: usize, before: &Value| match earlier.call == now.call {
            true => self.outlives_its_call(variable, before),
            false => self.plan.variables[variable].binding == Binding::Shared,
        };
        let found = earlier
            .snapshot
            .differences(&now.snapshot)
            .filter(|(variable, before, _)| is_comparable(*variable, before));
        let found = Vec::from_iter(found.map(|(variable, before, after)| Write {
            step: writer,
            variable,
            before: before.clone(),
            after: after.clone(),
        }));
        self.calls[call].writes.extend(self.writes.len()..self.writes.len() + found.len());
        self.writes.extend(found);
    }

    /// The step after a test shows which way it went.
    fn note_a_refusal(&mut self, call: usize, next: usize) {
        let Some(&step) = self.calls[call].steps.last() else { return };
        let Role::Operand { gate, .. } = self.site(step).role else { return };
        if matches!(self.site(next).role, Role::Operand { gate: same, is_first: false, .. } if same == gate)
        {
            return;
        }
        for &operand in self.calls[call].steps.iter().rev() {
            match self.site(operand).role {
                Role::Operand { recurses: true, .. } => return,
                Role::Operand { is_first: false, .. } => {}
                _ => break,
            }
        }
        let holds = self.plan.gates[gate].consequence.contains(&self.site(next).span.start);
        let refusal = self.plan.gates[gate].refusals[usize::from(holds)];
        self.calls[call].refusals.extend(refusal.map(|kind| Refused { kind, gate, step }));
    }
}
