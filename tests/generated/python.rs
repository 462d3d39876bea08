//! The Python on a mistake's page: the exercise program, with that mistake's edit.

use std::process::Command;

use super::mistakes;
use super::tools::{has, run, tool};
use crate::practice::Track;

/// The paragraphs of the wrong program that hold the fault, with a comment on it.
pub fn faulty_part(mistake: &'static str) -> Option<String> {
    let pair = Track::Python.with_and_without(mistake)?;
    let mut lines: Vec<String> = pair.wrong.lines().map(String::from).collect();
    for faulty in pair.faulty() {
        lines[faulty.lines.start] +=
            if faulty.is_gap { "  # BUG: something is missing after this" } else { "  # BUG" };
    }
    let marked = lines.join("\n");
    let parts = marked.split("\n\n").filter(|part| part.contains("# BUG"));
    Some(parts.map(str::trim).collect::<Vec<_>>().join("\n\n"))
}

pub fn fix(mistake: &'static str) -> Option<String> {
    let fix = Track::Python.with_and_without(mistake)?.fix();
    Some(
        fix.iter()
            .map(|(sign, line)| format!("{sign} {line}\n"))
            .collect::<String>()
            .trim_end()
            .into(),
    )
}

#[test]
fn the_python_answers_as_the_rust_does() {
    if !has("python3") {
        return;
    }
    // One interpreter for all programs, because starting Python is the slow part.
    let runner = "import io, json, sys\n\
        for source, rolls in json.load(sys.stdin):\n    sys.stdin = io.StringIO(rolls)\n    exec(source, {})";
    let (mut runs, mut expected) = (Vec::new(), String::new());
    for mistake in mistakes() {
        let Some(pair) = Track::Python.with_and_without(mistake.name()) else { continue };
        for game in [mistake.smallest_example().unwrap(), crate::game::Game::samples()[0]] {
            for (source, attempt) in
                [(&pair.wrong, mistake), (&pair.right, crate::attempts::correct())]
            {
                runs.push((source.clone(), game.to_string()));
                expected += &format!("{}\n", attempt.solve(&game).unwrap_or(0));
            }
        }
    }
    let output = run(
        Command::new(tool("python3")).args(["-c", runner]),
        &serde_json::to_vec(&runs).unwrap(),
    );
    pretty_assertions::assert_eq!(output.stdout, expected, "{}", output.stderr);
}
