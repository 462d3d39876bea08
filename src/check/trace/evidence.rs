//! The places in a tree that bear on a failure. Each is a thing that was seen, and none is blame.

use std::collections::HashSet;
use std::rc::Rc;

use serde_json::Value as Json;

use super::plan::Role;
use super::tree::{CallTree, Refused};
use super::value::Value;
use crate::check::syntax::{Access, Variables};

/// So many open calls are taken for a recursion that does not end.
const ENDLESS: usize = 400;
/// So many steps of one open call are taken for a loop that does not end.
const ENDLESS_STEPS: usize = 10_000;
/// Looking for a mark goes back over all the steps before it.
const STEPS_WITH_MARKS: usize = 3000;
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

/// The same for every form of one answer.
fn key(item: &Value, answers: &Answers) -> Value {
    match (item.items(), item) {
        (Some(items), _) => {
            let mut items = Vec::from_iter(items.iter().map(|item| key(item, &Answers::default())));
            if answers.is_unordered {
                items.sort();
            }
            Value::List(items)
        }
        (_, Value::Text(text)) => Value::Text(Vec::from_iter(text.split_whitespace()).join(" ")),
        _ => item.clone(),
    }
}

/// Each step at which the call gave an answer: by adding it to a collection, or by printing it.
fn answers_of(tree: &CallTree, call: usize) -> Vec<(usize, Value)> {
    let mut found =
        Vec::from_iter(tree.additions(call).into_iter().map(|(write, item)| (write.step, item)));
    let printer = tree.calls[call].steps.iter().find(|&&step| !tree.steps[step].printed.is_empty());
    let printed = tree.printed_by(call);
    if let Some(&step) = printer.filter(|_| printed.trim().lines().count() == 1) {
        found.push((step, Value::Text(printed)));
    }
    found
}

fn added(tree: &CallTree, answers: &Answers, item: &Value, is_repeated: bool) -> Option<Evidence> {
    let (wanted, count) = (key(item, answers), 1 + usize::from(is_repeated));
    let mut found = Vec::from_iter((0..tree.calls.len()).flat_map(|call| answers_of(tree, call)));
    found.retain(|(_, item)| key(item, answers) == wanted);
    found.sort();
    let places = found.get(..count)?.iter().map(|(step, _)| place_of(tree, *step)).collect();
    Some(Evidence::Added { item: item.clone(), places, is_repeated })
}

/// The items of a list, or the words of a printed line, or else the letters of a text.
fn spellings(value: &Value) -> Vec<Vec<String>> {
    let word = |item: &Value| match item {
        Value::Text(text) => text.clone(),
        _ => item.to_string(),
    };
    let letters = |text: &str| Vec::from_iter(text.chars().map(String::from));
    match value {
        Value::Text(text) => {
            let words = text.split([' ', '.']).filter(|word| !word.is_empty());
            vec![words.map(String::from).collect(), letters(text)]
        }
        Value::List(items) | Value::Tuple(items) => vec![items.iter().map(word).collect()],
        _ => Vec::new(),
    }
}

/// The call whose path had come furthest towards `item`. A path is what begins empty and grows.
fn nearest(tree: &CallTree, answers: &Answers, item: &Value) -> Option<Evidence> {
    let goals = spellings(item);
    let share = |path: &Value| {
        let pairs = spellings(path)
            .into_iter()
            .flat_map(|path| goals.iter().map(move |goal| (path.clone(), goal)));
        let leads_there = |(path, goal): &(Vec<String>, &Vec<String>)| match answers.is_unordered {
            true => path.iter().all(|part| {
                let [used, there] =
                    [path, goal].map(|all| all.iter().filter(|other| *other == part).count());
                used <= there
            }),
            false => goal.starts_with(path),
        };
        pairs
            .filter(leads_there)
            .map(|(path, goal)| (1000 * path.len()).checked_div(goal.len()).unwrap_or(1000))
            .max()
    };
    let starts_empty = |(variable, value): &&(usize, Rc<Value>)| {
        value.length() == Some(0)
            && !tree.collects(*variable)
            && tree.plan.variables[*variable].is_read
            && !spellings(value).is_empty()
    };
    let paths =
        Vec::from_iter(tree.at_entry(tree.calls.first().map(|_| 0)?).0.iter().filter(starts_empty));
    let each = (0..tree.calls.len())
        .rev()
        .flat_map(|call| paths.iter().map(move |(variable, _)| (call, *variable)));
    let scored = each.filter_map(|(call, variable)| {
        Some((share(tree.at_entry(call).get(variable)?)?, call, variable))
    });
    // Of equal ones, the deepest has made the most choices.
    let (share, call, variable) =
        scored.max_by_key(|&(share, call, _)| (share, tree.calls[call].depth))?;
    (share > 0 || paths.len() == 1).then(|| Evidence::Nearest {
        item: item.clone(),
        call,
        variable,
        is_exact: share == 1000,
    })
}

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

fn mark(tree: &CallTree) -> Option<Evidence> {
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
