//! A learner's own search in words: its tree of calls, the evidence in it, and its work.

mod evidence;
mod json;
mod outline;
pub mod rows;
mod work;

use super::call::cut;
use super::notes::{Remark, on_one_line, remark};
use super::words::{counted, thousands};
use super::{Text, Tone};
use crate::check::judge::Note;
use crate::check::trace::Untraced;
use crate::check::trace::inspection::{Inspection, Shown, Work};
pub use evidence::{label, labelled, sentences};
pub use json::{WorkJson, as_json};
pub use work::pages;

/// The sections that follow the verdict of a check.
pub fn of_a_check(inspection: &Inspection, input: Option<&str>, is_unfolded: bool) -> Text {
    let mut text = Text::default();
    if let Some((Ok(shown), input)) = inspection.tree.as_ref().zip(input) {
        text.append(tree(shown, input, is_unfolded));
    }
    if let Some(work) = &inspection.work {
        text.heading("How much work it does");
        work::add(&mut text, work);
    }
    text
}

/// How the plain run of `yut trace` ended.
pub enum Outcome {
    Returned(String),
    Printed(String),
    Failed(Vec<Note>),
}

impl Outcome {
    fn remarks(&self) -> Vec<Remark> {
        match self {
            Outcome::Returned(result) => {
                vec![Remark::new(format!("It returned {}", on_one_line(result)))]
            }
            Outcome::Printed(output) if output.trim().is_empty() => {
                vec![remark(&Note::PrintedNothing)]
            }
            Outcome::Printed(output) => vec![Remark::quoting("It printed:", output)],
            Outcome::Failed(notes) => notes.iter().map(remark).collect(),
        }
    }
}

pub fn of_a_trace(
    traced: &Result<Shown, Untraced>,
    (input, outcome): (&str, &Outcome),
    is_unfolded: bool,
) -> Text {
    let mut text = match traced {
        Ok(shown) => tree(shown, input, is_unfolded),
        Err(reason) => Text::default().line(&no_tree(*reason).sentence).done(),
    };
    text.heading("How it ended").remarks(outcome.remarks());
    if let Ok(Shown { trace, .. }) = traced {
        let work = Work { counts: trace.counts.clone(), rung: None, ladder: None };
        work::add(text.heading("How much work it does"), &work);
        let pages = work::pages(&work);
        if !pages.is_empty() {
            text.heading("Next").paragraph(&pages.join("\n"));
        }
    }
    text
}

pub fn no_tree(reason: Untraced) -> Remark {
    Remark::new(match reason {
        Untraced::OtherLanguage => {
            "There is no tree of calls: yut draws it only for a source file in Python, C, C++ or Java."
        }
        Untraced::TooLarge => "There is no tree of calls: the file is too large to follow.",
        Untraced::NoRecursion => {
            "There is no tree of calls: yut found no function in this file that calls itself."
        }
        Untraced::DoesNotBuild => {
            "There is no tree of calls: the copy that records them does not compile."
        }
        Untraced::WentAnotherWay => {
            "There is no tree of calls: the copy that records them did not end as your program did. Chance, threads, a bad index or a variable with no value can cause that."
        }
    })
}

fn tree(shown: &Shown, input: &str, is_unfolded: bool) -> Text {
    let (tree, mut text) = (&shown.trace.tree, Text::default());
    text.hang(
        Tone::Heading,
        "",
        "  ",
        &format!("What your search did on {}", cut(&on_one_line(input), 52)),
    );
    if tree.calls.is_empty() {
        let names = Vec::from_iter(tree.plan.functions.iter().map(|it| format!("`{}`", it.name)));
        return text.paragraph(&format!("It never called {}.", super::words::either(names))).done();
    }
    let drawn = outline::draw(shown, is_unfolded);
    text.verbatim("  ", &drawn.lines.join("\n")).remarks(sentences(shown));
    if !tree.is_whole {
        text.paragraph(&format!(
            "Recording stopped after {} and {}.",
            counted(tree.calls.len(), "call"),
            counted(tree.steps.len(), "step")
        ));
    }
    if drawn.calls < tree.calls.len() {
        let recorded = if tree.is_whole { "" } else { " that were recorded" };
        let all = thousands(tree.calls.len());
        text.paragraph(&format!(
            "These are {} of the {all} calls{recorded}. --all prints them all.",
            drawn.calls
        ));
    }
    text
}
