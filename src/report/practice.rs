//! What `yut kata` says: progress, verdicts and solutions.

use std::path::Path;

use similar::TextDiff;

use super::{Text, Tone, check};
use crate::check::Findings;
use crate::check::judge::Verdict;
use crate::practice::{Exercise, State};

pub fn initialised(folder: &Path, exercises: usize, kept: &[String]) -> Text {
    let mut text = Text::default();
    text.verbatim("", &format!("{exercises} exercises are in {}.", folder.display()));
    if !kept.is_empty() {
        text.line(&format!("Already there, and left as they were: {}.", kept.join(", ")));
    }
    text.heading("Next: go to that folder, and run yut kata").done()
}

pub fn progress_row(exercise: &Exercise, state: &State) -> Text {
    let with_problem = |state: &str| format!("{state:<13}  {}", exercise.problem.name);
    let (mark, state) = match state {
        State::Judged(Verdict::Accepted) => ('x', with_problem("solved")),
        State::Judged(verdict) => (' ', with_problem(&verdict.to_string())),
        State::Available => (' ', with_problem("available")),
        State::NotStarted => (' ', with_problem("not started")),
        State::Unreadable(error) => (' ', format!("{error:#}")),
    };
    let row = format!("[{mark}] {}  {state}", exercise.file_name());
    Text::default().hang(Tone::Plain, "", "    ", &row).done()
}

pub fn progress_summary(
    solved: usize,
    total: usize,
    next: Option<&Exercise>,
    lacks_some: bool,
) -> Text {
    let mut text = Text::default();
    text.line("").line(&format!(
        "{solved} of {total} solved. They are listed in the order that we suggest."
    ));
    let Some(next) = next else {
        return text.heading("Next: yut read checklist, before your interview").done();
    };
    if lacks_some {
        let track = next.track.name();
        text.line(&format!(
            "To add the available ones, run this here: yut kata init . --lang {track}"
        ));
    }
    let (number, name) = (next.number, next.file_name());
    text.heading(&match next.problem.statement {
        Some(_) => {
            format!(
                "Next: read {}.md, run yut kata check {number}, and fix {name}",
                next.problem.name
            )
        }
        None => format!("Next: yut kata check {number}, and fix {name}"),
    });
    text
}

pub fn checked(exercise: &Exercise, findings: &Findings) -> Text {
    let (name, number) = (exercise.file_name(), exercise.number);
    if findings.ruling.verdict == Verdict::Accepted {
        return solved(exercise, findings);
    }
    let mut text = check::verdict(findings);
    text.remarks(check::other_notes(findings));
    text.heading(&match findings.ruling.verdict {
        Verdict::CompileError => {
            format!("Next: finish and save {name}, or yut kata reset {number}")
        }
        _ => format!("Next: fix {name}, or yut kata hint {number}"),
    });
    text
}

fn solved(exercise: &Exercise, findings: &Findings) -> Text {
    let mut text = Text::default();
    text.heading("Verdict: accepted").paragraph(&format!("{} is solved.", exercise.file_name()));
    for mistake in &exercise.mistakes {
        text.paragraph(&format!("Its mistake was {}", summary(exercise, mistake)));
    }
    text.remarks(check::other_notes(findings)).heading("Next");
    for mistake in &exercise.mistakes {
        text.paragraph(&format!("yut read {mistake}"));
    }
    text.paragraph("yut kata").done()
}

pub fn watching(exercise: &Exercise) -> Text {
    let words = format!("Watching {}. Press Ctrl-C to stop.", exercise.file_name());
    Text::default().line("").line(&words).line("").done()
}

pub fn was_reset(exercise: &Exercise, backup: Option<&str>) -> Text {
    let mut text = Text::default();
    text.line(&format!("{} is as it came.", exercise.file_name()));
    if let Some(backup) = backup {
        text.line(&format!("Your version is in {backup}."));
    }
    text.heading(&format!("Next: yut kata check {}", exercise.number)).done()
}

/// A unified diff from the shipped program to the solution.
pub fn solution(exercise: &Exercise) -> Text {
    let (shipped, solution, name) = (exercise.shipped(), exercise.solution(), exercise.file_name());
    let diff = TextDiff::from_lines(&shipped, &solution);
    let diff = diff.unified_diff().header(&name, &name).to_string();
    let toned = |line: &str| match line.chars().next() {
        Some('-') => (Tone::Wrong, line.to_string()),
        Some('+') => (Tone::Right, line.to_string()),
        _ => (Tone::Plain, line.to_string()),
    };
    Text { lines: diff.lines().map(toned).collect() }
}

pub(super) fn summary(exercise: &Exercise, mistake: &str) -> String {
    format!("{mistake}: {}.", exercise.summary_of(mistake))
}
