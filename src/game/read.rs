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
        let lines: Vec<(usize, &str)> = lines
            .map(|(number, line)| (number, bare(line)))
            .filter(|(_, line)| !is_blank(line))
            .collect();
        let (headings, body) =
            lines.split_at(lines.iter().take_while(|(_, line)| is_heading(line)).count());
        if let (Some((number, line)), []) = (headings.first(), body) {
            return Err(ReadError(format!(
                "no rolls: line {number} is {}, and no line of rolls follows it",
                quoted(line.trim())
            )));
        }
        let game = read_lines(without_its_output(body).iter().copied())?;
        headings.iter().try_for_each(|&(number, line)| check_heading(number, line, &game))?;
        Ok(game)
    }
}

/// A line without a trailing comment. A Markdown fence counts as blank.
pub(crate) fn bare(line: &str) -> &str {
    if line.trim_start().starts_with("```") {
        return line
            .trim()
            .trim_start_matches(|c: char| c == '`' || c.is_alphabetic())
            .trim_end_matches('`');
    }
    let code = line.split("//").next().and_then(|code| code.split('#').next()).unwrap_or(line);
    if is_blank(code) || is_heading(code) { line } else { code }
}

fn has_word(line: &str, words: &[&str]) -> bool {
    words.iter().any(|word| line.to_lowercase().contains(word))
}

/// Leaves out a sample's output section: its title and its one number.
fn without_its_output<'a>(lines: &'a [(usize, &'a str)]) -> &'a [(usize, &'a str)] {
    let is_title = |line| has_word(line, &["출력", "정답", "output", "answer"]) && is_heading(line);
    match lines {
        [rolls @ .., (_, title), (_, answer)]
            if is_title(title) && answer.trim().parse::<u32>().is_ok() =>
        {
            rolls
        }
        [rolls @ .., (_, title)] if is_title(title) => rolls,
        _ => lines,
    }
}

/// Above a short game, the 5 of `rolls 5` may be a roll, and so may not be skipped in silence.
pub(crate) fn check_heading(number: usize, line: &str, game: &Game) -> Result<(), ReadError> {
    let is_title =
        has_word(line, &["예제", "예시", "입력", "sample", "input", "example", "case", "test"]);
    let is_short = game.rolls().len() < Game::FULL_LENGTH;
    let holds_a_roll = |text| items(text).any(|item| item.chars().all(|c| roll(c).is_some()));
    let after_a_label = line.split_once([':', '=']).is_some_and(|(_, rest)| holds_a_roll(rest));
    if after_a_label || (is_short && !is_title && holds_a_roll(line)) {
        return Err(ReadError(format!(
            "line {number}: {} mixes words and rolls: keep only the rolls, or only a heading",
            quoted(line.trim())
        )));
    }
    Ok(())
}

/// Among ten-roll games, a short line may be an answer, or a row that lost a cell.
pub(crate) fn check_short_line(number: usize, line: &str) -> Result<(), ReadError> {
    let cause = if items(line).count() == 1 && items(line).any(|item| item.chars().count() > 1) {
        "looks like an answer, among games of ten rolls. If it is a game, put spaces in it"
    } else if line.split([',', ';', '\t']).count() >= Game::FULL_LENGTH {
        "has an empty cell, among games of ten rolls"
    } else {
        return Ok(());
    };
    Err(ReadError(format!("line {number}: {} {cause}", quoted(line.trim()))))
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
    let has_a_gap = |&(_, line): &(usize, &str)| {
        let cells: Vec<&str> = line.split([',', ';', '\t']).collect();
        cells.len() >= Game::FULL_LENGTH
            && cells[..Game::FULL_LENGTH - 1].iter().any(|cell| is_blank(cell))
    };
    let gap = lines.clone().find(has_a_gap);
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
    if let Some((line, _)) = gap.filter(|_| count < Game::FULL_LENGTH) {
        return Err(ReadError(format!("line {line} has an empty cell, so a roll may be missing")));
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
