//! The demonstration that `cargo test` prints. Cargo runs test files in order of name, so
//! this one comes last.

mod support;

use yut_kata::attempts::{Attempt, Kind};
use yut_kata::explain::{Outcome, explain};
use yut_kata::game::{Game, best_play};

use support::{counted, of_kind, show};

fn samples_passed(attempt: &Attempt) -> usize {
    let passes = |game: &&Game| attempt.solve(game) == Some(best_play(game).score());
    Game::samples().iter().filter(passes).count()
}

/// From the census, which takes too long to repeat here.
fn failure_rate(attempt: &Attempt) -> String {
    match counted(attempt.name(), "wrong") {
        0 => "never".to_string(),
        wrong @ 1..1000 => format!("{wrong} games"),
        wrong => format!("{:.1}%", wrong as f64 / 97_656.25),
    }
}

fn demonstration() -> String {
    let mut text = format!(
        "{:22}{:9}{:11}{:15}{:>6}{:>7}\n",
        "ATTEMPT", "SAMPLES", "WRONG ON", "FOR EXAMPLE", "GIVES", "RIGHT"
    );
    let mut right = Vec::new();
    for attempt in of_kind(&[Kind::Mistake, Kind::Draft, Kind::Right]) {
        let (name, passed) = (attempt.name(), samples_passed(attempt));
        let Some(game) = attempt.smallest_example() else {
            assert_eq!(passed, 4, "{name}");
            right.push(name);
            continue;
        };
        let explanation = explain(attempt, &game);
        assert!(!matches!(explanation.outcome(), Outcome::Right | Outcome::RightByLuck), "{name}");
        let actual = explanation.actual().map_or("none".to_string(), |score| score.to_string());
        let (rate, expected) = (failure_rate(attempt), explanation.expected());
        text += &format!("{name:22}{passed}/4      {rate:11}{game:15}{actual:>6}{expected:>7}\n");
        text += &format!("  {}\n", explanation.reason());
    }
    text += &format!("\n4/4 and right: {}\n", right.join(", "));
    text += "WRONG ON is out of all 9,765,625 games. A to D are the four pieces.\n";
    text + "Next: cargo run -- explain early-return\n"
}

#[test]
fn which_versions_fail_and_why() {
    let text = demonstration();
    show(&format!("\n{text}"));

    let readme = std::fs::read_to_string("README.md").unwrap();
    let glimpse: Vec<&str> = text.lines().take(7).collect();
    assert!(readme.contains(&glimpse.join("\n")), "README.md should show the first lines above");
}
