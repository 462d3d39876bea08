//! Which edit `yut fix` shows, where more than one passes or the plain one is unsafe.

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Value, json};

use crate::learner::Folder;
use crate::support::has;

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
