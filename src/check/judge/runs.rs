//! What one run of a program on one case shows.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{Mismatch, Verdict};
use crate::check::program::{Ending, Finished, regex};

/// One input of some problem. This is all that the judge knows of a problem.
pub trait Case: Clone + PartialEq {
    fn input(&self) -> String;
    /// The numbers that a right program prints, one on each line.
    fn answer(&self) -> Vec<i64>;
}

pub struct Judged<C> {
    pub case: C,
    pub answer: Vec<i64>,
    /// The whole number on its last line.
    pub number: Option<i64>,
    /// Its output ends with the answer, even if labels or other lines come with it.
    pub has_right_numbers: bool,
    /// A line that holds more than its number, which a judge does not accept.
    pub decorated: Option<String>,
    /// The first line that is no part of the answer.
    pub extra_line: Option<String>,
    pub verdict: Verdict,
    pub finished: Finished,
}

/// A judge compares text, so `+190` and `0190` are not the number alone.
fn plain_number(line: &str) -> Option<i64> {
    line.parse().ok().filter(|number: &i64| number.to_string() == line)
}

/// The number in `190`, `dice: 190`, `#1 190` or `190.0`.
pub fn decorated_number(line: &str) -> Option<i64> {
    static DECORATED: LazyLock<Regex> =
        LazyLock::new(|| regex(r"^(?:#\d+[:\s]\s*|.*[:=>?]\s*|\D*\s)?(-?\d+)(?:\.0*)?$"));
    line.parse().ok().or_else(|| DECORATED.captures(line.trim())?[1].parse().ok())
}

fn lines_of(text: &str) -> Vec<&str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect()
}

/// The places of the lines that give `answer`. The last must be last, but debug prints may
/// come before and between them.
fn places_of(answer: &[i64], lines: &[&str], read: fn(&str) -> Option<i64>) -> Option<Vec<usize>> {
    let mut earlier = (0..lines.len()).rev();
    let place = |&number: &i64| earlier.find(|&place| read(lines[place]) == Some(number));
    let places: Vec<usize> = answer.iter().rev().map(place).collect::<Option<_>>()?;
    (places.first()? + 1 == lines.len()).then_some(places)
}

/// The last `count` lines, leaving out debug prints if plain numbers are there in their place.
fn places_of_a_wrong_answer(count: usize, lines: &[&str]) -> Vec<usize> {
    let from_the_end = (0..lines.len()).rev();
    let is_plain = |&place: &usize| plain_number(lines[place]).is_some();
    let plain: Vec<usize> = from_the_end.clone().filter(is_plain).take(count).collect();
    if plain.len() == count && plain.first() == from_the_end.clone().next().as_ref() {
        return plain;
    }
    from_the_end.take(count).collect()
}

impl<C: Case> Judged<C> {
    pub fn new(case: C, finished: Finished) -> Judged<C> {
        let (answer, stdout) = (case.answer(), &finished.stdout);
        let has_ended = matches!(finished.ending, Ending::Exited(_));
        let lines = if has_ended { lines_of(&stdout.tail) } else { Vec::new() };
        let plain = places_of(&answer, &lines, plain_number);
        let right = plain.or_else(|| places_of(&answer, &lines, decorated_number));
        let has_right_numbers = right.is_some();
        let places = right.unwrap_or_else(|| places_of_a_wrong_answer(answer.len(), &lines));

        let is_decorated =
            |line: &&str| plain_number(line).is_none() && decorated_number(line).is_some();
        let decorated = places.iter().rev().map(|&place| lines[place]).find(is_decorated);
        let unread = lines_of(if stdout.is_whole { "" } else { &stdout.head });
        let others = (0..lines.len()).filter(|place| !places.contains(place));
        let extra_line = unread.into_iter().chain(others.map(|place| lines[place])).next();
        let verdict = Verdict::of_the_ending(&finished).unwrap_or(match extra_line {
            _ if !has_right_numbers || decorated.is_some() => Verdict::WrongAnswer,
            Some(_) => Verdict::ExtraOutput,
            None => Verdict::Accepted,
        });
        let number = lines.last().and_then(|line| decorated_number(line));
        let (decorated, extra_line) = (decorated.map(String::from), extra_line.map(String::from));
        Judged { case, answer, number, has_right_numbers, decorated, extra_line, verdict, finished }
    }

    /// Worse than a debug print, or a label on the right number.
    pub fn failed(&self) -> bool {
        !(self.has_right_numbers && self.finished.succeeded())
    }

    /// It was cut off, so it says nothing about the answer, and more runs would be as slow.
    pub fn hit_a_limit(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::OutputLimit)
    }

    pub fn mismatch(&self) -> Mismatch {
        let expected: Vec<String> = self.answer.iter().map(i64::to_string).collect();
        let actual = self.finished.stdout.tail.trim().to_string();
        Mismatch { input: self.case.input(), expected: expected.join("\n"), actual }
    }
}
