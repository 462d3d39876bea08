//! What the judge noticed in a program's runs.

use std::process::ExitStatus;
use std::time::Duration;

use super::{Judged, Judging, Verdict};
use crate::game::Game;
use crate::program::{Ending, Line};

/// The time limit of the original problem.
const JUDGE_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
pub enum Note {
    Accepted {
        games: usize,
        is_thorough: bool,
    },
    DoesNotCompile(String),
    CompilerTooSlow,
    Stopped(Duration),
    PrintedTooMuch,
    Crashed {
        status: ExitStatus,
        stderr: String,
    },
    ExtraOutput {
        first_line: String,
    },
    LastLineIsNoNumber(String),
    PrintedNothing,
    ReadsAFile(Line),
    SameNumber {
        number: i64,
        games: usize,
    },
    PassesSamples,
    AlsoPrintsMore,
    NamingStopped {
        verdict: Verdict,
        game: Game,
    },
    Slow,
    /// It "restores" by assigning to a parameter.
    Rebinds(Line),
    /// Something from Visual Studio that the build stood in for.
    StoodInFor(&'static str),
}

pub fn on_the_verdict(run: &Judged, judging: &Judging) -> Vec<Note> {
    let (stdout, program) = (&run.finished.stdout, judging.program);
    let last_line = stdout.tail.lines().rfind(|line| !line.trim().is_empty());
    let cause = match (run.verdict, run.finished.ending) {
        (Verdict::TimeLimit, _) => Some(Note::Stopped(judging.limits.time)),
        (Verdict::OutputLimit, _) => Some(Note::PrintedTooMuch),
        (Verdict::RuntimeError, Ending::Exited(status)) => {
            let stderr = program.as_learner_sees(run.finished.stderr.tail.trim());
            Some(Note::Crashed { status, stderr })
        }
        (Verdict::ExtraOutput, _) => {
            let first_line = stdout.head.trim_start().lines().next().unwrap_or_default().into();
            Some(Note::ExtraOutput { first_line })
        }
        _ if run.number.is_some() => None,
        _ => Some(
            last_line.map_or(Note::PrintedNothing, |line| Note::LastLineIsNoNumber(line.into())),
        ),
    };
    let is_never_right = !judging.runs.iter().any(Judged::has_right_number);
    let file =
        program.source().filter(|_| is_never_right).and_then(|own| own.line_reading_a_file());
    cause.into_iter().chain(file.map(Note::ReadsAFile)).collect()
}

pub fn on_the_side(judging: &Judging) -> Vec<Note> {
    let (runs, verdict) = (&judging.runs, judging.deciding().map(|run| run.verdict));
    let passes =
        |game: &Game| runs.iter().any(|run| run.game == *game && run.verdict == Verdict::Accepted);
    let mut notes = Vec::new();
    if let Some(number) = runs[0].number
        && runs.len() > 2
        && runs.iter().all(|run| run.number == Some(number))
    {
        notes.push(Note::SameNumber { number, games: runs.len() });
    }
    if verdict.is_some() && Game::samples().iter().all(passes) {
        notes.push(Note::PassesSamples);
    }
    if verdict != Some(Verdict::ExtraOutput)
        && runs.iter().any(|run| run.verdict == Verdict::ExtraOutput)
    {
        notes.push(Note::AlsoPrintsMore);
    }
    if let Some(run) = runs.last().filter(|run| run.hit_a_limit() && Some(run.verdict) != verdict) {
        notes.push(Note::NamingStopped { verdict: run.verdict, game: run.game });
    }
    if runs.iter().any(|run| !run.hit_a_limit() && run.finished.elapsed > JUDGE_TIME) {
        notes.push(Note::Slow);
    }
    notes.extend(judging.program.stood_in_for.iter().copied().map(Note::StoodInFor));
    notes
}
