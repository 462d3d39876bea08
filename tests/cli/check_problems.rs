//! Every problem has the same judge, and so the same notes.

use std::fs;

use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::learner::{assert_report, check_with};
use crate::support::{has, run, yut_command};

/// A right program for `trail`, with `print` replaced by one that runs `body` on its `answer`.
fn printing(body: &str) -> String {
    let right = fs::read_to_string("fixtures/exercises/python/trail_marks.py").unwrap();
    format!("say = print\ndef print(answer): {body}\n{right}")
}

#[rstest]
#[case::label("say('#1', answer)", "wrong-answer", "The number is right")]
#[case::float("say(float(answer))", "wrong-answer", "The number is right")]
#[case::padded("say(f'{answer:03}')", "wrong-answer", "The number is right")]
#[case::prints_between_answers("say('best so far'); say(answer)", "extra-output", "best so far")]
#[case::wrong_and_noisy("say('here'); say(answer + 1)", "wrong-answer", "prints more than")]
#[case::silent("pass", "wrong-answer", "printed nothing")]
fn output_gets_the_notes_that_it_gets_on_yut(
    #[case] body: &str,
    #[case] verdict: &str,
    #[case] note: &str,
) {
    if has("python3") {
        let report = check_with("a.py", printing(body), &["--problem", "trail", "--json"]).json();
        assert_report(&report, verdict, &[], note);
        assert!(report["counterexample"]["input"].is_string());
    }
}

#[test]
fn a_debug_print_between_wrong_answers_is_not_taken_for_one() {
    if has("python3") {
        let text = printing("say('rows=2'); say(max(answer, 0))");
        let report = check_with("a.py", text, &["--problem", "trail", "--json"]).json();
        assert_report(&report, "wrong-answer", &[], "prints more than");
        assert!(!report["notes"].to_string().contains("whole number"), "{report}");
    }
}

#[test]
fn a_folders_table_shows_the_failing_input() {
    if has("python3") {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.py"), printing("say(-7)")).unwrap();
        let check = |flags: &[&str]| {
            let mut command = yut_command();
            command.args(["check", "--problem", "trail", "."]).args(flags).current_dir(&folder);
            run(&mut command, b"")
        };
        let input = check(&["--json"]).json()["counterexample"]["input"].clone();
        let input = input.as_str().unwrap().trim().replace('\n', " / ");
        let table = check(&[]).stdout;
        assert_eq!(table.lines().nth(1).unwrap().split("wrong-answer   ").nth(1), Some(&*input));
    }
}
