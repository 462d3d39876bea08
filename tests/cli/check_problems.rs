//! Every problem has the same judge, and so the same notes.

use std::fs;

use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::learner::{assert_report, check_with};
use crate::support::{has, run, yut_command, yut_reading};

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

#[rstest]
#[case::zero_is_none("trail_graph", "print(record)", "print(record or -1)", 3)]
#[case::never_goes_up(
    "trail_graph",
    "if distance == 1",
    "if at - width != to and distance == 1",
    6
)]
#[case::three_best_songs(
    "setlist_flags",
    "in range(n):\n        if",
    "in sorted(range(n), key=lambda s: (used[s], order and -change[order[-1]][s]))[:3 if order else n]:\n        if",
    7
)]
#[case::starts_at_minus_20("setlist_flags", "best = -1000", "best = -20", 6)]
#[case::starts_at_minus_60("setlist_flags", "best = -1000", "best = -60", 9)]
#[case::cuts_a_bad_start(
    "setlist_flags",
    "    for song",
    "    if total < 0 <= best: return\n    for song",
    4
)]
#[case::seven_songs(
    "setlist_flags",
    "in range(n):\n        if",
    "in range(6 if n == 7 else n):\n        if",
    8
)]
#[case::bound_by_columns(
    "sprinklers_undo",
    "    left =",
    "    if len(plan) - water.count(0) + columns * plan.count('S', first) <= answer: return\n    left =",
    6
)]
#[ignore = "slow: CI runs it"]
fn slow_a_rare_fault_gets_a_small_failing_input(
    #[case] program: &str,
    #[case] old: &str,
    #[case] new: &str,
    #[case] most_lines: usize,
) {
    if has("python3") {
        let text =
            crate::learner::program(&format!("../exercises/python/{program}.py"), &[(old, new)]);
        let problem = program.split('_').next().unwrap();
        let report = check_with("a.py", text, &["--problem", problem, "--json"]).json();
        assert_report(&report, "wrong-answer", &[], "a best ");
        let input = report["counterexample"]["input"].as_str().unwrap();
        assert!(input.lines().count() <= most_lines, "{input}");
    }
}

#[test]
fn a_failing_input_is_shrunk_within_the_rules() {
    if has("python3") {
        let report =
            check_with("a.py", printing("say(min(answer, 29))"), &["--problem", "trail", "--json"])
                .json();
        // Three cells hold at most 27 coins, so it cannot do with fewer than four.
        let input = report["counterexample"]["input"].as_str().unwrap();
        let cells: usize = input.lines().skip(2).map(str::len).sum();
        assert!(input.starts_with("1\n") && (4..=6).contains(&cells), "{input}");
    }
}

#[test]
fn solve_answers_an_input_of_any_of_our_problems() {
    let shown = [
        ("sprinklers", "3 4\r\n.S.#\r\n###S\r\n..#.\r\n"),
        ("setlist", "  3 3\n\n0 -3 2\n2 0 -2\n8 -5 0"),
        ("trail", "2\n2 2\n1#\n#1\n2 2\n15\n21\n"),
    ]
    .map(|(name, input)| {
        yut_reading(&format!("solve --problem {name} --show"), input.as_bytes()).stdout
    });
    insta::assert_snapshot!("solve-problem", shown.join("\n"));
    let refused = yut_reading("solve --problem setlist", b"9 2\n");
    assert!(refused.code == 2 && refused.stderr.contains("N <= 8"), "{refused:?}");
}
