//! Right answers that are not the expected text, and inputs from every source.

use std::fs;

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::json;

use crate::learner::{Folder, assert_report, program};
use crate::support::{Output, run, yut_command};

const COUNT_UP: &str = "for i in range(int(input())): print('Item', i)";
const COUNT_DOWN: &str = "for i in reversed(range(int(input()))): print('Item', i)";
const SIZES: &str = "import sys\nprint(sys.argv[2])";
const COMPARE: &str = "mine.py --against right.py --inputs gen.py --count 10";

fn counting(mine: &str) -> Option<Folder> {
    Folder::of(&[("mine.py", mine), ("right.py", COUNT_UP), ("gen.py", SIZES)])
}

impl Folder {
    /// `case` is the input and the expected output, which may hold spaces.
    fn on_a_case(&self, args: &str, [input, expected]: [&str; 2]) -> Output {
        let mut yut = yut_command();
        yut.args(args.split(' ')).args(["--case", input, "--expect", expected]);
        run(yut.current_dir(&self.0), b"")
    }
}

fn unwrapped(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[rstest]
#[case::order(COUNT_DOWN, "add --any-order")]
#[case::order_after_a_debug_print(&COUNT_DOWN.replace("int(input())", "n").replace("for ", "n = int(input())\nif n == 1: print([n])\nfor "), "add --any-order")]
#[case::letter_case(&COUNT_UP.replace("Item", "ITEM"), "letter case")]
fn a_variation_is_named_and_is_not_fixed(#[case] mine: &str, #[case] said: &str) {
    let Some(folder) = counting(mine) else { return };
    assert_report(
        &folder.yut(&format!("check {COMPARE} --json")).json(),
        "wrong-answer",
        &[],
        said,
    );
    let fixed = folder.yut(&format!("fix {COMPARE} --json"));
    assert_eq!(
        (fixed.code, &fixed.json()["tried"], &fixed.json()["fix"]),
        (1, &json!(0), &json!(null))
    );
    assert!(unwrapped(&folder.yut(&format!("fix {COMPARE}")).stdout).contains(said));
}

#[test]
fn a_real_failure_counts_before_another_order() {
    let Some(folder) = counting(&COUNT_DOWN.replace("', i)", "', i % 4)")) else { return };
    let report = folder.yut(&format!("check {COMPARE} --json")).json();
    assert_report(&report, "wrong-answer", &[], "On another input, only the order");
    assert_eq!(report["counterexample"]["input"], "5\n");
}

#[test]
fn any_order_accepts_another_order_and_counts_repeats() {
    let Some(folder) = counting(COUNT_DOWN) else { return };
    let check = || folder.yut(&format!("check {COMPARE} --any-order --json")).json();
    assert_eq!(check()["verdict"], "accepted");
    folder.write("mine.py", COUNT_DOWN.replace("', i)", "', i % 4)").as_bytes());
    assert_report(&check(), "wrong-answer", &[], r#"missing  \"Item 4\"\nextra    \"Item 0\""#);
    folder.write("mine.py", COUNT_DOWN.replace("range(", "range(1, ").as_bytes());
    folder.write("gen.py", b"import sys\nprint(sys.argv[1])");
    let fixed = folder.yut(&format!("fix {COMPARE} --any-order --json")).json();
    assert!(fixed["fix"]["diff"].as_str().unwrap().contains("range(0, "), "{fixed}");
}

#[test]
fn a_right_program_may_go_through_a_set_if_any_order_will_do() {
    let Some(folder) = counting("print('Item', 0)") else { return };
    folder.write("right.py", b"for i in set(map(str, range(int(input())))): print('Item', i)");
    assert_eq!(folder.yut(&format!("check {COMPARE} --any-order")).code, 1);
}

#[test]
fn the_checker_of_the_docs_accepts_another_answer_and_rejects_a_wrong_one() {
    let checker = fs::read_to_string("docs/examples/checker.py").unwrap();
    let Some(folder) = Folder::of(&[("c.py", &checker), ("mine.py", "print('baab')")]) else {
        return;
    };
    let check = |flags: &str| {
        folder.on_a_case(&format!("check mine.py --json{flags}"), ["aabb", "abba"]).json()
    };
    assert_report(&check(""), "wrong-answer", &[], "--checker");
    assert_eq!(check(" --checker c.py")["verdict"], "accepted");
    folder.write("mine.py", b"print('abab')");
    assert_report(&check(" --checker c.py"), "wrong-answer", &[], "not a palindrome");
}

#[rstest]
#[case::code_2("print('bad form'); exit(2)", 1, "bad form")]
#[case::rejects_everything("exit(1)", 1, "rejects the expected output too")]
#[case::cannot_read_the_output("import sys; int(open(sys.argv[2]).read())", 1, "ValueError")]
#[case::code_3("exit(3)", 2, "the checker c.py crashed")]
#[case::a_typo("prnt(1)", 2, "NameError")]
#[case::endless("while True: pass", 2, "the checker c.py was stopped")]
fn a_checker_rejects_or_is_at_fault(#[case] checker: &str, #[case] code: i32, #[case] said: &str) {
    let Some(folder) = Folder::of(&[("c.py", checker), ("mine.py", "print('x')")]) else { return };
    let output = folder.yut("check mine.py --case 1 --expect 2 --checker c.py --time-limit 2");
    assert!(
        output.code == code
            && unwrapped(&format!("{}{}", output.stdout, output.stderr)).contains(said),
        "{output:?}"
    );
}

#[test]
fn yut_fix_goes_by_the_checker() {
    let is_larger = "import sys\ngiven, output, _ = (int(open(path).read()) for path in sys.argv[1:])\nsys.exit(int(output <= given))";
    let Some(folder) = Folder::of(&[
        ("c.py", is_larger),
        ("gen.py", "import sys\nprint(sys.argv[1])"),
        ("right.py", "print(int(input()) + 100)"),
        ("mine.py", "n = int(input())\nprint(n - 7)"),
    ]) else {
        return;
    };
    let fixed = folder.yut(&format!("fix {COMPARE} --checker c.py --json")).json();
    assert!(fixed["fix"]["diff"].as_str().unwrap().contains("n + 7"), "{fixed}");
}

#[rstest]
#[case::negative(["-3 1", "-2"], "accepted", "agreed with --expect")]
#[case::typed_line_breaks([r"1\n2", "3"], "accepted", "1 test")]
#[case::wrong(["1\n2\n", "4"], "wrong-answer", "from --case")]
#[case::rounded(["0.1 0.2", "0.300000"], "accepted", "within 1e-6")]
#[case::not_near(["0.1 0.2", "0.30001"], "wrong-answer", "within 1e-6")]
fn one_case_needs_no_file(#[case] case: [&str; 2], #[case] verdict: &str, #[case] note: &str) {
    let Some(folder) = Folder::of(&[("mine.py", "print(sum(map(eval, open(0).read().split())))")])
    else {
        return;
    };
    assert_report(&folder.on_a_case("check mine.py --json", case).json(), verdict, &[], note);
}

#[test]
fn one_case_is_enough_for_a_candidate() {
    let mine = fs::read_to_string("docs/examples/subsets/mine.py").unwrap();
    let Some(folder) = Folder::of(&[("mine.py", &mine)]) else { return };
    let fix = &folder.on_a_case("fix mine.py --json", ["8 9 8", "1"]).json()["fix"];
    assert_eq!((&fix["mistake"], &fix["confirmed"]), (&json!("early-return"), &json!(false)));
}

const PROB: &str = r#"{"name":"A","tests":[{"id":1,"input":"2\r\n","output":"2\r\n"},{"id":2,"input":"3","output":""}]}"#;

#[rstest]
#[case::polygon(&[("t/01", "1"), ("t/01.a", "1"), ("t/02", "2"), ("t/02.a", "2")], 2)]
#[case::folders(&[("t/input/01", "1"), ("t/output/01", "1")], 1)]
#[case::sol(&[("t/a.in", "1"), ("t/a.sol", "1")], 1)]
#[case::usaco(&[("t/I.1", "1"), ("t/O.1", "1"), ("t/I.10", "2"), ("t/O.10", "2")], 2)]
#[case::kattis(&[("t/secret/a.in", "1"), ("t/secret/a.ans", "1"), ("t/invalid_input/b.in", "x"), ("t/invalid_answer/c.in", "1"), ("t/invalid_answer/c.ans", "x")], 1)]
#[case::cph(&[("t/.cph/.mine.py_0a.prob", PROB), ("t/.cph/.other.py_1b.prob", "{}")], 1)]
#[case::cph_of_another_program(&[("t/.cph/.other.py_1b.prob", PROB), ("t/1.in", "1"), ("t/1.out", "1")], 1)]
fn the_tests_of_other_tools_are_read(#[case] files: &[(&str, &str)], #[case] count: usize) {
    let Some(folder) = Folder::of(&[files, &[("mine.py", "print(int(input()))")]].concat()) else {
        return;
    };
    #[cfg(unix)]
    for (target, link) in [("nowhere", "t/broken.in"), (".", "t/circle")] {
        std::os::unix::fs::symlink(target, folder.0.path().join(link)).unwrap();
    }
    let report = folder.yut("check mine.py --tests t --json").json();
    assert_eq!((&report["verdict"], &report["runs"]), (&json!("accepted"), &json!(count)));
}

#[rstest]
#[case("--tests .", "may be for different problems")]
#[case("--tests b.prob", "is not as CPH writes it")]
#[case("--case 1", "--case needs its answer")]
#[case("--expect 1", "--case")]
#[case("--any-order", "--any-order needs inputs")]
#[case("--problem trail --any-order", "cannot be used with")]
#[case("--case 1 --expect 1 --checker nowhere", "no such program")]
fn what_cannot_work_is_refused(#[case] flags: &str, #[case] error: &str) {
    let Some(folder) = Folder::of(&[("mine.py", "print(1)"), ("a.prob", PROB), ("b.prob", "1")])
    else {
        return;
    };
    let output = folder.yut(&format!("check mine.py {flags}"));
    assert!(output.code == 2 && output.stderr.contains(error), "{output:?}");
}

#[test]
fn a_late_test_case_is_on_the_screen_with_its_input() {
    let mine =
        "for case in range(int(input())):\n    n = int(input())\n    print(input(), n + (n == 23))";
    let input = String::from_iter((1..=50).map(|case| format!("{case}\nin{case}\n")));
    let answer = String::from_iter((1..=50).map(|case| format!("in{case} {case}\n")));
    let Some(folder) = Folder::of(&[("mine.py", mine)]) else { return };
    let screen = folder.on_a_case("check mine.py", [&format!("50\n{input}"), &answer]).stdout;
    insta::assert_snapshot!("case-23-of-50", screen);
}

#[rstest]
#[case::accepted("print(len(input()))", "check")]
#[case::too_large("import time\nn = len(input())\ntime.sleep(9 * (n > 8))\nprint(n)", "check")]
#[case::in_a_fix("print(len(input()))", "fix")]
fn a_generator_that_takes_its_seed_for_a_size_is_pointed_out(
    #[case] right: &str,
    #[case] command: &str,
) {
    let generator = "import sys\nprint('x' * int(sys.argv[1]))";
    let files = [("gen.py", generator), ("right.py", right), ("mine.py", "print(len(input()))")];
    let Some(folder) = Folder::of(&files) else { return };
    let output = folder.yut(&format!("{command} {COMPARE} --time-limit 2"));
    let said = unwrapped(&(output.stdout + &output.stderr));
    assert!(said.contains("gen.py seems to take its first argument for a size"), "{said}");
}

#[rstest]
#[case::reads("input(); print(-1)", false)]
#[case::reads_by_name("open('/dev/stdin').read(); print(-1)", false)]
#[case::does_not("print(-1)", true)]
fn only_a_program_that_left_its_input_unread_is_asked_about_it(
    #[case] mine: &str,
    #[case] is_asked: bool,
) {
    let falling = "import sys\nprint(10 ** (20 - min(19, int(sys.argv[1]))) + int(sys.argv[1]))";
    let files = [("mine.py", mine), ("right.py", "print(int(input()) % 100)"), ("gen.py", falling)];
    let Some(folder) = Folder::of(&files) else { return };
    let report = folder.yut(&format!("check {COMPARE} --json")).json();
    assert_report(&report, "wrong-answer", &[], "It printed -1 for all");
    assert_eq!(report["notes"].to_string().contains("standard input"), is_asked, "{report}");
}

#[test]
fn a_learners_input_is_shrunk_if_the_problem_can_do_that() {
    let mine = program(
        "../exercises/python/trail_marks.py",
        &[("print(", "(lambda n: print(min(n, 9)))(")],
    );
    let generator = r"print('1\n3 3\n999\n999\n999')";
    let Some(folder) = Folder::of(&[("mine.py", &mine), ("gen.py", generator)]) else { return };
    let report = folder.yut("check mine.py --problem trail --inputs gen.py --json").json();
    assert_report(&report, "wrong-answer", &[], "a simpler form of");
    // One cell holds at most 9 coins.
    let input = report["counterexample"]["input"].as_str().unwrap();
    assert_eq!(input.lines().skip(2).map(str::len).sum::<usize>(), 2, "{input}");
}

#[test]
fn a_learners_game_gets_its_wrong_step() {
    let mine = program(
        "tally.py",
        &[("x in pos:\n            continue", "x in pos:\n            return")],
    );
    let generator = "print('1 1 5 3 5 5 3 3 3 3')";
    let Some(folder) = Folder::of(&[("mine.py", &mine), ("gen.py", generator)]) else { return };
    let report = folder.yut("check mine.py --problem yut --inputs gen.py --quick --json").json();
    assert_eq!(report["counterexample"]["input"], "1 1 5 3 5 5 3 3 3 3\n");
    assert_eq!(report["step"]["kind"], "missed-move");
}

#[cfg(target_os = "linux")]
#[test]
fn the_time_limit_of_yut_is_not_held_against_another_problem() {
    let busy = "import time\nwhile time.process_time() < 2.2: pass\nprint(190)";
    let Some(folder) =
        Folder::of(&[("busy.py", busy), ("t/1.in", "1 2 3 4 1 2 3 4 1 2"), ("t/1.out", "190")])
    else {
        return;
    };
    let is_slow = |flags| {
        let report =
            folder.yut(&format!("check --json --tests t{flags} -- python3 busy.py")).json();
        report["notes"].to_string().contains("too slow")
    };
    assert_eq!(["", " --problem yut"].map(is_slow), [false, true]);
}

#[rstest]
#[case::refuses_a_high_one(
    "import sys\nassert int(sys.argv[1]) <= 100\nprint('x' * int(sys.argv[1]))",
    "seems to take"
)]
#[case::prints_it("import sys\nprint(sys.argv[1])", "prints its first argument")]
fn other_uses_of_the_seed_are_pointed_out(#[case] generator: &str, #[case] said: &str) {
    let Some(folder) = Folder::of(&[("gen.py", generator), ("right.py", "print(input())")]) else {
        return;
    };
    let report =
        folder.yut("check right.py --against right.py --inputs gen.py --count 2 --json").json();
    assert_report(&report, "accepted", &[], said);
}

#[test]
fn a_built_program_with_a_number_for_its_name_is_no_input() {
    let files = [("mine.py", "print(int(input()))"), ("t/1001", "ELF"), ("t/a.prob", PROB)];
    let Some(folder) = Folder::of(&files) else { return };
    let report = folder.yut("check mine.py --tests t --against mine.py --json").json();
    assert_report(&report, "accepted", &[], "on 2 tests");
}

#[test]
fn a_missing_last_blank_line_is_pointed_out_in_any_order() {
    let Some(folder) = Folder::of(&[("mine.py", "print(1)")]) else { return };
    let report = folder.on_a_case("check mine.py --any-order --json", ["1", "1\n\n"]).json();
    assert_report(&report, "accepted", &[], "the empty subset");
}
