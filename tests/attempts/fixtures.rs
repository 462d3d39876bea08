//! Plain assertions, so that accepting a snapshot can never hide a lost bug.

use std::path::PathBuf;

use pretty_assertions::{assert_eq, assert_ne};
use rstest::rstest;
use yut_kata::attempts::Kind;
use yut_kata::explain::{Outcome, explain};

use crate::support::{Case, answer, attempt, cases, game, of_kind, table};

#[rstest]
fn case(
    #[base_dir = "fixtures/cases"]
    #[files("*.txt")]
    path: PathBuf,
) {
    let case = Case::read(&path);
    for right in of_kind(&[Kind::Right]).into_iter().chain([attempt("final-draft")]) {
        let explanation = explain(right, &case.game);
        let found = (explanation.outcome(), right.solve(&case.game));
        assert_eq!(found, (Outcome::Right, Some(case.expected)), "{}", right.name());
    }
    let leak = explain(attempt("rebind-restore"), &case.game).outcome();
    assert_eq!(leak, Outcome::LeaksState);
    if let Some(mistake) = case.exposes.filter(|mistake| mistake.name() != "rebind-restore") {
        assert_ne!(mistake.solve(&case.game), Some(case.expected));
    }
}

#[test]
fn each_mistake_has_a_ten_roll_case_and_its_shortest() {
    let cases = cases();
    for mistake in of_kind(&[Kind::Mistake]) {
        let name = mistake.name();
        let mut own =
            cases.iter().filter(|case| case.exposes.is_some_and(|own| own.name() == name));
        assert!(own.clone().any(|case| case.game.rolls().len() == 10), "{name}");
        assert!(own.any(|case| Some(case.game) == mistake.smallest_example()), "{name}");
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
#[case::stale("stale-occupied", [Some(188), Some(133), Some(214), None])]
fn answers_to_the_samples(#[case] name: &str, #[case] expected: [Option<u32>; 4]) {
    let samples = yut_kata::game::Game::samples();
    assert_eq!(samples.map(|game| attempt(name).solve(&game)), expected);
}
