//! `yut solve`, for one game.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::{Status, args, output};
use crate::attempts;
use crate::check::judge::lines_of;
use crate::check::problems::arguments;
use crate::check::program::Language;
use crate::decode::decode;
use crate::explain::explain;
use crate::game::read::INPUT_LIMIT;
use crate::game::{Game, ReadError};
use crate::report::mismatch;

pub fn run(args: &args::Solve) -> Result<Status> {
    let game = match args.rolls.as_slice() {
        [] => read_game(&standard_input()?)?,
        [name] if name.parse::<Game>().is_err() && Path::new(name).is_file() => {
            read_game(&file(name)?)?
        }
        rolls => read_game(&rolls.join(" "))?,
    };
    let attempt = args.with.unwrap_or_else(attempts::correct);
    let Some(answer) = attempt.solve(&game) else {
        let name = attempt.name();
        output::note(&format!(
            "no answer: {name} finds no complete play\nNext: yut explain {name} {game}"
        ));
        return Ok(Status::Failure);
    };
    output::plain(&answer.to_string())?;
    if args.show {
        output::plain(&explain(attempt, &game).own_best_play().to_string())?;
    }
    Ok(Status::Success)
}

/// An input that must have the form that its problem states. Rolls may have many forms.
pub fn by_its_statement(args: &args::Solve) -> Result<Status> {
    let name = args.problem.name;
    let solve = |input: &str| match &args.problem.signature {
        Some(signature) => args.problem.solve(&arguments::read(input, signature)?),
        None => args.problem.solve(input),
    };
    ensure!(args.with.is_none() && !args.each_line, "--with and --each-line are for Yut only");
    // A paste may be indented, or have blank lines in it.
    let answer =
        |text: &str| solve(&Vec::from_iter(lines_of(&text.replace('\r', "\n"))).join("\n"));
    let text = match args.rolls.as_slice() {
        [] if io::stdin().is_terminal() => {
            output::note(&format!("Type or paste an input of {name}:"));
            typed_until(|text, _| answer(text).is_ok())?
        }
        [] => text_of(io::stdin(), "standard input")?,
        [path] => file(path)?,
        _ => bail!("an input of {name} has several lines, so give a file or use standard input"),
    };
    let solution = answer(&text).map_err(|error| anyhow!("{error}\nNext: yut read {name}"))?;
    output::plain(solution.answer.trim_end())?;
    if args.show {
        output::report(&mismatch::best_choice(&solution.witnesses))?;
    }
    Ok(Status::Success)
}

pub fn read_game(text: &str) -> Result<Game> {
    let game: Game = text.parse().map_err(with_example)?;
    let count = game.rolls().len();
    if count < Game::FULL_LENGTH {
        output::note(&format!("note: this game has {count} of the 10 rolls that a judge gives"));
    }
    Ok(game)
}

pub fn with_example(error: ReadError) -> anyhow::Error {
    anyhow!("{error}\nA game looks like this: 1 2 3 4 1 2 3 4 1 2")
}

fn standard_input() -> Result<String> {
    if io::stdin().is_terminal() {
        return typed_input();
    }
    text_of(io::stdin(), "standard input")
}

fn file(name: &str) -> Result<String> {
    ensure!(
        Language::of(name.as_ref()).is_none(),
        "{name} is a program, not an input. To judge it: yut check {name}"
    );
    text_of(File::open(name).with_context(|| format!("cannot read {name}"))?, name)
}

pub fn text_of(input: impl Read, name: &str) -> Result<String> {
    let mut bytes = Vec::new();
    let mut input = input.take(INPUT_LIMIT as u64 + 1);
    input.read_to_end(&mut bytes).with_context(|| format!("cannot read {name}"))?;
    ensure!(bytes.len() <= INPUT_LIMIT, "the input is over 1 MiB");
    Ok(decode(&bytes).into_owned())
}

/// Someone at a keyboard expects an answer on Enter, not a wait for the end of the file.
fn typed_input() -> Result<String> {
    output::note("Type ten rolls and press Enter (an empty line ends a shorter game):");
    typed_until(|text, line| match text.parse::<Game>() {
        Ok(game) => game.rolls().len() == Game::FULL_LENGTH,
        Err(_) => !crate::game::read::is_heading(line),
    })
}

/// `is_complete` gets the text so far, and its last line. An empty line ends it too.
fn typed_until(is_complete: impl Fn(&str, &str) -> bool) -> Result<String> {
    let mut text = String::new();
    for line in io::stdin().lines() {
        let line = line.context("cannot read standard input")?;
        text += &format!("{line}\n");
        if line.trim().is_empty() || is_complete(&text, &line) {
            break;
        }
    }
    Ok(text)
}
