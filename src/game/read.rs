//! Reads rolls as people paste or save them. `docs/commands.md` lists the forms.

use std::fmt;
use std::str::FromStr;

use super::{Game, Roll};

/// The most input that one game may take up.
pub(crate) const INPUT_LIMIT: usize = 1 << 20;

/// Why a text is not a game. It displays as a sentence with the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(String);

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ReadError {}

impl FromStr for Game {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Game, ReadError> {
        if text.len() > INPUT_LIMIT {
            return Err(too_large("the input"));
        }
        let text = text.replace("\r\n", "\n");
        let lines = (1..).zip(text.split(['\n', '\r']));
        let lines = lines.filter(|(_, line)| !is_blank(line));
        let body = lines.clone().skip_while(|(_, line)| is_heading(line));
        match lines.clone().next() {
            Some((number, line)) if body.clone().next().is_none() => Err(ReadError(format!(
                "no rolls: line {number} is {}, and no line of rolls follows it",
                quoted(line.trim())
            ))),
            _ => read_lines(body),
        }
    }
}

/// A judge's own form, `1 2 3`, read quickly. Anything else is left to [`read_lines`].
pub(crate) fn read_plain(line: &[u8]) -> Option<Game> {
    let mut rolls = [Roll::One; Game::FULL_LENGTH];
    for (turn, pair) in line.chunks(2).enumerate() {
        let (&[symbol] | &[symbol, b' ']) = pair else {
            return None;
        };
        *rolls.get_mut(turn)? = roll(symbol.into())?;
    }
    Game::new(&rolls[..line.len().div_ceil(2)])
}

pub(crate) fn too_large(what: &str) -> ReadError {
    ReadError(format!("{what} is over 1 MiB, but a game is ten rolls"))
}

/// One game from numbered lines that hold nothing but its rolls.
pub(crate) fn read_lines<'a>(
    lines: impl Iterator<Item = (usize, &'a str)> + Clone,
) -> Result<Game, ReadError> {
    let items = lines.flat_map(|(number, line)| {
        let items = (1..).zip(items(line));
        items.map(move |(place, item)| (number, place, item))
    });
    // Among other items, 12 is a slip. Alone, it is an unbroken run of two rolls.
    let is_run = |item: &str| item.chars().all(|c| digit(c).is_some());
    let is_alone = || items.clone().nth(1).is_none();

    let mut rolls = [Roll::One; Game::FULL_LENGTH];
    let mut count = 0;
    for (line, place, item) in items.clone() {
        let error = |cause: String| ReadError(format!("line {line}, item {place}: {cause}"));
        if item.chars().nth(1).is_some() && !(is_run(item) && is_alone()) {
            return Err(error(not_a_roll(item)));
        }
        for symbol in item.chars() {
            let roll = roll(symbol).ok_or_else(|| error(not_a_roll(item)))?;
            *rolls.get_mut(count).ok_or_else(|| {
                error("this is an eleventh roll, but a game has at most ten".to_string())
            })? = roll;
            count += 1;
        }
    }
    Game::new(&rolls[..count]).ok_or_else(|| ReadError("no rolls were given".to_string()))
}

fn not_a_roll(item: &str) -> String {
    let is_number = item.chars().all(|c| digit(c).is_some() || "+-.".contains(c));
    if is_number {
        format!("{} is not a roll: each roll is 1 to 5", quoted(item))
    } else {
        format!("{} is a stray word: each roll is 1 to 5", quoted(item))
    }
}

/// Short, and with control characters made visible.
fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(24).collect();
    let more = if shown.len() < text.len() { "..." } else { "" };
    format!("{shown:?}{more}")
}

pub(crate) fn is_blank(line: &str) -> bool {
    items(line).next().is_none()
}

/// A title such as `예제 입력 1`. A line that starts with a number, or holds several rolls
/// in a row, is never one: skipping it could drop rolls without a word.
pub(crate) fn is_heading(line: &str) -> bool {
    let is_rolls = |item: &str| item.chars().all(|c| roll(c).is_some());
    let mut in_a_row = 0;
    for item in items(line) {
        in_a_row = if is_rolls(item) { in_a_row + 1 } else { 0 };
        if in_a_row > 1 || (in_a_row == 1 && item.chars().count() > 4) {
            return false;
        }
    }
    let first = items(line).next().and_then(|item| item.chars().next());
    first.and_then(digit).is_none() && line.chars().any(|c| c.is_alphabetic() || c == '#')
}

fn items(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|item| !item.is_empty())
}

fn is_separator(symbol: char) -> bool {
    let is_punctuation = matches!(
        symbol,
        ',' | ';'
            | '['
            | ']'
            | '('
            | ')'
            | '{'
            | '}'
            | '"'
            | '\''
            | '，'
            | '；'
            | '、'
            | '［'
            | '］'
    );
    // Zero-width spaces come from web pages, and 0x1A ends a file on old Windows.
    let is_invisible =
        matches!(symbol, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{1A}');
    symbol.is_whitespace() || is_punctuation || is_invisible
}

fn digit(symbol: char) -> Option<usize> {
    match symbol {
        '0'..='9' => Some(symbol as usize - '0' as usize),
        '０'..='９' => Some(symbol as usize - '０' as usize),
        _ => None,
    }
}

fn roll(symbol: char) -> Option<Roll> {
    digit(symbol).and_then(Roll::new)
}
