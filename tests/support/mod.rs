//! What the test programs share: the fixtures, and ways to run `yut` and other tools.

#![allow(dead_code, reason = "each test program uses its own part of this")]

use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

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
        let field = |key: &str| {
            text.lines()
                .find_map(|line| line.strip_prefix(key))
                .map(str::trim)
        };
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
    let mut cases: Vec<Case> = files("fixtures/cases", "txt")
        .iter()
        .map(|path| Case::read(path))
        .collect();
    cases.sort_by_key(|case| !case.name.starts_with("sample"));
    cases
}

/// The files with that extension, at any depth, in order.
pub fn files(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.is_dir() {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push(path);
        }
    }
    found.sort();
    found
}

/// The rows of a table in `fixtures`, each by column name.
pub fn table(name: &str) -> Vec<HashMap<String, String>> {
    let text = fs::read_to_string(format!("fixtures/{name}")).unwrap();
    let mut lines = text.lines().filter(|line| !line.starts_with('#'));
    let cells = |line: &str| line.split('\t').map(String::from).collect::<Vec<_>>();
    let columns = cells(lines.next().unwrap());
    lines
        .map(|line| columns.iter().cloned().zip(cells(line)).collect())
        .collect()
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
    attempts::all()
        .iter()
        .filter(|attempt| kinds.contains(&attempt.kind()))
        .collect()
}

#[derive(Debug)]
pub struct Output {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }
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

pub fn run(command: &mut Command, input: &[u8]) -> Output {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program may rightly stop reading early.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    Output {
        code: output.status.code().unwrap_or(-1),
        stdout: text(&output.stdout),
        stderr: text(&output.stderr),
    }
}

/// Whether `tool` is installed. If not, says that the test was skipped, or fails in CI.
pub fn has(tool: &str) -> bool {
    let flag = if tool.starts_with("java") {
        "-version"
    } else {
        "--version"
    };
    let is_there = Command::new(tool)
        .arg(flag)
        .output()
        .is_ok_and(|output| output.status.success());
    if !is_there {
        assert!(std::env::var_os("CI").is_none(), "CI needs {tool}");
        let test = std::thread::current()
            .name()
            .unwrap_or("a test")
            .to_string();
        // `println!` would be hidden in a passing test.
        writeln!(io::stdout(), "skipped {test}: {tool} is not installed").unwrap();
    }
    is_there
}
