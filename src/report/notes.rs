//! The judge's notes in words.

use std::fmt;

use super::Text;
use super::call::shown_input;
use super::mismatch::unmatched;
use super::sources::{agreed, on_a_source};
use super::text::visible;
use super::words::{counted, thousands};
use crate::check::judge::{Note, Variation};
use crate::check::program::{BUILD_QUOTA, Line, OUTPUT_LIMIT, clipped, regex};
use crate::check::yut::GameNote;

const QUOTED_LINES: usize = 12;

/// A sentence of ours, and the program's own lines that go with it.
pub struct Remark {
    pub sentence: String,
    pub quoted: Vec<String>,
}

impl Remark {
    pub fn new(sentence: impl Into<String>) -> Remark {
        Remark { sentence: sentence.into(), quoted: Vec::new() }
    }

    /// Python ends a crash with the cause, and Java begins with it, so a long text keeps both ends.
    pub fn quoting(sentence: impl Into<String>, text: &str) -> Remark {
        let mut quoted: Vec<String> = text.trim().lines().map(visible).collect();
        if quoted.len() > QUOTED_LINES {
            quoted.splice(6..quoted.len() + 7 - QUOTED_LINES, ["...".to_string()]);
        }
        Remark { sentence: sentence.into(), quoted }
    }

    /// As a compiler points at a line.
    pub fn at(line: &Line, sentence: &str) -> Remark {
        Remark::quoting(format!("{}:{} {sentence}", visible(&line.file), line.number), &line.text)
    }
}

/// The form that it has in JSON.
impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.sentence)?;
        self.quoted.iter().try_for_each(|line| write!(f, "\n{line}"))
    }
}

impl Text {
    pub(super) fn remarks(&mut self, remarks: impl IntoIterator<Item = Remark>) -> &mut Text {
        for remark in remarks {
            self.paragraph(&remark.sentence);
            for line in &remark.quoted {
                self.quote(line);
            }
        }
        self
    }
}

pub fn on_the_game(note: GameNote) -> Remark {
    Remark::new(match note {
        GameNote::RightOnAll { games, is_thorough } => {
            let (refusals, more) = match is_thorough {
                true => ("each move refused because of where one other piece stands", ""),
                false => (
                    "the likeliest wrongly refused moves",
                    " `yut check --thorough` adds games for every move that is refused because of where one other piece stands.",
                ),
            };
            format!(
                "It was right on all {} games. They expose each mistake that yut can name, each single typo in a table, each single move allowed onto a taken square, each single roll wasted on a finished or blocked piece, {refusals}, and the common slips in loops. That is no proof: a fault of another kind can still hide.{more}",
                thousands(games)
            )
        }
        GameNote::ReadsACount => "It first reads a count of test cases. Here there is no count line: the input is the ten rolls, and the output one number with no `#1`.".into(),
        GameNote::ImpossibleScore(number) => format!(
            "{number} is an impossible score: ten turns give 0 to 400. Look for a best score that was never set, a score that is never taken back, or a bad index."
        ),
    })
}

/// An input as it fits into a sentence or a table.
pub fn on_one_line(input: &str) -> String {
    const WIDEST: usize = 100;
    let line = clipped(input.trim(), 8 * WIDEST).lines().collect::<Vec<_>>().join(" / ");
    let shown = visible(&String::from_iter(line.chars().take(WIDEST)));
    if line.chars().count() > WIDEST { shown + "..." } else { shown }
}

pub fn remark(note: &Note) -> Remark {
    match note {
        Note::DoesNotCompile(message) => {
            let start: Vec<&str> = message.trim().lines().take(QUOTED_LINES).collect();
            Remark::quoting("It does not compile:", &start.join("\n"))
        }
        Note::CompilerTooSlow => Remark::new("The compiler was stopped after two minutes."),
        Note::BuildTooLarge => Remark::new(format!(
            "The compiler was stopped after writing {} MiB. Look for a very large array that is given a first value, and fill it in `main` instead.",
            BUILD_QUOTA >> 20
        )),
        Note::Stopped(limit) => Remark::new(format!(
            "It was stopped after {} s. Look for an endless loop, or prune the search. --time-limit SECONDS allows more.",
            limit.as_secs_f64()
        )),
        Note::PrintedTooMuch => {
            Remark::new(format!("It was stopped after printing {} MiB.", OUTPUT_LIMIT >> 20))
        }
        Note::WroteTooMuch => Remark::new(format!(
            "It was stopped because its files and its output came to over {} MiB. Look for a log that is written in an endless loop.",
            OUTPUT_LIMIT >> 20
        )),
        Note::Crashed { status, stderr } if stderr.is_empty() => {
            Remark::new(format!("It crashed, and ended with {status}."))
        }
        Note::Crashed { status, stderr } => Remark::quoting(
            format!("It crashed, and ended with {status}. Its standard error said:"),
            // A Rust panic names its thread by a number that changes with every run.
            &regex(r"' \(\d+\) panicked").replace_all(stderr, "' panicked"),
        ),
        Note::ExtraOutput(first_line) => Remark::quoting(
            "Every answer was right, but a judge wants nothing else. Remove the other prints, or send them to standard error. The first was:",
            first_line,
        ),
        Note::TwoAnswers(first_line) => Remark::quoting(
            "The output ends with the right answer, but other lines come before it. They are debug prints, or the program goes on after it has printed an answer. The first was:",
            first_line,
        ),
        Note::LineIsNoNumber(line) => Remark::quoting(
            "The line with its answer should be one whole number, but it was:",
            line,
        ),
        Note::DidNotReturn => Remark::new("It ended the whole program, and did not return."),
        Note::ReturnsNothing => Remark::new("It has no `return` with a value. Such a function is judged by its first list, as it leaves it."),
        Note::LeftFromLastCall(first) => Remark {
            sentence: "It is right on this input by itself, and fails on it after one other call in the same process. So state is left from the last call: look for a class attribute, a static field, a global or a default argument. LeetCode runs all tests in one process; a judge that starts a new one for each test would not see this. That first call had:".into(),
            quoted: vec![shown_input(first)],
        },
        Note::FailsOnlyAfter(calls) => Remark::new(format!(
            "It was right on this input by itself, and failed on it after {} in the same process. Either state is left from earlier calls, or its result changes by chance.",
            counted(*calls, "other call")
        )),
        Note::PrintedNothing => Remark::new("It printed nothing."),
        Note::ReadsAFile(line) => Remark::at(
            line,
            "reads a file, but a judge gives the input on standard input. Change it and check again:",
        ),
        Note::WritesAFile(line) => Remark::at(
            line,
            "opens a file to write. A judge reads only standard output, and lets a program write only in its current folder. Change it and check again:",
        ),
        Note::MayWriteElsewhere(line) => Remark::at(
            line,
            "opens a file to write. If that file is outside the current folder, it does not open, as on a judge, and using it is a crash:",
        ),
        Note::Refused(line) => Remark::at(
            line,
            "was not permitted. As on a judge, a program may write only in its current folder, and may not use the network:",
        ),
        Note::SameNumber { number, inputs, may_ignore_stdin } => Remark::new(format!(
            "It printed {number} for all {inputs} inputs.{}",
            if *may_ignore_stdin { " Check that it reads them from standard input." } else { "" }
        )),
        Note::PassesSamples => Remark::new("It passes the samples."),
        Note::Agreed { tests, generated, with } => agreed(*tests, *generated, with.as_deref()),
        Note::Source(note) => on_a_source(note),
        Note::Accepted { inputs, .. } => Remark::new(format!(
            "It was right on the samples and on seeded inputs from small to large, {} in all. That is no proof.", thousands(*inputs)
        )),
        Note::AcceptedOnAll { inputs } => Remark::new(format!(
            "It was right on all {} inputs that the problem allows.", thousands(*inputs)
        )),
        Note::AlsoPrintsMore => {
            Remark::new("It also prints more than the answer, which a judge would reject.")
        }
        Note::LaterRunStopped { verdict, input } => Remark::new(format!(
            "A later run ended in a {verdict}, so no more were made. Its input was {}.",
            on_one_line(input.beginning())
        )),
        Note::Rebinds(line) => Remark::at(
            line,
            "only points a name at the copy, so the caller's list stays changed. The answers survive that here, but it is no undo: yut read rebind-restore",
        ),
        Note::Slow { busy, allowed } => Remark::new(format!(
            "It is too slow: one run took {:.1} s of processor time, and a judge usually allows {} s. Prune the search: yut read speed",
            busy.as_secs_f64(),
            allowed.as_secs()
        )),
        Note::PrintsMuch { bytes, lines } => {
            let lines: Vec<String> = lines
                .iter()
                .map(|line| format!("{}:{} {}", line.file, line.number, line.text))
                .collect();
            let sentence = format!(
                "It printed {} MiB for one input, which takes time. Remove the debug prints.",
                bytes >> 20
            );
            Remark::quoting(sentence, &lines.join("\n"))
        }
        Note::Decorated(line) => Remark::quoting(
            "The number is right, but a judge wants it alone, as a whole number. Remove any prompt, label, `#1` or `.0` from this:",
            line,
        ),
        Note::Float => Remark::new(
            "That is a float. `1e9` and `inf` are floats, and so is `a / b` in Python. Start from a whole number, such as 1000000000, and divide with `//`.",
        ),
        Note::Varied(Variation::Order) => Remark::new(
            "Only the order of the lines or items differs. If your problem allows any order, add --any-order.",
        ),
        Note::Varied(Variation::LetterCase) => Remark::new(
            "Only the letter case differs: capital or small letters. Most judges want it just as the problem writes it.",
        ),
        Note::AlsoReordered => Remark::new(
            "On another input, only the order of the lines or items differs. If your problem allows any order, add --any-order.",
        ),
        Note::Unmatched(lines) => unmatched(lines),
        Note::Rejected(message) if message.is_empty() => {
            Remark::new("The checker rejected the output, and gave no reason.")
        }
        Note::Rejected(message) => Remark::quoting("The checker rejected the output:", message),
        Note::MayHaveSeveralAnswers => Remark::new(
            "If your problem accepts any one of several answers, your program may be right. Judge it with --checker: yut read own-problem",
        ),
        Note::FinalBlank => Remark::new(
            "The expected output ends with a blank line, and yours does not have it. That was allowed. If it is one of the answers, such as the empty subset, your program leaves it out.",
        ),
        Note::Tolerance => Remark::new(
            "Where the answer has a decimal point, a number within 1e-6 of it counts as right.",
        ),
        Note::Varied(Variation::Spacing) => Remark::new(
            "Only the spaces or the line breaks differ. Some judges allow that, and others do not.",
        ),
        Note::Unsteady { first, second } => Remark::new(format!(
            "Its answer changes between runs: {first}, and then {second}. Look for a variable with no first value, or a bad index."
        )),
        Note::SetOrder(found) => Remark::new(format!(
            "Its output depends on the order of a set, which Python changes from one run to the next.{} Go through `sorted(...)` of the set, or use a list.",
            if found.can_pass { " With another order, it is right on this input." } else { "" }
        )),
        Note::MissingReturn(line) => {
            Remark::at(line, "ends a function that can finish without a `return`:")
        }
        Note::Aborted(line) => Remark::at(line, "is where it was stopped:"),
        Note::Sanitized(line, words) => {
            Remark::at(line, &format!("failed a sanitizer's check: {}", visible(words)))
        }
        Note::OutOfMemory(Some(cap)) => Remark::new(format!(
            "It ran out of memory. A run may use {} MiB; --memory-limit MIB changes that.",
            cap >> 20
        )),
        Note::OutOfMemory(None) => Remark::new("It ran out of memory."),
        Note::AlsoCrashes { input, stderr } => Remark::quoting(
            format!("It also crashed, on {}.", on_one_line(input.beginning())),
            stderr,
        ),
        Note::StoodInFor(name) => Remark::new(format!(
            "{name} comes from Visual Studio. It was allowed here, but an online judge may not have it."
        )),
    }
}
