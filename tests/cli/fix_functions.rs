//! `yut fix` on pasted solutions, with no flag.

use std::env;

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::learner::{Folder, can_build, program};

#[derive(Deserialize)]
struct Mistake {
    file: String,
    name: String,
    edits: Vec<(String, String)>,
    adds: String,
    #[serde(default)]
    in_ci: bool,
}

#[derive(Deserialize)]
struct Mistakes {
    mistake: Vec<Mistake>,
}

fn folder_with(file: &str, edits: &[(&str, &str)]) -> Option<Folder> {
    Folder::of(&[(file, &program(&format!("functions/{file}"), edits))]).filter(|_| can_build(file))
}

#[rstest]
#[ignore = "slow: CI runs it"]
fn slow_each_mistake_is_fixed_and_named(#[values(".py", ".cpp", ".java")] extension: &str) {
    let all: Mistakes = toml::from_str(&program("functions/mistakes.toml", &[])).unwrap();
    let wants_all = env::var_os("YUT_ALL_EXERCISES").is_some();
    let is_wanted = |one: &&Mistake| one.file.ends_with(extension) && (wants_all || one.in_ci);
    for Mistake { file, name, edits, adds, in_ci } in all.mistake.iter().filter(is_wanted) {
        let edits = Vec::from_iter(edits.iter().map(|(old, new)| (old.as_str(), new.as_str())));
        let Some(folder) = folder_with(file, &edits) else { return };
        let report = folder.yut(&format!("fix {file} --json")).json();
        let fix = &report["fix"];
        assert_eq!([&fix["mistake"], &fix["confirmed"]], [&json!(name), &json!(true)], "{edits:?}");
        let mut added = fix["diff"].as_str().unwrap().lines().filter(|line| line.starts_with('+'));
        assert!(added.any(|line| line.contains(adds)), "{report:#}");
        assert!(!in_ci || fix["difference"].is_object(), "{report:#}");
    }
}

#[test]
fn the_first_call_that_differs_is_told_and_drawn() {
    let Some(folder) = folder_with("subsets_ii.py", &[("i > start", "i > 0")]) else { return };
    let report = folder.yut("fix subsets_ii.py --json --html page.html").json();
    let difference = json!({
        "input": "nums = [1,1]",
        "call": "search(start=1, path=[1])",
        "before": "i=1: line 9 skipped it; then it returns",
        "after": "it calls search(start=2, path=[1,1])",
    });
    assert_eq!(report["fix"]["difference"], difference);

    let page = folder.read("page.html");
    let data = page.split("type=\"application/json\">").nth(1).unwrap().split("</script>").next();
    let story = &serde_json::from_str::<Value>(data.unwrap()).unwrap()["stories"][0];
    let [wrong, right] = ["wrong", "right"].map(|side| story[side]["frames"].as_array().unwrap());
    let step = story["first"]["step"].as_u64().unwrap() as usize;
    assert_eq!(wrong.len(), right.len());
    assert_eq!(wrong[step]["say"], "The call has reached the end of the function.");
    assert_eq!(right[step]["row"], "search(start=2, path=[1,1])");
}

#[test]
fn a_wasteful_solution_gets_a_cache_and_its_calls_are_counted() {
    let Some(folder) = folder_with("target_sum.py", &[("        @cache\n", "")]) else { return };
    let report = folder.yut("fix target_sum.py --json").json();
    assert_eq!([&report["verdict"], &report["fix"]["mistake"]], ["accepted", "no-memo"]);
    // On n ones, the tree is full, and a cache leaves one call for each depth and sum.
    let calls = &report["fix"]["calls"];
    let n = calls["input"].as_str().unwrap().matches('1').count() - 1;
    assert_eq!([&calls["before"], &calls["after"]], [(2 << n) - 1, (n + 1) * (n + 2) / 2]);
}

const BRACKETS: &str = "class Solution:
    def generateParenthesis(self, n):
        def grow(text, left, right):
            if right == n:
                yield text
            if left < n:
                yield from grow(text + '(', left + 1, right)
            if right < left - 1:
                yield from grow(text + ')', left, right + 1)
        return list(grow('', 0, 0))
";

#[test]
fn to_pass_every_input_that_there_is_is_the_proof() {
    let Some(folder) = Folder::of(&[("a.py", BRACKETS)]) else { return };
    let said = folder.yut("fix a.py --output b.py").stdout.replace('\n', " ");
    assert!(said.contains("passes all 8 inputs that the problem allows"), "{said}");
    assert!(!said.contains("candidate"), "{said}");
    assert!(folder.yut("check b.py").stdout.contains("right on all 8 inputs"));
}

#[test]
fn one_pasted_case_gives_a_candidate_even_for_what_only_a_second_call_shows() {
    let text = "class Solution:\n    def total(self, n, seen=[]):\n        seen.append(n)\n        return sum(seen)\n";
    let Some(folder) = Folder::of(&[("a.py", text)]) else { return };
    let fix = &folder.yut("fix a.py --case 3 --expect 3 --json").json()["fix"];
    assert_eq!(
        [&fix["mistake"], &fix["confirmed"]],
        [&json!("left-from-last-case"), &json!(false)]
    );
}
