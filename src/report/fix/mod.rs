//! The report of `yut fix`.

pub mod effect;
mod json;
mod kinds;

use super::check::yut_was_assumed;
use super::notes::{Remark, remark};
use super::text::visible;
use super::words::{counted, thousands};
use super::{Text, Tone};
use crate::check::fix::diff::{changed_lines, line_before_the_edit};
use crate::check::fix::{Change, Doubt, Fix, Kind, SearchResult, Stage, Standing};
use crate::check::judge::{Note, Verdict};
use crate::check::program::{Line, Source};
use crate::check::repair::Outcome;
use crate::practice::diff::Pair;
pub use json::{as_json, not_built_as_json};
use kinds::described;

/// What the command was given, so that no flag is advised twice.
#[derive(Clone, Copy)]
pub struct Given {
    pub answers: bool,
    pub generator: bool,
    pub budget: bool,
}

pub fn stage(stage: Stage) -> &'static str {
    match stage {
        Stage::Judging => "inputs run on your program",
        Stage::Searching => "edits tried",
        Stage::Confirming => "inputs run on an edit that looks right",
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

fn as_it_is(SearchResult { failed, inputs, has_stopped_early, .. }: &SearchResult) -> String {
    let first = if *has_stopped_early { "the first " } else { "" };
    match inputs {
        1 => "As it is, it fails the first input.".into(),
        _ => format!(
            "As it is, it fails {} of {first}{} inputs.",
            thousands(*failed),
            thousands(*inputs)
        ),
    }
}

fn more_inputs(given: Given) -> &'static str {
    match given {
        Given { generator: true, .. } => {
            "Let your generator make more different inputs, and larger ones."
        }
        Given { answers: true, .. } => "To get more inputs, add --inputs GENERATOR.",
        _ => "To get more inputs, add --against RIGHT_PROGRAM --inputs GENERATOR.",
    }
}

fn more_time(given: Given) -> &'static str {
    if given.budget {
        "To allow more, raise the budget."
    } else {
        "To allow more, use --budget SECONDS."
    }
}

pub fn report(source: &Source, Outcome { search, effect }: &Outcome, given: Given) -> Text {
    let mut text = Text::default();
    let next = match (&search.fix, &search.raised) {
        (Some(fix), _) => {
            add_fix(&mut text, source, (search, fix), given);
            effect.iter().for_each(|effect| effect::add(&mut text, effect));
            add_others(&mut text, source, &fix.others);
            text.line("");
            match (fix.mistake(), effect) {
                _ if search.has_few_inputs && !fix.others.is_empty() => {
                    "more inputs will show which edit is right: yut read own-problem".into()
                }
                (Some(name), _) => format!("yut read {name}"),
                (None, Some(_)) => "make the edit, and run yut check again".into(),
                (None, None) => {
                    "work out why the edit matters, make it, and run yut check again".into()
                }
            }
        }
        (None, Some(probe)) => {
            text.heading("No fix was found, but it passes when a number in it is made larger.");
            text.line(&as_it_is(search)).remarks([too_small(source, probe)]);
            "yut read size-typed-in".into()
        }
        _ if search.verdict == Verdict::Accepted => {
            add_no_failure(&mut text, source, search, given)
        }
        _ if search.seems_another_problem => {
            text.remarks([yut_was_assumed("fix")]);
            "yut read own-problem".into()
        }
        _ if search.variation.is_some() => {
            text.heading("No edit was tried, because the program may be right.");
            "read what your problem asks for. yut check shows an input where they differ".into()
        }
        _ => add_no_fix(&mut text, search, given),
    };
    text.remarks(notes(search)).line(&format!("Next: {next}")).done()
}

fn notes(search: &SearchResult) -> Vec<Remark> {
    search.variation.map(Note::Varied).iter().chain(&search.notes).map(remark).collect()
}

fn too_small(source: &Source, probe: &Change) -> Remark {
    let line = source.line(changed_lines(&source.text, &probe.text).first().map_or(1, |&it| it));
    Remark::at(
        &line,
        match probe.kind {
            Kind::ArrayEnlarged => {
                "makes an array. With larger arrays, the program passes. So an index probably goes past the end: either the index is wrong, or the size is too small for your problem's limits:"
            }
            _ => {
                "has a limit that is too small. With a larger number the program passes these inputs, but other inputs may need more. Work the limit out from the input:"
            }
        },
    )
}

fn add_fix(text: &mut Text, source: &Source, (search, fix): (&SearchResult, &Fix), given: Given) {
    let mut before = &source.text;
    for change in &fix.changes {
        add_change(text, source, before, change);
        before = &change.text;
    }
    let edit = if fix.changes.len() == 1 { "this edit" } else { "both edits" };
    let passes = match (fix.standing, search.inputs, fix.fresh) {
        (Standing::Proved, used, fresh) => {
            format!("all {} inputs that the problem allows", thousands(used + fresh))
        }
        (_, used, fresh) => {
            let used =
                if used == 1 { "that input".into() } else { format!("all {}", thousands(used)) };
            if fresh == 0 { used } else { format!("{used}, and {}", counted(fresh, "fresh one")) }
        }
    };
    let result = match search.is_wasteful {
        true => format!(
            "It is right, but it makes far more calls than it needs. With {edit} it still passes {}.",
            counted(search.inputs + fix.fresh, "input")
        ),
        false => format!("{} With {edit} it passes {passes}.", as_it_is(search)),
    };
    text.hang(Tone::Plain, "", "", &result);
    if let Standing::Candidate(doubt) = fix.standing {
        let (why, remedy) = match doubt {
            Doubt::FewFresh if search.has_few_inputs => {
                ("A wrong edit can pass so few inputs", more_inputs(given))
            }
            Doubt::FewFresh => {
                ("There were too few fresh inputs to confirm it", more_inputs(given))
            }
            Doubt::NoFreshFailure => {
                ("No fresh input was seen to fail without the edit", more_inputs(given))
            }
            Doubt::OutOfTime => ("The time ran out before the last fresh input", more_time(given)),
        };
        text.hang(Tone::Plain, "", "", &format!("{why}, so this is only a candidate. {remedy}"));
    }
}

fn add_others(text: &mut Text, source: &Source, others: &[Change]) {
    let these = match others {
        [] => return,
        [_] => "This edit passes",
        _ => "Each of these edits passes",
    };
    text.line("").line(&format!("{these} the same inputs too, in place of the first:"));
    others.iter().for_each(|other| add_change(text, source, &source.text, other));
}

/// Returns what to do next.
fn add_no_failure(text: &mut Text, source: &Source, search: &SearchResult, given: Given) -> String {
    let ran = format!(
        "{} ran on {} and did not fail",
        visible(&source.name),
        counted(search.inputs, "input")
    );
    if search.is_wasteful {
        let tried = counted(search.tried, "edit");
        let late = if search.ran_out_of_time { " before the time ran out" } else { "" };
        text.hang(Tone::Plain, "", "", &format!("{ran}, but it makes far more calls than it needs. No small edit was found to save them, among {tried}{late}."));
        return "yut check, with the same file, shows where the calls go".into();
    }
    text.line(&format!("{ran}, so no edit was tried."));
    if search.has_few_inputs {
        text.line(&format!("So few inputs can miss a mistake. {}", more_inputs(given)));
    }
    if search.has_few_inputs { "yut read own-problem" } else { "yut read checklist" }.into()
}

/// Returns what to do next.
fn add_no_fix(text: &mut Text, search: &SearchResult, given: Given) -> String {
    text.heading(&format!("No fix was found among {}.", counted(search.tried, "edit")));
    let why = match search.ran_out_of_time {
        true => format!("The time ran out before every edit was tried. {}", more_time(given)),
        false => "It may need a larger change than these edits make.".into(),
    };
    text.hang(Tone::Plain, "", "", &format!("{} {why}", as_it_is(search)));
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
