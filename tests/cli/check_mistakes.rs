//! `yut check` on programs written differently from the attempts.

use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::learner::{assert_report, check, check_with, program};
use crate::support::has;

const BLOCKED: &str = "if (next != GOAL && crowd[next] > 0) continue;";
const RETURNS: (&str, &str) = (BLOCKED, "if (next != GOAL && crowd[next] > 0) return;");
const NO_FINISHED_CHECK: (&str, &str) = ("if (now == GOAL) continue;", "");

#[test]
fn the_report_on_an_early_return() {
    if has("g++") {
        let output = check_with("main.cpp", program("move_table.cpp", &[RETURNS]), &[]);
        assert_eq!(output.code, 1);
        insta::assert_snapshot!("early-return-report", output.stdout);
    }
}

#[rstest]
#[case::right(&[], "accepted", &[], "no proof")]
#[case::rare(&[NO_FINISHED_CHECK], "wrong-answer", &["finished-piece-plays"], "passes the samples")]
#[case::combined(&[RETURNS, ("next != GOAL && ", "")], "wrong-answer", &["early-return", "finish-collision"], "gives the same answer")]
#[case::hidden(&[NO_FINISHED_CHECK, (BLOCKED, "if (next != GOAL && crowd[next] > 0) { go(depth + 1, sum); continue; }")], "wrong-answer", &["blocked-skips-roll"], "")]
#[case::score(&[("{27, 32,", "{29, 32,")], "wrong-answer", &["score-typo"], "27 scores 29")]
#[case::landing(&[("{13, 23, 24, 25,", "{13, 23, 24, 26,")], "wrong-answer", &["move-typo"], "at 13 with roll 3")]
#[case::unchecked(&[("next != GOAL &&", "next != GOAL && next != 5 &&")], "wrong-answer", &["unchecked-square"], "at 10")]
#[case::confused(&[("crowd[next] > 0", "crowd[next] + (next == 8 ? crowd[23] : next == 23 ? crowd[8] : 0) > 0")], "wrong-answer", &["confused-squares"], "outer 16 and inner 16")]
#[case::two_pieces(&[("i < 4", "i < 2")], "wrong-answer", &[], "")]
#[case::two_typos(&[("{27, 32,", "{29, 32,"), ("{13, 23,", "{14, 23,")], "wrong-answer", &[], "")]
#[case::two_blues(&[("next != GOAL &&", "next != GOAL && next != 5 && next != 10 &&")], "wrong-answer", &[], "")]
#[ignore = "slow: CI runs it"]
fn slow_cpp(
    #[case] edits: &[(&str, &str)],
    #[case] verdict: &str,
    #[case] mistakes: &[&str],
    #[case] note: &str,
) {
    if has("g++") {
        assert_report(
            &check("main.cpp", program("move_table.cpp", edits)),
            verdict,
            mistakes,
            note,
        );
    }
}

#[rstest]
#[case::right(&[], "accepted", &[], "")]
#[case::crash(&[("new != GOAL and ", ""), ("print(play(0, ((0, 0),) * 4))", "print(max(t for t in [play(0, ((0, 0),) * 4)] if t > 0))")], "runtime-error", &["finish-collision"], "ValueError")]
#[case::combined(&[("AFTER = [5", "AFTER = [6"), ("horses:\n            continue", "horses:\n            break")], "wrong-answer", &["early-return", "skipped-forty"], "")]
#[case::debug_prints(&[("dice = ", "print('debug')\ndice = "), ("horse == GOAL or ", ""), ("in horses[:i]", "in horses[:i] and horse != GOAL")], "wrong-answer", &["finished-piece-plays"], "prints more")]
#[case::nine_rolls(&[("depth == 10", "depth == 9")], "wrong-answer", &[], "")]
#[ignore = "slow: CI runs it"]
fn slow_python(
    #[case] edits: &[(&str, &str)],
    #[case] verdict: &str,
    #[case] mistakes: &[&str],
    #[case] note: &str,
) {
    if has("python3") {
        assert_report(&check("풀이.py", program("pairs.py", edits)), verdict, mistakes, note);
    }
}

#[rstest]
#[case::own_tails(&[("chain(centre, 22, 24)", "chain(goal, 22, 24, 25, 30, 35, 40)"), ("chain(centre, 13, 16, 19)", "chain(goal, 13, 16, 19, 25, 30, 35, 40)"), ("chain(centre, 28, 27, 26)", "chain(goal, 28, 27, 26, 25, 30, 35, 40)")], &["unshared-tail"], "")]
#[case::own_forty(&[("start = forty", "start = chain(goal, 40)")], &["unshared-tail"], "own 40")]
#[case::combined(&[("now.busy = false;", ""), ("now.busy = true;", ""), ("start = forty", "start = goal")], &["skipped-forty", "stale-occupied"], "")]
#[case::unknown(&[("now.busy = true;", "")], &[], "")]
#[ignore = "slow: CI runs it"]
fn slow_java(#[case] edits: &[(&str, &str)], #[case] mistakes: &[&str], #[case] note: &str) {
    if has("javac") {
        assert_report(
            &check("Main.java", program("linked_nodes.java", edits)),
            "wrong-answer",
            mistakes,
            note,
        );
    }
}

#[test]
fn a_command_is_judged_and_the_report_repeats() {
    let judge = |name| {
        let yut = env!("CARGO_BIN_EXE_yut");
        let mut command = crate::support::yut_command();
        crate::support::run(
            command.args(["check", "--json", "--", yut, "solve", "--with", name]),
            b"",
        )
        .json()
    };
    assert_report(&judge("correct"), "accepted", &[], "no proof");
    let report = judge("finish-collision");
    assert_report(&report, "runtime-error", &["finish-collision"], "");
    let failure = serde_json::json!({"rolls": [5, 5, 5, 5, 5, 5, 5, 5, 5, 5], "expected": 130, "actual": null});
    assert_eq!(report["counterexample"], failure);
    assert_eq!(judge("finish-collision"), report);
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_thorough_finds_a_fault_that_the_chosen_games_miss() {
    if has("g++") {
        // The 22 after 20 may not go 2 while another piece stands on 6.
        let refusal = format!("{BLOCKED} if (now == 28 && dice[depth] == 2 && crowd[3]) continue;");
        let thorough =
            |source: &str| check_with("a.cpp", source, &["--thorough", "--quick", "--json"]).json();
        let source = program("move_table.cpp", &[(BLOCKED, &refusal)]);
        assert_eq!(check("main.cpp", &source)["verdict"], "accepted");
        assert_eq!(thorough(&source)["verdict"], "wrong-answer");
        assert_report(
            &thorough(&program("move_table.cpp", &[])),
            "accepted",
            &[],
            "one other piece",
        );
    }
}
