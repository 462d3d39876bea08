//! The twenty classics: their solvers, their inputs, and what a report says of a failure.

use std::fs;
use std::process::Command;

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Value, json};

use crate::learner::{Folder, assert_report};
use crate::support::{has, run, yut, yut_command};

fn classics() -> Vec<Value> {
    let mut all = yut("list --problems --json").json().as_array().unwrap().clone();
    all.retain(|problem| !problem["function"].is_null());
    assert_eq!(all.len(), 20);
    all
}

/// The right solutions, with one edit.
fn edited(old: &str, new: &str) -> Option<Folder> {
    let text = fs::read_to_string("tests/classics/solutions.py").unwrap();
    assert!(text.contains(old), "{old}");
    Folder::of(&[("mine.py", &text.replace(old, new))])
}

#[test]
fn every_solver_agrees_with_an_oracle_that_does_not_backtrack() {
    for problem in classics().iter().filter(|_| has("python3")) {
        let number = &problem["number"];
        let report =
            yut(&format!("check tests/classics/oracles.py --problem {number} --json")).json();
        assert_report(&report, "accepted", &[], "");
        assert_eq!(report["problem"], problem["name"]);
    }
}

#[test]
fn the_page_lists_them_all() {
    let page = fs::read_to_string("docs/functions.md").unwrap();
    for problem in classics() {
        let [name, function] = ["name", "function"].map(|key| problem[key].as_str().unwrap());
        let row =
            format!("| {} | [{name}](problems/{name}.md) | `{function}` |", problem["number"]);
        assert!(page.contains(&row), "{row}");
        assert!(yut(&format!("read {}", problem["number"])).stdout.contains(function));
    }
}

#[rstest]
#[case::skips_too_much(90, "i > start and nums", "i > 0 and nums", "nums = [1,1]", [json!([[1, 1]]), json!([]), json!([])])]
#[case::never_skips(90, "i > start and nums", "False and nums", "nums = [1,1]", [json!([]), json!([]), json!([[1]])])]
#[case::no_copy(78, "path[:]", "path", "nums = [1]", [json!([[1]]), json!([]), json!([[]])])]
#[case::too_few_parts(93, "len(parts) == 4", "len(parts) == 3", "s = \"0000\"", [json!(["0.0.0.0"]), json!([]), json!([])])]
#[case::closes_too_soon(22, "closed < opened", "closed < n", "n = 1", [json!([]), json!([")("]), json!([])])]
fn a_list_is_told_by_its_difference_on_the_smallest_input(
    #[case] number: u32,
    #[case] old: &str,
    #[case] new: &str,
    #[case] input: &str,
    #[case] lists: [Value; 3],
) {
    let [missing, extra, twice] = lists;
    let Some(folder) = edited(old, new) else { return };
    let report = folder.yut(&format!("check mine.py --problem {number} --json")).json();
    assert_eq!(report["counterexample"]["input"], input);
    assert_eq!(report["difference"], json!({"missing": missing, "extra": extra, "twice": twice}));
}

#[test]
fn a_given_case_is_shrunk_within_the_limits() {
    let Some(folder) = edited("i > start and", "i > 0 and") else { return };
    for (problem, case, shrunk) in [
        (90, "[7,-3,9,-3,10]", "nums = [1,1]"),
        (40, "[20,9,4,9,50],22", "candidates = [1,1], target = 2"),
    ] {
        let report =
            folder.yut(&format!("check mine.py --problem {problem} --case {case} --json")).json();
        assert_eq!(report["counterexample"]["input"], shrunk);
    }
    let refused = folder.yut("check mine.py --problem 90 --case [1,11]");
    assert_eq!(refused.code, 2);
    assert!(refused.stderr.contains("`nums[1]`"), "{refused:?}");
}

#[rstest]
#[case::no_undo(79, "seen.remove((r, c))", "pass", "a path, with the row and the column")]
#[case::greedy(473, "sides[j] -= matchsticks[i]", "return False", "the four sides")]
#[case::cut_below_zero(
    494,
    "if (i, total) not in",
    "if total < 0: return 0\n            if (i, total) not in",
    "one of the ways"
)]
fn a_missed_solution_is_shown(
    #[case] number: u32,
    #[case] old: &str,
    #[case] new: &str,
    #[case] caption: &str,
) {
    let Some(folder) = edited(old, new) else { return };
    let report = folder.yut(&format!("check mine.py --problem {number} --json")).json();
    assert_report(&report, "wrong-answer", &[], caption);
    assert_eq!(report["difference"], Value::Null);
}

#[rstest]
#[case("Subsets II")]
#[case("90. Subsets II")]
#[case("90")]
fn a_problem_has_several_names(#[case] name: &str) {
    let solved = run(yut_command().args(["solve", "--problem", name]), b"nums = [2,2]");
    assert_eq!(solved.stdout, "[[],[2],[2,2]]\n");
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_no_small_edit_passes_our_inputs_and_fails_on_random_ones() {
    if !cfg!(target_os = "linux") || !has("python3") {
        return;
    }
    let args = ["-B", "tests/classics/mutants.py", env!("CARGO_BIN_EXE_yut"), "5000"];
    let counts = run(Command::new("python3").args(args), b"").json();
    assert_eq!(counts["missed"], 0);
    let page = fs::read_to_string("docs/measurements.md").unwrap();
    let programs =
        ["caught", "harmless"].map(|key| counts[key].as_u64().unwrap()).iter().sum::<u64>();
    let stated = format!("gives {},{:03} programs", programs / 1000, programs % 1000);
    assert!(page.contains(&stated), "{stated}");
}

#[test]
fn a_side_that_is_never_taken_back_is_caught() {
    let text = "def makesquare(sticks):
    def side(rest, room):
        if room == 0: return rest
        tries = (side(rest[i + 1:], room - x) for i, x in enumerate(rest) if x <= room)
        kept = (rest[:i] for i, x in enumerate(rest) if x <= room)
        return next((a + b for a, b in zip(kept, tries) if b is not None), None)
    rest = sorted(sticks, reverse=True)
    for _ in range(4):
        rest = rest and side(rest, sum(sticks) / 4)
    return rest == []";
    let Some(folder) = Folder::of(&[("mine.py", text)]) else { return };
    let report = folder.yut("check mine.py --json").json();
    assert_eq!(report["counterexample"]["expected"], "true");
}
