//! What `yut kata hint` says. Each level tells more than the one before.

use super::notes::Remark;
use super::practice::summary;
use super::{Text, calls, check, step};
use crate::check::Findings;
use crate::check::judge::Verdict;
use crate::check::program::Source;
use crate::check::yut::Counterexample;
use crate::check::yut::step::{Finding, Step};
use crate::game::best_play;
use crate::practice::hint::remaining;
use crate::practice::{Exercise, LAST_HINT};

/// A title, and what stands under it.
type Hint = (&'static str, Text);

pub fn hint(exercise: &Exercise, level: u8, source: &Source, findings: &Findings) -> Text {
    let (number, mut text) = (exercise.number, Text::default());
    if findings.ruling.verdict == Verdict::Accepted {
        text.line(&format!("{} is already solved.", exercise.file_name()));
        return text.heading("Next: yut kata").done();
    }
    let (title, body) = match (level, findings.cause.counterexample) {
        (3, _) => ("the kind of mistake", kind_of_mistake(exercise, source)),
        (LAST_HINT, _) => ("the line", the_line(exercise, source, findings.cause.step())),
        (_, Some(failure)) => on_a_game(level, failure, findings),
        _ if findings.ruling.mismatch.is_none() => {
            ("it has to compile first", check::verdict(findings))
        }
        (1, _) if exercise.is_a_classic() => on_a_classic(exercise, findings),
        (1, _) => match direction(findings) {
            Some(words) => ("which way it is wrong", paragraph(&words)),
            None => ("a failing input", check::verdict(findings).paragraph(RUN_IT).done()),
        },
        _ => ("something to try", paragraph(experiment(exercise, source))),
    };
    text.heading(&format!("Hint {level} of {LAST_HINT}: {title}")).append(body);
    text.heading(&match level {
        LAST_HINT => format!("Next: yut kata solution {number}"),
        _ => format!("Next: yut kata hint {number} {}", level + 1),
    });
    text
}

fn paragraph(words: &str) -> Text {
    Text::default().paragraph(words).done()
}

const RUN_IT: &str = "Run the program on this input, and read what it prints.";

const WATCH_THE_LOOP: &str = "At the top of the loop over the pieces, print the turn, the piece, and where all four pieces stand. Within one call, every pass must start from the same position. Find the first pass that does not. What did the pass before it change?";

fn on_a_classic(exercise: &Exercise, findings: &Findings) -> Hint {
    let (name, mut text) = (exercise.file_name(), Text::default());
    text.line("").append(check::verdict(findings));
    let input = findings.ruling.mismatch.as_ref().map(|failure| failure.input.as_str());
    let search = findings.inspection.as_ref().map(|it| calls::of_a_check(it, input, false));
    match search.filter(|search| !search.lines.is_empty()) {
        Some(search) => {
            text.line("").append(search).line("");
            text.paragraph(&format!(
                "For a whole tree on any input:\nyut trace {name} --case INPUT --all"
            ));
            ("what your search did", text)
        }
        None => {
            let words = "yut cannot draw the calls of this program. So draw their tree on paper, for a small input: one line for each call, with its arguments.";
            ("a failing input", text.line("").paragraph(words).done())
        }
    }
}

fn on_a_game(level: u8, failure: Counterexample, findings: &Findings) -> Hint {
    let rolls = failure.rolls;
    match (level, findings.cause.step()) {
        (1, Some(seen)) => {
            let words = format!("The rolls are {rolls}.\n{}", step::sentence(seen));
            ("what your program did", paragraph(&words))
        }
        // Its play has no move to show on that turn.
        (_, Some(seen)) if matches!(seen.finding, Finding::NotRestored(_)) => {
            ("something to try", paragraph(&format!("Use the rolls {rolls}. {WATCH_THE_LOOP}")))
        }
        (_, Some(seen)) => {
            ("the play, turn by turn", step::play(seen).append(step::the_board(seen)).done())
        }
        (1, None) => {
            let direction = match failure.actual.map(|actual| actual > failure.expected.into()) {
                Some(true) => {
                    "Too high: it counts a play that the rules forbid, or adds up wrongly."
                }
                Some(false) => "Too low: it misses a legal play, or adds up wrongly.",
                None => RUN_IT,
            };
            ("a failing input", check::verdict(findings).paragraph(direction).done())
        }
        (_, None) => {
            let play = format!("For {rolls}:\n{}", best_play(&rolls));
            ("a best play", Text::default().verbatim("  ", &play).done())
        }
    }
}

/// What the first wrong number means, where the answer has a witness.
fn direction(Findings { ruling, .. }: &Findings) -> Option<String> {
    let mismatch = ruling.mismatch.as_ref().filter(|_| ruling.verdict == Verdict::WrongAnswer)?;
    let numbers = |text: &str| -> Option<Vec<i64>> {
        text.lines().map(|line| line.trim().parse().ok()).collect()
    };
    let best = numbers(&mismatch.expected)?;
    let printed = numbers(&mismatch.actual).filter(|printed| printed.len() == best.len())?;
    let line = (0..best.len()).find(|&line| best[line] != printed[line])?;
    let (actual, witness) = (printed[line], mismatch.case.witnesses.get(line)?);
    let choice = witness.choice?;
    let meaning = match actual > best[line] {
        true => format!(
            "too high. No {choice} gives {actual}, so ask where your program got that number"
        ),
        false => format!(
            "too low. So your program never tries the best {choice}, or it does not get the right total for it"
        ),
    };
    let subject = witness.subject.as_ref().map_or(String::new(), |name| format!(" for {name}"));
    Some(format!("On the smallest failing input, your answer{subject} is {meaning}."))
}

fn experiment(exercise: &Exercise, source: &Source) -> &'static str {
    const FOR_ANY_MISTAKE: &str = "Take the smallest failing input, and list every choice and its result on paper. Then print the same list from the program's base case. Find the first line that differs or is missing.";
    let has_its_mistake = !remaining(exercise, &source.text).is_empty();
    exercise.experiment().filter(|_| has_its_mistake).unwrap_or(FOR_ANY_MISTAKE)
}

const CHANGED: &str = "You have changed the faulty code that this exercise came with, so what is wrong now may be new.";

fn ask_the_judge(exercise: &Exercise) -> String {
    match exercise.problem.diagnosis {
        None => format!(
            "`yut kata check {}` gives the smallest input that it fails now.",
            exercise.number
        ),
        Some(_) => format!(
            "`yut check {}` looks for the mistake in the file as it is now.",
            exercise.file_name()
        ),
    }
}

fn kind_of_mistake(exercise: &Exercise, source: &Source) -> Text {
    let remaining = remaining(exercise, &source.text);
    let sentences: Vec<String> = match (exercise.mistakes.as_slice(), remaining.is_empty()) {
        ([], _) => {
            vec![exercise.outline().unwrap_or_default().to_string(), ask_the_judge(exercise)]
        }
        (shipped, true) => {
            let shipped = shipped
                .iter()
                .map(|mistake| format!("It came with {}", summary(exercise, mistake)));
            shipped.chain([CHANGED.to_string(), ask_the_judge(exercise)]).collect()
        }
        _ => remaining.iter().map(|found| summary(exercise, found.mistake)).collect(),
    };
    Text::default().remarks(sentences.into_iter().map(Remark::new)).done()
}

fn the_line(exercise: &Exercise, source: &Source, seen: Option<&Step>) -> Text {
    let (remaining, mut text) = (remaining(exercise, &source.text), Text::default());
    if let Some(seen) = seen.filter(|seen| remaining.is_empty() && !seen.pointers.is_empty()) {
        return step::in_the_code(seen);
    }
    if remaining.is_empty() {
        let blank = "This exercise came blank, so it has no faulty line.";
        text.paragraph(if exercise.mistakes.is_empty() { blank } else { CHANGED });
        text.paragraph(&ask_the_judge(exercise));
    }
    for found in remaining {
        let line = source.line(found.line);
        match found.after_gap {
            Some(next) => text.remarks([
                Remark::at(&line, "comes just before the code that is missing:"),
                Remark::at(&source.line(next), "comes just after it:"),
            ]),
            None => text.remarks([Remark::at(&line, "is the line to look at:")]),
        };
    }
    text
}
