//! What the judge noticed in a program's runs.

use std::process::ExitStatus;
use std::time::Duration;

use super::{Judged, Judging, Verdict};
use crate::check::program::{Ending, Finished, Language, Limits, Line, Program, Undefined, regex};
use crate::game::Game;

/// Ten turns of 40.
const HIGHEST_POSSIBLE: i64 = 400;
/// Printing this much takes a time worth mentioning.
const MUCH_OUTPUT: u64 = 1 << 20;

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
    /// These two are for the other problems.
    PassesItsSamples,
    AcceptedOn {
        inputs: usize,
    },
    AlsoPrintsMore,
    NamingStopped {
        verdict: Verdict,
        game: Game,
    },
    Slow {
        busy: Duration,
        allowed: Duration,
    },
    /// Its prints are a cost: how much it printed, and the lines that may do so.
    PrintsMuch {
        bytes: u64,
        lines: Vec<Line>,
    },
    Decorated(String),
    ReadsACount,
    Impossible(i64),
    Varies {
        first: i64,
        second: i64,
    },
    MissingReturn(Line),
    Sanitized(Line, String),
    /// With the cap, if that is ours.
    OutOfMemory(Option<u64>),
    AlsoCrashes {
        game: Game,
        stderr: String,
    },
    /// It "restores" by assigning to a parameter.
    Rebinds(Line),
    /// Something from Visual Studio that the build stood in for.
    StoodInFor(&'static str),
}

impl Note {
    /// `None` if the run ended well.
    pub fn on_the_ending(finished: &Finished, program: &Program, limits: Limits) -> Option<Note> {
        match finished.ending {
            Ending::TimedOut | Ending::Cancelled => Some(Note::Stopped(limits.time)),
            Ending::TooMuchOutput => Some(Note::PrintedTooMuch),
            Ending::Exited(status) => (!status.success()).then(|| Note::Crashed {
                status,
                stderr: program.as_learner_sees(finished.stderr.tail.trim()),
            }),
        }
    }

    pub fn on_undefined(found: Undefined, limits: Limits) -> Note {
        match found {
            Undefined::MissingReturn(line) => Note::MissingReturn(line),
            Undefined::Caught(line, words) => Note::Sanitized(line, words),
            Undefined::OutOfMemory => Note::OutOfMemory(limits.memory_bytes),
        }
    }
}

pub fn on_the_verdict(run: &Judged, judging: &Judging) -> Vec<Note> {
    let (stdout, program) = (&run.finished.stdout, judging.program);
    let last_line = stdout.tail.lines().rfind(|line| !line.trim().is_empty());
    let cause = match run.verdict {
        _ if !run.finished.succeeded() => {
            Note::on_the_ending(&run.finished, program, judging.limits)
        }
        Verdict::ExtraOutput => {
            let first_line = stdout.head.trim_start().lines().next().unwrap_or_default().into();
            Some(Note::ExtraOutput { first_line })
        }
        _ if run.is_decorated && run.has_right_number() => {
            last_line.map(|line| Note::Decorated(line.into()))
        }
        _ if run.number.is_some() && !run.is_decorated => run
            .number
            .filter(|number| !(0..=HIGHEST_POSSIBLE).contains(number))
            .map(Note::Impossible),
        _ => Some(
            last_line.map_or(Note::PrintedNothing, |line| Note::LastLineIsNoNumber(line.into())),
        ),
    };
    let is_never_right = !judging.runs.iter().any(Judged::has_right_number);
    let file =
        program.source().filter(|_| is_never_right).and_then(|own| own.line_reading_a_file());
    let memory = regex("MemoryError|bad_alloc|memory allocation of|heap out of memory");
    let is_java = program.source().is_some_and(|source| source.language == Language::Java);
    let cap = judging.limits.memory_bytes.filter(|_| cfg!(target_os = "linux") && !is_java);
    let memory = (run.verdict == Verdict::RuntimeError
        && memory.is_match(&run.finished.stderr.tail))
    .then_some(Note::OutOfMemory(cap));
    let prints = on_printing(run, program).filter(|_| run.hit_a_limit());
    [cause, memory, prints, file.map(Note::ReadsAFile)].into_iter().flatten().collect()
}

pub fn on_slowness(run: &Judged, program: &Program) -> Option<Note> {
    let allowed = program.source().map_or(Language::Cpp, |source| source.language).time_allowed();
    let busy = run.finished.busy;
    (busy > allowed && !run.hit_a_limit()).then_some(Note::Slow { busy, allowed })
}

fn on_printing(run: &Judged, program: &Program) -> Option<Note> {
    let bytes = run.finished.stdout.bytes + run.finished.stderr.bytes;
    let lines = || program.source().map_or(Vec::new(), |source| source.debug_prints());
    (bytes > MUCH_OUTPUT).then(|| Note::PrintsMuch { bytes, lines: lines() })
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
    let crash = runs.iter().find(|run| run.verdict == Verdict::RuntimeError);
    if let Some(run) = crash.filter(|run| Some(run.verdict) != verdict) {
        let stderr = judging.program.as_learner_sees(run.finished.stderr.tail.trim());
        notes.push(Note::AlsoCrashes { game: run.game, stderr });
    }
    if let Some(slowness) = &judging.slowness {
        let slowest = runs.iter().max_by_key(|run| run.finished.busy);
        notes.push(slowness.clone());
        notes.extend(slowest.and_then(|run| on_printing(run, judging.program)));
    }
    notes.extend(judging.program.stood_in_for.iter().copied().map(Note::StoodInFor));
    notes
}
