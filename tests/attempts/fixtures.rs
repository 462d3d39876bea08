//! Plain assertions, so that accepting a snapshot can never hide a lost bug.

use pretty_assertions::{assert_eq, assert_ne};
use rstest::rstest;
use yut_kata::attempts::Kind;
use yut_kata::explain::{Outcome, explain};

use crate::support::{Case, answer, attempt, cases, game, of_kind, table};

#[test]
fn each_case_is_solved_by_the_right_searches_and_exposes_its_mistake() {
    cases().iter().for_each(check_case);
}

fn check_case(case: &Case) {
    let rolls: Vec<usize> = case.game.rolls().iter().map(|roll| roll.steps()).collect();
    assert_eq!(crate::oracle::oracle(&rolls), Some(case.expected), "{}", case.name);
    for right in of_kind(&[Kind::Right]).into_iter().chain([attempt("final-draft")]) {
        let explanation = explain(right, &case.game);
        let found = (explanation.outcome(), right.solve(&case.game));
        assert_eq!(found, (Outcome::Right, Some(case.expected)), "{}", right.name());
    }
    let leak = explain(attempt("rebind-restore"), &case.game).outcome();
    assert_eq!(leak, Outcome::LeaksState);
    if let Some(mistake) = case.exposes.filter(|mistake| mistake.name() != "rebind-restore") {
        assert_ne!(mistake.solve(&case.game), Some(case.expected), "{}", case.name);
    }
}

#[rstest]
#[case::first("first-draft")]
#[case::second("second-draft")]
#[case::last("final-draft")]
fn draft_gives_what_the_python_gave(#[case] name: &str) {
    for row in table("drafts.tsv") {
        let rolls = game(&row["rolls"]);
        assert_eq!(attempt(name).solve(&rolls), answer(&row[name]), "on {rolls}");
    }
}

#[test]
fn each_attempt_gives_its_reference_wrong_answers() {
    for row in table("census.tsv").iter().filter(|row| row["wrong"] != "0") {
        let attempt = attempt(&row["attempt"]);
        assert_eq!(attempt.smallest_example(), Some(game(&row["shortest"])));
        for column in ["first", "shortest"] {
            let expected = answer(&row[&format!("{column}_actual")]);
            assert_eq!(attempt.solve(&game(&row[column])), expected, "{}", attempt.name());
        }
    }
}

#[rstest]
#[case::hoisted("hoisted-snapshot", [Some(225), Some(154), Some(219), Some(130)])]
#[case::leaky("leaky-score", [Some(378), Some(135), Some(584), Some(130)])]
#[case::early("stops-early", [Some(172), Some(103), Some(203), Some(130)])]
#[case::bound("unsound-bound", [Some(188), Some(133), Some(211), Some(130)])]
#[case::memo("memo-forgets-score", [Some(190), Some(133), Some(211), Some(130)])]
#[case::stale("stale-occupied", [Some(188), Some(133), Some(214), None])]
fn answers_to_the_samples(#[case] name: &str, #[case] expected: [Option<u32>; 4]) {
    let samples = yut_kata::game::Game::samples();
    assert_eq!(samples.map(|game| attempt(name).solve(&game)), expected);
}
