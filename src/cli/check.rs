//! `yut check`

use anyhow::Result;

use super::{Status, args, output};
use crate::attempts;
use crate::game::best_play;
use crate::judge::{self, Counterexample, Options, Progress, Report, Verdict};
use crate::program::{self, Built, Program, Source};
use crate::text::{indent, wrap};

pub fn run(args: args::Check) -> Result<Status> {
    program::take_charge()?;
    let built = match &args.file {
        Some(path) => program::build(Source::read(path)?)?,
        None => Built::Ready(Program::from_command(args.command)),
    };
    let options =
        Options { limits: args.limits.limits(), thorough: args.thorough, diagnoses: true };
    let mut is_failure_shown = false;
    let report = judge_with_progress(built, options, &mut |verdict, failure| {
        is_failure_shown = true;
        if args.json {
            return Ok(());
        }
        let play = indent(&best_play(&failure.rolls).to_string());
        let text = format!("{}\n\nA best play\n{play}", headline(verdict, Some(failure)));
        output::even_if_closed(output::report(&text))
    })?;
    let rest = findings(&report) + &next_steps(&report);
    output::even_if_closed(if args.json {
        output::json(&report)
    } else if is_failure_shown {
        output::report(&rest)
    } else {
        output::report(&format!("{}\n{rest}", headline(report.verdict, report.counterexample)))
    })?;
    Ok(status(&report))
}

pub fn status(report: &Report) -> Status {
    if report.verdict == Verdict::Accepted { Status::Success } else { Status::Failure }
}

/// `failed` is called with the first failure, before the diagnosis begins.
pub fn judge_with_progress(
    built: Built,
    options: Options,
    failed: &mut dyn FnMut(Verdict, Counterexample) -> Result<()>,
) -> Result<Report> {
    let program = match built {
        Built::Ready(program) => program,
        Built::CompileError(message) => return Ok(Report::compile_error(&message)),
    };
    let bar = output::progress_bar(0).with_message("judging");
    judge::judge(&program, options, &mut |event| {
        match event {
            Progress::Starting(games) => bar.inc_length(games as u64),
            Progress::Ran => bar.inc(1),
            Progress::Failed(verdict, failure) => {
                bar.set_message("diagnosing");
                bar.suspend(|| failed(verdict, failure))?;
            }
        }
        Ok(())
    })
}

pub fn headline(verdict: Verdict, failure: Option<Counterexample>) -> String {
    let Some(Counterexample { rolls, expected, actual }) = failure else {
        return format!("Verdict: {verdict}");
    };
    let actual = actual.map_or("no number".to_string(), |number| number.to_string());
    format!("Verdict: {verdict}\n  input     {rolls}\n  expected  {expected}\n  actual    {actual}")
}

/// The mistakes and the notes. A note's later lines are quoted text, and are not wrapped.
pub fn findings(report: &Report) -> String {
    let mut text = match report.mistakes.as_slice() {
        [] if report.notes.is_empty() => return String::new(),
        [] => "\nNotes\n".to_string(),
        [only] => format!("\nLikely mistake: {only}\n"),
        several => format!("\nLikely mistakes: {}\n", several.join(", ")),
    };
    for note in &report.notes {
        let (sentence, quoted) = note.split_once('\n').unwrap_or((note, ""));
        text += &format!("{}\n", indent(&wrap(sentence)));
        text.extend(quoted.lines().map(|line| format!("    | {line}\n")));
    }
    text
}

fn next_steps(report: &Report) -> String {
    let mut steps = Vec::new();
    for attempt in report.mistakes.iter().filter_map(|name| attempts::find(name)) {
        // Another form of the mistake may fail where the attempt itself does not.
        let same_failure = report
            .counterexample
            .filter(|failure| attempt.solve(&failure.rolls) != Some(failure.expected));
        let rolls = same_failure.map_or(String::new(), |failure| format!(" {}", failure.rolls));
        steps.push(format!("yut explain {}{rolls}", attempt.name()));
        steps.push(format!("read {}", attempt.page()));
    }
    if steps.is_empty() {
        steps.push(
            match report.verdict {
                Verdict::Accepted => "submit it, then read docs/checklist.md",
                Verdict::WrongAnswer if !report.mistakes.is_empty() => {
                    "compare your tables with the board in docs/problem.md"
                }
                Verdict::WrongAnswer => "start from the notes, then read docs/counterexamples.md",
                _ => "mend that, and run yut check again",
            }
            .to_string(),
        );
    }
    format!("\nNext\n{}", indent(&steps.join("\n")))
}
