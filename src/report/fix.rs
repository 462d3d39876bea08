//! The report of `yut fix`, in words and as JSON.

use serde::Serialize;
use similar::TextDiff;

use super::check::yut_was_assumed;
use super::notes::{Remark, remark};
use super::text::visible;
use super::words::{counted, thousands};
use super::{Text, Tone};
use crate::attempts;
use crate::check::fix::diff::{changed_lines, line_before_the_edit};
use crate::check::fix::{Change, Fix, Kind, SearchResult, Stage};
use crate::check::judge::{Note, Verdict};
use crate::check::program::{Line, Source};
use crate::practice::diff::Pair;

pub fn stage(stage: Stage) -> &'static str {
    match stage {
        Stage::Judging => "inputs run on your program",
        Stage::Searching => "edits tried",
        Stage::Confirming => "inputs run on an edit that looks right",
    }
}

/// What the edit repairs. For a plain slip, only what it does.
fn sentence(kind: Kind) -> &'static str {
    match kind {
        Kind::NoUndo => "a change made before the call is not undone after it.",
        Kind::LeakyScore => "what one choice adds is still there for the next choice.",
        Kind::ExitSkipsUndo => "one way out of the search skips the undo.",
        Kind::UndoClearsTooMuch => "the undo clears what an earlier choice set too.",
        Kind::ShallowCopy => "the copy shares its rows with the original.",
        Kind::OneRowRepeated => "`*` repeats one row, so every row is the same list.",
        Kind::NoCopy => "two names share one collection, where a copy is needed.",
        Kind::CopyMadeOnce => "the copy is made once, and the loop changes it.",
        Kind::Rebinds => "`=` moves the name, and does not put the items back.",
        Kind::LeftFromLastCase => "a variable keeps its value from the last test case.",
        Kind::NotReset => "a variable keeps its value from the last time.",
        Kind::EarlyReturn => "this skips the later choices too, and not only this one.",
        Kind::WrongJump => "this is the wrong one of `return`, `break` and `continue`.",
        Kind::UnsoundBound => "this test cuts off choices that are still needed.",
        Kind::MemoForgets => "the key leaves out a total that the call carries.",
        Kind::VisitedCutsTooMuch => "this check skips a state that must be tried again.",
        Kind::BestStartsAtZero => "the best starts at 0, which is not a safe start here.",
        Kind::BestStartsWrong => "the best starts at the wrong value.",
        Kind::NoAnswer => "when the best is never set, its starting value is printed.",
        Kind::BaseCaseOrder => "the first of these returns before the second can run.",
        Kind::StopsEarly => "the search stops one choice too soon.",
        Kind::StartIndex => "the loop leaves out the choices before its start.",
        Kind::SizeTypedIn => "a number is typed in, where the input gives the value.",
        Kind::PositionForItem => "a position in the selection is used for the item there.",
        Kind::LeftFromTesting => "the edit removes a print, or the reading of a file.",
        Kind::ConditionTooMany => "the edit removes a condition.",
        Kind::StatementTooMany => "the edit removes a statement.",
        Kind::StatementMissing => "the edit adds a statement.",
        Kind::Comparison => "the edit changes a comparison.",
        Kind::Opposite => "the edit changes one operator or word.",
        Kind::ValueForPlace => "the edit compares the indexes, and not their entries.",
        Kind::OneOff => "the edit changes a value by one.",
        Kind::SwappedNames => "the edit makes two values change places.",
        Kind::Misplaced => "the edit moves a statement.",
        Kind::OtherVariable => "the edit uses another variable.",
        Kind::Guard => "the edit gives up a move when the piece is on one square.",
        Kind::Exception => "the edit makes an exception for one value.",
        Kind::TableEntry => "the edit changes one entry of a table.",
    }
}

fn described(Change { kind, mistake, .. }: &Change) -> String {
    let advised = mistake.filter(|_| *mistake != kind.mistake()).and_then(attempts::find);
    match (mistake, advised) {
        (_, Some(attempt)) => {
            let (first, rest) = attempt.summary().split_at(1);
            format!("{}: {}{rest}.", attempt.name(), first.to_lowercase())
        }
        (Some(name), None) => format!("{name}: {}", sentence(*kind)),
        (None, _) => {
            let (first, rest) = sentence(*kind).split_at(1);
            first.to_uppercase() + rest
        }
    }
}

/// `before` is the text that `change` was made to.
fn add_change(text: &mut Text, source: &Source, before: &str, change: &Change) {
    // A new `#include` is not where the mistake is.
    let lines = changed_lines(before, &change.text);
    let has_new_include =
        change.text.matches("#include").count() > before.matches("#include").count();
    let line = lines
        .get(usize::from(has_new_include))
        .map_or(1, |&line| line_before_the_edit(&source.text, before, line));
    text.hang(
        Tone::Heading,
        "",
        "  ",
        &format!("{}:{line}  {}", visible(&source.name), described(change)),
    );
    let ended = |code: &str| format!("{}\n", code.trim_end_matches('\n').replace('\t', "    "));
    for (sign, line) in (Pair { wrong: ended(before), right: ended(&change.text) }).brief_fix() {
        text.change(sign, &line.replace(char::is_control, " "));
    }
}

fn as_it_is(SearchResult { failed, inputs, .. }: &SearchResult) -> String {
    format!("As it is, it fails {} of {}.", thousands(*failed), counted(*inputs, "input"))
}

const MORE_INPUTS: &str = "To get more inputs, use --against RIGHT_PROGRAM --inputs GENERATOR, with a generator that makes many different ones.";

pub fn report(source: &Source, outcome: &SearchResult) -> Text {
    let mut text = Text::default();
    let next = match &outcome.fix {
        Some(fix) => add_fix(&mut text, source, outcome, fix),
        None if outcome.verdict == Verdict::Accepted => {
            text.line(&format!(
                "{} ran on {} and did not fail, so no edit was tried.",
                visible(&source.name),
                counted(outcome.inputs, "input")
            ));
            if outcome.has_few_inputs {
                text.line(&format!("So few inputs can miss a mistake. {MORE_INPUTS}"));
            }
            if outcome.has_few_inputs { "yut read own-problem" } else { "yut read checklist" }
                .into()
        }
        None if outcome.seems_another_problem => {
            text.remarks([yut_was_assumed("fix")]);
            "yut read own-problem".into()
        }
        None if outcome.variation.is_some() => {
            text.heading("No edit was tried, because the program may be right.");
            "read what your problem asks for. yut check shows an input where they differ".into()
        }
        None => add_no_fix(&mut text, outcome),
    };
    text.remarks(notes(outcome)).line(&format!("Next: {next}")).done()
}

fn notes(outcome: &SearchResult) -> Vec<Remark> {
    outcome.variation.map(Note::Varied).iter().chain(&outcome.notes).map(remark).collect()
}

fn all(count: usize) -> String {
    if count == 1 { "that input".into() } else { format!("all {}", thousands(count)) }
}

/// Returns what to do next.
fn add_fix(text: &mut Text, source: &Source, outcome: &SearchResult, fix: &Fix) -> String {
    let mut before = &source.text;
    for change in &fix.changes {
        add_change(text, source, before, change);
        before = &change.text;
    }
    let edit = if fix.changes.len() == 1 { "this edit" } else { "both edits" };
    let fresh = match fix.fresh {
        0 => String::new(),
        fresh => format!(", and {}", counted(fresh, "fresh one")),
    };
    let mut result =
        format!("{} With {edit} it passes {}{fresh}.", as_it_is(outcome), all(outcome.inputs));
    if !fix.is_confirmed {
        let why = if outcome.has_few_inputs {
            "A wrong edit can pass so few inputs"
        } else {
            "There were too few fresh inputs to confirm it"
        };
        result += &format!("\n{why}, so this is only a candidate. {MORE_INPUTS}");
    }
    text.hang(Tone::Plain, "", "", &result);
    if !fix.others.is_empty() {
        let others =
            if fix.others.len() == 1 { "This edit passes" } else { "Each of these edits passes" };
        text.line("").line(&format!("{others} the same inputs too, in place of the first:"));
        fix.others.iter().for_each(|other| add_change(text, source, &source.text, other));
        text.line("");
    }
    match fix.mistake() {
        Some(name) => format!("yut read {name}"),
        None => "work out why the edit matters, make it, and run yut check again".into(),
    }
}

fn add_no_fix(text: &mut Text, outcome: &SearchResult) -> String {
    let tried = counted(outcome.tried, "edit");
    text.heading(&format!("No fix was found among {tried}."));
    let mut words = vec![as_it_is(outcome)];
    if outcome.ran_out_of_time {
        words.push(
            "The time ran out before every edit was tried. To allow more, use --budget SECONDS."
                .into(),
        );
    }
    if outcome.has_few_inputs {
        words.push(format!(
            "With so few inputs, only the fixes of named mistakes were tried. {MORE_INPUTS}"
        ));
    } else if !outcome.ran_out_of_time {
        words.push("It may need a larger change than these edits make.".into());
    }
    text.hang(Tone::Plain, "", "", &words.join(" "));
    "yut check, with the same file and inputs, shows an input that fails".into()
}

pub fn declined(line: &Line, has_a_sandbox: bool) -> Text {
    let (harm, why) = match has_a_sandbox {
        true => ("may change a file's permissions, times or size:", "This system cannot stop that"),
        false => (
            "may write, move or delete a file, or start another program:",
            "This system cannot keep a program away from your files",
        ),
    };
    Text::default()
        .line("error: yut fix did not run this program.")
        .remarks([Remark::at(line, harm)])
        .paragraph(&format!("{why}, and an edit could send that line to the wrong file."))
        .line("Next: remove that line, and run yut fix again")
        .done()
}

pub fn not_built(mut verdict: Text) -> Text {
    verdict.line("").line("No edit was tried, because the program must compile first.").done()
}

/// The field names are JSON.
#[derive(Serialize)]
pub struct Json {
    verdict: Verdict,
    tried: usize,
    fix: Option<FixAsJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
}

#[derive(Serialize)]
struct FixAsJson {
    lines: Vec<usize>,
    diff: String,
    mistake: Option<&'static str>,
    confirmed: bool,
}

pub fn as_json(source: &Source, outcome: &SearchResult) -> Json {
    let as_json = |fix: &Fix| FixAsJson {
        lines: changed_lines(&source.text, fix.text()),
        diff: TextDiff::from_lines(source.text.as_str(), fix.text())
            .unified_diff()
            .header(&source.name, &source.name)
            .to_string(),
        mistake: fix.mistake(),
        confirmed: fix.is_confirmed,
    };
    Json {
        verdict: outcome.verdict,
        tried: outcome.tried,
        fix: outcome.fix.as_ref().map(as_json),
        notes: notes(outcome).iter().map(Remark::to_string).collect(),
    }
}

pub fn not_built_as_json() -> Json {
    Json { verdict: Verdict::CompileError, tried: 0, fix: None, notes: Vec::new() }
}
