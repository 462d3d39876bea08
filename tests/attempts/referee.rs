//! The referee names the kind of step that each mistake really makes.

use pretty_assertions::assert_eq;
use yut_kata::explain::{Outcome, explain};

use crate::support::{attempt, game};

/// The expected words were worked out on the board, by hand.
#[test]
fn reasons_name_the_pieces_and_the_squares() {
    for (name, rolls, words) in [
        ("early-return", "1 5 4", "A was blocked by B and the loop ended; B could go 10 -> 25"),
        ("finish-collision", "5555555", "the legal move B inner 30 -> finish was refused"),
        ("no-restore", "1 2", "[6, 4, start, start] after it; so it later moves A 6 -> 10"),
        ("rebind-restore", "1", "[2, start, start, start] after it"),
        ("blue-collision", "5 5 3 3", "B went start -> 10, where A stood"),
    ] {
        let reason = explain(attempt(name), &game(rolls)).reason();
        assert!(reason.contains(words), "{name}: {reason}");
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
