//! Holds what a program printed against the right answer.
//!
//! Either may have millions of lines, so neither is ever split into a list of them.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use anyhow::Result;
use regex_lite::Regex;

use super::answer::{Answer, plain_number, tidy_lines};
use crate::check::program::{clipped, regex};

/// Of a line that a note may quote.
const QUOTED_BYTES: usize = 8 << 10;

#[derive(Clone)]
pub enum Checker {
    /// One whole number on each line, in a problem that says how many there are.
    Numbers,
    Text,
}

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
    /// Only spaces and line breaks differ.
    pub is_spaced_otherwise: bool,
}

impl Checker {
    pub fn compare(&self, answer: &Answer, output: &str) -> Result<Comparison> {
        answer.text.with(|text| Ok(self.compare_with(text, answer.last_number, output)))
    }

    fn compare_with(&self, answer: &str, last_number: Option<i64>, output: &str) -> Comparison {
        if tidy_lines(output).eq(answer.lines()) {
            return Comparison { has_the_answer: true, ..Comparison::default() };
        }
        let (comparison, has_a_lookalike) = match last_number {
            Some(_) => with_numbers(answer, output),
            None => with_text(answer, output),
        };
        let is_right = comparison.has_the_answer;
        match has_a_lookalike {
            _ if matches!(self, Checker::Numbers) => comparison,
            // Where a problem asks for a list, one item too many is no debug print.
            true if !is_right || answer.contains('\n') => Comparison::default(),
            true => Comparison { has_two_answers: true, ..comparison },
            false
                if is_right
                    && comparison.extra_line.is_none()
                    && comparison.decorated.is_none() =>
            {
                Comparison { is_spaced_otherwise: true, ..comparison }
            }
            false => comparison,
        }
    }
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
    let right = Comparison { has_the_answer: true, ..Comparison::default() };
    let words = || output.split_whitespace();
    if words().eq(answer.split_whitespace()) {
        (right, false)
    } else if words().map(without_point_zero).eq(answer.split_whitespace()) {
        let has_a_float = |line: &&str| line.split_whitespace().any(|word| word.ends_with(".0"));
        (Comparison { decorated: tidy_lines(output).find(has_a_float).map(quoted), ..right }, false)
    } else {
        let lines = tidy_lines(output).rev();
        let marks = marks_of(answer, lines.clone(), |line, part| line == part);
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
mod tests {
    use pretty_assertions::assert_eq;
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::saved_on_windows("1 2\n2 1", "1 2 \r\n2 1\r\n\r\n", "right")]
    #[case::nothing("", "\n", "right")]
    #[case::something_for_nothing("", "1", "wrong")]
    #[case::beyond_64_bits("99999999999999999999", "99999999999999999998", "wrong")]
    #[case::one_item_too_many("1 2\n2 1", "1 1\n1 2\n2 1", "wrong")]
    #[case::one_number_too_many("2\n3", "1\n2\n3", "wrong")]
    #[case::one_item_too_few("1 2\n2 1", "2 1", "wrong")]
    #[case::debug_print_in_a_list("1 2\n2 1", "1 2\n[2]\n2 1", "extra")]
    #[case::debug_print("7", "[3]\n7", "extra")]
    #[case::no_return_after_the_answer("NO", "YES\nNO", "two answers")]
    #[case::indented_numbers("1\n2", " 1\n\n2", "spacing")]
    #[case::indent(" *\n***", "*\n***", "spacing")]
    #[case::float("#1 5", "#1 5.0", "decorated")]
    #[case::letter_case("YES", "Yes", "wrong")]
    fn any_text_can_be_an_answer(#[case] answer: &str, #[case] output: &str, #[case] gist: &str) {
        let found =
            match Checker::Text.compare(&Answer::from_output(answer).unwrap(), output).unwrap() {
                Comparison { has_the_answer: false, .. } => "wrong",
                Comparison { has_two_answers: true, .. } => "two answers",
                Comparison { extra_line: Some(_), .. } => "extra",
                Comparison { decorated: Some(_), .. } => "decorated",
                Comparison { is_spaced_otherwise: true, .. } => "spacing",
                _ => "right",
            };
        assert_eq!(found, gist);
    }
}
