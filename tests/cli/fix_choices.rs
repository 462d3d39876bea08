//! Which edit `yut fix` shows, where more than one passes or the plain one is unsafe.

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Value, json};

use crate::learner::{Folder, program};
use crate::support::{Output, has};

/// A folder with one program and these tests, each an input and its answer.
fn folder(name: &str, text: &str, tests: &[(String, String)]) -> Option<Folder> {
    let folder = Folder::of(&[(name, text)])?;
    for (number, (input, answer)) in tests.iter().enumerate() {
        folder.write(&format!("tests/{number:02}.in"), input.as_bytes());
        folder.write(&format!("tests/{number:02}.out"), answer.as_bytes());
    }
    Some(folder)
}

fn one_test(input: &str, answer: &str) -> [(String, String); 1] {
    [(input.into(), answer.into())]
}

/// The name of the mistake, and the lines that the edit adds.
fn name_and_new_lines(folder: &Folder, file: &str) -> (Value, Vec<String>) {
    let report = folder.yut(&format!("fix {file} --tests tests --json")).json();
    let lines = report["fix"]["diff"].as_str().expect("no fix was found").lines().skip(2);
    let added = lines.filter_map(|line| Some(line.strip_prefix('+')?.trim().to_string()));
    (report["fix"]["mistake"].clone(), added.collect())
}

/// Counts the numbers of each test case, in a `STORE` that it never empties.
const MANY_CASES: &str = "#include <iostream>
#include <vector>
using namespace std;
STORE kept[2];
int main() {
    int cases, number;
    cin >> cases;
    while (cases--) {
        cin >> number;
        ADD;
        cout << SIZE << endl;
    }
}
";

#[rstest]
#[case::numbers(
    ["int", "kept[number] += 1", "kept[0] + kept[1]"],
    &["#include <cstring>", "memset(kept, 0, sizeof(kept));"]
)]
#[case::vectors(
    ["vector<int>", "kept[number].push_back(1)", "kept[0].size() + kept[1].size()"],
    &["for (auto &item : kept) item.clear();"]
)]
#[ignore = "slow: CI runs it"]
fn slow_an_array_is_emptied_as_its_type_allows(#[case] parts: [&str; 3], #[case] added: &[&str]) {
    let [store, add, size] = parts;
    let text = MANY_CASES.replace("STORE", store).replace("ADD", add).replace("SIZE", size);
    let folder = folder("mine.cpp", &text, &one_test("2 0 1", "1\n1"));
    let Some(folder) = folder.filter(|_| has("g++")) else { return };
    let (name, lines) = name_and_new_lines(&folder, "mine.cpp");
    assert_eq!(name, json!("left-from-last-case"));
    assert_eq!(lines, added);
}

const ADDS_THREE: &str = "n = int(input())
numbers = list(map(int, input().split()))
print(sum(numbers[i] for i in range(3)))
";

#[test]
fn a_size_that_is_typed_in_is_looked_for_even_with_one_test() {
    let Some(folder) = folder("mine.py", ADDS_THREE, &one_test("5\n1 1 1 1 1", "5")) else {
        return;
    };
    let added = "print(sum(numbers[i] for i in range(n)))".to_string();
    assert_eq!(name_and_new_lines(&folder, "mine.py"), (json!("size-typed-in"), vec![added]));
}

#[test]
fn a_size_that_never_changes_is_not_blamed() {
    let tests = Vec::from_iter((1..=30).map(|last| (format!("4\n0 0 0 {last}"), last.to_string())));
    let Some(folder) = folder("mine.py", ADDS_THREE, &tests) else { return };
    let added = "print(sum(numbers[i] for i in range(4)))".to_string();
    assert_eq!(name_and_new_lines(&folder, "mine.py"), (json!(null), vec![added]));
}

#[test]
fn a_program_that_crashes_at_once_gets_time_for_its_search() {
    let text = "import sys, time
sys.stdin = open('input.txt')
time.sleep(0.5)
print(input())
";
    let Some(folder) = folder("mine.py", text, &one_test("7", "7")) else { return };
    let report = folder.yut("fix mine.py --tests tests").stdout;
    assert!(report.contains("- sys.stdin = open('input.txt')"), "{report}");
}

#[test]
fn a_memo_with_a_short_key_is_not_called_a_missing_undo() {
    let text = "numbers = list(map(int, input().split()))
seen = set()
def count(i, taken):
    if i == len(numbers):
        return 1
    if (taken, 0) in seen:
        return 0
    seen.add((taken, 0))
    ways = count(i + 1, taken + 1) + count(i + 1, taken + 9)
    return ways
print(count(0, 0))
";
    let Some(folder) = folder("mine.py", text, &one_test("1 1 1 1", "16")) else { return };
    assert_eq!(name_and_new_lines(&folder, "mine.py").0, json!("visited-cuts-too-much"));
    assert!(!folder.yut("fix mine.py --tests tests").stdout.contains("no-restore"));
}

#[test]
fn a_condition_too_many_is_removed_and_not_made_always_true() {
    let text = "n = int(input())
print(sum(1 for cell in map(int, input().split()) if cell > 0 and cell != 2))
";
    let tests =
        Vec::from_iter((3..33).map(|n| (format!("{n}\n0{}", " 2".repeat(n)), n.to_string())));
    let Some(folder) = folder("mine.py", text, &tests) else { return };
    let added = "print(sum(1 for cell in map(int, input().split()) if cell > 0))".to_string();
    assert_eq!(name_and_new_lines(&folder, "mine.py"), (json!(null), vec![added]));
}

/// The report on a program, with a right one and a generator of `size + 1` numbers.
fn against(wrong: &str, right: &str, flags: &str) -> Option<Output> {
    let generator = "import random, sys\nseed, size = map(int, sys.argv[1:])\nrandom.seed(seed)\n\
        print(*random.choices(range(1, 30), k=size + 1))\n";
    let folder = Folder::of(&[("a.py", wrong), ("right.py", right), ("gen.py", generator)])?;
    Some(folder.yut(&format!("fix a.py --against right.py --inputs gen.py --count 40{flags}")))
}

const SUMS: &str = "numbers = list(map(int, input().split()))
def total(depth):
    if depth == len(numbers):
        return 0
    if depth > 4:
        return 0
    return numbers[depth] + total(depth + 1)
print(total(0))
";
const SUM: &str = "print(sum(map(int, input().split())))\n";

#[test]
fn a_limit_is_taken_away_and_not_raised_to_fit() {
    let Some(output) = against(SUMS, SUM, " --json") else { return };
    let fix = &output.json()["fix"];
    assert_eq!([&fix["mistake"], &fix["lines"]], [&json!("size-typed-in"), &json!([5, 6])]);
    assert_eq!(fix["others"], json!([]));
}

#[test]
fn a_limit_that_cannot_be_taken_away_is_pointed_at() {
    let Some(output) = against("print(sum(map(int, input().split()[:5])))\n", SUM, "") else {
        return;
    };
    let said = output.stdout.replace('\n', " ");
    assert_eq!(output.code, 1);
    assert!(said.contains("has a limit that is too small") && !said.contains(":6"), "{said}");
}

#[test]
fn fresh_inputs_that_passed_already_confirm_nothing() {
    let text = "print(int(int(input()) > 10))\n";
    let tests = Vec::from_iter((10..50).map(|n| (n.to_string(), "1".to_string())));
    let Some(folder) = folder("mine.py", text, &tests) else { return };
    let said = folder.yut("fix mine.py --tests tests").stdout.replace('\n', " ");
    assert!(said.contains("13 fresh ones. No fresh input was seen to fail"), "{said}");
}

#[test]
fn the_edit_at_the_fault_leads_and_the_other_is_in_the_json() {
    let text = "numbers = list(map(int, input().split()))
def has_even():
    for i in range(len(numbers)):
        if numbers[0] % 2 == 0:
            return True
    return False
if has_even():
    numbers = [n for n in numbers if n % 2]
print(len(numbers))
";
    let right = "print(sum(int(n) % 2 for n in input().split()))\n";
    let Some(output) = against(text, right, " --json") else { return };
    let fix = &output.json()["fix"];
    assert!(fix["diff"].as_str().unwrap().contains("+        if numbers[i] % 2"), "{fix:#}");
    assert_eq!(fix["others"][0]["lines"], json!([7, 8]));
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_on_yut_an_edit_with_no_name_must_pass_the_thorough_games() {
    let text = program("cached.py", &[("range(1, dice", "range(0, dice")]);
    let Some(folder) = Folder::of(&[("a.py", &text)]) else { return };
    let said = folder.yut("fix a.py --budget 300").stdout.replace('\n', " ");
    assert!(said.contains(", and 1,5"), "{said}");
}

#[test]
fn an_input_that_fails_only_on_its_second_call_is_counted_once() {
    let text = "class Solution:
    count = 0
    def totalNQueens(self, n: int) -> int:
        def place(columns):
            if len(columns) == n:
                Solution.count += 1
            for new in set(range(n)) - set(columns):
                if all(abs(new - old) != len(columns) - row for row, old in enumerate(columns)):
                    place(columns + [new])
        place([])
        return Solution.count
";
    let Some(folder) = Folder::of(&[("a.py", text)]) else { return };
    let said = folder.yut("fix a.py").stdout.replace('\n', " ");
    assert!(said.contains("all 9 inputs that the problem allows"), "{said}");
}
