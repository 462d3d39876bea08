//! What is said of one call, or of one test in it.

use std::collections::HashSet;

use crate::check::trace::{CallTree, Change, Refusal, Refused, Trace, Value};
use crate::report::call::cut;

/// A longer value is shown by the part that changed, or is cut.
const SHORT: usize = 30;
const MOST_CHANGES: usize = 3;

pub struct Rows<'a> {
    trace: &'a Trace,
    tree: &'a CallTree,
    /// The arguments that are not the same in all calls.
    varying: HashSet<usize>,
    /// The tests that are not always decided by the same operand.
    undecided: HashSet<usize>,
}

pub fn short(value: &Value) -> String {
    cut(&value.to_string(), 2 * SHORT)
}

fn is_short(value: &Value) -> bool {
    value.to_string().len() <= SHORT
}

fn at_most(mut parts: Vec<String>, most: usize) -> Vec<String> {
    if parts.len() > most {
        let more = parts.split_off(most - 1).len();
        parts.push(format!("{more} more"));
    }
    parts
}

impl<'a> Rows<'a> {
    pub fn new(trace: &'a Trace) -> Rows<'a> {
        let tree = &trace.tree;
        let (mut varying, mut undecided) = (HashSet::new(), HashSet::new());
        for function in 0..tree.plan.functions.len() {
            let mut calls =
                (0..tree.calls.len()).filter(|&call| tree.calls[call].function == function);
            let Some(first) = calls.next().map(|call| tree.at_entry(call)) else { continue };
            let later = calls.flat_map(|call| &tree.at_entry(call).0);
            varying.extend(
                later.filter(|(it, value)| first.get(*it) != Some(value)).map(|(it, _)| *it),
            );
            let is_shown = |it: usize| tree.is_an_argument(it) && !tree.collects(it);
            if !first.0.iter().any(|(it, _)| varying.contains(it) && is_shown(*it)) {
                let all = first
                    .0
                    .iter()
                    .filter(|(it, value)| is_shown(*it) && is_short(value) && value.is_known());
                varying.extend(all.map(|(it, _)| *it));
            }
        }
        let mut deciders = std::collections::HashMap::new();
        for &Refused { gate, step, .. } in tree.calls.iter().flat_map(|call| &call.refusals) {
            let site = tree.steps[step].site;
            undecided.extend((*deciders.entry(gate).or_insert(site) != site).then_some(gate));
        }
        Rows { trace, tree, varying, undecided }
    }

    /// For rows beside those of another tree: what is the same in all calls here may not be there.
    pub fn with_every_number(mut self) -> Rows<'a> {
        let entries = (0..self.tree.calls.len()).flat_map(|call| &self.tree.at_entry(call).0);
        self.varying
            .extend(entries.filter(|(_, it)| matches!(**it, Value::Integer(_))).map(|(it, _)| *it));
        self
    }

    /// Such as `dfs(start=1) with path=[1]`.
    pub fn heading(&self, call: usize) -> String {
        let (call, state) = self.call_and_state(call);
        let with = if state.is_empty() { "" } else { " with " };
        format!("{call}{with}{}", state.join(", "))
    }

    /// The two parts of a heading.
    pub fn call_and_state(&self, call: usize) -> (String, Vec<String>) {
        let (tree, parent) = (self.tree, self.tree.calls[call].parent);
        let (mut arguments, mut state) = (Vec::new(), Vec::new());
        for (variable, value) in tree.at_entry(call).0.iter().filter(|(it, _)| !tree.collects(*it))
        {
            let name = tree.name(*variable);
            let earlier = parent.and_then(|parent| tree.named(tree.calls[parent].steps[0], name));
            let mut changes = earlier.map_or(Vec::new(), |earlier| earlier.changes_to(value));
            let is_an_argument = tree.is_an_argument(*variable);
            let own = if is_an_argument { Vec::new() } else { self.set_for(call, *variable) };
            changes
                .retain(|change| is_an_argument || own.iter().any(|it| it.place == change.place));
            let shown = match is_short(value) || changes.is_empty() || changes.len() > MOST_CHANGES
            {
                true => vec![format!("{name}={}", cut(&value.to_string(), SHORT))],
                false => changes.iter().map(|change| new_state(name, change)).collect(),
            };
            // A long value is left out where it is as in the caller.
            let is_worth_its_room = is_short(value) || !changes.is_empty() || !value.is_mutable();
            if is_an_argument {
                if self.varying.contains(variable) && is_worth_its_room {
                    arguments.extend(shown);
                }
            } else if !own.is_empty() && is_worth_its_room {
                state.extend(shown.into_iter().filter(|_| parent.is_none() || !changes.is_empty()));
            }
        }
        let name = &tree.plan.functions[tree.calls[call].function].name;
        (format!("{name}({})", arguments.join(", ")), state)
    }

    /// Whether a heading has the whole of that argument.
    pub fn shows_the_argument(&self, call: usize, name: &str) -> bool {
        self.tree.at_entry(call).0.iter().any(|(it, value)| {
            self.tree.name(*it) == name
                && self.tree.is_an_argument(*it)
                && !self.tree.collects(*it)
                && self.varying.contains(it)
                && is_short(value)
        })
    }

    /// What the caller itself had changed of it. For an outermost call: what that changes for its own.
    fn set_for(&self, call: usize, variable: usize) -> Vec<Change> {
        let (tree, found) = (self.tree, &self.tree.calls[call]);
        let (setter, callee) = match (found.parent, found.children.first()) {
            (Some(parent), _) => (parent, call),
            (None, Some(&child)) => (call, child),
            (None, None) => return Vec::new(),
        };
        let writes = tree.calls[setter].writes.iter().map(|&write| &tree.writes[write]);
        let earlier =
            writes.filter(|it| it.variable == variable && it.step < tree.calls[callee].steps[0]);
        earlier.flat_map(|write| write.before.changes_to(&write.after)).collect()
    }

    /// What it added, printed, left changed and returned. `said` holds the calls within it whose
    /// changes are shown already.
    pub fn notes(&self, call: usize, said: &[usize]) -> Vec<String> {
        self.added(call, |_| true).into_iter().chain(self.outcome(call, said)).collect()
    }

    /// What it added on the steps that are wanted.
    pub fn added(&self, call: usize, is_wanted: impl Fn(usize) -> bool) -> Option<String> {
        let tree = self.tree;
        let collections = HashSet::<&str>::from_iter(
            (0..tree.plan.variables.len()).filter(|&it| tree.collects(it)).map(|it| tree.name(it)),
        );
        let additions = tree.additions(call).into_iter().filter(|(write, _)| is_wanted(write.step));
        let parts = additions.map(|(write, item)| match collections.len() {
            1 => short(&item),
            _ => format!("{} to {}", short(&item), tree.name(write.variable)),
        });
        note("adds", parts.collect())
    }

    /// The notes on it, but for what it added.
    pub fn outcome(&self, call: usize, said: &[usize]) -> Vec<String> {
        let (tree, found, mut notes) = (self.tree, &self.tree.calls[call], Vec::new());
        let mut listed = |verb: &str, parts: Vec<String>| notes.extend(note(verb, parts));
        let printed = tree.printed_by(call);
        let lines = printed.lines().map(str::trim).filter(|line| !line.is_empty());
        listed("prints", lines.map(|line| cut(line, 2 * SHORT)).collect());
        listed("yields", found.yielded.iter().map(short).collect());
        let within = Vec::from_iter(said.iter().flat_map(|&inner| self.leftovers(inner)));
        let is_new = |(name, change): &(&str, Change)| {
            !within.iter().any(|(other, it)| {
                other == name && it.place == change.place && it.after == change.after
            })
        };
        listed(
            "leaves",
            self.leftovers(call)
                .into_iter()
                .filter(is_new)
                .map(|(name, it)| left(name, &it) + &self.where_set(call, name, &it))
                .collect(),
        );
        let returned =
            found.returned.iter().filter(|_| tree.plan.functions[found.function].returns_a_value);
        listed("returns", returned.map(|value| short(value)).collect());
        notes
    }

    /// The last line of the call's own that changed this part, in brackets.
    fn where_set(&self, call: usize, name: &str, change: &Change) -> String {
        let writes = self.tree.calls[call].writes.iter().map(|&write| &self.tree.writes[write]);
        let sets_it = |it: &Change| it.place == change.place && it.after == change.after;
        let mut writes = writes.filter(|write| self.tree.name(write.variable) == name);
        let write = writes.rfind(|write| write.before.changes_to(&write.after).iter().any(sets_it));
        write.map_or(String::new(), |write| format!(" (line {})", self.tree.site(write.step).line))
    }

    fn leftovers(&self, call: usize) -> Vec<(&'a str, Change)> {
        let tree = self.tree;
        let changed =
            tree.changed(call).into_iter().filter(|(variable, ..)| !tree.collects(*variable));
        changed
            .flat_map(|(it, before, after)| {
                before.changes_to(after).into_iter().map(move |change| (tree.name(it), change))
            })
            .collect()
    }

    /// Such as `i=1, i=2: line 8 skipped them`, for refusals that are alike.
    pub fn refusals(&self, group: &[&Refused]) -> String {
        let mut choices = Vec::from_iter(
            group.iter().map(|refused| self.choice(refused)).filter(|it| !it.is_empty()),
        );
        let words =
            self.refusal(group[0], group.len() > 1 && group[0].kind == Refusal::SkipsAChoice);
        if choices.len() > 3 {
            choices.splice(1..choices.len() - 1, ["...".into()]);
        }
        if choices.is_empty() { words } else { format!("{}: {words}", choices.join(", ")) }
    }

    /// Such as `i=1`, or nothing outside a loop.
    fn choice(&self, refused: &Refused) -> String {
        let counters = self.tree.plan.gates[refused.gate].counters.iter();
        let named = counters.filter_map(|name| {
            Some(format!(
                "{name}={}",
                cut(&self.tree.named(refused.step, name)?.to_string(), SHORT)
            ))
        });
        Vec::from_iter(named).join(" ")
    }

    /// Such as `line 8 skipped it`.
    fn refusal(&self, refused: &Refused, is_plural: bool) -> String {
        let what = match refused.kind {
            Refusal::SkipsAChoice if self.choice(refused).is_empty() => "skipped a choice".into(),
            Refusal::SkipsAChoice => format!("skipped {}", if is_plural { "them" } else { "it" }),
            Refusal::SkipsACall(line) if line == self.tree.plan.gates[refused.gate].line => {
                "skipped its call".into()
            }
            Refusal::SkipsACall(line) => format!("skipped the call on line {line}"),
            Refusal::EndsTheLoop => "ended the loop".into(),
            Refusal::EndsTheCall => "ended this call".into(),
        };
        let site = self.tree.site(refused.step);
        let is_told = self.undecided.contains(&refused.gate);
        let operand =
            Vec::from_iter(self.trace.source.text[site.span.clone()].split_whitespace()).join(" ");
        let at =
            if is_told { format!(", at `{}`", cut(&operand, SHORT + 10)) } else { String::new() };
        format!("line {} {what}{at}", self.tree.plan.gates[refused.gate].line)
    }
}

fn new_state(name: &str, Change { place, before, after }: &Change) -> String {
    match (before, after) {
        (None, Some(item)) => format!("{} in {name}{place}", short(item)),
        (Some(item), None) => format!("{} not in {name}{place}", short(item)),
        (_, after) => format!("{name}{place}={}", after.as_ref().map_or(String::new(), short)),
    }
}

/// Such as `used[1]: false -> true`.
pub fn left(name: &str, change: &Change) -> String {
    let Change { place, before: Some(before), after: Some(after) } = change else {
        return new_state(name, change);
    };
    let more = before.additions_in(after);
    let has_only_grown =
        before.items().zip(after.items()).is_some_and(|(old, new)| new.starts_with(old));
    match is_short(after) || !has_only_grown {
        true => format!("{name}{place}: {} -> {}", short(before), short(after)),
        false => format!(
            "{} at the end of {name}{place}",
            at_most(more.iter().map(short).collect(), MOST_CHANGES).join(", ")
        ),
    }
}

fn note(verb: &str, parts: Vec<String>) -> Option<String> {
    (!parts.is_empty()).then(|| format!("{verb} {}", at_most(parts, MOST_CHANGES).join(", ")))
}
