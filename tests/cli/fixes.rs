//! The `// FIX:` lines that `yut explain` shows really are fixes.

use std::fs;
use std::process::Command;

use pretty_assertions::assert_eq;
use yut_kata::attempts::Kind;

use crate::support::{case_lines, files, of_kind, run};

fn with_fixes_applied(source: &str) -> String {
    let mut fixed = String::new();
    let mut is_faulty = false;
    for line in source.lines() {
        match line.trim().strip_prefix("// FIX: ") {
            Some(fix) => {
                is_faulty = true;
                fixed += &format!("{}\n", fix.replace("(delete the line)", ""));
            }
            None if is_faulty => is_faulty = false,
            None => fixed += &format!("{line}\n"),
        }
    }
    fixed
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_every_attempt_is_right_once_its_fixes_are_applied() {
    let copy = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("fixed");
    let sources = ["src", "fixtures", "docs", "tests"].map(|folder| files(folder, "*"));
    for path in sources.concat().into_iter().chain(["Cargo.toml".into(), "Cargo.lock".into()]) {
        let Ok(text) = fs::read_to_string(&path) else { continue };
        let text = if path.starts_with("src/attempts") { with_fixes_applied(&text) } else { text };
        fs::create_dir_all(copy.join(&path).parent().unwrap()).unwrap();
        fs::write(copy.join(&path), text).unwrap();
    }
    let mut cargo = Command::new(env!("CARGO"));
    let build = run(cargo.args(["build", "--target-dir", "target"]).current_dir(&copy), b"");
    assert_eq!(build.code, 0, "{}", build.stderr);

    let (games, answers) = case_lines();
    for attempt in of_kind(&[Kind::Mistake, Kind::Draft]) {
        let mut yut = Command::new(copy.join("target/debug/yut"));
        let output =
            run(yut.args(["solve", "--each-line", "--with", attempt.name()]), games.as_bytes());
        assert_eq!(output.stdout, answers, "{}", attempt.name());
    }
}
