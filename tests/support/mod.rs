//! What the test programs share: the fixtures, and ways to run `yut`.

#![allow(dead_code, reason = "each test program uses its own part of this")]

mod tools;

use std::fs;
use std::path::Path;
use std::process::Command;

pub use tools::*;
use yut_kata::attempts::{self, Attempt, Kind};
use yut_kata::game::{Answer, Game};

/// One file of `fixtures/cases`.
pub struct Case {
    pub name: String,
    pub game: Game,
    pub expected: u32,
    pub exposes: Option<&'static Attempt>,
}

impl Case {
    pub fn read(path: &Path) -> Case {
        let text = fs::read_to_string(path).unwrap();
        let field = |key: &str| text.lines().find_map(|line| line.strip_prefix(key)).map(str::trim);
        let needed = |key| field(key).unwrap_or_else(|| panic!("{path:?} has no `{key}` line"));
        needed("note:");
        Case {
            name: path.file_stem().unwrap().to_string_lossy().into(),
            game: game(needed("rolls:")),
            expected: needed("expected:").parse().unwrap(),
            exposes: field("exposes:").map(attempt),
        }
    }
}

pub fn cases() -> Vec<Case> {
    let mut cases: Vec<Case> =
        files("fixtures/cases", "txt").iter().map(|path| Case::read(path)).collect();
    cases.sort_by_key(|case| !case.name.starts_with("sample"));
    cases
}

/// Every case's rolls, and every case's answer, one a line.
pub fn case_lines() -> (String, String) {
    let lines = |case: &Case| (format!("{}\n", case.game), format!("{}\n", case.expected));
    cases().iter().map(lines).unzip()
}

pub fn game(rolls: &str) -> Game {
    rolls.parse().unwrap()
}

/// A number, or `none`.
pub fn answer(text: &str) -> Answer {
    (text != "none").then(|| text.parse().unwrap())
}

pub fn attempt(name: &str) -> &'static Attempt {
    attempts::find(name).unwrap_or_else(|| panic!("no attempt is called {name}"))
}

pub fn of_kind(kinds: &[Kind]) -> Vec<&'static Attempt> {
    attempts::all().iter().filter(|attempt| kinds.contains(&attempt.kind())).collect()
}

pub fn yut_command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_yut"));
    command.env_remove("CLICOLOR_FORCE");
    command
}

/// Runs `yut` with arguments that hold no spaces.
pub fn yut(args: &str) -> Output {
    yut_reading(args, "")
}

pub fn yut_reading(args: &str, input: impl AsRef<[u8]>) -> Output {
    run(yut_command().args(args.split_whitespace()), input.as_ref())
}
