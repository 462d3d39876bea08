//! Compares a function's result with the answer, as JSON values.
//!
//! A list may have 200,000 items, so only one item at a time becomes a tree.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::Value;
use serde_json::value::RawValue;

use super::tolerance::agrees;
use super::{Comparison, Variation};
use crate::check::judge::Answer;

/// With more unmatched items than this, none is paired off by rounding.
const MOST_ROUNDED: usize = 5000;

/// How a list of answers differs from the right one. Each item is JSON.
#[derive(Debug, Default)]
pub struct ListDifference {
    pub missing: Vec<String>,
    pub extra: Vec<String>,
    /// Right, but there too often.
    pub twice: Vec<String>,
}

/// `free` is how deep the order does not matter.
pub fn values(free: usize, answer: &Answer, expected: &str, output: &str) -> Comparison {
    let output = output.trim();
    if is_the_same(expected, output) {
        return Comparison::right();
    }
    let Some((ours, theirs)) = items(expected).zip(items(output)) else {
        return Comparison::default();
    };
    let mut difference = difference(&ours, &theirs, free > 1);
    if answer.has_decimals && difference.missing.len() <= MOST_ROUNDED {
        let ListDifference { missing, extra, .. } = &mut difference;
        missing.retain(|item| {
            let partner = extra.iter().position(|other| is_the_same(item, other));
            partner.map(|place| extra.remove(place)).is_none()
        });
    }
    let has_the_items = ours.len() == theirs.len() && difference.missing.is_empty();
    match (free, has_the_items) {
        (0, true) => Comparison::varied(Variation::Order),
        (0, false) => Comparison::default(),
        (_, true) => Comparison::right(),
        (_, false) => Comparison { lists: Some(Arc::new(difference)), ..Comparison::default() },
    }
}

fn items(list: &str) -> Option<Vec<&str>> {
    let items: Vec<&RawValue> =
        list.starts_with('[').then(|| serde_json::from_str(list).ok())??;
    Some(items.into_iter().map(RawValue::get).collect())
}

fn is_the_same(expected: &str, actual: &str) -> bool {
    expected == actual || first_departure(expected, actual).is_none()
}

/// The indexes of the first place at which they differ, with what each has there.
pub fn first_departure<'a>(
    expected: &'a str,
    actual: &'a str,
) -> Option<(Vec<usize>, [&'a str; 2])> {
    if let Some((ours, theirs)) =
        items(expected).zip(items(actual)).filter(|(a, b)| a.len() == b.len())
    {
        let differing = ours.into_iter().zip(theirs).enumerate().filter(|(_, (a, b))| a != b);
        let (place, (path, both)) =
            differing.filter_map(|(place, (a, b))| Some((place, first_departure(a, b)?))).next()?;
        return Some(([vec![place], path].concat(), both));
    }
    let is_a_number = expected.parse::<f64>().is_ok();
    let is_equal = if is_a_number {
        // 5.0 is 5.
        agrees(expected, actual.trim_end_matches('0').strip_suffix('.').unwrap_or(actual))
    } else {
        key(expected, false) == key(actual, false)
    };
    (!is_equal).then(|| (Vec::new(), [expected, actual]))
}

/// The same for all ways to write one item.
fn key(item: &str, is_unordered: bool) -> String {
    if let Some(parts) = items(item).filter(|_| is_unordered) {
        let mut parts = Vec::from_iter(parts.into_iter().map(|part| key(part, false)));
        parts.sort_unstable();
        return format!("[{}]", parts.join(","));
    }
    let value = item.contains([' ', '\\', '{']).then(|| serde_json::from_str::<Value>(item).ok());
    value.flatten().map_or(item.into(), |value| value.to_string())
}

fn difference(expected: &[&str], actual: &[&str], is_unordered: bool) -> ListDifference {
    // How many more times each is due. Below 0, it has been reported.
    let mut due: HashMap<String, i32> = HashMap::with_capacity(expected.len());
    expected.iter().for_each(|item| *due.entry(key(item, is_unordered)).or_default() += 1);
    let mut found = ListDifference::default();
    for &item in actual {
        match due.get_mut(&key(item, is_unordered)) {
            Some(count) => {
                *count -= 1;
                found.twice.extend((*count == -1).then(|| item.into()));
            }
            None => found.extra.push(item.into()),
        }
    }
    let mut left: i32 = due.values().filter(|&&count| count > 0).sum();
    for &item in expected {
        if left > 0
            && let Some(count @ 1..) = due.get_mut(&key(item, is_unordered))
        {
            (*count, left) = (*count - 1, left - 1);
            found.missing.push(item.into());
        }
    }
    found
}
