//! Builds a tree from the events of a log. `None` means that the log makes no sense.

use std::rc::Rc;
use std::sync::Arc;

use super::{Call, CallTree, Refused, Snapshot, Step, Write};
use crate::check::trace::plan::{Binding, Passing, Plan, Role, Site, Variable};
use crate::check::trace::{Refusal, Value};

impl CallTree {
    pub(in crate::check::trace) fn new(plan: Arc<Plan>) -> CallTree {
        let (calls, steps, writes, collects) = Default::default();
        CallTree { plan, calls, steps, writes, is_whole: true, was_stopped: false, collects }
    }

    pub(in crate::check::trace) fn event(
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

    pub(in crate::check::trace) fn item(
        &mut self,
        site: &Site,
        call: usize,
        item: Value,
    ) -> Option<()> {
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

    pub(in crate::check::trace) fn printed(&mut self, text: &str) {
        if let Some(step) =
            self.steps.len().checked_sub(1).and_then(|last| self.running_after(last))
        {
            self.steps[step].printed += text;
        }
    }

    pub(in crate::check::trace) fn finish(&mut self, is_whole: bool) {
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
