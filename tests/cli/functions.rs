//! Solutions that are functions, as they are pasted.

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Value, json};

use crate::learner::{Folder, assert_report, can_build, check, check_with, program};

const TARGET_SUMS: [&str; 5] =
    ["target_sum.py", "target_sum.cpp", "TargetSum.java", "target_sum.js", "target_sum.rs"];
const PAIRS: &str =
    "def solution(nums, k):\n    return [(a, b) for a, b in combinations(nums, 2) if a + b == k]";

fn target_sum(name: &str, edits: &[(&str, &str)]) -> Option<Value> {
    can_build(name).then(|| check(name, program(&format!("functions/{name}"), edits)))
}

#[rstest]
fn it_needs_no_import_and_may_print(#[values(0, 1, 2, 3, 4)] language: usize) {
    let Some(report) = target_sum(TARGET_SUMS[language], &[]) else { return };
    assert_report(&report, "accepted", &[], "");
    assert_eq!(report["problem"], "target-sum");
}

#[rstest]
fn a_crash_has_the_learners_line_and_nothing_of_ours(#[values(0, 1, 2, 3, 4)] language: usize) {
    let name = TARGET_SUMS[language];
    let Some(report) = target_sum(name, &[("nums[i]", "nums[i + 1]")]) else { return };
    let line = if language == 0 { format!(r#"{name}\", line 9"#) } else { format!("{name}:9") };
    assert_report(&report, "runtime-error", &[], &line);
    assert_eq!(report["counterexample"]["input"], "nums = [1], target = 1");
    assert!(!report["notes"].to_string().to_lowercase().contains("yut"), "{report:#}");
}

#[rstest]
#[case::python("target_sum.py", "i + 1, left -", "i, left -", "RecursionError")]
#[case::java("TargetSum.java", "i + 1, left -", "i, left -", "StackOverflowError")]
fn an_endless_recursion_is_named(
    #[case] name: &str,
    #[case] old: &str,
    #[case] new: &str,
    #[case] error: &str,
) {
    let Some(report) = target_sum(name, &[(old, new)]) else { return };
    assert_report(&report, "runtime-error", &[], error);
}

#[rstest]
#[case::types_in_cpp(
    "a.cpp",
    "vector<string> solution(const vector<vector<char>>& a, string b, long long c, double d, bool e) { return {a[1][0] + b, to_string(c), d == 0.5 && !e ? \"\" : \"?\"}; }"
)]
#[case::types_in_java(
    "A.java",
    "class Solution { public String[] solution(char[][] a, String b, long c, double d, boolean e) { return new String[] {a[1][0] + b, \"\" + c, d == 0.5 && !e ? \"\" : \"?\"}; } }"
)]
#[case::types_in_rust(
    "a.rs",
    "fn solution(a: Vec<Vec<char>>, b: &str, c: i64, d: f64, e: bool) -> Vec<String> { vec![format!(\"{}{b}\", a[1][0]), c.to_string(), \"?\".repeat((d != 0.5 || e) as usize)] }"
)]
fn every_type_goes_in_and_out(#[case] name: &str, #[case] text: &str) {
    if can_build(name) {
        let case = "[[], [\"x\"]]\n\"한 \\\"],\\n\\\\\"\n-9000000000\n0.5\nfalse";
        let expected = "[\"x한 \\\"],\\n\\\\\", \"-9000000000\", \"\"]\n";
        let report =
            check_with(name, text, &["--case", case, "--expect", expected, "--json"]).json();
        assert_report(&report, "accepted", &[], "");
    }
}

#[rstest]
#[case::class_attribute(
    "a.py",
    "class Solution:\n    found = []\n    def subsets(self, nums):\n        self.found += [c for k in range(11) for c in combinations(nums, k)]\n        return self.found"
)]
#[case::default_argument(
    "a.py",
    "def subsets(nums, found=[]):\n    found += [c for k in range(11) for c in combinations(nums, k)]\n    return found"
)]
#[case::static_field("A.java", &program("functions/TargetSum.java", &[("int ways", "static int ways")]))]
fn state_from_the_last_call_is_shown_with_both_inputs(#[case] name: &str, #[case] text: &str) {
    if can_build(name) {
        assert_report(&check(name, text), "wrong-answer", &[], "That first call had:\\nnums = [");
    }
}

#[rstest]
#[case::endless_loop("while k == 3: print(k)", "time-limit")]
#[case::exit("k == 3 and sys.exit(0)", "wrong-answer")]
#[case::crash("1 / (k - 3)", "runtime-error")]
fn a_call_that_does_not_return_is_charged_to_its_input(
    #[case] statement: &str,
    #[case] verdict: &str,
) {
    let mine = format!("def f(k):\n    {statement}\n    return k");
    let Some(folder) = Folder::of(&[("mine.py", &mine)]) else { return };
    for (name, k) in ["a", "b", "c", "d"].into_iter().zip(b'1'..) {
        ["in", "out"].iter().for_each(|end| folder.write(&format!("tests/{name}.{end}"), &[k]));
    }
    let report = folder.yut("check mine.py --tests tests --time-limit 2 --json").json();
    assert_eq!(
        (&report["verdict"], &report["counterexample"]["input"]),
        (&json!(verdict), &json!("k = 3"))
    );
}

#[test]
fn any_function_is_compared_with_a_right_one() {
    let Some(folder) = Folder::of(&[
        ("right.py", PAIRS),
        ("silent.py", &PAIRS.replace("== k", "== k > 3")),
        ("reversed.py", &format!("{PAIRS}[::-1]")),
        (
            "gen.py",
            "import sys\nprint([1, 2, 3, 4][: int(sys.argv[2])])\nprint(2 * int(sys.argv[2]) % 3 + 3)",
        ),
        (
            "count.py",
            "import json, sys\nours, theirs = (json.load(open(path)) for path in sys.argv[2:])\nsys.exit(len(ours) != len(theirs))",
        ),
    ]) else {
        return;
    };
    let against = |args: &str| {
        folder
            .yut(&format!("check {args} --against right.py --inputs gen.py --count 5 --json"))
            .json()
    };
    let report = against("silent.py");
    assert_eq!(report["problem"], Value::Null);
    assert_eq!(
        report["counterexample"],
        json!({"input": "nums = [1,2,3], k = 3", "expected": "[[1,2]]", "actual": "[]"})
    );
    assert_report(&against("reversed.py"), "wrong-answer", &[], "--any-order");
    assert_report(&against("reversed.py --any-order"), "accepted", &[], "");
    assert_report(&against("reversed.py --checker count.py"), "accepted", &[], "");
}

#[test]
fn a_function_that_returns_nothing_is_judged_by_its_list() {
    if can_build("a.py") {
        let page =
            "Input\nk =\n1\nnums =\n[2,1]\nOutput\n[]\nExpected\n[1, 1, 2]\nContribute a testcase";
        let text = "def f(k: int, nums: List[int]) -> None:\n    insort(nums, k)\n    nums.sort()";
        assert_report(
            &check_with("a.py", text, &["--case", page, "--json"]).json(),
            "accepted",
            &[],
            "",
        );
    }
}

#[rstest]
#[case::a_whole_float("return n / 1", "5", "accepted", "")]
#[case::a_fraction("return n + 0.5", "5", "wrong-answer", "")]
#[case::huge("return 10**25 + n", "10000000000000000000000005", "accepted", "")]
#[case::huge_and_near("return 10**25", "10000000000000000000000005", "wrong-answer", "")]
#[case::no_return("print(n)", "5", "wrong-answer", "no `return`")]
fn a_result_is_compared_by_its_value(
    #[case] body: &str,
    #[case] expected: &str,
    #[case] verdict: &str,
    #[case] note: &str,
) {
    if can_build("a.py") {
        let flags = ["--case", "5", "--expect", expected, "--json"];
        assert_report(
            &check_with("a.py", format!("def f(n): {body}"), &flags).json(),
            verdict,
            &[],
            note,
        );
    }
}

#[rstest]
#[case::unknown("a.py", PAIRS, "", "--case 'ARGUMENTS'")]
#[case::word_break_one(
    "a.py",
    "def wordBreak(s, words) -> bool: return True",
    "",
    "is not the function of a problem"
)]
#[case::tree("a.java", "class Solution { int depth(TreeNode root) { return 0; } }", "", "a tree")]
#[case::linked_list("a.py", "def partition(head, x): return head.next", "", "a linked list")]
#[case::c("a.c", "int totalNQueens(int n) { return 0; }", "", "form for C")]
#[case::bad_case("a.py", PAIRS, "--case nums=[1] --expect []", "`k` is missing")]
#[case::other_types("a.py", "def f(s: str): return []", "--problem 78", "yut read subsets")]
#[case::no_self("a.py", "class Solution:\n    def f(n): return 1", "", "must be `self`")]
#[case::void("a.cpp", "void f(int n) {}", "--case 1 --expect 1", "no result to judge")]
#[case::huge(
    "a.py",
    "def f(n): return n",
    "--case 99999999999999999999 --expect 1",
    "over 64 bits"
)]
#[case::a_space_that_joins_nothing(
    "a.py",
    "def wordBreak(s, words):\n    s = ' ' + s\n    return s",
    "",
    "is not the function of a problem"
)]
fn what_cannot_be_judged_is_told_why(
    #[case] name: &str,
    #[case] text: &str,
    #[case] flags: &str,
    #[case] said: &str,
) {
    let output = check_with(name, text, &Vec::from_iter(flags.split_whitespace()));
    assert!(output.code == 2 && output.stderr.contains(said), "{output:?}");
}

#[test]
fn a_folder_may_mix_problems_and_whole_programs() {
    let exported = format!("// https://example.com/a\n{}", program("functions/target_sum.py", &[]));
    let Some(folder) = Folder::of(&[
        ("a.py", &exported),
        ("b.py", include_str!("../../docs/examples/subsets.py")),
        ("c.py", "def subsets(nums): return 1\nprint(subsets(input()))"),
    ]) else {
        return;
    };
    let rows = folder.yut("check . --quick --json").stdout;
    let rows = rows.lines().map(|row| serde_json::from_str::<Value>(row).unwrap());
    assert_eq!(
        Vec::from_iter(rows.map(|row| json!([row["problem"], row["verdict"]]))),
        [
            json!(["target-sum", "accepted"]),
            json!(["subsets-ii", "wrong-answer"]),
            json!(["yut", "wrong-answer"])
        ]
    );
}
