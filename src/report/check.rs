//! The report of `yut check`, in its two halves, and as JSON.

use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::notes::{Remark, on_the_game, remark};
use super::{Text, Tone, call, calls, mismatch, naming, pages, step};
use crate::attempts;
use crate::check::Findings;
use crate::check::fix::can_edit;
use crate::check::judge::{Checker, ListDifference, Mismatch, Note, Origin, Verdict};
use crate::check::problems::{self, Subject};
use crate::check::program::Language;
use crate::check::trace::inspection::Inspection;
use crate::check::yut::Counterexample;
use crate::practice::Track;

/// What is known as soon as a game fails.
pub fn verdict_and_step(findings: &Findings) -> Text {
    let mut text = verdict(findings);
    if let Some(found) = findings.cause.step() {
        step::add(&mut text, found);
    }
    text
}

pub fn judged_as_a_whole(file: &str, function: &str) -> Text {
    let words = format!(
        "{file} has a `main` or reads an input, so it is judged as a whole program. To judge only `{function}`, remove that part."
    );
    Text::default().line(&words).done()
}

pub fn at_once(note: &Note) -> Text {
    Text::default().line(&remark(note).sentence).done()
}

pub fn in_full(note: &Note) -> Text {
    Text::default().remarks([remark(note)]).done()
}

pub fn verdict(findings: &Findings) -> Text {
    let mut text = Text::default();
    match &findings.subject {
        Subject { function: None, .. } => &mut text,
        Subject { problem: Some(name), .. } => text.line(&format!("Problem: {name}")),
        Subject { function: Some(name), .. } => text.line(&format!("Function: {name}")),
    }
    .hang(Tone::Heading, "", "", &format!("Verdict: {}", findings.ruling.verdict));
    let headings = text.lines.len();
    if let Some(Counterexample { rolls, expected, actual }) = findings.cause.counterexample {
        let actual = actual.map_or("no number".to_string(), |number| number.to_string());
        text.paragraph(&format!("input     {rolls}\nexpected  {expected}\nactual    {actual}"));
    } else if let Some(mismatch) = &findings.ruling.mismatch {
        match mismatch.case.signature {
            Some(_) => call::add(&mut text, mismatch, findings.ruling.verdict),
            None => drop(text.remarks(mismatch::texts(mismatch, findings.ruling.verdict))),
        }
    }
    let notes: Vec<Remark> =
        on_the_input(findings).into_iter().chain(on_the_verdict(findings)).collect();
    if text.lines.len() > headings && !notes.is_empty() {
        text.line("");
    }
    text.remarks(notes).done()
}

fn on_the_input(Findings { ruling, .. }: &Findings) -> Vec<Remark> {
    let Some(failure) = &ruling.mismatch else { return Vec::new() };
    let is_a_wrong_result =
        failure.case.signature.is_some() && ruling.verdict == Verdict::WrongAnswer;
    let is_compared = !matches!(failure.case.checker, Checker::Program(_));
    let place =
        (is_a_wrong_result && is_compared).then(|| call::first_difference(failure)).flatten();
    place.into_iter().chain(mismatch::on_the_input(failure, ruling.verdict)).collect()
}

fn on_the_verdict(Findings { ruling, cause, .. }: &Findings) -> Vec<Remark> {
    let assumed = cause.seems_another_problem.then(|| yut_was_assumed("check"));
    let ours = assumed.into_iter().chain(cause.note.map(on_the_game));
    ours.chain(ruling.notes.iter().map(remark)).collect()
}

pub(super) fn yut_was_assumed(command: &str) -> Remark {
    let others = Vec::from_iter(
        problems::all()
            .skip(1)
            .filter(|problem| problem.signature.is_none())
            .map(|problem| problem.name),
    );
    let ours = format!("--problem {}    (or {})", others[0], others[1..].join(", or "));
    let flags = [
        "--against RIGHT_PROGRAM --inputs GENERATOR",
        "--tests DIR",
        "--case INPUT --expect OUTPUT",
        &ours,
    ];
    Remark::quoting(
        "No problem was named, so Yut was assumed, but this does not look like a program for Yut. For another problem, use one of these:",
        &flags.map(|flags| format!("yut {command} FILE {flags}")).join("\n"),
    )
}

/// The mistake or the tree, the other notes, and what to do next.
pub fn cause(findings: &Findings, language: Option<Language>, is_unfolded: bool) -> Text {
    let mut text = Text::default();
    text.line("");
    let input = findings.ruling.mismatch.as_ref().map(|failure| failure.input.as_str());
    let search = findings.inspection.as_ref().map(|it| calls::of_a_check(it, input, is_unfolded));
    let mut sections = search.unwrap_or_default();
    match findings.cause.names().as_slice() {
        [] => &mut sections,
        [only] => sections.heading(&format!("Likely mistake: {only}")),
        several => sections.heading(&format!("Likely mistakes: {}", several.join(", "))),
    }
    .remarks(on_the_mistakes(findings));
    let track = language.and_then(Track::of);
    for name in findings.cause.names() {
        if let Some(pair) = track.and_then(|track| track.with_and_without(name)) {
            sections.paragraph(&format!("In a program of our own, this fixes {name}:"));
            for (sign, line) in pair.fix() {
                sections.change(sign, &line);
            }
        }
    }
    let others = other_notes(findings);
    if !others.is_empty() {
        sections.heading("Notes").remarks(others);
    }
    sections.heading("Next").paragraph(&next_steps(findings).join("\n"));
    if language.is_some_and(can_edit) && an_edit_may_help(findings) {
        sections.paragraph("if you are stuck: yut fix, with the same file and inputs");
    }
    text.append(sections).done()
}

fn on_the_mistakes(findings: &Findings) -> Vec<Remark> {
    let Some(found) = findings.cause.naming.as_ref().filter(|found| !found.agreed.is_empty())
    else {
        return Vec::new();
    };
    let each = found.agreed.iter().flat_map(|one| [naming::named(one), naming::look_for(one)]);
    each.flatten().chain([naming::evidence(found)]).collect()
}

pub(super) fn other_notes(findings: &Findings) -> Vec<Remark> {
    let tie = findings.cause.naming.iter().filter(|found| found.agreed.is_empty());
    let causes = tie.map(naming::evidence).chain(findings.cause.clue.map(naming::clue));
    let no_step = findings
        .cause
        .step_result
        .as_ref()
        .and_then(|step_result| step::none_shown(*step_result.as_ref().err()?));
    // A crash with no name to it is the thing to fix first.
    let is_only_a_crash =
        findings.ruling.verdict == Verdict::RuntimeError && findings.cause.naming.is_none();
    let no_step = no_step.filter(|_| !is_only_a_crash && !findings.cause.seems_another_problem);
    let no_tree = findings.inspection.iter().filter_map(|it| it.tree.as_ref()?.as_ref().err());
    causes
        .chain(no_step)
        .chain(no_tree.copied().map(calls::no_tree))
        .chain(findings.ruling.side_notes.iter().map(remark))
        .collect()
}

fn an_edit_may_help(Findings { ruling, cause, inspection, .. }: &Findings) -> bool {
    let is_slow = inspection.as_ref().is_some_and(|it| it.work.is_some());
    (is_slow || matches!(ruling.verdict, Verdict::WrongAnswer | Verdict::RuntimeError))
        && !cause.seems_another_problem
        && !ruling.notes.iter().any(Note::is_only_a_variation)
}

fn next_steps(findings: &Findings) -> Vec<String> {
    let mut steps = Vec::new();
    for attempt in findings.cause.names().into_iter().filter_map(attempts::find) {
        // Another form of the mistake may fail where the attempt itself does not.
        let same_failure = findings
            .cause
            .counterexample
            .filter(|failure| attempt.solve(&failure.rolls) != Some(failure.expected));
        let rolls = same_failure.map_or(String::new(), |failure| format!(" {}", failure.rolls));
        steps.push(format!("yut explain {}{rolls}", attempt.name()));
        steps.push(pages::command_for(attempt));
    }
    let (tree, work) = match &findings.inspection {
        Some(Inspection { tree, work }) => {
            (tree.as_ref().and_then(|it| it.as_ref().ok()), work.as_ref())
        }
        None => (None, None),
    };
    steps.extend(work.into_iter().flat_map(calls::pages));
    let is_slow = findings.ruling.side_notes.iter().any(|note| matches!(note, Note::Slow { .. }));
    let otherwise = match findings.ruling.verdict {
        Verdict::Accepted if is_slow => "yut read speed",
        Verdict::Accepted => "yut read checklist",
        _ if findings.cause.seems_another_problem => "yut read own-problem",
        Verdict::TimeLimit if findings.inspection.is_none() => "yut read speed",
        Verdict::TimeLimit if tree.is_none() => "yut read cut-early",
        _ if findings.ruling.notes.iter().any(|note| matches!(note, Note::LeftFromLastCall(_))) => {
            "yut read left-from-last-case"
        }
        _ if findings.ruling.notes.iter().any(Note::is_only_a_variation) => {
            "read what your problem asks for, and run yut check again"
        }
        _ if !on_the_verdict(findings).is_empty() => "fix that, and run yut check again",
        _ if findings.cause.step().is_some_and(|step| step.kind().is_some()) => {
            "fix that step, and run yut check again"
        }
        Verdict::WrongAnswer if tree.is_some_and(|it| !it.trace.tree.calls.is_empty()) => {
            "find the first call that is not as you meant it: yut read trace"
        }
        Verdict::WrongAnswer if findings.cause.counterexample.is_none() => {
            "work this input out by hand, and then: yut read checklist"
        }
        Verdict::WrongAnswer if findings.cause.names().is_empty() => "yut read counterexamples",
        Verdict::WrongAnswer => "compare your tables with the board: yut read problem",
        _ => "fix that, and run yut check again",
    };
    if steps.is_empty() { vec![otherwise.to_string()] } else { steps }
}

/// The field names are JSON.
#[derive(Serialize)]
pub struct Json<'a> {
    problem: Option<&'static str>,
    verdict: Verdict,
    runs: usize,
    counterexample: Option<Failure<'a>>,
    difference: Option<Difference<'a>>,
    step: Option<Value>,
    work: Option<calls::WorkJson>,
    mistakes: Vec<&'static str>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Difference<'a> {
    missing: Vec<&'a RawValue>,
    extra: Vec<&'a RawValue>,
    twice: Vec<&'a RawValue>,
}

impl<'a> Difference<'a> {
    fn of(ListDifference { missing, extra, twice }: &'a ListDifference) -> Difference<'a> {
        let [missing, extra, twice] = [missing, extra, twice]
            .map(|items| items.iter().flat_map(|item| serde_json::from_str(item)).collect());
        Difference { missing, extra, twice }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Failure<'a> {
    Game(Counterexample),
    Texts(&'a Mismatch),
}

pub fn as_json(findings: &Findings) -> Json<'_> {
    let Findings { ruling, cause, .. } = findings;
    let best = ruling
        .mismatch
        .iter()
        .filter_map(|shown| mismatch::witnesses(&shown.case.witnesses))
        .collect();
    let notes = [
        on_the_input(findings),
        on_the_verdict(findings),
        on_the_mistakes(findings),
        other_notes(findings),
        best,
    ];
    // On a learner's inputs, every problem gives the texts.
    let failure = ruling.mismatch.as_ref().map(|mismatch| match cause.counterexample {
        Some(game) if mismatch.case.origin == Origin::BuiltIn => Failure::Game(game),
        _ => Failure::Texts(mismatch),
    });
    Json {
        problem: findings.subject.problem,
        difference: ruling
            .mismatch
            .as_ref()
            .and_then(|mismatch| mismatch.lists.as_deref())
            .map(Difference::of),
        verdict: ruling.verdict,
        runs: ruling.runs,
        counterexample: failure,
        step: cause.step().map(step::as_json),
        work: findings.inspection.as_ref().and_then(|it| it.work.as_ref()).map(calls::WorkJson::of),
        mistakes: cause.names(),
        notes: notes.iter().flatten().map(Remark::to_string).collect(),
    }
}
