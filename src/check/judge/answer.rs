//! Holds what a program printed against the right answer.

use std::collections::HashSet;
use std::fmt;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::check::program::regex;

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// One on each line, in a problem that says how many there are.
    Numbers(Vec<i64>),
    /// Any output, as [`tidy`] leaves it.
    Text(String),
}

/// How an output stands to the answer.
#[derive(Default)]
pub struct Compared {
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

/// Without what no judge minds: spaces at the end of a line, and blank lines at the end.
pub fn tidy(text: &str) -> String {
    text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Answer::Numbers(all) => {
                f.write_str(&Vec::from_iter(all.iter().map(i64::to_string)).join("\n"))
            }
            Answer::Text(text) => f.write_str(text),
        }
    }
}

impl Answer {
    /// `None` unless each line is one whole number.
    pub fn numbers(&self) -> Option<Vec<i64>> {
        match self {
            Answer::Numbers(numbers) => Some(numbers.clone()),
            Answer::Text(text) if text.is_empty() => None,
            Answer::Text(text) => text.lines().map(plain_number).collect(),
        }
    }

    pub fn compare(&self, output: &str) -> Compared {
        let (compared, extra) = match self.numbers() {
            Some(numbers) => with_numbers(&numbers, &lines_of(output)),
            None => with_text(&self.to_string(), output),
        };
        let compared =
            Compared { extra_line: extra.first().map(|line| line.trim().into()), ..compared };
        let Answer::Text(text) = self else { return compared };
        let is_right = compared.has_the_answer;
        match has_one_like(&extra, text) {
            // Where a problem asks for a list, one item too many is no debug print.
            true if !is_right || text.lines().count() > 1 => Compared::default(),
            true => Compared { has_two_answers: true, ..compared },
            false if is_right && extra.is_empty() && compared.decorated.is_none() => {
                Compared { is_spaced_otherwise: tidy(output) != *text, ..compared }
            }
            false => compared,
        }
    }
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

pub fn lines_of(text: &str) -> Vec<&str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect()
}

/// The places of the lines that give `answer`, from the end. The last must be last, but debug
/// prints may come before and between them.
fn places_of<T>(
    answer: &[T],
    lines: &[&str],
    gives: impl Fn(&str, &T) -> bool,
) -> Option<Vec<usize>> {
    let mut earlier = (0..lines.len()).rev();
    let place = |part: &T| earlier.find(|&place| gives(lines[place], part));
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

fn other_lines<'a>(lines: &[&'a str], places: &[usize]) -> Vec<&'a str> {
    let places: HashSet<&usize> = places.iter().collect();
    (0..lines.len()).filter(|place| !places.contains(place)).map(|place| lines[place]).collect()
}

/// Also gives the lines that are no part of the answer.
fn with_numbers<'a>(answer: &[i64], lines: &[&'a str]) -> (Compared, Vec<&'a str>) {
    let read_by = |read: fn(&str) -> Option<i64>| {
        places_of(answer, lines, |line, &number| read(line) == Some(number))
    };
    let right = read_by(plain_number).or_else(|| read_by(decorated_number));
    let has_the_answer = right.is_some();
    let places = right.unwrap_or_else(|| places_of_a_wrong_answer(answer.len(), lines));
    let is_decorated =
        |line: &&str| plain_number(line).is_none() && decorated_number(line).is_some();
    let decorated = places.iter().rev().map(|&place| lines[place]).find(is_decorated);
    let compared =
        Compared { has_the_answer, decorated: decorated.map(String::from), ..Compared::default() };
    (compared, other_lines(lines, &places))
}

fn with_text<'a>(answer: &str, output: &'a str) -> (Compared, Vec<&'a str>) {
    let lines: Vec<&str> = output.trim_end().lines().map(str::trim_end).collect();
    let expected: Vec<&str> = answer.lines().collect();
    let right = Compared { has_the_answer: true, ..Compared::default() };
    let words = || output.split_whitespace();
    let whole = |word: &'a str| word.strip_suffix(".0").unwrap_or(word);
    if words().eq(answer.split_whitespace()) {
        (right, Vec::new())
    } else if words().map(whole).eq(answer.split_whitespace()) {
        let line =
            lines.iter().find(|line| line.split_whitespace().any(|word| whole(word) != word));
        (Compared { decorated: line.map(|line| line.to_string()), ..right }, Vec::new())
    } else {
        let places = places_of(&expected, &lines, |line, &own| line == own);
        places.map_or_else(Default::default, |places| (right, other_lines(&lines, &places)))
    }
}

/// Whether one of `lines` could be a line of `answer`, going by the kinds of its characters.
fn has_one_like(lines: &[&str], answer: &str) -> bool {
    let kind = |symbol: char| match symbol {
        '0'..='9' | '-' => '0',
        _ if symbol.is_alphabetic() => 'a',
        _ => symbol,
    };
    let kinds: HashSet<char> = answer.chars().map(kind).chain([' ']).collect();
    lines.iter().any(|line| line.chars().all(|symbol| kinds.contains(&kind(symbol))))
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
        let found = match Answer::Text(answer.into()).compare(output) {
            Compared { has_the_answer: false, .. } => "wrong",
            Compared { has_two_answers: true, .. } => "two answers",
            Compared { extra_line: Some(_), .. } => "extra",
            Compared { decorated: Some(_), .. } => "decorated",
            Compared { is_spaced_otherwise: true, .. } => "spacing",
            _ => "right",
        };
        assert_eq!(found, gist);
    }
}
