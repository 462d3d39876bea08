//! An attempt's faulty lines with their fixes, as the page shows them below the code.

use serde::Serialize;

use crate::attempts::listing::{Bug, bugs};
use crate::game::Square;
use crate::practice::diff::Pair;

/// The Python's table of where each square leads.
const TABLE: &str = "NEXT";

/// A few lines under a title. The field names are JSON.
#[derive(Serialize)]
pub struct Excerpt {
    pub title: String,
    /// Each with its sign in a diff.
    pub lines: Vec<(char, String)>,
}

pub fn in_rust(source: &'static str) -> Vec<Excerpt> {
    let excerpt = |bug: &Bug| Excerpt {
        title: format!("In `{}`: {}", function_at(source, bug.line_number - 1, "fn "), bug.why),
        lines: bug.diff().into_iter().map(|(sign, line)| (sign, line.into())).collect(),
    };
    bugs(source).iter().map(excerpt).collect()
}

pub fn in_python(pair: &Pair) -> Vec<Excerpt> {
    let entries = table(&pair.wrong).zip(table(&pair.right)).zip(Square::ALL);
    let says = |sign, from: Square, to: usize| {
        (sign, format!("{from} leads to {}  ({TABLE}[{}] is {to})", Square::ALL[to], from.index()))
    };
    let lines: Vec<_> = entries
        .filter(|((wrong, right), _)| wrong != right)
        .flat_map(|((wrong, right), from)| [says('-', from, wrong), says('+', from, right)])
        .collect();
    if !lines.is_empty() {
        return vec![Excerpt { title: format!("In the table `{TABLE}`:"), lines }];
    }
    let first = pair.faulty().first().map_or(0, |place| place.lines.start);
    let title = format!("In `{}`:", function_at(&pair.wrong, first, "def "));
    vec![Excerpt { title, lines: without_bystanders(pair.fix()) }]
}

/// Lines that are only added need their neighbours. A faulty line needs only the line that leads to it.
fn without_bystanders(mut lines: Vec<(char, String)>) -> Vec<(char, String)> {
    if lines.iter().any(|(sign, _)| *sign == '-') {
        lines.pop_if(|(sign, _)| *sign == ' ');
        if lines[0].0 == ' ' && !lines[0].1.ends_with(':') {
            lines.remove(0);
        }
    }
    lines
}

fn table(program: &str) -> impl Iterator<Item = usize> {
    let rest = program.split_once(&format!("{TABLE} = [")).map_or("", |(_, rest)| rest);
    let entries = rest.split(']').take(1).flat_map(|entries| entries.split(','));
    entries.filter_map(|entry| entry.trim().parse().ok())
}

/// The name of the function that holds the line with this index.
fn function_at<'a>(program: &'a str, line: usize, keyword: &str) -> &'a str {
    let lines = program.lines().take(line + 1).map(|line| line.trim_start_matches("pub "));
    let head = lines.filter_map(|line| line.strip_prefix(keyword)).last();
    head.and_then(|head| head.split(['(', '<']).next()).unwrap_or("")
}
