//! `yut check` on a learner's own problem. Here that is adding up a line of numbers.

use std::fs;

use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::learner::{Folder, assert_report};
use crate::support::{Output, has};

const RIGHT: &str = "print(sum(map(int, input().split())))";
/// It leaves out all but the first two numbers.
const WRONG: &str = "print(sum(map(int, input().split()[:2])))";
/// As many numbers as the size, each the seed, and no final newline.
const GENERATOR: &str = "import sys\nprint(' '.join([sys.argv[1]] * int(sys.argv[2])), end='')";
const COMPARE: &str = "mine.py --against right.py --inputs gen.py";

impl Folder {
    /// `files` are written over the usual three.
    fn with(files: &[(&str, &str)]) -> Option<Folder> {
        let usual = [("mine.py", WRONG), ("right.py", RIGHT), ("gen.py", GENERATOR)];
        Folder::of(&[&usual, files].concat())
    }

    fn check(&self, args: &str) -> Output {
        self.yut(&format!("check {args}"))
    }
}

#[test]
fn a_failing_input_is_shown_with_its_seed_and_can_be_saved_and_run_again() {
    let Some(folder) = Folder::with(&[]) else { return };
    // Of five inputs, the third is the first with three numbers.
    let report = folder.check(&format!("{COMPARE} --count 5 --save kept --json")).json();
    assert_report(&report, "wrong-answer", &[], "gen.py, with seed 3 and size 3");
    let failure = serde_json::json!({ "input": "3 3 3\n", "expected": "9", "actual": "6" });
    assert_eq!(report["counterexample"], failure);
    assert_eq!(
        [folder.read("kept/failing-1.in"), folder.read("kept/failing-1.out")],
        ["3 3 3\n", "9\n"]
    );

    let again = folder.check("mine.py --tests kept --save kept --json");
    assert_eq!((again.code, &again.json()["counterexample"]), (1, &failure));
    assert_eq!(fs::read_dir(folder.0.path().join("kept")).unwrap().count(), 2);
    assert_report(
        &folder.check("right.py --tests kept --json").json(),
        "accepted",
        &[],
        "stored answers on 1 test.",
    );
}

#[test]
fn an_input_that_would_be_read_back_otherwise_is_saved_once() {
    let Some(folder) = Folder::with(&[("gen.py", "print('1 2 3\\r4')")]) else { return };
    folder.check(&format!("{COMPARE} --save kept"));
    assert_eq!(fs::read_dir(folder.0.path().join("kept")).unwrap().count(), 2);
}

#[test]
fn the_search_goes_on_after_a_failure_and_keeps_the_shortest() {
    let shrinking = "import sys\nprint(*[1] * max(3, 9 - 3 * int(sys.argv[1])))";
    let Some(folder) = Folder::with(&[("gen.py", shrinking)]) else { return };
    let report = folder.check(&format!("{COMPARE} --json")).json();
    assert_eq!(report["counterexample"]["input"], "1 1 1\n");
}

#[rstest]
#[case::one_input("print(1, 2)", "printed the same input every time")]
#[case::one_answer(
    "import sys\nprint(sys.argv[1], '-' + sys.argv[1])",
    "the same answer to all 10"
)]
#[case::ignores_its_arguments(
    "import random\nprint(random.randrange(10**9))",
    "right.py on 10 generated"
)]
fn an_accepted_program_is_told_how_little_that_means(#[case] generator: &str, #[case] note: &str) {
    let Some(folder) = Folder::with(&[("gen.py", generator)]) else { return };
    let report = folder.check(&format!("{COMPARE} --count 10 --json")).json();
    assert_report(&report, "accepted", &[], note);
    assert_eq!(report["runs"], 10);
}

#[rstest]
#[case("gen.py", "def (", &["the generator gen.py does not compile", "SyntaxError"])]
#[case("gen.py", "1 / 0", &["gen.py crashed with seed 1 and size 1", "ZeroDivisionError"])]
#[case("gen.py", "pass", &["gen.py printed nothing"])]
#[case("right.py", "def (", &["the right program right.py does not compile"])]
#[case("right.py", "print(1 // (2 - len(input().split())))", &["right.py crashed", "gen.py 2 2", "| 2 2"])]
#[case("right.py", "while True: pass", &["right.py was stopped after 1 s", "| 1"])]
fn a_helper_that_fails_is_named_and_is_no_verdict(
    #[case] name: &str,
    #[case] text: &str,
    #[case] said: &[&str],
) {
    let Some(folder) = Folder::with(&[(name, text)]) else { return };
    let output = folder.check(&format!("{COMPARE} --count 5 --time-limit 1"));
    assert_eq!((output.code, &*output.stdout), (2, ""));
    let error = output.stderr.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(said.iter().all(|words| error.contains(words)), "{error}");
}

#[rstest]
#[case::float("print(min(1e9, 2e9))", "wrong-answer", "`1e9` and `inf` are floats")]
#[case::debug_print("print([0]); print(sum(map(int, input().split())))", "extra-output", "[0]")]
#[case::crash("[][0]", "runtime-error", "IndexError")]
#[case::endless("while True: pass", "time-limit", "stopped after 1 s")]
fn the_notes_of_yut_carry_over(#[case] mine: &str, #[case] verdict: &str, #[case] note: &str) {
    let Some(folder) = Folder::with(&[("mine.py", mine)]) else { return };
    let report = folder.check(&format!("{COMPARE} --count 3 --time-limit 1 --json")).json();
    assert_report(&report, verdict, &[], note);
}

#[test]
fn a_right_program_that_prints_nothing_for_one_input_is_pointed_out() {
    let Some(folder) = Folder::with(&[("right.py", "if len(input()) > 1: print(0)")]) else {
        return;
    };
    let report = folder.check(&format!("{COMPARE} --json")).json();
    assert_report(&report, "wrong-answer", &[], "right.py printed nothing");
}

#[test]
fn a_long_output_is_cut_on_the_screen_and_not_in_the_file() {
    let list = "for i in range(5000): print(i, 'x' * 200, i)";
    let mine = list.replace("200, i", "200, i + (i == 2500)");
    let Some(folder) = Folder::with(&[("right.py", list), ("mine.py", &mine)]) else { return };
    let screen = folder.check(&format!("{COMPARE} --save kept")).stdout;
    assert!(
        screen.contains("first differ on line 2,501") && screen.contains("xx 2501"),
        "{screen}"
    );
    assert!(screen.contains("5,000 lines in all") && screen.len() < 10_000, "{screen}");
    assert_eq!(folder.read("kept/failing-1.out").lines().count(), 5000);
}

#[test]
fn tests_are_read_as_people_have_them() {
    let Some(folder) = Folder::with(&[
        (
            "mine.py",
            "import sys\nprint(sum(int(word) for line in sys.stdin for word in line.split(' ')))",
        ),
        ("t/sample-1.in", "1 2  \r\n\r\n\r\n"),
        ("t/sample-1.out", "\u{feff}3 \r\n\r\n"),
        ("t/secret/1.in", "4"),
        ("t/secret/1.ans", "4"),
        ("t/input.txt", "5 5\n"),
        ("t/swea/sample_input.txt", "6\n"),
        ("t/swea/output.txt", "6\n"),
        ("t/input/input00.txt", "1\n"),
        ("t/output/output00.txt", "1\n"),
        ("t/a.in.1", "2\n"),
        ("t/a.out.1", "2\n"),
        ("t/05.a", "3\n"),
        ("t/lonely.in", "7\n"),
        ("t/stray.ans", "8\n"),
    ]) else {
        return;
    };
    let utf16 = "\u{feff}10\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    folder.write("t/output.txt", &Vec::from_iter(utf16));
    let report = folder.check("mine.py --tests t --json").json();
    for note in ["on 6 tests.", "05.a", "lonely.in", "stray.ans"] {
        assert_report(&report, "accepted", &[], note);
    }
    let report = folder.check(&format!("{COMPARE} --tests t --count 2 --json")).json();
    assert_report(&report, "accepted", &[], "on 7 tests and 2 generated inputs");

    folder.write("t/secret/1.ans", b"5");
    let disputed = folder.check("mine.py --tests t --against right.py");
    assert!(
        disputed.code == 2 && disputed.stderr.contains("right.py does not give the answer"),
        "{disputed:?}"
    );
}

#[test]
fn blanks_that_a_program_needs_are_kept() {
    let files = [
        ("mine.py", "print(len(input() + input()))"),
        ("t/1.in", "0\n\n"),
        ("t/1.out", "1\n"),
        ("t/2.in", "a\nb \n"),
        ("t/2.out", "3\n"),
    ];
    let Some(folder) = Folder::with(&files) else { return };
    assert_eq!(folder.check("mine.py --tests t").code, 0);
}

#[test]
fn our_solver_can_stand_in_and_refuses_what_its_statement_forbids() {
    let files =
        [("gen.py", "print('2 2\\n0 -3\\n-1 0')"), ("mine.py", "print(0)"), ("t/a.in", "2 3\n")];
    let Some(folder) = Folder::with(&files) else { return };
    let report = folder.check("mine.py --problem setlist --inputs gen.py --json").json();
    assert_report(&report, "wrong-answer", &[], "songs 2, 1");
    assert_eq!(report["counterexample"]["expected"], "-1");
    for args in ["--problem setlist --tests t", "--problem yut --inputs gen.py"] {
        let output = folder.check(&format!("mine.py {args}"));
        assert!(
            output.code == 2 && output.stderr.contains("is not a valid input for"),
            "{output:?}"
        );
    }
}

#[test]
fn a_folders_table_leaves_out_the_two_helpers() {
    let Some(folder) = Folder::with(&[("other.py", RIGHT)]) else { return };
    let table = folder.check(". --against right.py --inputs gen.py --count 5").stdout;
    assert!(table.contains("wrong-answer   3 3 3") && table.contains("1 of 2 accepted"), "{table}");
}

#[rstest]
#[case("--against right.py", "--against needs inputs")]
#[case("--inputs gen.py", "--inputs needs right answers")]
#[case("--tests .", "holds no test")]
#[case("--tests gen.py", "takes a folder")]
#[case("--tests . --thorough", "needs --inputs")]
#[case("--against nowhere.py --inputs gen.py", "cannot read nowhere.py")]
#[case("--against right.py --inputs gen.py --count 0", "from 1 to")]
#[case("--save gen.py", "takes a folder")]
fn flags_that_cannot_work_are_refused(#[case] flags: &str, #[case] error: &str) {
    let Some(folder) = Folder::with(&[]) else { return };
    let output = folder.check(&format!("mine.py {flags}"));
    assert!(output.code == 2 && output.stderr.contains(error), "{output:?}");
}

#[test]
fn a_program_for_another_problem_is_told_that_yut_was_assumed() {
    let Some(folder) = Folder::with(&[("mine.py", "print(int(input()))")]) else { return };
    let report = folder.check("mine.py").stdout;
    let flags = ["Yut was assumed", "--against", "--inputs", "--tests", "--problem"];
    assert!(flags.iter().all(|words| report.contains(words)), "{report}");
    assert!(!folder.check("mine.py --problem yut").stdout.contains("assumed"));
    let crashing = crate::learner::program("tally.py", &[("dfs(0)", "dfs(None)")]);
    folder.write("mine.py", crashing.as_bytes());
    assert!(!folder.check("mine.py").stdout.contains("assumed"));
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_the_three_programs_may_be_in_any_language_and_a_bad_index_is_found() {
    let generator = "class Gen { public static void main(String[] a) { System.out.println(\"7 \".repeat(Integer.parseInt(a[1]))); } }";
    let mine = "#include <cstdio>\nint a[2];\nint main() { int n = 0, x, sum = 0;\nwhile (scanf(\"%d\", &x) == 1) { a[n] = x; sum += n++ < 2 ? x : 0; }\nprintf(\"%d\", sum + a[0] - 7); }";
    let Some(folder) = Folder::with(&[("Gen.java", generator), ("mine.cpp", mine)]) else { return };
    if has("g++") && has("javac") {
        let report =
            folder.check("mine.cpp --against right.py --inputs Gen.java --count 5 --json").json();
        assert_report(&report, "wrong-answer", &[], "mine.cpp:4 failed a sanitizer's check");
    }
}
