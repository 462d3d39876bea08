//! The call that gave an answer, and the call that came nearest to one.

use std::rc::Rc;

use super::{Answers, Evidence, place_of};
use crate::check::trace::{CallTree, Value};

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

pub fn added(
    tree: &CallTree,
    answers: &Answers,
    item: &Value,
    is_repeated: bool,
) -> Option<Evidence> {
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
pub fn nearest(tree: &CallTree, answers: &Answers, item: &Value) -> Option<Evidence> {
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
