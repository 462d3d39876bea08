//! The Markdown that goes between a page's `generated` markers.

use std::fs;

use super::{counted, mistakes, python, smallest_example};
use crate::attempts::listing::bugs;
use crate::attempts::{self, Attempt};
use crate::census::{caught_by_samples, tests_to_see};
use crate::game::{Game, best_play, show_answer};
use crate::table::ALL_GAMES;
use crate::text::{percent, thousands, wrap};

pub fn generate(request: &str) -> String {
    let (what, argument) = request.split_once(' ').unwrap_or((request, ""));
    let attempt =
        || attempts::find(argument).unwrap_or_else(|| panic!("no attempt for `{request}`"));
    match what {
        "rate" => rate(attempt()),
        "code" => code(attempt()),
        "example" => example(attempt()),
        "fix" => fix(attempt()),
        "rust" => fenced("rust", &listing(attempt())),
        "file" => file(argument),
        "refusal" => refusal(),
        "samples" => samples(),
        "mistakes" => mistake_table(argument),
        "census" => census_table(),
        "calls" => call_table(),
        "drafts" => draft_table(),
        _ => panic!("nothing generates `{request}`"),
    }
}

fn fenced(language: &str, text: &str) -> String {
    format!("```{language}\n{}\n```", text.trim_end())
}

fn table(header: &str, rows: impl IntoIterator<Item = String>) -> String {
    let rule = "|---".repeat(header.split(" | ").count());
    let rows: String = rows.into_iter().map(|row| format!("| {row} |\n")).collect();
    format!("| {header} |\n{rule}|\n{rows}")
}

fn share(attempt: &Attempt) -> f64 {
    counted(attempt.name(), "wrong") as f64 / ALL_GAMES as f64
}

fn samples_passed(attempt: &Attempt) -> usize {
    4 - caught_by_samples(attempt).len()
}

fn rate(attempt: &Attempt) -> String {
    wrap(&format!(
        "It passes **{} of the 4 samples**, and is wrong on **{}** of all {} games ({}; see the [census](../census.md)).",
        samples_passed(attempt),
        thousands(counted(attempt.name(), "wrong")),
        thousands(ALL_GAMES),
        percent(share(attempt)),
    ))
}

/// The functions that hold the lesson, without the trace lines and the fixes.
fn listing(attempt: &Attempt) -> String {
    let paragraphs = attempt.source().split("\n\n");
    let has_bug = !bugs(attempt.source()).is_empty();
    let shown = paragraphs.filter(|part| {
        !part.starts_with("//!")
            && if has_bug { part.contains("// BUG:") } else { part.starts_with("fn search") }
    });
    let is_shown = |line: &&str| !line.contains("run.trace_") && !line.contains("// FIX:");
    let shown = shown.map(|part| part.lines().filter(is_shown).collect::<Vec<_>>().join("\n"));
    shown.collect::<Vec<_>>().join("\n\n")
}

fn code(attempt: &Attempt) -> String {
    let path = attempt.path();
    format!(
        "In Python:\n\n{}\n\nIn Rust, from [`{path}`](../../{path}):\n\n{}",
        fenced("python", &python::faulty_part(attempt.name())),
        fenced("rust", &listing(attempt)),
    )
}

fn example(attempt: &'static Attempt) -> String {
    let (name, example) = (attempt.name(), smallest_example(attempt));
    let mut text = wrap(&format!(
        "Take the rolls `{}`. {}",
        attempt.smallest_example().unwrap(),
        example.story().replace("->", "\u{2192}"),
    ));
    if let Some((_, Some(_))) = example.scene() {
        text += &format!("\n\n![The board at that turn](../pictures/{name}-board.svg)");
    }
    text + &format!(
        "\n\n![The search tree](../pictures/{name}-tree.svg)\n\nRun it: `yut explain {name}`"
    )
}

fn fix(attempt: &Attempt) -> String {
    let mut rust = String::new();
    for bug in bugs(attempt.source()) {
        rust += &format!("-{}\n", bug.line);
        rust.extend(bug.fix.iter().map(|line| format!("+{line}\n")));
    }
    format!(
        "In Python:\n\n{}\n\nIn Rust:\n\n{}",
        fenced("diff", &python::fix(attempt.name())),
        fenced("diff", &rust)
    )
}

fn file(path: &str) -> String {
    let language = match path.rsplit('.').next().unwrap() {
        "py" => "python",
        "rs" => "rust",
        "txt" => "text",
        other => other,
    };
    fenced(language, &fs::read_to_string(path).unwrap())
}

/// The first doctest of `rebind_refused.rs`.
fn refusal() -> String {
    let source = include_str!("../attempts/rebind_refused.rs").replace("//! ", "");
    fenced("rust", source.split("```").nth(1).unwrap().split_once('\n').unwrap().1)
}

fn samples() -> String {
    table(
        "Input | Answer",
        Game::samples().map(|game| format!("`{game}` | {}", best_play(&game).score())),
    )
}

/// `folder` leads from the page to `docs`.
fn mistake_table(folder: &str) -> String {
    let rows = mistakes().map(|mistake| {
        let (name, passed) = (mistake.name(), samples_passed(mistake));
        format!(
            "[{name}]({folder}mistakes/{name}.md) | {} | {passed} of 4 | {}",
            mistake.summary(),
            percent(share(mistake))
        )
    });
    table("Mistake | What it is | Samples passed | Games wrong", rows)
}

fn census_table() -> String {
    let rows = attempts::all().iter().filter_map(|attempt| {
        let tests = thousands(tests_to_see(share(attempt))?);
        let [wrong, too_high, no_answer] = ["wrong", "too_high", "no_answer"]
            .map(|column| thousands(counted(attempt.name(), column)));
        let caught: Vec<String> = caught_by_samples(attempt).iter().map(usize::to_string).collect();
        let caught = if caught.is_empty() { "none".to_string() } else { caught.join(", ") };
        Some(format!(
            "`{}` | {wrong} | {too_high} | {no_answer} | {caught} | {tests}",
            attempt.name()
        ))
    });
    table(
        "Attempt | Wrong | Too high | No answer | Samples that catch it | Random tests needed",
        rows,
    )
}

fn call_table() -> String {
    const GAMES: usize = 100;
    let rows = ["unpruned", "final-draft", "correct", "memoised"].map(|name| {
        let calls = |game| attempts::find(name).unwrap().calls(&game) as usize;
        let mean = Game::random(1).take(GAMES).map(calls).sum::<usize>() / GAMES;
        format!("`{name}` | {} | {}", thousands(calls(Game::samples()[0])), thousands(mean))
    });
    table(
        &format!("Solver | Calls on sample 1 | Mean calls, sampled on {GAMES} random games"),
        rows,
    )
}

fn draft_table() -> String {
    let rows = ["first-draft", "second-draft", "final-draft"].map(|name| {
        let draft = attempts::find(name).unwrap();
        let answers = Game::samples().map(|game| show_answer(draft.solve(&game)));
        format!("`{name}` | {} | {}", answers.join(" | "), percent(share(draft)))
    });
    table("Draft | Sample 1 | Sample 2 | Sample 3 | Sample 4 | Games wrong", rows)
}
