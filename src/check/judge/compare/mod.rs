//! Holds what a program printed against the right answer.
//!
//! Either may have millions of lines, so neither is ever split into a list of strings.

mod any_order;
mod tolerance;
mod values;

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use regex_lite::Regex;

use super::Verdict;
use super::answer::{Answer, plain_number, tidy_lines};
use crate::check::program::{clipped, regex};
use any_order::{Lines, digest, has_the_same_lines, unmatched};
pub use tolerance::{Difference, first_difference, has_decimals};
use tolerance::{agrees, padded};
pub use values::{ListDifference, first_departure, values};

/// Of a line that a note may quote.
const QUOTED_BYTES: usize = 8 << 10;
const QUOTED_LINES: usize = 5;

/// How an output stands to the answer.
#[derive(Clone, Default)]
pub struct Comparison {
    /// The output ends with the answer, even if labels or other lines come with it.
    pub has_the_answer: bool,
    /// A line that holds more than its number, which a judge does not accept.
    pub decorated: Option<String>,
    /// The first line that is no part of the answer.
    pub extra_line: Option<String>,
    /// One of the extra lines could be an answer too.
    pub has_two_answers: bool,
    pub variation: Option<Variation>,
    /// In any order: the lines that are missing, and those that are extra.
    pub unmatched: Option<[Sample; 2]>,
    /// In any order: the answer ends with a blank line, which may be an item, and the output lacks it.
    pub lacks_a_final_blank: bool,
    /// For a function that gives a list of answers.
    pub lists: Option<Arc<ListDifference>>,
    /// What a checker program said.
    pub rejection: Option<String>,
}

/// All that differs, in an output that some judges would accept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variation {
    Spacing,
    Order,
    LetterCase,
}

impl Variation {
    /// The problem's statement says whether it counts, so an edit may spoil a right program.
    pub fn may_be_right(self) -> bool {
        self != Variation::Spacing
    }
}

/// The first of some lines.
#[derive(Clone, Debug)]
pub struct Sample {
    pub first: Vec<String>,
    pub count: usize,
}

impl Comparison {
    pub fn right() -> Comparison {
        Comparison { has_the_answer: true, ..Comparison::default() }
    }

    fn varied(variation: Variation) -> Comparison {
        Comparison { variation: Some(variation), ..Comparison::right() }
    }

    pub fn verdict(&self) -> Verdict {
        if !self.has_the_answer || self.decorated.is_some() || self.variation.is_some() {
            Verdict::WrongAnswer
        } else if self.extra_line.is_some() {
            Verdict::ExtraOutput
        } else {
            Verdict::Accepted
        }
    }
}

pub fn numbers(_: &Answer, expected: &str, output: &str) -> Comparison {
    with_numbers(expected, output).0
}

/// `expected` is the text of `answer`.
pub fn line_by_line(answer: &Answer, expected: &str, output: &str) -> Comparison {
    if first_difference(expected.lines(), tidy_lines(output)).is_none() {
        return Comparison::right();
    }
    if has_the_same_lines(answer, expected, output) {
        return Comparison::varied(Variation::Order);
    }
    let is_alike = |pair: [Option<&str>; 2]| match pair {
        [Some(ours), Some(theirs)] => ours.eq_ignore_ascii_case(theirs),
        _ => false,
    };
    if padded(expected.lines(), tidy_lines(output)).all(is_alike) {
        return Comparison::varied(Variation::LetterCase);
    }
    let (comparison, has_a_lookalike) = match answer.last_number {
        Some(_) => with_numbers(expected, output),
        None => with_text(expected, output),
    };
    match has_a_lookalike {
        // Where a problem asks for a list, one item too many is no debug print.
        true if !comparison.has_the_answer || expected.contains('\n') => Comparison::default(),
        true => Comparison { has_two_answers: true, ..comparison },
        false if comparison.verdict() == Verdict::Accepted => {
            Comparison::varied(Variation::Spacing)
        }
        false => comparison,
    }
}

pub fn in_any_order(answer: &Answer, expected: &str, output: &str) -> Comparison {
    if has_the_same_lines(answer, expected, output) {
        let blanks = |text: &str| text.lines().filter(|line| line.trim().is_empty()).count();
        let lacks_a_final_blank = blanks(output) < blanks(expected) + answer.final_blanks;
        return Comparison { lacks_a_final_blank, ..Comparison::right() };
    }
    let in_small_letters = |text| digest(tidy_lines(text).map(str::to_ascii_lowercase));
    if in_small_letters(expected) == in_small_letters(output) {
        return Comparison::varied(Variation::LetterCase);
    }
    let [missing, extra] = unmatched(answer, expected, output);
    let comparison = match missing.iter().len() {
        0 => match with_extra(Comparison::right(), extra.iter().rev(), expected) {
            (debug_prints, false) => return debug_prints,
            (_, true) => Comparison::default(),
        },
        _ => line_by_line(answer, expected, output),
    };
    let sample = |lines: Lines| Sample {
        first: lines.iter().take(QUOTED_LINES).map(quoted).collect(),
        count: lines.iter().len(),
    };
    Comparison { unmatched: Some([missing, extra].map(sample)), ..comparison }
}

/// The number in `190`, `dice: 190`, `#1 190` or `190.0`.
pub fn decorated_number(line: &str) -> Option<i64> {
    static DECORATED: LazyLock<Regex> =
        LazyLock::new(|| regex(r"^(?:#\d+[:\s]\s*|.*[:=>?]\s*|\D*\s)?(-?\d+)(?:\.0*)?$"));
    line.parse().ok().or_else(|| DECORATED.captures(line.trim())?[1].parse().ok())
}

pub fn lines_of(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

fn quoted(line: &str) -> String {
    clipped(line, QUOTED_BYTES).into()
}

/// An output's lines, from the last to the first.
trait Backwards<'a>: Iterator<Item = &'a str> + Clone {}

impl<'a, T: Iterator<Item = &'a str> + Clone> Backwards<'a> for T {}

/// For each line, whether it gives a line of `answer`. The last must, but debug prints may come
/// before and between them.
fn marks_of<'a>(
    answer: &str,
    lines: impl Backwards<'a>,
    gives: impl Fn(&str, &str) -> bool,
) -> Option<Vec<bool>> {
    let mut due = answer.lines().rev().peekable();
    let mut marks = lines.map(|line| due.next_if(|part| gives(line, part)).is_some()).peekable();
    marks.peek().filter(|&&is_marked| is_marked)?;
    let marks = marks.collect();
    due.next().is_none().then_some(marks)
}

/// As many lines as the answer has, leaving out debug prints if plain numbers are there in their place.
fn marks_of_a_wrong_answer<'a>(answer: &str, lines: impl Backwards<'a>) -> Vec<bool> {
    let count = answer.lines().count();
    marks_of(answer, lines.clone(), |line, _| plain_number(line).is_some())
        .unwrap_or_else(|| lines.enumerate().map(|(place, _)| place < count).collect())
}

fn marked<'a>(lines: impl Backwards<'a>, marks: &[bool], wanted: bool) -> impl Backwards<'a> {
    lines.zip(marks).filter(move |&(_, &mark)| mark == wanted).map(|(line, _)| line)
}

/// Also says whether a line that is no part of the answer looks like one.
fn with_numbers(answer: &str, output: &str) -> (Comparison, bool) {
    let lines = lines_of(output).rev();
    let read_by = |read: fn(&str) -> Option<i64>| {
        marks_of(answer, lines.clone(), |line, number| read(line) == number.parse().ok())
    };
    let right = read_by(plain_number).or_else(|| read_by(decorated_number));
    let has_the_answer = right.is_some();
    let marks = right.unwrap_or_else(|| marks_of_a_wrong_answer(answer, lines.clone()));
    let is_decorated =
        |line: &&str| plain_number(line).is_none() && decorated_number(line).is_some();
    let decorated = marked(lines.clone(), &marks, true).filter(is_decorated).last().map(quoted);
    let comparison = Comparison { has_the_answer, decorated, ..Comparison::default() };
    with_extra(comparison, marked(lines, &marks, false), answer)
}

fn with_text(answer: &str, output: &str) -> (Comparison, bool) {
    let right = Comparison::right();
    let words = || output.split_whitespace();
    if first_difference(answer.split_whitespace(), words()).is_none() {
        (right, false)
    } else if words().map(without_point_zero).eq(answer.split_whitespace()) {
        let has_a_float = |line: &&str| line.split_whitespace().any(|word| word.ends_with(".0"));
        (Comparison { decorated: tidy_lines(output).find(has_a_float).map(quoted), ..right }, false)
    } else {
        let lines = tidy_lines(output).rev();
        let marks = marks_of(answer, lines.clone(), |line, part| agrees(part, line));
        marks.map_or_else(Default::default, |marks| {
            with_extra(right, marked(lines, &marks, false), answer)
        })
    }
}

fn without_point_zero(word: &str) -> &str {
    word.strip_suffix(".0").unwrap_or(word)
}

/// An extra line looks like a line of `answer` if it has no other kinds of characters.
fn with_extra<'a>(
    comparison: Comparison,
    mut extra: impl Backwards<'a>,
    answer: &str,
) -> (Comparison, bool) {
    let Some(first) = extra.clone().last() else { return (comparison, false) };
    let kind = |symbol: char| match symbol {
        '0'..='9' | '-' => '0',
        _ if symbol.is_alphabetic() => 'a',
        _ => symbol,
    };
    let mut kinds = BTreeSet::from([' ']);
    kinds.extend(answer.chars().map(kind));
    let has_a_lookalike =
        extra.any(|line| line.chars().all(|symbol| kinds.contains(&kind(symbol))));
    (Comparison { extra_line: Some(quoted(first.trim())), ..comparison }, has_a_lookalike)
}

#[cfg(test)]
mod tests;
