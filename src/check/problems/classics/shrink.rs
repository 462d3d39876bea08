//! One shrinker for all the classics. It knows only JSON: the solver refuses what breaks a limit.

use anyhow::Result;
use serde_json::Value;

use super::{case, limits};

/// How many numbers and characters an input has, and then how far they are from the plainest.
pub fn size(input: &str) -> (usize, u64) {
    let arguments: Value = limits::read(input).unwrap_or_default();
    let atoms = atoms(&arguments);
    (atoms.len(), atoms.iter().map(weight).sum())
}

/// Each number, and each character as a text.
fn atoms(value: &Value) -> Vec<Value> {
    match value {
        Value::Array(items) => items.iter().flat_map(atoms).collect(),
        Value::String(text) => text.chars().map(|symbol| symbol.to_string().into()).collect(),
        other => vec![other.clone()],
    }
}

/// 1 is plainer than 0, a number than its negative, and a digit than a blank.
fn weight(atom: &Value) -> u64 {
    match (atom.as_i64(), atom.as_str().and_then(|text| text.chars().next())) {
        (Some(0), _) => 5,
        (Some(number), _) => 2 * number.unsigned_abs() + if number < 0 { 5 } else { 0 },
        (_, Some('.')) => 200,
        (_, symbol) => symbol.map_or(0, u64::from),
    }
}

pub fn simpler(input: &str) -> Result<Vec<String>> {
    let arguments: Vec<Value> = limits::read(input)?;
    let whole = Value::from(arguments.clone());
    let mut plain = atoms(&whole);
    plain.sort_by_key(weight);
    plain.dedup();
    let mut all = Vec::new();
    for (place, argument) in arguments.iter().enumerate() {
        for smaller in changed(argument, &plain).into_iter().chain(renamings(argument, &plain)) {
            let lost = sum(argument) - sum(&smaller);
            let alone = replaced(&arguments, place, smaller);
            // A target or a count often has to follow.
            for (other, number) in alone.iter().enumerate().filter(|&(other, _)| other != place) {
                let following = number
                    .as_i64()
                    .into_iter()
                    .flat_map(|number| [number - lost, number + lost, number - 1]);
                all.extend(following.map(|number| replaced(&alone, other, number.into())));
            }
            all.push(alone);
        }
    }
    let all = all.into_iter().map(case).chain(renamings(&whole, &plain).into_iter().map(case));
    let (before, mut sized) = (size(input), Vec::from_iter(all.map(|input| (size(&input), input))));
    sized.retain(|(size, _)| *size < before);
    sized.sort();
    sized.dedup();
    Ok(sized.into_iter().map(|(_, input)| input).collect())
}

fn sum(value: &Value) -> i64 {
    atoms(value).iter().filter_map(Value::as_i64).sum()
}

fn replaced(items: &[Value], place: usize, item: Value) -> Vec<Value> {
    [&items[..place], &[item], &items[place + 1..]].concat()
}

/// `value` with one part left out, or made plainer.
fn changed(value: &Value, plain: &[Value]) -> Vec<Value> {
    let items = match value {
        Value::Array(items) => items,
        Value::String(text) if text.len() > 1 => {
            let joined = |symbols: Value| {
                String::from_iter(atoms(&symbols).iter().filter_map(Value::as_str)).into()
            };
            return changed(&atoms(value).into(), plain).into_iter().map(joined).collect();
        }
        atom => return plainer(atom, plain),
    };
    let without = |items: &[Value], place: usize| {
        Value::from([&items[..place], &items[place + 1..]].concat())
    };
    let (front, back) = items.split_at(items.len() / 2);
    let mut all = vec![front.into(), back.into()];
    // A long list is first halved.
    if items.len() > 30 {
        all.extend(items.chunks(10).enumerate().map(|(at, chunk)| {
            [&items[..10 * at], &items[10 * at + chunk.len()..]].concat().into()
        }));
        return all;
    }
    let rows: Option<Vec<_>> = items.iter().map(Value::as_array).collect();
    for column in 0..rows.iter().flatten().map(|row| row.len()).min().unwrap_or(0) {
        all.push(rows.iter().flatten().map(|row| without(row, column)).collect());
    }
    for (place, item) in items.iter().enumerate() {
        all.push(without(items, place));
        all.extend(
            changed(item, plain).into_iter().map(|item| replaced(items, place, item).into()),
        );
    }
    all
}

/// A character can only become one that the input already has.
fn plainer(atom: &Value, plain: &[Value]) -> Vec<Value> {
    let mut all = match atom.as_i64() {
        Some(number) => {
            [1, 2, 0, -number, number / 2, number - number.signum()].map(Value::from).into()
        }
        None => Vec::from_iter(plain.iter().filter(|other| other.is_string()).cloned()),
    };
    all.retain(|other| weight(other) < weight(atom));
    all
}

/// `value` with one atom made plainer in all its places, so that equal things stay equal.
fn renamings(value: &Value, plain: &[Value]) -> Vec<Value> {
    let each = |old| plainer(old, plain).into_iter().map(move |new| renamed(value, old, &new));
    plain.iter().flat_map(each).filter(|other| other != value).collect()
}

fn renamed(value: &Value, old: &Value, new: &Value) -> Value {
    match (value, old.as_str().zip(new.as_str())) {
        (Value::Array(items), _) => items.iter().map(|item| renamed(item, old, new)).collect(),
        (Value::String(text), Some((old, new))) => text.replace(old, new).into(),
        _ if value == old => new.clone(),
        _ => value.clone(),
    }
}
