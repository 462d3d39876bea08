//! `yut fix`. Most of these use the example of the docs, where `break` must be `continue`.

use std::fs;

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::json;

use crate::learner::Folder;
use crate::reading::utf16;
use crate::support::has;

const MINE: &str = include_str!("../../docs/examples/subsets/mine.py");
const RIGHT: &str = include_str!("../../docs/examples/subsets/right.py");
const GENERATOR: &str = include_str!("../../docs/examples/subsets/generator.py");
const SOURCES: &str = "--against right.py --inputs gen.py --count 40";

const IN_C: &str = r#"#include <stdio.h>
int n, numbers[9];
int count(int start, int left) {
    int ways = left == 0;
    for (int i = start; i < n; i++) {
        if (numbers[i] > left) break;
        ways += count(i + 1, left - numbers[i]);
    }
    return ways;
}
int main(void) {
    int target;
    scanf("%d", &target);
    while (scanf("%d", &numbers[n]) == 1) n++;
    printf("%d\n", count(0, target));
}
"#;

fn folder(mine: &str) -> Option<Folder> {
    Folder::of(&[("mine.py", mine), ("right.py", RIGHT), ("gen.py", GENERATOR)])
}

fn fixed() -> String {
    MINE.replace("break", "continue")
}

#[test]
fn a_fix_is_named_confirmed_and_written_to_a_copy() {
    let Some(folder) = folder(MINE) else { return };
    let output = folder.yut(&format!("fix mine.py {SOURCES} --json --output copy.py"));
    let (report, fix) = (output.json(), &output.json()["fix"]);
    assert_eq!((output.code, &report["verdict"]), (0, &json!("wrong-answer")));
    assert_eq!(
        [&fix["lines"], &fix["mistake"], &fix["confirmed"]],
        [&json!([10]), &json!("early-return"), &json!(true)]
    );
    let diff = fix["diff"].as_str().unwrap();
    assert!(diff.contains("-            break\n+            continue\n"), "{diff}");
    assert_eq!([folder.read("mine.py"), folder.read("copy.py")], [MINE.to_string(), fixed()]);
}

#[test]
fn a_right_program_is_left_alone() {
    let Some(folder) = folder(&fixed()) else { return };
    let output = folder.yut(&format!("fix mine.py {SOURCES} --json --output copy.py"));
    assert_eq!(output.json(), json!({ "verdict": "accepted", "tried": 0, "fix": null }));
    assert_eq!((output.code, folder.0.path().join("copy.py").exists()), (0, false));
}

#[test]
fn a_right_answer_that_is_written_only_at_exit_is_read() {
    let Some(folder) = folder(&fixed()) else { return };
    let own_output = "import io, sys\nout = io.TextIOWrapper(sys.stdout.buffer)\n\
        print = lambda answer: out.write(str(answer))\n";
    folder.write("right.py", format!("{own_output}{RIGHT}").as_bytes());
    let output = folder.yut("fix mine.py --against right.py --inputs gen.py --count 3 --json");
    assert_eq!(output.json()["verdict"], "accepted");
}

#[test]
fn no_near_miss_is_shown_as_a_fix() {
    let only_single_numbers = "target, *numbers = input().split()\nprint(numbers.count(target))\n";
    let Some(folder) = folder(only_single_numbers) else { return };
    let output = folder.yut(&format!("fix mine.py {SOURCES}"));
    assert_eq!(output.code, 1);
    assert!(output.stdout.starts_with("No fix was found among "), "{}", output.stdout);
    assert!(!output.stdout.contains("mine.py:"), "{}", output.stdout);
}

#[test]
fn a_few_tests_give_only_a_candidate() {
    let Some(folder) = folder(MINE) else { return };
    folder.write("tests/a.in", b"8 9 8\n");
    folder.write("tests/a.out", b"1\n");
    let output = folder.yut("fix mine.py --tests tests");
    assert_eq!(output.code, 0);
    assert!(output.stdout.replace('\n', " ").contains("only a candidate. To get more inputs"));
    assert_eq!(folder.yut("fix mine.py --tests tests --json").json()["fix"]["confirmed"], false);

    folder.write("slip.py", fixed().replace("> left", ">= left").as_bytes());
    folder.write("tests/b.in", b"9 9 4 5 10\n");
    folder.write("tests/b.out", b"2\n");
    let output = folder.yut("fix slip.py --tests tests --json");
    let fix = &output.json()["fix"];
    assert_eq!([&fix["lines"][0], &fix["confirmed"]], [&json!(9), &json!(false)]);
}

#[test]
fn a_small_count_is_confirmed_by_the_fresh_inputs() {
    let Some(folder) = folder(&fixed().replace("print(count(0,", "print(count(1,")) else { return };
    let report =
        folder.yut("fix mine.py --against right.py --inputs gen.py --count 9 --json").json();
    assert_eq!(report["fix"]["confirmed"], true);
}

#[test]
fn an_edit_that_fails_the_tests_that_were_kept_back_is_not_shown() {
    // Each test but the third is passed by `max` for `min`. Every third test is kept back.
    let Some(folder) = folder("print(min(map(int, input().split())))\n") else { return };
    let write = |number: usize, answer: usize| {
        folder.write(&format!("tests/{number}.in"), format!("{number} 99\n").as_bytes());
        folder.write(&format!("tests/{number}.out"), format!("{answer}\n").as_bytes());
    };
    (10..40).for_each(|number| write(number, 99));
    assert_eq!(folder.yut("fix mine.py --tests tests --json").json()["fix"]["confirmed"], true);
    write(12, 7);
    let output = folder.yut("fix mine.py --tests tests --json");
    assert_eq!((output.code, &output.json()["fix"]), (1, &json!(null)));
}

#[rstest]
#[case::windows_line_ends(|text: &str| text.replace('\n', "\r\n").into_bytes())]
#[case::tabs_and_no_final_newline(|text: &str| text.replace("    ", "\t").trim_end().into())]
#[case::byte_order_mark(|text: &str| format!("\u{FEFF}{text}").into_bytes())]
#[case::utf16(|text: &str| utf16(text, u16::to_le_bytes))]
#[case::cp949(|text: &str| encoding_rs::EUC_KR.encode(text).0.into())]
fn the_copy_is_saved_as_the_original_was(#[case] save: fn(&str) -> Vec<u8>) {
    let Some(folder) = folder("") else { return };
    let saved = |text: &str| save(&format!("# 부분 집합의 합을 구하는 문제입니다\n{text}"));
    folder.write("mine.py", &saved(MINE));
    folder.write("tests/a.in", b"8 9 8\n");
    folder.write("tests/a.out", b"1\n");
    folder.yut("fix mine.py --tests tests --output copy.py");
    assert_eq!(fs::read(folder.0.path().join("copy.py")).unwrap(), saved(&fixed()));
}

#[rstest]
#[case("mine.py --output ./mine.py", "never replaces a file")]
#[case("mine.py --output large.py", "large.py exists")]
#[case("mine.py --tests tests --output tests/a.in", "never replaces a file")]
#[case("mine.py --output nowhere/copy.py", "no such folder")]
#[case("mine.py --output .", "a new name")]
#[case("mine.py --html large.py", "not large.py")]
#[case("mine.rs", "edits Python, C, C++ and Java")]
#[case("large.py", "over 64 KiB")]
#[case("missing.py", "missing.py")]
fn what_cannot_work_is_refused_at_once(#[case] args: &str, #[case] message: &str) {
    let Some(folder) = folder(MINE) else { return };
    folder.write("mine.rs", b"fn main() {}");
    folder.write("tests/a.in", b"8 9 8\n");
    folder.write("large.py", "pass\n".repeat(14_000).as_bytes());
    let output = folder.yut(&format!("fix {args} {SOURCES}"));
    assert_eq!((output.code, &*output.stdout), (2, ""));
    assert!(output.stderr.contains(message), "{}", output.stderr);
    assert_eq!(folder.read("mine.py"), MINE);
}

#[test]
fn a_program_that_does_not_compile_gets_no_edits() {
    let Some(folder) = folder("def (") else { return };
    let output = folder.yut(&format!("fix mine.py {SOURCES} --json"));
    assert_eq!(output.json(), json!({ "verdict": "compile-error", "tried": 0, "fix": null }));
    assert_eq!(output.code, 1);
}

#[test]
fn the_budget_ends_the_search_and_the_report_says_so() {
    let slow = "import time\ntime.sleep(0.2)\nprint(len(input()) + 70)\n";
    let Some(folder) = folder(slow) else { return };
    folder.write("tests/a.in", b"8 9 8\n");
    folder.write("tests/a.out", b"1\n");
    let output = folder.yut("fix mine.py --tests tests --budget 0.1");
    let said = output.stdout.replace('\n', " ");
    assert_eq!(output.code, 1);
    assert!(said.contains("among 1 edit.") && said.contains("The time ran out"), "{said}");
    assert!(!said.contains("--budget"), "{said}");
}

#[test]
fn check_suggests_fix_only_for_a_wrong_program_that_it_can_edit() {
    let Some(folder) = folder(MINE) else { return };
    let suggests =
        |file: &str| folder.yut(&format!("check {file} {SOURCES}")).stdout.contains("yut fix");
    assert_eq!([suggests("mine.py"), suggests("right.py")], [true, false]);
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_two_mistakes_get_two_edits() {
    let Some(folder) = folder(&MINE.replace("print(count(0,", "print(count(1,")) else { return };
    folder.yut("fix mine.py --against right.py --inputs gen.py --count 100 --output copy.py");
    assert_eq!(folder.read("copy.py"), fixed());
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_c_is_fixed_too() {
    let Some(folder) = folder("").filter(|_| has("g++")) else { return };
    folder.write("mine.c", IN_C.as_bytes());
    folder.yut(&format!("fix mine.c {SOURCES} --output copy.c"));
    assert_eq!(folder.read("copy.c"), IN_C.replace("break", "continue"));
}

/// Every exercise whose solution changes, adds or moves one statement.
const EXERCISES: [(usize, &str, &str); 16] = [
    (1, "yut", "no-restore"),
    (2, "yut", "early-return"),
    (3, "yut", "finish-collision"),
    (4, "yut", "blocked-skips-roll"),
    (5, "yut", "same-score-collision"),
    (6, "yut", "centre-thirty-blue"),
    (7, "yut", "skipped-forty"),
    (8, "yut", "passing-thirty-turns"),
    (10, "yut", "hoisted-snapshot"),
    (11, "yut", "finished-piece-plays"),
    (16, "sprinklers", "shallow-copy"),
    (17, "sprinklers", "undo-clears-too-much"),
    (19, "setlist", "best-starts-at-zero"),
    (20, "setlist", "wrong-start-index"),
    (22, "trail", "return-skips-undo"),
    (23, "trail", "left-from-last-case"),
];

/// CI runs only some. `YUT_ALL_EXERCISES=1` runs them all.
#[rstest]
#[case::python("python", "python3", |number| number > 15 || number % 2 == 1)]
#[case::cpp("cpp", "g++", |number| [1, 7, 22].contains(&number))]
#[case::java("java", "javac", |number| [2, 16, 23].contains(&number))]
#[ignore = "slow: CI runs it"]
fn slow_the_exercises_are_fixed_and_named(
    #[case] language: &str,
    #[case] tool: &str,
    #[case] is_in_ci: fn(usize) -> bool,
) {
    let Some(folder) = Folder::of(&[]).filter(|_| has(tool)) else { return };
    folder.yut(&format!("kata init . --lang {language}"));
    let files = crate::support::files(&folder.0, "*");
    let wants_all = std::env::var_os("YUT_ALL_EXERCISES").is_some();
    for (number, problem, mistake) in EXERCISES {
        // In C++, the solution of 16 changes two statements.
        if !(wants_all || is_in_ci(number)) || (language, number) == ("cpp", 16) {
            continue;
        }
        let names = files.iter().map(|path| path.file_name().unwrap().to_string_lossy());
        let file = names.into_iter().find(|name| name.contains(&format!("{number:02}"))).unwrap();
        let report =
            folder.yut(&format!("fix {file} --problem {problem} --budget 300 --json")).json();
        let fix = &report["fix"];
        assert_eq!([&fix["mistake"], &fix["confirmed"]], [&json!(mistake), &json!(true)], "{file}");
    }
}
