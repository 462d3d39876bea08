//! Numbers, lists and moves as they appear in sentences.

use std::fmt::Display;

use crate::attempts::{Attempt, Kind, Scope};
use crate::game::{Move, Pieces, piece_name};

/// Such as `2, 12 and 20`.
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, "and")
}

/// Such as `2, 12 or 20`.
pub fn either(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, "or")
}

fn joined(items: impl IntoIterator<Item = impl Display>, word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [earlier @ .., last] if !earlier.is_empty() => {
            format!("{} {word} {last}", earlier.join(", "))
        }
        _ => items.concat(),
    }
}

/// Such as `B 10 -> 25`.
pub fn a_move(step: &Move) -> String {
    format!("{} {} -> {}", piece_name(step.piece), step.from, step.to)
}

/// Such as `[6, 4, start, start]`.
pub fn a_list(pieces: &Pieces) -> String {
    format!("[{}]", pieces.map(|square| square.to_string()).join(", "))
}

/// Such as `9,765,625`.
pub fn thousands(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// Such as `1 input` or `3,000 inputs`.
pub fn counted(count: usize, thing: &str) -> String {
    format!("{} {thing}{}", thousands(count), if count == 1 { "" } else { "s" })
}

/// A share to three significant figures, such as `27.7%` or `0.00130%`.
pub fn percent(share: f64) -> String {
    if share == 0.0 {
        return "0%".to_string();
    }
    let decimals = (-share.log10().floor()).max(0.0) as usize;
    format!("{:.decimals$}%", share * 100.0)
}

impl Attempt {
    /// The heading that it is listed under, such as `Mistakes of any search`.
    pub fn group(&self) -> &'static str {
        match (self.lesson.as_ref().map(|lesson| lesson.scope), self.kind()) {
            (Some(Scope::AnySearch), _) => "Mistakes of any search",
            (Some(Scope::ThisBoard), _) => "Mistakes of this board",
            (None, Kind::Draft) => "The case study's drafts",
            (None, Kind::Yours) => "Your own",
            (None, _) => "Right searches",
        }
    }
}
