//! The demonstration that `cargo test` prints. Cargo runs test files in order of name, so
//! this one comes last.

mod support;

use regex_lite::{NoExpand, Regex};
use yut_kata::attempts::{self, Attempt, Kind, SmallAttempt};
use yut_kata::explain::{Outcome, explain, explain_small};
use yut_kata::game::{Game, best_play};

use support::{Counts, keep_fresh, of_kind, show};

/// The early return, the finish collision, the failed restore, and one of the classics.
const WITH_REASONS: [&str; 4] =
    ["early-return", "finish-collision", "no-restore", "skips-too-much"];
/// The README's reader has not seen the board, so its sample has no reason from Yut.
const IN_THE_README: [&str; 6] =
    ["MISTAKE", "early-return", "finish-collision", "no-restore", "not-sorted", "skips-too-much"];

/// One line of the table, and what stands under it.
struct Entry {
    group: &'static str,
    name: String,
    rate: String,
    summary: &'static str,
    reason: String,
}

fn samples_passed(attempt: &Attempt) -> usize {
    let passes = |game: &&Game| attempt.solve(game) == Some(best_play(game).score());
    Game::samples().iter().filter(passes).count()
}

/// From the census, which takes too long to repeat here.
fn failure_rate(attempt: &Attempt) -> String {
    let counts = Counts::of(attempt.name());
    match counts.wrong {
        _ if counts.is_sampled() => format!("~{:.0}%", 100.0 * counts.share()),
        1..1000 => format!("{:.3}%", 100.0 * counts.share()),
        _ => format!("{:.0}%", 100.0 * counts.share()),
    }
}

fn on_yut(attempt: &'static Attempt) -> Entry {
    let game = attempt.smallest_example().unwrap();
    let explanation = explain(attempt, &game);
    let (expected, reason) = (explanation.expected(), explanation.reason());
    let result = match (explanation.outcome(), explanation.actual()) {
        (Outcome::Wrong, Some(actual)) => format!("gives {actual}, not {expected}:"),
        (Outcome::NoAnswer, _) => format!("gives no answer, not {expected}:"),
        (Outcome::LeaksState, _) => format!("gives the right {expected}, but"),
        (outcome, _) => panic!("{} is {outcome} on its own example", attempt.name()),
    };
    let star = if samples_passed(attempt) == 4 { "*" } else { "" };
    Entry {
        group: attempt.group(),
        name: format!("{}{star}", attempt.name()),
        rate: failure_rate(attempt),
        summary: attempt.summary(),
        reason: format!("On {game} it {result} {reason}."),
    }
}

fn on_its_own_problem(attempt: &'static SmallAttempt) -> Entry {
    Entry {
        group: attempt.group(),
        name: attempt.name().into(),
        rate: String::new(),
        summary: attempt.summary(),
        reason: explain_small(attempt).reason(),
    }
}

fn demonstration() -> String {
    let mut entries: Vec<Entry> = of_kind(&[Kind::Mistake]).into_iter().map(on_yut).collect();
    // The mistakes of this one board matter least, so they come last.
    let general = entries.iter().take_while(|entry| entry.group == entries[0].group).count();
    entries.splice(general..general, attempts::small().iter().map(on_its_own_problem));

    let indented = textwrap::Options::new(80).initial_indent("    ").subsequent_indent("    ");
    let mut text = format!("{:23}WRONG  WHAT IT IS\n", "MISTAKE");
    for group in entries.chunk_by(|one, next| one.group == next.group) {
        text += &format!("-- {}\n", group[0].group);
        for Entry { name, rate, summary, reason, .. } in group {
            text += &format!("{name:22}{rate:>6}  {summary}\n");
            if WITH_REASONS.contains(&name.as_str()) {
                text += &format!("{}\n", textwrap::fill(reason, &indented));
            }
        }
    }
    text + "\nOn Yut, A to D are the four pieces, and * passes all four official samples.\n\
        WRONG is the share of Yut's 9,765,625 inputs that it gets wrong; ~ is sampled.\n\
        Next: cargo run -- explain early-return    (or any other name)"
}

#[test]
fn which_versions_fail_and_why() {
    let text = demonstration();
    show(&format!("\n{text}\n"));
    assert!(text.lines().all(|line| line.len() <= 80), "a line is too wide");

    let row = |name: &str| text.lines().find(|line| line.starts_with(name)).unwrap();
    let mut sample = IN_THE_README.map(row).to_vec();
    let after_the_last = text.lines().skip_while(|line| Some(line) != sample.last()).skip(1);
    sample.extend(Vec::from_iter(after_the_last.take_while(|line| line.starts_with(' '))));
    let readme = std::fs::read_to_string("README.md").unwrap();
    let block = Regex::new(r"(?s)MISTAKE .*?\n```").unwrap();
    let fresh = format!("{}\n```", sample.join("\n"));
    assert!(block.is_match(&readme), "README.md should show some of the lines above");
    keep_fresh("README.md".as_ref(), &block.replace(&readme, NoExpand(&fresh)));
}
