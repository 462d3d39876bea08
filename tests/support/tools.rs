//! Files and processes, for every test. The unit tests of `tests/generated` use this too.

#![allow(dead_code, reason = "each test program uses its own part of this")]

use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The files with that extension (`*` for any), at any depth, in order.
pub fn files(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(files(&path, extension));
        } else if extension == "*" || path.extension().is_some_and(|own| own == extension) {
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
    lines.map(|line| columns.iter().cloned().zip(cells(line)).collect()).collect()
}

/// One row of `census.tsv`, which CI holds `yut census` to.
pub struct Counts {
    pub games: usize,
    pub wrong: usize,
    pub too_high: usize,
    pub no_answer: usize,
}

impl Counts {
    pub fn of(attempt: &str) -> Counts {
        let row = table("census.tsv").into_iter().find(|row| row["attempt"] == attempt);
        let row = row.unwrap_or_else(|| panic!("{attempt} is not counted. Next: cargo generate"));
        let [games, wrong, too_high, no_answer] =
            ["games", "wrong", "too_high", "no_answer"].map(|column| row[column].parse().unwrap());
        Counts { games, wrong, too_high, no_answer }
    }

    pub fn is_sampled(&self) -> bool {
        self.games < 9_765_625
    }

    pub fn share(&self) -> f64 {
        self.wrong as f64 / self.games as f64
    }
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

pub fn run(command: &mut Command, input: &[u8]) -> Output {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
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

/// Prints even from a passing test, where `println!` is hidden.
pub fn show(text: &str) {
    io::stdout().write_all(format!("{text}\n").as_bytes()).unwrap();
}

/// The name that a tool has on this system.
pub fn tool(name: &str) -> &str {
    if cfg!(windows) && name == "python3" { "python" } else { name }
}

/// Whether `tool` is installed. If not, says that the test was skipped, or fails in CI.
pub fn has(tool: &str) -> bool {
    let flag = if tool.starts_with("java") { "-version" } else { "--version" };
    let is_there = Command::new(self::tool(tool))
        .arg(flag)
        .output()
        .is_ok_and(|output| output.status.success());
    if !is_there {
        lacks(tool);
    }
    is_there
}

/// Says that the test was skipped, or fails in CI.
pub fn lacks(what: &str) {
    assert!(std::env::var_os("CI").is_none(), "CI needs {what}");
    let test = std::thread::current().name().unwrap_or("a test").to_string();
    show(&format!("skipped {test}: {what} is not installed"));
}

pub fn is_generating() -> bool {
    std::env::var_os("YUT_GENERATE").is_some()
}

/// Fails if `path` does not hold `fresh`. Under `cargo generate`, writes it instead.
pub fn keep_fresh(path: &Path, fresh: &str) {
    let stored = fs::read_to_string(path).unwrap_or_default();
    if stored != fresh && is_generating() {
        return fs::write(path, fresh).unwrap();
    }
    pretty_assertions::assert_eq!(stored, fresh, "{path:?} is stale. Next: cargo generate");
}
