//! The places in a tree that bear on a failure. Each is a thing that was seen, and none is blame.

mod answers;
mod marks;

use std::rc::Rc;

use serde_json::Value as Json;

use super::tree::CallTree;
use super::value::Value;
use crate::check::syntax::Access;
use answers::{added, nearest};
use marks::mark;

/// So many open calls are taken for a recursion that does not end.
const ENDLESS: usize = 400;
/// So many steps of one open call are taken for a loop that does not end.
const ENDLESS_STEPS: usize = 10_000;
const MOST_ITEMS_TRIED: usize = 20;

/// How a list of answers differs from the right one. A printed line is a text.
#[derive(Default)]
pub struct Answers {
    pub missing: Vec<Value>,
    pub extra: Vec<Value>,
    pub twice: Vec<Value>,
    /// The order within an answer does not matter.
    pub is_unordered: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub call: usize,
    pub line: usize,
}

pub enum Evidence {
    /// The first place, or for a repeated answer the first two.
    Added {
        item: Value,
        places: Vec<Place>,
        is_repeated: bool,
    },
    /// `same_as` is the variable that was saved, with no copy.
    ChangedLater {
        saved: Place,
        before: Value,
        after: Value,
        same_as: Option<String>,
    },
    Nearest {
        item: Value,
        call: usize,
        variable: usize,
        is_exact: bool,
    },
    /// A test read what an earlier call had left, and turned a choice away.
    Mark {
        test: Place,
        access: Access,
        value: Json,
        left: Place,
    },
    /// The search stopped here, and this call and those around it never returned.
    Open(Place),
    /// When recording stopped, this call had run so many steps.
    Stuck(Place, usize),
    /// `comes_back` if an open call began in the very state of one around it.
    Endless {
        innermost: usize,
        trends: Vec<(usize, Trend)>,
        comes_back: bool,
    },
}

/// What a variable does from each open call to the next.
#[derive(Clone, Copy, PartialEq)]
pub enum Trend {
    Rises,
    Falls,
    Lengthens,
}

impl Evidence {
    /// The lines that it speaks of.
    pub fn places(&self) -> Vec<Place> {
        match self {
            Evidence::Added { places, .. } => places.clone(),
            Evidence::ChangedLater { saved: place, .. }
            | Evidence::Open(place)
            | Evidence::Stuck(place, _) => vec![*place],
            Evidence::Mark { test, left, .. } => vec![*left, *test],
            Evidence::Nearest { .. } | Evidence::Endless { .. } => Vec::new(),
        }
    }

    pub fn calls(&self) -> Vec<usize> {
        match self {
            Evidence::Nearest { call, .. } => vec![*call],
            _ => self.places().iter().map(|place| place.call).collect(),
        }
    }

    /// For a run that was stopped, or that crashed. `is_in` says whether a crash may be in a function.
    pub fn of_an_unfinished_run(tree: &CallTree, is_in: &dyn Fn(&str) -> bool) -> Option<Evidence> {
        let call =
            tree.ancestry(tree.steps.last()?.call).find(|&call| !tree.calls[call].has_ended)?;
        let open = &tree.calls[call];
        let place = place_of(tree, *open.steps.last()?);
        if open.depth >= ENDLESS {
            let state = |call: usize| (tree.calls[call].function, &tree.at_entry(call).0);
            let is_known = state(call).1.iter().all(|(_, value)| value.is_known());
            let comes_back =
                is_known && tree.ancestry(call).skip(1).any(|outer| state(outer) == state(call));
            Some(Evidence::Endless { innermost: call, trends: trends(tree, call), comes_back })
        } else if tree.is_whole {
            is_in(&tree.plan.functions[open.function].name).then_some(Evidence::Open(place))
        } else {
            (tree.was_stopped || open.steps.len() >= ENDLESS_STEPS)
                .then_some(Evidence::Stuck(place, open.steps.len()))
        }
    }

    /// With no `answers`, it is not known that anything is wrong with the result.
    pub fn of_a_finished_run(tree: &CallTree, answers: Option<&Answers>) -> Vec<Evidence> {
        match changed_later(tree) {
            // A right program may go on to fill what it has saved.
            Some(Evidence::ChangedLater { same_as: None, .. }) if answers.is_none() => {}
            Some(found) => return vec![found],
            None => {}
        }
        let Some(answers) = answers else { return Vec::new() };
        let first = |items: &[Value], find: &dyn Fn(&Value) -> Option<Evidence>| {
            items.iter().take(MOST_ITEMS_TRIED).find_map(find)
        };
        let has_only_too_many =
            answers.missing.is_empty() && answers.extra.len() + answers.twice.len() > 0;
        let found = [
            first(&answers.extra, &|item| added(tree, answers, item, false)),
            first(&answers.twice, &|item| added(tree, answers, item, true)),
            first(&answers.missing, &|item| nearest(tree, answers, item)).filter(|_| tree.is_whole),
            if has_only_too_many { None } else { mark(tree) },
        ];
        found.into_iter().flatten().collect()
    }
}

fn place_of(tree: &CallTree, step: usize) -> Place {
    Place { call: tree.steps[step].call, line: tree.site(step).line }
}

fn trends(tree: &CallTree, innermost: usize) -> Vec<(usize, Trend)> {
    let function = tree.calls[innermost].function;
    let open = tree.ancestry(innermost).filter(|&call| tree.calls[call].function == function);
    let open = Vec::from_iter(open.take(ENDLESS / 2));
    let trend = |variable: usize| {
        let values = open.iter().rev().map(|&call| tree.at_entry(call).get(variable));
        let values: Vec<&Rc<Value>> = values.collect::<Option<_>>()?;
        let measure = |value: &&Rc<Value>| match ***value {
            Value::Integer(number) => Some(number),
            _ => value.length().map(|length| length as i64),
        };
        let measures: Vec<i64> = values.iter().map(measure).collect::<Option<_>>()?;
        let is_always = |order| measures.windows(2).all(|two| two[1].cmp(&two[0]) == order);
        match **values[0] {
            Value::Integer(_) if is_always(std::cmp::Ordering::Less) => Some(Trend::Falls),
            _ if !is_always(std::cmp::Ordering::Greater) => None,
            Value::Integer(_) => Some(Trend::Rises),
            _ => Some(Trend::Lengthens),
        }
    };
    let variables = tree.at_entry(innermost).0.iter().map(|(variable, _)| *variable);
    variables.filter_map(|variable| Some((variable, trend(variable)?))).collect()
}

fn changed_later(tree: &CallTree) -> Option<Evidence> {
    let additions =
        tree.writes.iter().enumerate().filter(|(_, write)| tree.collects(write.variable));
    additions.take(MOST_ITEMS_TRIED).find_map(|(index, write)| {
        let (Value::List(old), Value::List(new)) = (&*write.before, &*write.after) else {
            return None;
        };
        let before = new.get(old.len()).filter(|item| item.is_mutable() && item.is_known())?;
        // The caller of the search may put a new list in its place.
        let mut last = write;
        for later in
            tree.writes[index + 1..].iter().filter(|later| later.variable == write.variable)
        {
            if later.before != last.after {
                break;
            }
            last = later;
        }
        let after = last.after.items()?.get(old.len()).filter(|&after| after != before)?;
        // To sort the answers moves them, and changes none.
        let is_moved = last.after.items()?.iter().filter(|&item| item == before).count()
            >= new.iter().filter(|&item| item == before).count();
        let same_as = tree.steps[write.step].saved.clone().filter(|_| tree.plan.saves_references);
        (!is_moved).then(|| Evidence::ChangedLater {
            saved: place_of(tree, write.step),
            before: before.clone(),
            after: after.clone(),
            same_as,
        })
    })
}
