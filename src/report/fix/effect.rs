//! Why an edit matters: the first call that it changes, or the calls that it saves.

use serde::Serialize;

use crate::check::program::{Ending, Finished};
use crate::check::repair::{Contrast, Effect, Savings};
use crate::check::trace::{
    CallTree, Change, Counts, Difference, Event, Refusal, Refused, Trace, Value,
};
use crate::report::call::cut;
use crate::report::calls::rows::{Rows, short};
use crate::report::notes::on_one_line;
use crate::report::words::{counted, listed};
use crate::report::{Text, Tone};

const MOST_VARIABLES: usize = 2;

/// The field names are JSON.
#[derive(Serialize)]
pub struct Parting {
    input: String,
    /// `None` outside the search.
    pub call: Option<String>,
    pub before: String,
    pub after: String,
}

pub fn add(text: &mut Text, effect: &Effect) {
    match effect {
        Effect::Differs(contrast) => add_contrast(text, contrast),
        Effect::Saves(savings) => add_savings(text, savings),
    }
}

fn add_pair(text: &mut Text, [before, after]: [&str; 2]) {
    for (label, words) in [("as it is", before), ("with the edit", after)] {
        text.hang(Tone::Plain, &format!("    {label:15}"), &" ".repeat(21), words);
    }
}

fn add_savings(text: &mut Text, Savings { input, counts, runs }: &Savings) {
    text.heading(&format!("The work on {}", cut(&on_one_line(input), 64)));
    let [before, after] = [0, 1].map(|side| {
        let Counts { calls, is_exact, .. } = counts[side];
        let least = if is_exact { "" } else { "at least " };
        // A run that is stopped may leave no count.
        let calls = (calls > 0).then(|| format!("{least}{}", counted(calls, "call")));
        let time = runs.as_ref().map(|runs| &runs[side]).map(|run| match run.ending {
            Ending::Exited(_) => format!("done in {:.1} s", run.elapsed.as_secs_f64().max(0.1)),
            _ => format!("stopped after {:.1} s", run.elapsed.as_secs_f64()),
        });
        Vec::from_iter(calls.into_iter().chain(time)).join("; ")
    });
    add_pair(text, [&before, &after]);
}

fn add_contrast(text: &mut Text, contrast: &Contrast) {
    text.heading(&format!("What the edit changes on {}", cut(&on_one_line(&contrast.input), 52)));
    if let Some(earlier) = &contrast.earlier {
        let earlier = cut(&on_one_line(earlier), 52);
        text.paragraph(&format!("Alone, this call is right. Here it follows one on {earlier}."));
    }
    match parting(contrast) {
        Some(Parting { call, before, after, .. }) => {
            let place = call.map_or("outside the search".into(), |call| format!("in {call}"));
            text.paragraph(&format!("The two first differ {place}:"));
            add_pair(text, [&before, &after]);
        }
        None => {
            text.paragraph("No call of the search differs, as far as yut can see its variables.");
        }
    }
    let [before, after] = results(&contrast.runs);
    if before != after {
        text.paragraph("The result:");
        add_pair(text, [&before, &after]);
    }
}

/// Long ones are shown from just before the place where they differ.
fn results(runs: &[Finished; 2]) -> [String; 2] {
    const WIDEST: usize = 56;
    let outputs =
        runs.each_ref().map(|run| Vec::from_iter(run.stdout.head.trim().lines()).join(" / "));
    let same =
        outputs[0].chars().zip(outputs[1].chars()).take_while(|(one, other)| one == other).count();
    let start = if same < WIDEST - 10 { 0 } else { same - WIDEST / 3 };
    [0, 1].map(|side| match runs[side].ending {
        _ if runs[side].succeeded() && outputs[side].is_empty() => "nothing".into(),
        _ if runs[side].succeeded() => {
            let shown = String::from_iter(outputs[side].chars().skip(start));
            cut(&on_one_line(&format!("{}{shown}", if start > 0 { "..." } else { "" })), WIDEST)
        }
        Ending::Exited(_) => "a crash".into(),
        _ => "none yet when it was stopped".into(),
    })
}

pub fn parting(Contrast { input, traces, difference, .. }: &Contrast) -> Option<Parting> {
    let difference = difference.as_ref()?;
    let (pair, rows) =
        (difference.pair(), traces.each_ref().map(|it| Rows::new(it).with_every_number()));
    let [mut before, mut after] = [0, 1].map(|side| match pair {
        [Event::Begins(one), Event::Begins(other)] => {
            format!("it calls {}", rows[side].call_and_state([one, other][side]).0)
        }
        _ => happening(&traces[side], &rows[side], pair[side]),
    });
    // A call shows only the arguments that vary in its own tree, so the variables are named too.
    let is_shown = |name: &str| {
        let calls = [0, 1].map(|side| match pair[side] {
            Event::Begins(call) => Some(call).filter(|_| rows[side].shows_the_argument(call, name)),
            _ => None,
        });
        before != after && calls.iter().all(Option::is_some)
    };
    let changes = difference.changes.iter().filter(|(name, _)| !is_shown(name));
    let changes = Vec::from_iter(changes.take(MOST_VARIABLES));
    for (name, Change { place, before: old, after: new }) in changes {
        let state = |own: &Option<Value>, other: &Option<Value>| match (own, other) {
            (Some(value), Some(_)) => format!(", and {name}{place} is {}", short(value)),
            (Some(item), None) => format!(", and {} is in {name}{place}", short(item)),
            (None, item) => format!(
                ", and {} is not in {name}{place}",
                String::from_iter(item.iter().map(short))
            ),
        };
        before += &state(old, new);
        after += &state(new, old);
    }
    before = match refusals_before(&traces[0].tree, difference)[..] {
        [] => before,
        [&Refused { kind: Refusal::EndsTheCall, gate, .. }] => {
            format!("{before}, after the test on line {}", traces[0].tree.plan.gates[gate].line)
        }
        ref refusals => format!("{}; then {before}", rows[0].refusals(refusals)),
    };
    let call = pair[0].within(&traces[0].tree).map(|call| rows[0].heading(call));
    Some(Parting { input: input.clone(), call, before, after })
}

fn happening(Trace { tree, .. }: &Trace, rows: &Rows, event: Event) -> String {
    match event {
        Event::Begins(call) => format!("it calls {}", rows.heading(call)),
        Event::Returns(call) => {
            let found = &tree.calls[call];
            let value = found
                .returned
                .iter()
                .filter(|_| tree.plan.functions[found.function].returns_a_value);
            let returns =
                value.fold("returns".to_string(), |it, value| format!("{it} {}", short(value)));
            let printed = Some(on_one_line(&tree.printed_by(call))).filter(|it| !it.is_empty());
            let prints = printed.map(|printed| format!("prints {}", cut(&printed, 40)));
            let yields = found.yielded.iter().take(2).map(|item| format!("yields {}", short(item)));
            format!("it {}", listed(prints.into_iter().chain(yields).chain([returns])))
        }
        Event::StopsIn(_) if tree.was_stopped => {
            "it was still in this call when it was stopped".into()
        }
        Event::StopsIn(_) => "the run ends in this call".into(),
        Event::Done if tree.calls.is_empty() => "it never calls the search".into(),
        Event::Done => "it makes no more calls".into(),
    }
}

/// How one test turned the first search away, just before the second made a call.
fn refusals_before<'a>(tree: &'a CallTree, difference: &Difference) -> Vec<&'a Refused> {
    let [Event::Returns(call), Event::Begins(_)] = difference.pair() else { return Vec::new() };
    let since = difference.events[0].iter().rev().nth(1).and_then(|event| event.step(tree));
    let refusals =
        Vec::from_iter(tree.calls[call].refusals.iter().filter(|it| Some(it.step) > since));
    let are_alike = refusals.iter().all(|it| it.gate == refusals[0].gate);
    if are_alike { refusals } else { Vec::new() }
}
