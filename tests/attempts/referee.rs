//! The referee names the kind of step that each mistake really makes.

use pretty_assertions::assert_eq;
use yut_kata::explain::{Outcome, explain};

use crate::support::{attempt, cases, game};

#[test]
fn each_mistake_is_put_in_the_terms_of_the_game() {
    for case in cases() {
        let Some(mistake) = case.exposes else {
            continue;
        };
        let words = match mistake.name() {
            "early-return" => "never tried",
            "finish-collision" | "same-score-collision" | "stale-occupied" => "was refused",
            "no-restore" | "hoisted-snapshot" => "not put back",
            "rebind-restore" => "came back changed",
            "skipped-forty" | "centre-thirty-blue" | "passing-thirty-turns" => "wrong square",
            "blue-collision" | "unshared-tail" => "stood",
            "finished-piece-plays" => "had finished",
            "blocked-skips-roll" => "was blocked",
            _ => continue,
        };
        let reason = explain(mistake, &case.game).reason();
        assert!(reason.contains(words), "{}: {reason}", case.name);
    }
}

#[test]
fn the_five_outcomes_are_distinct() {
    let outcome = |name, rolls| explain(attempt(name), &game(rolls)).outcome();
    assert_eq!(outcome("early-return", "1 2"), Outcome::Right);
    // A is blocked on 2 by B on 4, and B's own move would not have been the best.
    assert_eq!(outcome("early-return", "1 2 1"), Outcome::RightByLuck);
    assert_eq!(outcome("rebind-restore", "1 2"), Outcome::LeaksState);
    assert_eq!(outcome("early-return", "1 5 4"), Outcome::Wrong);
    assert_eq!(outcome("finish-collision", "5555555"), Outcome::NoAnswer);
}
