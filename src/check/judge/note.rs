//! What the judge noticed in a program's runs.

use std::process::ExitStatus;
use std::time::Duration;

use super::{Case, Checker, Judging, Run, Sample, SetOrder, SourceNote, Variation, Verdict};
use crate::check::program::{
    Built, Ending, Finished, Language, Limits, Line, Program, SpooledText, Type, Undefined,
    is_enforced, regex,
};

/// Printing this much takes a time worth mentioning.
const MUCH_OUTPUT: u64 = 1 << 20;

#[derive(Clone, Debug)]
pub enum Note {
    /// On the problem's own inputs.
    Accepted {
        inputs: usize,
        is_thorough: bool,
    },
    /// On every input that there is.
    AcceptedOnAll {
        inputs: usize,
    },
    /// On a learner's. `with` is `None` if only the tests had answers.
    Agreed {
        tests: usize,
        generated: usize,
        with: Option<String>,
    },
    Source(SourceNote),
    DoesNotCompile(String),
    CompilerTooSlow,
    BuildTooLarge,
    Stopped(Duration),
    PrintedTooMuch,
    WroteTooMuch,
    Crashed {
        status: ExitStatus,
        stderr: String,
    },
    /// With the first line that is too much.
    ExtraOutput(String),
    /// The same, where that line could be an answer.
    TwoAnswers(String),
    LineIsNoNumber(String),
    PrintedNothing,
    /// A function ended its process.
    DidNotReturn,
    /// A function has no result, and so its first list is taken for that.
    ReturnsNothing,
    /// A function is right on an input by itself, and wrong on it after this other one.
    LeftFromLastCall(String),
    /// The same, where no one earlier call is enough. With how many there were.
    FailsOnlyAfter(usize),
    ReadsAFile(Line),
    WritesAFile(Line),
    /// The file may lie outside its folder.
    MayWriteElsewhere(Line),
    /// The system refused what this line asked for.
    Refused(Line),
    SameNumber {
        number: i64,
        inputs: usize,
        may_ignore_stdin: bool,
    },
    PassesSamples,
    AlsoPrintsMore,
    LaterRunStopped {
        verdict: Verdict,
        input: SpooledText,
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
    /// It printed a float where a whole number was due.
    Float,
    /// Nothing else is wrong on the input that is shown.
    Varied(Variation),
    /// The same, on some other input.
    AlsoReordered,
    /// The lines that are missing, and those that are extra.
    Unmatched([Sample; 2]),
    /// With the checker's message.
    Rejected(String),
    MayHaveSeveralAnswers,
    Tolerance,
    FinalBlank,
    Unsteady {
        first: i64,
        second: i64,
    },
    SetOrder(SetOrder),
    MissingReturn(Line),
    Aborted(Line),
    Sanitized(Line, String),
    /// With the cap, if that is ours.
    OutOfMemory(Option<u64>),
    AlsoCrashes {
        input: SpooledText,
        stderr: String,
    },
    /// It "restores" by assigning to a parameter.
    Rebinds(Line),
    /// Something from Visual Studio that the build stood in for.
    StoodInFor(&'static str),
}

impl Note {
    /// Whether it says that the output differs only in a way that the problem may allow.
    pub fn is_only_a_variation(&self) -> bool {
        matches!(self, Note::Varied(variation) if variation.may_be_right())
    }

    /// `None` if it was built.
    pub fn on_the_build(built: &Built) -> Option<Note> {
        match built {
            Built::Ready(_) => None,
            Built::CompileError(message) => Some(Note::DoesNotCompile(message.clone())),
            Built::CompilerTooSlow => Some(Note::CompilerTooSlow),
            Built::TooLarge => Some(Note::BuildTooLarge),
        }
    }

    /// `None` if the run ended well.
    pub fn on_the_ending(finished: &Finished, program: &Program, limits: Limits) -> Option<Note> {
        match finished.ending {
            Ending::TimedOut | Ending::Cancelled => Some(Note::Stopped(limits.time)),
            Ending::TooMuchOutput => Some(Note::PrintedTooMuch),
            Ending::OverQuota => Some(Note::WroteTooMuch),
            Ending::Exited(status) => (!status.success())
                .then(|| Note::Crashed { status, stderr: program.last_words(finished) }),
        }
    }

    pub fn on_undefined(found: Undefined, limits: Limits) -> Note {
        match found {
            Undefined::MissingReturn(line) => Note::MissingReturn(line),
            Undefined::Caught(line, words) => Note::Sanitized(line, words),
            Undefined::Aborted(line) => Note::Aborted(line),
            Undefined::OutOfMemory => Note::OutOfMemory(limits.memory_bytes),
        }
    }
}

pub fn verdict_notes(run: &Run, judging: &Judging) -> Vec<Note> {
    let (stdout, program) = (&run.finished.stdout, judging.program);
    let last_line = stdout.tail.lines().rfind(|line| !line.trim().is_empty());
    let cause = match run.verdict {
        _ if !run.finished.succeeded() => {
            Note::on_the_ending(&run.finished, program, judging.limits)
        }
        Verdict::ExtraOutput if run.output.has_two_answers => {
            run.output.extra_line.clone().map(Note::TwoAnswers)
        }
        Verdict::ExtraOutput => run.output.extra_line.clone().map(Note::ExtraOutput),
        _ if run.output.rejection.is_some() => run.output.rejection.clone().map(Note::Rejected),
        _ if run.output.variation.is_some() => run.output.variation.map(Note::Varied),
        _ if run.case.signature.is_some() => last_line.is_none().then_some(Note::DidNotReturn),
        _ if run.output.has_the_answer => run.output.decorated.clone().map(Note::Decorated),
        _ if last_line.is_none() && !stdout.is_whole => None,
        _ if last_line.is_some() && run.output.unmatched.is_some() => None,
        _ if last_line.is_some() && run.case.answer.last_number.is_none() => None,
        _ if run.number.is_some() => run.output.decorated.clone().map(Note::LineIsNoNumber),
        _ => Some(last_line.map_or(Note::PrintedNothing, |line| Note::LineIsNoNumber(line.into()))),
    };
    let memory = regex("MemoryError|bad_alloc|memory allocation of|heap out of memory");
    let is_java = program.language() == Some(Language::Java);
    let cap = judging.limits.memory_bytes.filter(|_| cfg!(target_os = "linux") || is_java);
    let memory = (run.verdict == Verdict::RuntimeError
        && memory.is_match(&run.finished.stderr.tail))
    .then_some(Note::OutOfMemory(cap));
    let prints = on_printing(run, program).filter(|_| run.hit_a_limit());
    let float = match &cause {
        Some(Note::Decorated(line) | Note::LineIsNoNumber(line)) => {
            regex(r"\d\.0\b|\d[eE]\+?\d|\binf\b").is_match(line).then_some(Note::Float)
        }
        _ => None,
    };
    let unmatched = run.output.unmatched.clone().filter(|_| run.verdict == Verdict::WrongAnswer);
    let caught =
        program.caught(&run.finished).map(|found| Note::on_undefined(found, judging.limits));
    let is_void = run.case.signature.as_ref().is_some_and(|it| it.returns == Type::Nothing);
    let void = (is_void && !run.case.is_stated && run.verdict == Verdict::WrongAnswer)
        .then_some(Note::ReturnsNothing);
    [void, cause, caught, unmatched.map(Note::Unmatched), float, memory, prints]
        .into_iter()
        .flatten()
        .chain(on_files(run, judging))
        .collect()
}

/// The lines whose use of a file may be the cause.
fn on_files(run: &Run, judging: &Judging) -> Vec<Note> {
    if let Some(line) = judging.program.refused_line(&run.finished) {
        return vec![Note::Refused(line)];
    }
    let is_never_right = !judging.runs.iter().any(|run| run.output.has_the_answer);
    let Some(source) =
        judging.program.source().filter(|source| is_never_right && source.function.is_none())
    else {
        return Vec::new();
    };
    let writes = match run.verdict {
        Verdict::WrongAnswer if run.finished.stdout.bytes == 0 => {
            source.line_writing_a_file().map(Note::WritesAFile)
        }
        // In C, a file that did not open is a null pointer, and the crash comes later.
        Verdict::RuntimeError if is_enforced() && run.finished.stderr.bytes == 0 => {
            source.line_writing_elsewhere().map(Note::MayWriteElsewhere)
        }
        _ => None,
    };
    let reads = source.line_reading_a_file().map(Note::ReadsAFile);
    reads.into_iter().chain(writes).collect()
}

pub fn on_slowness(run: &Run, allowed: Duration) -> Option<Note> {
    let busy = run.finished.busy;
    (busy > allowed && !run.hit_a_limit()).then_some(Note::Slow { busy, allowed })
}

fn on_printing(run: &Run, program: &Program) -> Option<Note> {
    let bytes = run.finished.stdout.bytes + run.finished.stderr.bytes;
    let lines = || program.source().map_or(Vec::new(), |source| source.debug_prints());
    (bytes > MUCH_OUTPUT).then(|| Note::PrintsMuch { bytes, lines: lines() })
}

/// What the way of comparing may have hidden or caused. `shown` is the run that decides the verdict.
pub fn on_the_comparing(runs: &[Run], shown: Option<&Run>) -> Vec<Note> {
    let mut notes = Vec::new();
    notes.extend(runs.iter().any(|run| run.case.has_a_tolerance()).then_some(Note::Tolerance));
    notes.extend(runs.iter().any(|run| run.output.lacks_a_final_blank).then_some(Note::FinalBlank));
    let Some(shown) = shown.filter(|run| run.failed()) else { return notes };
    let is_reordered = |run: &Run| run.output.variation == Some(Variation::Order);
    let is_one_value = regex(r"(?i)^(-?[\d.]*|yes|no|true|false)$");
    let may_have_several = shown.verdict == Verdict::WrongAnswer
        && !shown.case.is_stated
        && !matches!(shown.case.checker, Checker::Program(_))
        && shown.finished.stdout.bytes > 0
        && !is_one_value.is_match(shown.case.answer.text.beginning());
    notes.extend(runs.iter().any(is_reordered).then_some(Note::AlsoReordered));
    notes.extend(may_have_several.then_some(Note::MayHaveSeveralAnswers));
    notes
}

/// `verdict` is `None` if it was accepted.
pub fn side_notes(judging: &Judging, verdict: Option<Verdict>) -> Vec<Note> {
    let runs = &judging.runs;
    let passes = |case: &Case| runs.iter().any(|run| run.case.input == case.input && run.passed());
    let last_number = |run: &Run| run.case.answer.last_number;
    let mut notes = Vec::new();
    if let Some(number) = runs[0].number
        && runs.len() > 2
        && judging.forgotten == 0
        && runs.iter().filter(|run| run.failed()).count() > 1
        && runs.iter().all(|run| run.number == Some(number))
        && runs.iter().any(|run| last_number(run) != last_number(&runs[0]))
    {
        let may_ignore_stdin = judging.program.may_have_ignored_stdin(&runs[0].finished);
        notes.push(Note::SameNumber { number, inputs: runs.len(), may_ignore_stdin });
    }
    if verdict.is_some() && !judging.samples.is_empty() && judging.samples.iter().all(passes) {
        notes.push(Note::PassesSamples);
    }
    if verdict != Some(Verdict::ExtraOutput)
        && runs.iter().any(|run| {
            run.output.extra_line.is_some()
                && !run.output.has_two_answers
                && run.finished.succeeded()
        })
    {
        notes.push(Note::AlsoPrintsMore);
    }
    if let Some(run) = runs.last().filter(|run| run.hit_a_limit() && Some(run.verdict) != verdict) {
        notes.push(Note::LaterRunStopped { verdict: run.verdict, input: run.case.input.clone() });
    }
    let crash = runs.iter().find(|run| run.verdict == Verdict::RuntimeError);
    if let Some(run) = crash.filter(|run| Some(run.verdict) != verdict) {
        let stderr = judging.program.last_words(&run.finished);
        notes.push(Note::AlsoCrashes { input: run.case.input.clone(), stderr });
    }
    if let Some(slowness) = &judging.slowness {
        let slowest = runs.iter().max_by_key(|run| run.finished.busy);
        notes.push(slowness.clone());
        notes.extend(slowest.and_then(|run| on_printing(run, judging.program)));
    }
    notes.extend(judging.program.stood_in_for.iter().copied().map(Note::StoodInFor));
    notes
}
