//! The Markdown that goes between a page's `generated` markers.

use std::fs;

use super::tools::Counts;
use super::{mistakes, python, smallest_example};
use crate::attempts::listing::bugs;
use crate::attempts::{self, Attempt, Scope, SmallAttempt, small_catalogue};
use crate::game::{Game, best_play, show_answer};
use crate::report::words::{percent, thousands};
use crate::table::census::{caught_by_samples, tests_to_see};

pub fn generate(request: &str) -> String {
    let (what, argument) = request.split_once(' ').unwrap_or((request, ""));
    let attempt =
        || attempts::find(argument).unwrap_or_else(|| panic!("no attempt for `{request}`"));
    match what {
        "rate" => rate(attempt()),
        "code" => code(attempt()),
        "example" => example(attempt()),
        "fix" => fix(attempt()),
        "in-rust" => in_rust(attempts::find_small(argument).unwrap()),
        "right-search" => right_search(),
        "file" => file(argument),
        "search" => inner_search(argument),
        "refusal" => refusal(),
        "samples" => samples(),
        "mistakes" => mistake_table(),
        "korean" => korean_table(),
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

fn wrap(text: &str) -> String {
    let options = textwrap::Options::new(96).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options)
}

fn share(attempt: &Attempt) -> String {
    let counts = Counts::of(attempt.name());
    percent(counts.share()) + if counts.is_sampled() { ", sampled" } else { "" }
}

fn samples_passed(attempt: &Attempt) -> usize {
    4 - caught_by_samples(attempt).len()
}

fn rate(attempt: &Attempt) -> String {
    let counts = Counts::of(attempt.name());
    wrap(&format!(
        "It passes **{} of the 4 samples**, and is wrong on **{}** of {} games ({}; see the [census](../census.md)).",
        samples_passed(attempt),
        thousands(counts.wrong),
        thousands(counts.games),
        share(attempt),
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
    let link = format!("[`{0}`](../../{0})", attempt.path());
    match python::faulty_part(attempt.name()) {
        Some(part) => format!("{}\n\nIn Rust: {link}.", fenced("python", &part)),
        None => format!("From {link}:\n\n{}", fenced("rust", &listing(attempt))),
    }
}

fn in_rust(attempt: &SmallAttempt) -> String {
    let (name, path) = (attempt.name(), attempt.code.path);
    wrap(&format!("In Rust: [`{path}`](../../{path}). To see its search: `yut explain {name}`."))
}

fn right_search() -> String {
    let program = include_str!("../../fixtures/exercises/python/flat.py");
    let search = program.split("\n\n\n").find(|part| part.starts_with("def search"));
    fenced("python", search.unwrap())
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
        "\n\n![The search tree](../pictures/{name}-tree.svg)\n\n[Step through it](../explorer.html#{name}), or run `yut explain {name}`."
    )
}

/// In the language of [`code`].
fn fix(attempt: &Attempt) -> String {
    let bugs = bugs(attempt.source());
    let rust: String = bugs
        .iter()
        .flat_map(|bug| bug.diff())
        .map(|(sign, line)| format!("{sign}{line}\n"))
        .collect();
    fenced("diff", &python::fix(attempt.name()).unwrap_or(rust))
}

fn korean_table() -> String {
    let title: fn(&Attempt) -> &str = |mistake| match mistake.lesson.as_ref().unwrap().scope {
        Scope::AnySearch => "어느 탐색에나 있는 실수",
        Scope::ThisBoard => "이 윷판의 실수",
    };
    let on_yut = grouped(title, "내용 | 가장 짧은 반례", |mistake| {
        format!(
            "{} | `{}`",
            mistake.lesson.as_ref().unwrap().in_korean,
            mistake.smallest_example().unwrap()
        )
    });
    let title = |group| match group {
        small_catalogue::CLASSICS => "LeetCode 대표 문제에서 하는 실수",
        _ => "다른 문제에서 하는 실수",
    };
    small_tables(title, "내용", |mistake| mistake.in_korean) + &on_yut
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

/// The function `search` of a Python file, without what is around it.
fn inner_search(path: &str) -> String {
    let text = fs::read_to_string(path).unwrap();
    let search = text.split("\n\n").find(|part| part.starts_with("    def search"));
    fenced("python", &textwrap::dedent(search.unwrap()))
}

/// The first doctest of `refused.rs`.
fn refusal() -> String {
    let source = include_str!("../../src/attempts/refused.rs").replace("//! ", "");
    fenced("rust", source.split("```").nth(1).unwrap().split_once('\n').unwrap().1)
}

fn samples() -> String {
    table(
        "Input | Answer",
        Game::samples().map(|game| format!("`{game}` | {}", best_play(&game).score())),
    )
}

/// One table for each group of mistakes, which `title` names.
fn grouped(title: fn(&Attempt) -> &str, columns: &str, cells: fn(&Attempt) -> String) -> String {
    let all: Vec<&Attempt> = mistakes().collect();
    let tables = all.chunk_by(|a, b| a.group() == b.group()).map(|group| {
        let row = |mistake: &&Attempt| {
            format!("[{0}](mistakes/{0}.md) | {1}", mistake.name(), cells(mistake))
        };
        table(&format!("{} | {columns}", title(group[0])), group.iter().map(row))
    });
    tables.collect::<Vec<_>>().join("\n")
}

/// The same for the mistakes that Yut cannot show.
fn small_tables(
    title: fn(&'static str) -> &'static str,
    column: &str,
    cell: fn(&SmallAttempt) -> &'static str,
) -> String {
    let row = |mistake| {
        format!("[{0}](mistakes/{0}.md) | {1}", SmallAttempt::name(mistake), cell(mistake))
    };
    let groups = attempts::small().chunk_by(|a, b| a.group() == b.group());
    groups
        .map(|group| {
            table(&format!("{} | {column}", title(group[0].group())), group.iter().map(row)) + "\n"
        })
        .collect()
}

fn mistake_table() -> String {
    small_tables(|group| group, "What it is", SmallAttempt::summary)
        + &grouped(Attempt::group, "What it is", |mistake| mistake.summary().into())
}

fn census_table() -> String {
    let is_ever_wrong = |attempt: &&Attempt| {
        attempt.smallest_example().is_some() && Counts::of(attempt.name()).wrong > 0
    };
    let all: Vec<&Attempt> = attempts::all().iter().filter(is_ever_wrong).collect();
    let row = |attempt: &&Attempt| {
        let counts = Counts::of(attempt.name());
        let tests = thousands(tests_to_see(counts.share()).unwrap());
        let [wrong, too_high, no_answer] =
            [counts.wrong, counts.too_high, counts.no_answer].map(thousands);
        let of = if counts.is_sampled() {
            format!(" of {} sampled", thousands(counts.games))
        } else {
            String::new()
        };
        let caught: Vec<String> = caught_by_samples(attempt).iter().map(usize::to_string).collect();
        let caught = if caught.is_empty() { "none".to_string() } else { caught.join(", ") };
        format!(
            "`{}` | {wrong}{of} | {too_high} | {no_answer} | {caught} | {tests}",
            attempt.name()
        )
    };
    let columns = "Wrong | Too high | No answer | Samples that catch it | Random tests needed";
    let groups = all.chunk_by(|a, b| a.group() == b.group());
    let tables = groups
        .map(|group| table(&format!("{} | {columns}", group[0].group()), group.iter().map(row)));
    tables.collect::<Vec<_>>().join("\n")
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
        format!("`{name}` | {} | {}", answers.join(" | "), share(draft))
    });
    table("Draft | Sample 1 | Sample 2 | Sample 3 | Sample 4 | Games wrong", rows)
}
