//! The first place at which the searches of two programs differ, on one input.

use std::collections::HashSet;
use std::mem::discriminant;
use std::rc::Rc;

use super::tree::{CallTree, Snapshot};
use super::value::{Change, Value};

/// A search, in order of time, is a row of these.
#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    Begins(usize),
    Returns(usize),
    /// The run crashed in this call, or was stopped there.
    StopsIn(usize),
    /// No call is open, and no other begins.
    Done,
}

pub struct Difference {
    /// The events of each search, up to the two that differ.
    pub events: [Vec<Event>; 2],
    /// If both begin a call, or both return: each variable that differs, from the first to the second.
    pub changes: Vec<(String, Change)>,
}

impl Event {
    /// The call in which it happens. For one that begins, that is its caller.
    pub fn within(self, tree: &CallTree) -> Option<usize> {
        match self {
            Event::Begins(call) => tree.calls[call].parent,
            Event::Returns(call) | Event::StopsIn(call) => Some(call),
            Event::Done => None,
        }
    }

    pub fn step(self, tree: &CallTree) -> Option<usize> {
        match self {
            Event::Begins(call) => tree.calls[call].steps.first().copied(),
            Event::Returns(call) => tree.calls[call].exit,
            Event::StopsIn(call) => tree.calls[call].steps.last().copied(),
            Event::Done => None,
        }
    }
}

/// They end where the recording does.
fn events(tree: &CallTree) -> Vec<Event> {
    let (mut events, mut open) = (Vec::new(), Vec::new());
    for (call, found) in tree.calls.iter().enumerate() {
        while let Some(ended) = open.pop_if(|last| Some(*last) != found.parent) {
            events.push(Event::Returns(ended));
        }
        events.push(Event::Begins(call));
        open.push(call);
    }
    while let Some(ended) = open.pop_if(|last| tree.calls[*last].exit.is_some()) {
        events.push(Event::Returns(ended));
    }
    if tree.is_whole || tree.was_stopped {
        let unended = open.iter().rfind(|call| !tree.calls[**call].has_ended);
        if unended.is_some() || open.is_empty() {
            events.push(unended.map_or(Event::Done, |&call| Event::StopsIn(call)));
        }
    }
    events
}

struct Comparison<'a> {
    trees: [&'a CallTree; 2],
    /// The variables that either search changes. A table that an edit has changed is no news.
    written: HashSet<&'a str>,
}

impl Comparison<'_> {
    /// Of the variables that both have. `is_compared` is asked of those of the first.
    fn changes(
        &self,
        [ours, theirs]: [&Snapshot; 2],
        is_compared: impl Fn(usize, &Value) -> bool,
    ) -> Vec<(String, Change)> {
        let [our_tree, their_tree] = self.trees;
        let mut changes = Vec::new();
        for (variable, value) in ours.0.iter().filter(|(it, value)| is_compared(*it, value)) {
            let name = our_tree.name(*variable);
            let other = theirs.0.iter().find(|(it, _)| their_tree.name(*it) == name);
            let is_state = our_tree.is_an_argument(*variable) || self.written.contains(name);
            // An edit may have made a list a dictionary.
            let is_comparable = |(_, other): &&(usize, Rc<Value>)| {
                is_state
                    && (discriminant(&**value) == discriminant(&**other)
                        || !value.is_mutable()
                        || !other.is_mutable())
            };
            let found = other.filter(is_comparable).map(|(_, other)| value.changes_to(other));
            changes.extend(found.into_iter().flatten().map(|change| (name.to_string(), change)));
        }
        changes
    }

    /// `None` if the two are alike.
    fn between(&self, pair: [Event; 2]) -> Option<Vec<(String, Change)>> {
        let [ours, theirs] = self.trees;
        let (is_alike, changes) = match pair {
            [Event::Begins(one), Event::Begins(other)] => {
                let [first, second] = [(ours, one), (theirs, other)]
                    .map(|(tree, call)| &tree.plan.functions[tree.calls[call].function].name);
                let entries = [ours.at_entry(one), theirs.at_entry(other)];
                (first == second, self.changes(entries, |_, _| true))
            }
            [Event::Returns(one), Event::Returns(other)] => {
                let (first, second) = (&ours.calls[one], &theirs.calls[other]);
                let results = first.returned.as_ref().zip(second.returned.as_ref());
                let is_alike = results.is_none_or(|(it, other)| it.changes_to(other).is_empty())
                    && first.yielded == second.yielded
                    && ours.printed_by(one) == theirs.printed_by(other);
                let changes = first.exit.zip(second.exit).map(|(exit, other)| {
                    let exits = [&ours.steps[exit].snapshot, &theirs.steps[other].snapshot];
                    self.changes(exits, |variable, value| ours.outlives_its_call(variable, value))
                });
                (is_alike, changes.unwrap_or_default())
            }
            _ => (pair == [Event::Done; 2], Vec::new()),
        };
        (!is_alike || !changes.is_empty()).then_some(changes)
    }
}

impl Difference {
    /// `None` if there is none in what was recorded of both. The first calls of each are `skipped`.
    pub fn first(trees: [&CallTree; 2], skipped: [usize; 2]) -> Option<Difference> {
        let written =
            trees.iter().flat_map(|tree| tree.writes.iter().map(|it| tree.name(it.variable)));
        let comparison = Comparison { trees, written: written.collect() };
        // Each of those has begun and returned.
        let mut events = [0, 1]
            .map(|side| Vec::from_iter(events(trees[side]).into_iter().skip(2 * skipped[side])));
        let mut pairs = events[0].iter().zip(&events[1]).enumerate();
        let (place, changes) = pairs
            .find_map(|(place, (&one, &other))| Some((place, comparison.between([one, other])?)))?;
        events.iter_mut().for_each(|events| events.truncate(place + 1));
        Some(Difference { events, changes })
    }

    /// The event of each search at which they differ.
    pub fn pair(&self) -> [Event; 2] {
        self.events.each_ref().map(|events| events[events.len() - 1])
    }
}
