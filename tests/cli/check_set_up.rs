//! No verdict comes from the way that a check was set up.

use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::learner::{Folder, assert_report};
use crate::support::{Output, tool};

#[track_caller]
fn assert_not_judged(output: Output, cause: &str) {
    let error = output.stderr.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(error.contains(cause) && !output.stdout.contains("accepted"), "{output:?}");
    assert_eq!(output.code, 2);
}

#[rstest]
#[case::one_that_is_still_to_come("open('t/9.out', 'w').write('1')", "9.out changed")]
#[case::one_that_was_read("open('t/1.in', 'w').write('2')", "1.in changed")]
#[case::deleted("import shutil; shutil.rmtree('t', ignore_errors=True)", "changed during")]
fn a_test_that_changes_is_no_verdict(#[case] harm: &str, #[case] cause: &str) {
    let Some(folder) = Folder::of(&[("a.py", &format!("{harm}\nprint(1)"))]) else { return };
    for number in 1..=9 {
        folder.write(&format!("t/{number}.in"), b"1");
        folder.write(&format!("t/{number}.out"), if number == 9 { b"9" } else { b"1" });
    }
    assert_not_judged(folder.yut(&format!("check --tests t -- {} a.py", tool("python3"))), cause);
}

#[rstest]
#[case::generator(
    "check a.py --against right.py --inputs gen.py --count 5",
    "right.py:1 opens a file"
)]
#[case::inputs("check a.py --against right.py --tests inputs", "printed nothing on every input")]
#[case::stored("check a.py --tests empty", "every stored answer is empty")]
#[case::both("check a.py --against right.py --tests empty", "printed nothing on every input")]
#[case::table("check a.py b.py --against right.py --tests inputs", "printed nothing on every")]
#[case::fix("fix b.py --against right.py --inputs gen.py --count 5", "printed nothing on every")]
#[case::fix_stored("fix b.py --tests empty", "every stored answer is empty")]
fn answers_that_are_all_empty_judge_nobody(#[case] command: &str, #[case] cause: &str) {
    let Some(folder) = Folder::of(&[
        ("right.py", "open('output.txt', 'w').write(input())"),
        ("a.py", "open('output.txt', 'w').write('wrong')"),
        ("b.py", "print(input())"),
        ("gen.py", "import sys; print(sys.argv[1])"),
        ("inputs/1.in", "1"),
        ("empty/1.in", "1"),
        ("empty/1.out", "\r\n"),
    ]) else {
        return;
    };
    assert_not_judged(folder.yut(command), cause);
}

#[rstest]
fn a_file_that_was_never_saved_is_called_empty(#[values("check", "trace", "fix")] command: &str) {
    let Some(folder) = Folder::of(&[("a.py", "\r\n")]) else { return };
    assert_not_judged(folder.yut(&format!("{command} a.py")), "a.py is empty");
}

#[test]
fn some_answers_may_be_empty() {
    let files =
        [("right.py", "if input() == '5': print(1)"), ("gen.py", "import sys; print(sys.argv[1])")];
    let Some(folder) = Folder::of(&files) else { return };
    assert_eq!(folder.yut("check right.py --against right.py --inputs gen.py --count 5").code, 0);
}

const IN_SET_ORDER: &str = "word = input()\nfor name in {'even', 'odd'}: print(name, word)";

fn with_sets(mine: &str, right: &str) -> Option<Folder> {
    Folder::of(&[("a.py", mine), ("right.py", right), ("gen.py", "import sys; print(sys.argv[1])")])
}

/// Any one seed would be lucky for one of the two orders.
#[rstest]
fn a_program_that_depends_on_the_order_of_a_set_is_caught_and_told(
    #[values("'even', 'odd'", "'odd', 'even'")] order: &str,
    #[values("--inputs gen.py", "--inputs gen.py --count 1")] inputs: &str,
) {
    let right = IN_SET_ORDER.replace("{'even', 'odd'}", order);
    let Some(folder) = with_sets(IN_SET_ORDER, &right) else { return };
    let report = folder.yut(&format!("check a.py --against right.py {inputs} --json")).json();
    assert_report(&report, "wrong-answer", &[], "With another order, it is right on this input");
}

#[rstest]
fn a_host_has_the_same_seeds(#[values("'even', 'odd'", "'odd', 'even'")] order: &str) {
    let right = IN_SET_ORDER.replace("{'even', 'odd'}", order);
    let Some(folder) = with_sets(IN_SET_ORDER, &right) else { return };
    let report = folder.yut("fix a.py --against right.py --inputs gen.py --count 40 --json").json();
    assert_eq!((report["verdict"].as_str(), report["fix"].is_null()), (Some("wrong-answer"), true));
}

#[rstest]
#[case::no_order("print(len({input(), 'a'}))")]
#[case::chance("import random\nprint(len({'a'}), random.random())")]
fn a_set_is_not_blamed_for_another_fault(#[case] mine: &str) {
    let Some(folder) = with_sets(mine, "print(0)") else { return };
    let report = folder.yut("check a.py --against right.py --inputs gen.py --json").json();
    assert_report(&report, "wrong-answer", &[], "");
    assert!(!report["notes"].to_string().contains("set"), "{report}");
}

#[rstest]
fn a_right_program_that_depends_on_the_order_of_a_set_judges_nobody(
    #[values("check", "fix")] command: &str,
) {
    let Some(folder) = with_sets(IN_SET_ORDER, IN_SET_ORDER) else { return };
    let output =
        folder.yut(&format!("{command} a.py --against right.py --inputs gen.py --count 40"));
    assert_not_judged(output, "right.py gives different outputs for one input");
}
