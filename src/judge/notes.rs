//! The sentences of a report.

use std::time::Duration;

use super::runs::Judged;
use super::{Options, THOROUGH_GAMES, Verdict};
use crate::attempts;
use crate::diagnose::{Diagnosis, Observation};
use crate::game::Game;
use crate::program::{Ending, OUTPUT_LIMIT, Program, Source, regex};
use crate::suspects::{Mistake, Suspect};

/// The time limit of the original problem.
const JUDGE_TIME: Duration = Duration::from_secs(2);
const QUOTED_LINES: usize = 12;

/// A program's text, made safe for a terminal and short enough to read.
fn quote<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let visible = |symbol: char| if symbol.is_control() { ' ' } else { symbol };
    let lines = lines.map(|line| line.chars().take(160).map(visible).collect::<String>());
    lines.collect::<Vec<_>>().join("\n").trim_end().to_string()
}

pub fn compile_error(message: &str) -> String {
    format!("It does not compile:\n{}", quote(message.trim().lines().take(QUOTED_LINES)))
}

pub fn reads_a_file(source: &Source) -> Option<String> {
    let (number, line) = source.line_reading_a_file()?;
    Some(format!(
        "Line {number} reads a file, but a judge gives the rolls on standard input. Change it and check again:\n{}",
        quote(line.lines())
    ))
}

pub fn ignores_input(runs: &[Judged]) -> String {
    match runs[0].number {
        Some(number) => format!(
            "It printed {number} for all {} games. Check that it reads the rolls from standard input, not from a file such as input.txt.",
            runs.len()
        ),
        None => format!(
            "It gave no number for any of the {} games, so there is no mistake to name yet.",
            runs.len()
        ),
    }
}

/// Why `shown` earned its verdict, or what `accepted` means.
pub fn on_the_verdict(
    shown: Option<&Judged>,
    runs: &[Judged],
    program: &Program,
    options: Options,
) -> Vec<String> {
    let Some(run) = shown else {
        let further = match options.thorough {
            true => format!("{THOROUGH_GAMES} of the games were random"),
            false => format!("`yut check --thorough` adds {THOROUGH_GAMES} random games"),
        };
        return vec![
            format!(
                "It was right on all {} games. They expose every known mistake, up to three combined, and every single typo in a table.",
                runs.len()
            ),
            format!("That is no proof: a fault of another kind can still hide. {further}."),
        ];
    };
    let stdout = &run.finished.stdout;
    let last_line = stdout.tail.lines().rfind(|line| !line.trim().is_empty());
    Vec::from_iter(match (run.verdict, run.finished.ending) {
        (Verdict::TimeLimit, _) => Some(format!(
            "It was stopped after {} s. Look for an endless loop, or allow more with --time-limit SECONDS.",
            options.limits.time.as_secs_f64()
        )),
        (Verdict::OutputLimit, _) => {
            Some(format!("It was stopped after printing {} MiB.", OUTPUT_LIMIT >> 20))
        }
        (Verdict::RuntimeError, Ending::Exited(status)) => {
            Some(format!("It ended with {status}.{}", last_words(run, program)))
        }
        (Verdict::ExtraOutput, _) => Some(format!(
            "Every last line was right, but a judge wants that number alone. Remove the other prints, or send them to standard error. The first was:\n{}",
            quote(stdout.head.trim_start().lines().take(1))
        )),
        _ if run.number.is_some() => None,
        _ => Some(match last_line {
            Some(line) => format!(
                "Its last line should be one whole number, but it was:\n{}",
                quote(line.lines())
            ),
            None => "It printed nothing.".to_string(),
        }),
    })
}

/// Python ends a crash with the cause, and Java begins with it, so a long one keeps both ends.
fn last_words(run: &Judged, program: &Program) -> String {
    let text = program.as_learner_sees(run.finished.stderr.tail.trim());
    // A Rust panic names its thread by a number that changes with every run.
    let text = regex(r"' \(\d+\) panicked").replace_all(&text, "' panicked");
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.len() > QUOTED_LINES {
        lines.splice(3..lines.len() + 4 - QUOTED_LINES, ["..."]);
    }
    match lines.as_slice() {
        [] => String::new(),
        _ => format!(" Its standard error said:\n{}", quote(lines.into_iter())),
    }
}

/// What did not decide the verdict, but is worth knowing.
pub fn on_the_side(shown: Option<&Judged>, runs: &[Judged]) -> Vec<String> {
    let verdict = shown.map(|run| run.verdict);
    let passes =
        |game: &Game| runs.iter().any(|run| run.game == *game && run.verdict == Verdict::Accepted);
    let mut notes = Vec::new();
    if shown.is_some() && Game::samples().iter().all(passes) {
        notes.push("It passes all four official samples.".to_string());
    }
    if verdict != Some(Verdict::ExtraOutput)
        && runs.iter().any(|run| run.verdict == Verdict::ExtraOutput)
    {
        notes.push("It also prints more than the answer, which a judge would reject.".to_string());
    }
    if let Some(run) = runs.last().filter(|run| run.hit_a_limit() && Some(run.verdict) != verdict) {
        notes.push(format!("The diagnosis stopped at a {} on {}.", run.verdict, run.game));
    }
    if runs.iter().any(|run| !run.hit_a_limit() && run.finished.elapsed > JUDGE_TIME) {
        notes.push(
            "A run took more than the problem's 2 s. docs/speed.md shows what to prune."
                .to_string(),
        );
    }
    notes
}

/// The names that every surviving suspect agrees on, and the evidence for them.
pub fn on_the_diagnosis(
    diagnosis: &Diagnosis,
    seen: &[Observation],
) -> (Vec<&'static str>, Vec<String>) {
    let leader = &diagnosis.suspects[0];
    // A typo with all the same answers as a named mistake is that mistake.
    let tied: Vec<&Suspect> =
        diagnosis.suspects.iter().filter(|other| other.is_typo() == leader.is_typo()).collect();
    let mut labels: Vec<String> = tied.iter().map(|suspect| suspect.label()).collect();
    labels.sort();
    labels.dedup();
    let is_agreed =
        |mistake: &&Mistake| tied.iter().all(|suspect| suspect.names().contains(&mistake.name()));
    let agreed: Vec<&Mistake> = leader.mistakes.iter().filter(is_agreed).collect();

    let mut notes = Vec::new();
    for mistake in &agreed {
        let summary = attempts::find(mistake.name()).map(|attempt| attempt.summary().to_string());
        let detail = mistake
            .detail()
            .filter(|_| tied.iter().all(|suspect| suspect.mistakes.contains(mistake)));
        notes.extend(match (summary, detail) {
            (Some(summary), Some(detail)) => {
                Some(format!("{}: {summary}. Here, {detail}.", mistake.name()))
            }
            (Some(summary), None) => Some(format!("{}: {summary}.", mistake.name())),
            (None, Some(detail)) => Some(format!("{}: {detail}.", mistake.label())),
            (None, None) => None,
        });
    }
    notes.push(format!(
        "A program with {} gives the same answer on all {} games, including the {} wrong ones. {} of the games were chosen afterwards, to refute that.",
        leader.label(),
        seen.len(),
        seen.iter().filter(|one| !one.is_right()).count(),
        diagnosis.fresh,
    ));
    if labels.len() > 1 {
        notes.push(format!("No game was found that tells these apart: {}.", labels.join("; ")));
    }
    (agreed.into_iter().map(Mistake::name).collect(), notes)
}
