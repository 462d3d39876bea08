//! The report of `yut check`, in its two halves, and as JSON.

use serde_json::{Value, json};

use super::notes::{Remark, remark};
use super::{Text, naming, pages, step};
use crate::attempts;
use crate::check::judge::{Counterexample, Note, Verdict};
use crate::check::program::Language;
use crate::check::{Findings, Mismatch};
use crate::practice::Track;

/// What is known as soon as a game fails.
pub fn verdict_and_step(findings: &Findings) -> Text {
    let mut text = verdict(findings);
    if let Some(found) = findings.step() {
        step::add(&mut text, found);
    }
    text
}

pub fn at_once(note: &Note) -> Text {
    Text::default().line(&remark(note).sentence).done()
}

pub fn verdict(findings: &Findings) -> Text {
    let mut text = Text::default();
    text.heading(&format!("Verdict: {}", findings.verdict));
    if let Some(Counterexample { rolls, expected, actual }) = findings.counterexample {
        let actual = actual.map_or("no number".to_string(), |number| number.to_string());
        text.paragraph(&format!("input     {rolls}\nexpected  {expected}\nactual    {actual}"));
    }
    if let Some(Mismatch { input, expected, actual }) = &findings.mismatch {
        let actual = if actual.is_empty() { "(nothing)" } else { actual };
        let input = input.lines().fold(text.paragraph("input"), Text::quote);
        input.remarks([Remark::quoting("expected", expected), Remark::quoting("actual", actual)]);
    }
    if text.lines.len() > 1 && !findings.notes.is_empty() {
        text.line("");
    }
    text.remarks(findings.notes.iter().map(remark)).done()
}

/// The mistake, the other notes, and what to do next.
pub fn cause(findings: &Findings, language: Option<Language>) -> Text {
    let mut text = Text::default();
    text.line("");
    let mut sections = Text::default();
    match findings.names().as_slice() {
        [] => &mut sections,
        [only] => sections.heading(&format!("Likely mistake: {only}")),
        several => sections.heading(&format!("Likely mistakes: {}", several.join(", "))),
    }
    .remarks(on_the_mistakes(findings));
    let track = language.and_then(Track::of);
    for name in findings.names() {
        if let Some(fix) = track.and_then(|track| track.fix_for(name)) {
            sections.paragraph(&format!("In a program of our own, this mends {name}:"));
            for (sign, line) in fix {
                sections.change(sign, &line);
            }
        }
    }
    let others = other_notes(findings);
    if !others.is_empty() {
        sections.heading("Notes").remarks(others);
    }
    sections.heading("Next").paragraph(&next_steps(findings).join("\n"));
    text.append(sections).done()
}

fn on_the_mistakes(findings: &Findings) -> Vec<Remark> {
    let Some(found) = findings.naming.as_ref().filter(|found| !found.agreed.is_empty()) else {
        return Vec::new();
    };
    let each = found.agreed.iter().flat_map(|one| [naming::named(one), naming::look_for(one)]);
    each.flatten().chain([naming::evidence(found)]).collect()
}

pub(super) fn other_notes(findings: &Findings) -> Vec<Remark> {
    let tie = findings.naming.iter().filter(|found| found.agreed.is_empty());
    let causes = tie.map(naming::evidence).chain(findings.clue.map(naming::clue));
    let unwatched =
        findings.watched.as_ref().and_then(|watched| step::unwatched(*watched.as_ref().err()?));
    // A crash with no name to it is the thing to mend first.
    let is_only_a_crash = findings.verdict == Verdict::RuntimeError && findings.naming.is_none();
    let unwatched = unwatched.filter(|_| !is_only_a_crash);
    causes.chain(unwatched).chain(findings.side_notes.iter().map(remark)).collect()
}

fn next_steps(findings: &Findings) -> Vec<String> {
    let mut steps = Vec::new();
    for attempt in findings.names().into_iter().filter_map(attempts::find) {
        // Another form of the mistake may fail where the attempt itself does not.
        let same_failure = findings
            .counterexample
            .filter(|failure| attempt.solve(&failure.rolls) != Some(failure.expected));
        let rolls = same_failure.map_or(String::new(), |failure| format!(" {}", failure.rolls));
        steps.push(format!("yut explain {}{rolls}", attempt.name()));
        steps.push(pages::command_for(attempt));
    }
    let is_slow = findings.side_notes.iter().any(|note| matches!(note, Note::Slow { .. }));
    let otherwise = match findings.verdict {
        Verdict::Accepted if is_slow => "yut read speed",
        Verdict::Accepted => "yut read checklist",
        _ if !findings.notes.is_empty() => "mend that, and run yut check again",
        _ if findings.step().is_some_and(|step| step.kind().is_some()) => {
            "mend that step, and run yut check again"
        }
        Verdict::WrongAnswer if findings.names().is_empty() => "yut read counterexamples",
        Verdict::WrongAnswer => "compare your tables with the board: yut read problem",
        _ => "mend that, and run yut check again",
    };
    if steps.is_empty() { vec![otherwise.to_string()] } else { steps }
}

pub fn as_json(findings: &Findings) -> Value {
    let notes = findings.notes.iter().map(remark);
    let notes = notes.chain(on_the_mistakes(findings)).chain(other_notes(findings));
    json!({
        "verdict": findings.verdict,
        "runs": findings.runs,
        "counterexample": findings.mismatch.as_ref().map_or(json!(findings.counterexample), |found| json!(found)),
        "step": findings.step().map(step::as_json),
        "mistakes": findings.names(),
        "notes": notes.map(|note| note.to_string()).collect::<Vec<_>>(),
    })
}
