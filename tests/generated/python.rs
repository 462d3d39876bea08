//! The Python on a mistake's page: the exercise program, with that mistake's edit.

use std::process::Command;

use similar::{DiffTag, TextDiff};

use super::mistakes;
use super::tools::{has, run, tool};
use crate::practice::Track;

fn programs(mistake: &'static str) -> Option<(String, String)> {
    Track::Python.with_and_without(mistake)
}

/// The paragraphs of the wrong program that hold the fault, with a comment on it.
pub fn faulty_part(mistake: &'static str) -> Option<String> {
    let (wrong, right) = programs(mistake)?;
    let mut lines: Vec<String> = wrong.lines().map(String::from).collect();
    let diff = TextDiff::from_lines(&wrong, &right);
    for op in diff.ops().iter().filter(|op| op.tag() != DiffTag::Equal) {
        match op.old_range() {
            gap if gap.is_empty() => {
                lines[gap.start - 1] += "  # BUG: something is missing after this"
            }
            changed => lines[changed.start] += "  # BUG",
        }
    }
    let marked = lines.join("\n");
    let parts = marked.split("\n\n").filter(|part| part.contains("# BUG"));
    Some(parts.map(str::trim).collect::<Vec<_>>().join("\n\n"))
}

pub fn fix(mistake: &'static str) -> Option<String> {
    let (wrong, right) = programs(mistake)?;
    let diff = TextDiff::from_lines(&wrong, &right).unified_diff().context_radius(1).to_string();
    let lines = diff
        .lines()
        .skip(1)
        .map(|line| if line.starts_with("@@") { " ..." } else { line.trim_end() });
    Some(lines.collect::<Vec<_>>().join("\n"))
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
        let Some((wrong, right)) = programs(mistake.name()) else { continue };
        for game in [mistake.smallest_example().unwrap(), crate::game::Game::samples()[0]] {
            for (source, attempt) in [(&wrong, mistake), (&right, crate::attempts::correct())] {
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
