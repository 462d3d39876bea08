//! What the referee says, kept in `snapshots/`. Each is named after its attempt.

use std::fmt::Write;

use yut_kata::attempts::Kind;
use yut_kata::explain::{Outcome, explain};
use yut_kata::game::Game;

use crate::support::{attempt, cases, of_kind};

#[test]
fn verdicts() {
    let mut attempts = of_kind(&[Kind::Mistake, Kind::Draft]);
    attempts.push(attempt("correct"));
    let mut table =
        String::from(". right   ~ right by luck   L leaks state   X wrong   0 no answer\n\n");
    for (column, attempt) in attempts.iter().enumerate() {
        writeln!(table, "{:32}{}{}", "", "| ".repeat(column), attempt.name()).unwrap();
    }
    for case in cases() {
        let marks = attempts.iter().map(|attempt| match explain(attempt, &case.game).outcome() {
            Outcome::Right => ".",
            Outcome::RightByLuck => "~",
            Outcome::LeaksState => "L",
            Outcome::NoAnswer => "0",
            _ => "X",
        });
        writeln!(table, "{:32}{}", case.name, marks.collect::<Vec<_>>().join(" ")).unwrap();
    }
    insta::assert_snapshot!("verdicts", table);
}

#[test]
fn explanations() {
    for attempt in of_kind(&[Kind::Mistake, Kind::Draft]) {
        let game = attempt.smallest_example().unwrap_or(crate::support::game("1 5 4"));
        insta::assert_snapshot!(attempt.name(), explain(attempt, &game).to_string());
    }
}

#[test]
fn a_long_game_is_cut_to_the_wrong_step() {
    let game = crate::support::game("1 5 4 2 3 3 4 4 1 1");
    insta::assert_snapshot!("long-game", explain(attempt("skipped-forty"), &game).to_string());
}

#[test]
fn ladder_call_counts() {
    let ladder = ["unpruned", "final-draft", "correct", "memoised"];
    let mut table =
        format!("{:20}{}\n", "calls", ladder.map(|name| format!("{name:>13}")).concat());
    for game in Game::samples() {
        let calls = ladder.map(|name| attempt(name).calls(&game));
        assert!(calls.is_sorted_by(|more, fewer| more >= fewer), "{calls:?}");
        writeln!(table, "{game:20}{}", calls.map(|calls| format!("{calls:>13}")).concat()).unwrap();
    }
    insta::assert_snapshot!("ladder", table);
}
