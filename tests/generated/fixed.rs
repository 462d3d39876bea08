//! Writes the attempts with their fixes applied, and shows that these really are fixes.

use std::path::Path;

use pretty_assertions::assert_eq;

use super::tools::{files, is_generating, keep_fresh};
use crate::attempts::listing::bugs;
use crate::attempts::run::Codes;
use crate::attempts::{self, Attempt, fixed};
use crate::game::Game;

fn faulty_attempts() -> impl Iterator<Item = &'static Attempt> {
    attempts::all().iter().filter(|attempt| !bugs(attempt.source()).is_empty())
}

/// The comments are left out, because they speak of the bug.
fn with_fixes_applied(source: &'static str) -> String {
    let bugs = bugs(source);
    let mut fixed = String::new();
    let next_is_deleted = |after: usize| {
        let mut later = (1..).zip(source.lines()).skip(after);
        let next = later.find(|(_, line)| !line.trim_start().starts_with("//"));
        let bug = bugs.iter().find(|bug| next.is_some_and(|(number, _)| bug.line_number == number));
        bug.is_some_and(|bug| bug.fix.is_empty())
    };
    for (number, line) in (1..).zip(source.lines()) {
        let indent = &line[..line.len() - line.trim_start().len()];
        match bugs.iter().find(|bug| bug.line_number == number) {
            Some(bug) => fixed.extend(bug.fix.iter().map(|fix| format!("{indent}{fix}\n"))),
            None if line.trim_start().starts_with("//") => {}
            // A trace line goes with the call that it announces.
            None if line.contains("run.trace_move") && next_is_deleted(number) => {}
            None => fixed += &format!("{line}\n"),
        }
    }
    fixed.trim_start().into()
}

pub fn are_fresh() {
    let mut modules = "// `cargo generate` writes this file from `src/attempts`.\n".to_string();
    let mut all = "\nstatic ALL: &[(&str, TracedSolve)] = &[\n".to_string();
    for attempt in faulty_attempts() {
        let (module, code) =
            (attempt.name().replace('-', "_"), with_fixes_applied(attempt.source()));
        modules += "\n#[allow(unused, clippy::all, reason = \"a fix leaves the other lines as they are\")]\n";
        modules += &format!("mod {module} {{\n{code}}} // {module}\n");
        all += &format!("    (\"{module}\", traced!({module})),\n");
    }
    keep_fresh(Path::new("fixtures/fixed-attempts.rs"), &format!("{modules}{all}];\n"));
    let is_built = |attempt: &Attempt| {
        fixed::of(attempt).is_some_and(|own| own.source == with_fixes_applied(attempt.source()))
    };
    assert!(faulty_attempts().all(is_built), "new fixes must be built. Next: cargo generate");
}

#[test]
fn every_attempt_is_right_once_its_fixes_are_applied() {
    if is_generating() {
        return;
    }
    for path in files("fixtures/cases", "txt") {
        let case = std::fs::read_to_string(&path).unwrap();
        let field = |name| case.lines().find_map(|line| line.strip_prefix(name)).unwrap().trim();
        let game: Game = field("rolls:").parse().unwrap();
        for attempt in faulty_attempts() {
            let solve = fixed::of(attempt).unwrap().traced;
            let answer = solve(game.rolls(), Codes::default(), &mut |_| {}).answer;
            assert_eq!(answer, field("expected:").parse().ok(), "{}, {path:?}", attempt.name());
        }
    }
}

#[test]
fn the_right_version_of_a_small_attempt_is_the_wrong_one_with_its_fix() {
    for attempt in attempts::small() {
        let fixed = with_fixes_applied(attempt.code.source);
        let body = |name: &str| {
            let (_, rest) = fixed.split_once(&format!("pub fn {name}")).unwrap();
            rest.split("\n}\n").next().unwrap()
        };
        assert_eq!(bugs(attempt.code.source).len(), 1, "{}", attempt.name());
        assert_eq!(body("wrong"), body("right"), "{}", attempt.name());
    }
}
