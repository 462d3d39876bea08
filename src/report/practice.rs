//! What `yut kata` says: progress, verdicts and hints.

use std::path::Path;

use similar::TextDiff;

use super::notes::Remark;
use super::{Text, Tone, check, step};
use crate::check::Findings;
use crate::check::judge::Verdict;
use crate::check::program::Source;
use crate::check::yut::step::Step;
use crate::game::best_play;
use crate::practice::hint::remaining;
use crate::practice::{Exercise, LAST_HINT, State, summary_of};

pub fn initialised(folder: &Path, exercises: usize, kept: &[String]) -> Text {
    let mut text = Text::default();
    text.verbatim("", &format!("{exercises} exercises are in {}.", folder.display()));
    if !kept.is_empty() {
        text.line(&format!("Already there, and left as they were: {}.", kept.join(", ")));
    }
    text.heading("Next: go to that folder, and run yut kata").done()
}

pub fn progress_row(exercise: &Exercise, state: &State) -> Text {
    let (mark, state) = match state {
        State::Judged(Verdict::Accepted) => ('x', "solved".to_string()),
        State::Judged(verdict) => (' ', verdict.to_string()),
        State::Available => (' ', "available".to_string()),
        State::NotStarted => (' ', "not started".to_string()),
        State::Unreadable(error) => (' ', format!("{error:#}")),
    };
    let problem = exercise.problem.name();
    let row = format!("[{mark}] {}  {problem:<10}  {state}", exercise.file_name());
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
    text.heading(&match next.problem.problem() {
        Some(problem) => {
            format!("Next: read {}.md, run yut kata check {number}, and fix {name}", problem.name)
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
        text.paragraph(&format!("You fixed {}", summary(mistake)));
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

pub fn hint(exercise: &Exercise, level: u8, source: &Source, findings: &Findings) -> Text {
    let (number, mut text) = (exercise.number, Text::default());
    if findings.ruling.verdict == Verdict::Accepted {
        text.line(&format!("{} is already solved.", exercise.file_name()));
        return text.heading("Next: yut kata").done();
    }
    let (title, body) = match (level, findings.cause.counterexample, findings.cause.step()) {
        (3, ..) => ("the kind of mistake", kind_of_mistake(exercise, source)),
        (LAST_HINT, _, seen) => ("the line", the_line(exercise, source, seen)),
        (_, None, _) => match (level, exercise.problem.problem().filter(|_| findings.ruling.mismatch.is_some())) {
            (_, None) => ("it has to compile first", check::verdict(findings)),
            (1, _) => ("the smallest failing input", check::verdict(findings)),
            (_, Some(problem)) => ("how to work it by hand", Text::default().paragraph(&format!(
                "Take the input from hint 1, and with {}.md beside you, list every choice and its result on paper. Then print the same list from the program's base case, and find the first line that differs or is missing.",
                problem.name
            )).done()),
        },
        (1, Some(failure), Some(seen)) => {
            let words = format!("The rolls are {}.\n{}", failure.rolls, step::sentence(seen));
            ("what your program did", Text::default().paragraph(&words).done())
        }
        (_, _, Some(seen)) => {
            ("the play, and the board", step::play(seen).append(step::the_board(seen)).done())
        }
        (1, Some(failure), None) => {
            let direction = match failure.actual.map(|actual| actual > failure.expected.into()) {
                Some(true) => {
                    "Too high: it counts a play that the rules forbid, or adds up wrongly."
                }
                Some(false) => "Too low: it misses a legal play, or adds up wrongly.",
                None => "Run the program on this input, and read what it prints.",
            };
            ("a failing input", check::verdict(findings).paragraph(direction).done())
        }
        (_, Some(failure), None) => {
            let play = format!("For {}:\n{}", failure.rolls, best_play(&failure.rolls));
            ("a best play", Text::default().verbatim("  ", &play).done())
        }
    };
    text.heading(&format!("Hint {level} of {LAST_HINT}: {title}")).append(body);
    text.heading(&match level {
        LAST_HINT => format!("Next: yut kata solution {number}"),
        _ => format!("Next: yut kata hint {number} {}", level + 1),
    });
    text
}

const CHANGED: &str = "You have changed the faulty code that this exercise came with, so what is wrong now may be new.";

fn summary(mistake: &str) -> String {
    format!("{mistake}: {}.", summary_of(mistake))
}

fn ask_the_judge(exercise: &Exercise) -> String {
    match exercise.problem.problem() {
        Some(_) => format!(
            "`yut kata check {}` gives the smallest input that it fails now.",
            exercise.number
        ),
        None => format!(
            "`yut check {}` looks for the mistake in the file as it is now.",
            exercise.file_name()
        ),
    }
}

fn kind_of_mistake(exercise: &Exercise, source: &Source) -> Text {
    let remaining = remaining(exercise, &source.text);
    let sentences: Vec<String> = match (exercise.mistakes.as_slice(), remaining.is_empty()) {
        ([], _) => {
            vec![exercise.outline().unwrap_or_default().to_string(), ask_the_judge(exercise)]
        }
        (shipped, true) => {
            let shipped =
                shipped.iter().map(|mistake| format!("It came with {}", summary(mistake)));
            shipped.chain([CHANGED.to_string(), ask_the_judge(exercise)]).collect()
        }
        _ => remaining.iter().map(|found| summary(found.mistake)).collect(),
    };
    Text::default().remarks(sentences.into_iter().map(Remark::new)).done()
}

fn the_line(exercise: &Exercise, source: &Source, seen: Option<&Step>) -> Text {
    let (remaining, mut text) = (remaining(exercise, &source.text), Text::default());
    if let Some(seen) = seen.filter(|seen| remaining.is_empty() && !seen.pointers.is_empty()) {
        return step::in_the_code(seen);
    }
    if remaining.is_empty() {
        let blank = "This exercise came blank, so it has no faulty line.";
        text.paragraph(if exercise.mistakes.is_empty() { blank } else { CHANGED });
        text.paragraph(&ask_the_judge(exercise));
    }
    text.remarks(remaining.iter().map(|found| {
        let what = if found.is_gap {
            "is where something is missing, just after this:"
        } else {
            "is the line to look at:"
        };
        Remark::at(&source.line(found.line), what)
    }));
    text
}
