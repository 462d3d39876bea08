//! The mistakes that Yut cannot show, on their cases in `fixtures/small`.
//!
//! The expected answers there come from a brute force, and not from the solvers.

use yut_kata::attempts;
use yut_kata::explain::explain_small;

#[test]
fn each_fails_its_first_case_and_passes_another_and_its_right_version_passes_all() {
    for attempt in attempts::small() {
        let (wrong, right): (Vec<bool>, Vec<bool>) =
            explain_small(attempt).passes().into_iter().unzip();
        assert!(!wrong[0], "{} has lost its bug", attempt.name());
        assert!(wrong.contains(&true), "{} needs a case that hides its bug", attempt.name());
        assert!(!right.contains(&false), "the right version of {} is wrong", attempt.name());
    }
}

#[test]
fn explanations() {
    for attempt in attempts::small() {
        insta::assert_snapshot!(attempt.name(), explain_small(attempt).to_string());
    }
}
