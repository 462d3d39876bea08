//! The demonstration that `cargo test` prints. Cargo runs test files in order of name, so
//! this one comes last.

mod support;

use regex_lite::{NoExpand, Regex};
use yut_kata::attempts::{Attempt, Kind};
use yut_kata::explain::{Outcome, explain};
use yut_kata::game::{Game, best_play};

use support::{Counts, keep_fresh, of_kind, show};

/// The early return, the finish collision and the three failed restores.
const WITH_REASONS: usize = 5;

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

fn with_its_reason(attempt: &'static Attempt) -> String {
    let game = attempt.smallest_example().unwrap();
    let explanation = explain(attempt, &game);
    let (expected, reason) = (explanation.expected(), explanation.reason());
    let result = match (explanation.outcome(), explanation.actual()) {
        (Outcome::Wrong, Some(actual)) => format!("gives {actual}, not {expected}:"),
        (Outcome::NoAnswer, _) => format!("gives no answer, not {expected}:"),
        (Outcome::LeaksState, _) => format!("gives the right {expected}, but"),
        (outcome, _) => panic!("{} is {outcome} on its own example", attempt.name()),
    };
    let options = textwrap::Options::new(80).initial_indent("    ").subsequent_indent("    ");
    textwrap::fill(&format!("On {game} it {result} {reason}."), options)
}

fn demonstration() -> String {
    let mut text = format!("{:23}WRONG  WHAT IT IS\n", "MISTAKE");
    let (mut pass_the_samples, mut group) = (0, "");
    for (index, mistake) in of_kind(&[Kind::Mistake]).into_iter().enumerate() {
        if std::mem::replace(&mut group, mistake.group()) != mistake.group() {
            text += &format!("-- {group}\n");
        }
        let passes = samples_passed(mistake) == 4;
        pass_the_samples += usize::from(passes);
        let name = format!("{}{}", mistake.name(), if passes { "*" } else { "" });
        text += &format!("{name:22}{:>6}  {}\n", failure_rate(mistake), mistake.summary());
        if index < WITH_REASONS {
            text += &format!("{}\n", with_its_reason(mistake));
        }
    }
    text + &format!(
        "\n* These {pass_the_samples} pass all four official samples. A to D are the four pieces.\n\
         WRONG is the share of all 9,765,625 inputs that it gets wrong; ~ is sampled.\n\
         Next: cargo run -- explain early-return"
    )
}

#[test]
fn which_versions_fail_and_why() {
    let text = demonstration();
    show(&format!("\n{text}\n"));
    assert!(text.lines().all(|line| line.len() <= 80), "a line is too wide");

    let glimpse: Vec<&str> =
        text.lines().take_while(|line| !line.starts_with("no-restore")).collect();
    let readme = std::fs::read_to_string("README.md").unwrap();
    let block = Regex::new(r"(?s)MISTAKE .*?\n```").unwrap();
    let fresh = format!("{}\n```", glimpse.join("\n"));
    assert!(block.is_match(&readme), "README.md should show the first lines above");
    keep_fresh("README.md".as_ref(), &block.replace(&readme, NoExpand(&fresh)));
}
