//! A failing call of a function. No line is broken, so that each can be pasted.

use super::Text;
use super::mismatch::witnesses;
use super::notes::Remark;
use super::words::thousands;
use crate::check::judge::{ListDifference, Mismatch, Verdict, first_departure};
use crate::check::program::clipped;

const MOST_ITEMS: usize = 6;
const LONGEST_INPUT: usize = 4000;
const LONGEST_RESULT: usize = 400;
/// Two results that are longer than this are hard to compare by eye.
const SHORT: usize = 40;

pub fn cut(value: &str, longest: usize) -> String {
    let more = if value.len() > longest { "..." } else { "" };
    clipped(value, longest).replace(char::is_control, " ") + more
}

pub fn shown_input(input: &str) -> String {
    cut(input, LONGEST_INPUT)
}

pub fn add(text: &mut Text, mismatch: &Mismatch, verdict: Verdict) {
    let Mismatch { input, expected, actual, case, lists, .. } = mismatch;
    let mut row = |label: &str, value: &str| {
        text.verbatim("  ", &format!("{label:<10}{value}"));
    };
    row("input", &shown_input(input));
    match lists.as_deref() {
        Some(ListDifference { missing, extra, twice }) => {
            for (label, items) in [("missing", missing), ("extra", extra), ("twice", twice)] {
                for (place, item) in items.iter().take(MOST_ITEMS).enumerate() {
                    row(if place == 0 { label } else { "" }, &cut(item, LONGEST_RESULT));
                }
                if items.len() > MOST_ITEMS {
                    row("", &format!("... ({} in all)", thousands(items.len())));
                }
            }
        }
        None => {
            row("expected", &cut(expected, LONGEST_RESULT));
            if verdict == Verdict::WrongAnswer && !actual.is_empty() {
                row("actual", &cut(actual, LONGEST_RESULT));
            }
        }
    }
    text.remarks(witnesses(&case.witnesses));
}

pub fn first_difference(Mismatch { expected, actual, lists, .. }: &Mismatch) -> Option<Remark> {
    let is_long = lists.is_none() && expected.len() > SHORT;
    let (path, [ours, theirs]) = is_long.then(|| first_departure(expected, actual))??;
    let place = String::from_iter(path.iter().map(|index| format!("[{index}]")));
    let (ours, theirs) = (cut(ours, SHORT), cut(theirs, SHORT));
    (!path.is_empty()).then(|| {
        Remark::new(format!(
            "They first differ at {place}: {ours} is expected, and it has {theirs}."
        ))
    })
}
