//! Reads the arguments of a classic, and says which one breaks its statement.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::RangeInclusive;

use anyhow::{Result, anyhow, ensure};
use serde::de::DeserializeOwned;

/// As a tuple.
pub fn read<T: DeserializeOwned>(input: &str) -> Result<T> {
    let all = format!("[{}]", Vec::from_iter(input.lines()).join(","));
    serde_json::from_str(&all)
        .map_err(|_| anyhow!("an argument does not have the form that the statement gives"))
}

pub fn number(name: &str, number: i64, range: RangeInclusive<i64>) -> Result<()> {
    let (low, high) = (range.start(), range.end());
    ensure!(range.contains(&number), "`{name}` should be from {low} to {high}, and is {number}");
    Ok(())
}

pub fn length(name: &str, length: usize, range: RangeInclusive<i64>) -> Result<()> {
    number(&format!("len({name})"), length as i64, range)
}

pub fn numbers(
    name: &str,
    list: &[i64],
    lengths: RangeInclusive<i64>,
    range: RangeInclusive<i64>,
) -> Result<()> {
    length(name, list.len(), lengths)?;
    let check = |(place, &item)| number(&format!("{name}[{place}]"), item, range.clone());
    list.iter().enumerate().try_for_each(check)
}

pub fn text(
    name: &str,
    text: &str,
    lengths: RangeInclusive<i64>,
    allowed: &[RangeInclusive<char>],
) -> Result<()> {
    length(name, text.chars().count(), lengths)?;
    let other = text.chars().find(|symbol| !allowed.iter().any(|range| range.contains(symbol)));
    other.map_or(Ok(()), |symbol| Err(anyhow!("`{name}` may not hold {symbol:?}")))
}

pub fn at_most_times<T: Eq + Hash>(name: &str, list: &[T], most: usize) -> Result<()> {
    let mut counts = HashMap::new();
    list.iter().for_each(|item| *counts.entry(item).or_insert(0) += 1);
    let often = if most == 1 { "twice".into() } else { format!("more than {most} times") };
    ensure!(
        counts.into_values().all(|count| count <= most),
        "`{name}` may not hold a value {often}"
    );
    Ok(())
}
