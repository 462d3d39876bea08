//! What a report shows of a learner's own search: the evidence in its tree, and its work.

use std::fs;

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Value, json};

use crate::learner::{Folder, can_build, check, check_with, program};
use crate::support::{run, yut_command};

fn on_one_line(report: &str) -> String {
    Vec::from_iter(report.split_whitespace()).join(" ")
}

/// The report on a right solution of a classic, after one edit.
fn report_on(number: u32, old: &str, new: &str, flags: &str) -> Option<String> {
    let text = fs::read_to_string("tests/classics/solutions.py").unwrap();
    assert!(text.contains(old), "{old}");
    let folder = Folder::of(&[("mine.py", &text.replace(old, new))])?;
    Some(folder.yut(format!("check mine.py --problem {number} {flags}").trim()).stdout)
}

fn trace(name: &str, text: &str, flags: &str) -> Option<crate::support::Output> {
    let folder = Folder::of(&[(name, text)]).filter(|_| can_build(name))?;
    Some(folder.yut(&format!("trace {name} {flags}")))
}

#[rstest]
#[case::missing(
    90,
    "i > start and",
    "i > 0 and",
    "[1,1] is missing. The nearest call had path = [1]."
)]
#[case::twice(90, "i > start and", "False and", "in call A, and again from line")]
#[case::extra(22, "closed < opened", "closed < n", r#"")(" is extra. It came from line"#)]
#[case::no_copy(78, "path[:]", "path", "and then it became []. It is the same list as `path`")]
#[case::mark(
    79,
    "seen.remove((r, c))",
    "pass",
    "was in `seen`. That was left by call A, which had already returned."
)]
#[case::crash(
    78,
    "range(start, len(nums))",
    "range(start, len(nums) + 1)",
    "in call A. That call, and each one that it is under, never returned."
)]
#[case::endless(78, "(i + 1)", "(i)", "`path` keeps getting longer")]
fn the_evidence_is_pointed_at(
    #[case] number: u32,
    #[case] old: &str,
    #[case] new: &str,
    #[case] said: &str,
) {
    let Some(report) = report_on(number, old, new, "") else { return };
    assert!(on_one_line(&report).contains(said), "{report}");
}

#[rstest]
#[case::a_base_case_that_crashes(
    "    if n == 0:\n        1 / n\n        return\n    f(n - 1)",
    "stopped at line 3",
    "ended this call"
)]
#[case::an_endless_loop(
    "    if n == 0:\n        while True: n += 1\n        return\n    f(n - 1)",
    "steps of its own",
    "yut read"
)]
#[case::a_caught_exception(
    "    def go(): raise KeyError or go()\n    try: go()\n    except KeyError: pass\n    return 1 / 0",
    "ZeroDivision",
    "stopped at"
)]
#[case::the_same_call_for_ever("    return f(n)", "just the same state", "memo")]
#[case::a_copy_that_shares_its_rows(
    "    found, b = [], [[0]]\n    def go(i):\n        b[0][0] = i\n        c = b[:]\n        found.append(c)\n        return i and go(i - 1)\n    return go(n)",
    "adds [[2]]",
    "same list"
)]
#[case::a_path_of_cells(
    "    path = []\n    def go(i):\n        path.append([i])\n        if len(path) < 2: go(i + 1)\n    return go(n)",
    "leaves path",
    "adds"
)]
#[case::a_deep_fold("    return n < 99 and f(n + 1)", "88 folded calls", " 1 folded")]
fn nothing_is_said_that_was_not_seen(#[case] body: &str, #[case] said: &str, #[case] unsaid: &str) {
    let Some(output) = trace("a.py", &format!("def f(n):\n{body}"), "--case 2 --time-limit 3")
    else {
        return;
    };
    let report = on_one_line(&output.stdout);
    assert!(report.contains(said) && !report.contains(unsaid), "{}", output.stdout);
}

#[test]
fn a_mark_of_an_open_call_is_not_pointed_at() {
    let Some(report) = report_on(79, ", (0, -1)]", "]", "") else { return };
    assert!(report.contains("What your search did") && !report.contains("left by"), "{report}");
}

const PRINTER: &str = "n = int(input())
path = []
def go(start):
    if len(path) == 2:
        print(*path)
        return
    for i in range(start, n + 1):
        path.append(i)
        go(i)
        path.pop()
go(1)";

#[rstest]
#[case("a.py", PRINTER)]
#[case(
    "a.c",
    "#include <stdio.h>\nint n, path[9];\nvoid go(int start, int k) {\nif (k == 2) {\nprintf(\"%d \", path[0]); printf(\"%d\\n\", path[1]); return; }\nfor (int i = start; i <= n; i++) { path[k] = i; go(i, k + 1); } }\nint main() { scanf(\"%d\", &n); go(1, 0); }"
)]
#[case(
    "a.cpp",
    "#include <iostream>\nint n, path[9];\nvoid go(int start, int k) {\nif (k == 2) {\nstd::cout << path[0] << ' ' << path[1] << '\\n'; return; }\nfor (int i = start; i <= n; i++) { path[k] = i; go(i, k + 1); } }\nint main() { std::ios::sync_with_stdio(false); std::cin >> n; go(1, 0); }"
)]
#[case(
    "A.java",
    "class A {\nstatic int n, path[] = new int[99];\nstatic void go(int start, int k) {\nif (k == 2) {\nSystem.out.println(path[0] + \" \" + path[1]); return; }\nfor (int i = start; i <= n; i++) { path[k] = i; go(i, k + 1); } }\npublic static void main(String[] a) { n = new java.util.Scanner(System.in).nextInt(); go(1, 0); } }"
)]
#[case(
    "B.java",
    "class B {\nstatic StringBuilder out = new StringBuilder();\nstatic void go(int start, int k, int first) {\nif (k == 2) {\nout.append(first).append(' ');\nout.append(start).append('\\n'); return; }\nfor (int i = start; i <= 3; i++) go(i, k + 1, start); }\npublic static void main(String[] a) { go(1, 0, 0); System.out.print(out); } }"
)]
fn a_printed_answer_is_traced_to_its_line(#[case] name: &str, #[case] text: &str) {
    if can_build(name) {
        let report = check_with(name, text, &["--case", "3", "--expect", r"1 2\n1 3\n2 3"]).stdout;
        assert!(report.contains(r#""1 1" is extra. It came from line 5 in call A"#), "{report}");
        assert!(report.contains("prints 2 3") || report.contains(r#"adds "2 3\n""#), "{report}");
    }
}

#[test]
fn a_large_tree_fits_a_screen_unless_all_is_asked_for() {
    let lines = |flags| Some(trace("a.py", PRINTER, flags)?.stdout.matches("go(start=").count());
    // One call, 12 under it, and 12 * 13 / 2 under those.
    assert!(lines("--case 12 --all").is_none_or(|calls| calls == 91));
    assert!(lines("--case 12").is_none_or(|calls| (5..26).contains(&calls)));
}

#[test]
fn recording_stops_at_its_limit_and_counting_goes_on() {
    let text = "def f(n):\n    return n < 1 or f(n - 1) + f(n - 1)";
    let Some(report) = trace("a.py", text, "--case 15 --json").map(|it| it.json()) else { return };
    assert_eq!((&report["total"], &report["exact"]), (&json!(65_535), &json!(true)));
    assert_eq!(report["calls"].as_array().unwrap().len(), 5000);
    assert!(
        trace("a.py", text, "--case 15")
            .unwrap()
            .stdout
            .contains("Recording stopped after 5,000 calls")
    );
}

#[test]
fn the_input_may_come_on_standard_input() {
    if can_build("a.py") {
        let mut command = yut_command();
        command.args(["trace", "docs/examples/subsets.py", "--json"]);
        let report = run(&mut command, "\u{feff}nums = [1,2]\r\n".as_bytes()).json();
        assert_eq!(report["calls"][2]["arguments"], json!({"start": 2, "path": [1, 2]}));
    }
}

#[rstest]
#[case::a_loop("a.py", "def f(n): return n", 0, "no function in this file that calls itself")]
#[case::javascript(
    "a.js",
    "function f(n) { return n && f(n - 1) }",
    0,
    "only for a source file in"
)]
#[case::chance(
    "a.py",
    "def f(n): return f(n - 1) if n else os.getpid()\nimport os",
    0,
    "did not end as"
)]
#[case::never_called(
    "a.py",
    "def f(n):\n    def g(): g()\n    return n",
    0,
    "It never called `g`."
)]
#[case::no_build("a.py", "def f(n): return (", 2, "does not compile")]
fn what_cannot_be_followed_gets_a_sentence(
    #[case] name: &str,
    #[case] text: &str,
    #[case] code: i32,
    #[case] said: &str,
) {
    let Some(output) = trace(name, text, "--case 2") else { return };
    assert!(
        output.code == code
            && on_one_line(&(output.stdout.clone() + &output.stderr)).contains(said),
        "{output:?}"
    );
}

#[rstest]
fn a_search_with_no_memo_is_told_its_repeats(
    #[values("target_sum.cpp", "TargetSum.java")] name: &str,
) {
    if can_build(name) {
        let report = check(name, program(&format!("functions/{name}"), &[]));
        assert_eq!(report["verdict"], "accepted");
        // On 13 ones there are 2^14 - 1 calls, and 14 * 15 / 2 different ones.
        let work = &report["work"];
        assert_eq!([&work["calls"], &work["repeats"]], [16_383, 16_383 - 105]);
        assert!((105..210).contains(&work["ours"].as_u64().unwrap()));
    }
}

#[rstest]
fn a_plain_right_solution_gets_no_note(#[values(39, 40, 47, 79, 90, 131, 494)] number: u32) {
    let Some(report) = report_on(number, "", "", "--json") else { return };
    assert_eq!(serde_json::from_str::<Value>(&report).unwrap()["work"], Value::Null);
}

#[test]
fn only_a_run_past_the_limit_is_a_time_limit() {
    let text = "def combinationSum2(nums, target):
    found = set()
    def go(i, left, path):
        if left == 0:
            found.add(tuple(sorted(path)))
        elif i < len(nums) and left > 0:
            go(i + 1, left - nums[i], path + [nums[i]])
            go(i + 1, left, path)
    go(0, target, [])
    return found";
    if can_build("a.py") {
        let report = on_one_line(&check_with("a.py", text, &["--time-limit", "2"]).stdout);
        // There are C(14, 7) ways to take seven of fourteen ones.
        for said in ["time-limit", "(1,1,1,1,1,1,1), 3,432 times", "yut read skip-equal-choices"] {
            assert!(report.contains(said), "{report}");
        }
    }
}

#[rstest]
#[case::every_path_is_saved("found.append(path)", false)]
#[case::no_path_is_saved("if i > n: found.append(path)", true)]
fn a_path_hides_no_repeat_unless_it_is_read(#[case] saving: &str, #[case] repeats: bool) {
    let text = format!(
        "def f(n):\n  found = []\n  def go(i, path):\n    {saving}\n    for j in range(i, n): go(j + 1, path + [j])\n  go(0, [])\n  return 0"
    );
    let Some(output) = trace("a.py", &text, "--case 8 --json") else { return };
    assert_eq!(output.json()["repeats"], if repeats { 256 - 9 } else { 0 });
}

#[rstest]
#[case(
    "a.py",
    "def f(n):\n  def go(i, grid):\n    for _ in range(2 * (i < n)):\n      go(i + 1, deepcopy(grid))\n  go(0, [[0] * 5] * 5)\n  return 0",
    "line 4 copied `grid` 254 times. It holds up to 25 values."
)]
#[case(
    "a.cpp",
    "int go(int i, vector<int> grid) { return i ? go(i - 1, grid) + go(i - 1, grid) : 0; }\nint f(int n) { return go(n, vector<int>(25)); }",
    "Line 1 takes `grid` by value"
)]
fn a_table_that_every_call_copies_is_named(
    #[case] name: &str,
    #[case] text: &str,
    #[case] said: &str,
) {
    let Some(output) = trace(name, text, "--case 7") else { return };
    assert!(on_one_line(&output.stdout).contains(said), "{output:?}");
    assert!(output.stdout.contains("yut read undo-not-copy"));
}
