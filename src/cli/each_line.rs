//! `yut solve --each-line`: a stream of games in, a stream of answers out.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use anyhow::{Context, Result};

use super::solve::with_example;
use super::{Status, output};
use crate::attempts::Attempt;
use crate::decode::{decode, with_byte_lines};
use crate::game::read::{
    INPUT_LIMIT, bare, check_heading, check_short_line, is_blank, is_heading, read_lines,
    read_plain, too_large,
};
use crate::game::{Answer, Game, best_score};
use crate::table::right_answer;

/// The table costs about as much as searching this many games.
const GAMES_WORTH_A_TABLE: usize = 500;
const BUFFER_SIZE: usize = 1 << 16;

pub fn run(with: Option<&'static Attempt>) -> Result<Status> {
    let input = with_byte_lines(io::stdin());
    let mut lines =
        Lines { input: BufReader::with_capacity(BUFFER_SIZE, input), after_return: false };
    let mut out = BufWriter::with_capacity(BUFFER_SIZE, io::stdout().lock());
    let mut status = Status::Success;
    let mut seen = [0; Game::FULL_LENGTH + 1];
    let (mut line, mut headings) = (Vec::new(), Vec::new());
    for number in 1.. {
        if !lines.read(number, &mut line, &mut out)? {
            break;
        }
        let Some(game) = game_on(number, &line, &seen, &mut headings)? else {
            continue;
        };
        let length = game.rolls().len();
        if length < Game::FULL_LENGTH && seen[..Game::FULL_LENGTH] == [0; Game::FULL_LENGTH] {
            output::note(&format!(
                "note: line {number} has {length} of the 10 rolls that a judge gives"
            ));
        }
        seen[length] += 1;
        let waiting = lines.input.buffer().len() / (line.len() + 1);
        if waiting > GAMES_WORTH_A_TABLE {
            seen[length] += GAMES_WORTH_A_TABLE;
        }
        match solve(&game, with, seen[length] > GAMES_WORTH_A_TABLE) {
            Some(answer) => writeln!(out, "{answer}")?,
            None => {
                status = Status::Failure;
                writeln!(out, "none")?;
            }
        }
    }
    out.flush()?;
    anyhow::ensure!(seen != [0; _], "no games were given: put one on each line of standard input");
    Ok(status)
}

/// `None` for a blank line, or a heading above the first game. `seen` counts the games so far
/// by length.
fn game_on(
    number: usize,
    line: &[u8],
    seen: &[usize],
    headings: &mut Vec<(usize, String)>,
) -> Result<Option<Game>> {
    if let Some(game) = read_plain(line).filter(|_| headings.is_empty()) {
        return Ok(Some(game));
    }
    let text = decode(line);
    let text = bare(&text);
    if is_blank(text) {
        return Ok(None);
    }
    if seen.iter().all(|&count| count == 0) && is_heading(text) {
        headings.push((number, text.into()));
        return Ok(None);
    }
    let checked = read_lines([(number, text)].into_iter()).and_then(|game| {
        headings.drain(..).try_for_each(|(number, line)| check_heading(number, &line, &game))?;
        if game.rolls().len() < Game::FULL_LENGTH && seen[Game::FULL_LENGTH] > 0 {
            check_short_line(number, text)?;
        }
        Ok(game)
    });
    Ok(Some(checked.map_err(with_example)?))
}

fn solve(game: &Game, with: Option<&Attempt>, has_many: bool) -> Answer {
    match with {
        Some(attempt) => attempt.solve(game),
        None if has_many => right_answer(game),
        None => Some(best_score(game)),
    }
}

/// Lines that end in LF, CRLF or CR, each within the input limit.
struct Lines<R> {
    input: BufReader<R>,
    after_return: bool,
}

impl<R: Read> Lines<R> {
    /// Returns false at the end. Flushes `out` before any wait, so that answers stream.
    fn read(&mut self, number: usize, line: &mut Vec<u8>, out: &mut impl Write) -> Result<bool> {
        line.clear();
        loop {
            if self.input.buffer().is_empty() {
                out.flush()?;
            }
            let bytes = self.input.fill_buf().context("cannot read standard input")?;
            if bytes.is_empty() {
                return Ok(!line.is_empty());
            }
            if std::mem::take(&mut self.after_return) && bytes[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            line.extend(&bytes[..end.unwrap_or(bytes.len())]);
            if line.len() > INPUT_LIMIT {
                return Err(with_example(too_large(&format!("line {number}"))));
            }
            self.after_return = end.is_some_and(|end| bytes[end] == b'\r');
            let used = end.map_or(bytes.len(), |end| end + 1);
            self.input.consume(used);
            if end.is_some() {
                return Ok(true);
            }
        }
    }
}
