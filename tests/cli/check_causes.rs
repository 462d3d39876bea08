//! Wrong programs that only chosen games expose, and failures whose cause is not in the game.

use std::fs;

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::Value;

use crate::learner::{assert_report, check, check_with, program};
use crate::support::{has, run, yut_command};

const CHECK: &str = "if (next != GOAL && crowd[next] > 0) continue;";
const GUARD: &str = "if (i > 0 && horse[i - 1] == 0) continue;";

fn quick(name: &str, text: String) -> Value {
    check_with(name, text, &["--quick", "--json"]).json()
}

/// Each with a game that it gets wrong, and its answer there, both known from outside.
#[rstest]
#[case::exact_finish(
    "if (next == GOAL && now <= 20 && now % 5 + dice[depth] == (now == 20 ? 1 : 6) && now > 15 && crowd[GOAL]) continue; if (next != GOAL && crowd[next]) continue;",
    "5 5 5 5 5 2 1 5 2 5",
    "185"
)]
#[case::thirties_on_the_shortcut(
    "static bool by30[11][4]; bool meets = false; for (int j = 0; j < 4; j++) { by30[depth + 1][j] = by30[depth][j] || (j == i && next == 15); meets |= j != i && by30[depth][j] && table[horse[j]][0] == 30; } if (meets && by30[depth + 1][i] && table[next][0] == 30) continue; if (next != GOAL && crowd[next]) continue;",
    "1 4 3 4 4 1 4 5 5 4",
    "196"
)]
#[case::stops_at_the_same_number(
    "int j = 0; while (j < 4 && table[horse[j]][0] != table[next][0]) j++; if (next != GOAL && j < 4 && horse[j] == next) continue;",
    "4 3 5 5 5 5 3 5 3 4",
    "222"
)]
#[case::leaves_out_the_last(
    "if (next != GOAL && (horse[0] == next || horse[1] == next || horse[2] == next)) continue;",
    "5 1 1 5 5 5 4 3 5 1",
    "215"
)]
#[ignore = "slow: CI runs it"]
fn slow_a_rare_fault_of_a_covered_kind_is_caught(
    #[case] faulty: &str,
    #[case] game: &str,
    #[case] answer: &str,
) {
    if has("g++") {
        let text = program("move_table.cpp", &[(CHECK, &format!("{GUARD} {faulty}"))]);
        assert_eq!(quick("a.cpp", text.clone())["verdict"], "wrong-answer");

        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.cpp"), text).unwrap();
        run(
            std::process::Command::new("g++").args(["a.cpp", "-o", "a.exe"]).current_dir(&folder),
            b"",
        );
        let output =
            run(&mut std::process::Command::new(folder.path().join("a.exe")), game.as_bytes());
        assert_eq!(output.stdout.trim(), answer);
    }
}

#[rstest]
#[case::byte(&[(", answer;", "; unsigned char answer;")], "wrong-answer", "")]
#[case::bad_index(&[("go(0, 0);", "volatile int at = 1 << 28; go(0, dice[at]);")], "runtime-error", "a.cpp:38 failed a sanitizer")]
#[case::missing_return(&[("void go(", "int go("), ("return;", "return 0;")], "", "without a `return`")]
#[case::impossible(&[("go(0, 0);", "go(0, 1000);")], "wrong-answer", "impossible score")]
#[case::varies(&[("go(0, 0);", "go(0, 0); answer += 1 + getpid();"), ("<cstdio>", "<cstdio>\n#include <unistd.h>")], "wrong-answer", "changes between runs")]
#[case::label(&[("\"%d\\n\", answer", "\"#1 %d\\n\", answer")], "wrong-answer", "The number is right")]
#[case::memory(&[("<cstdio>", "<cstdio>\nchar *volatile seen = (char*)__builtin_malloc(3ull << 30);"), ("go(0, 0);", "*seen = 1; go(0, 0);")], "runtime-error", "out of memory")]
#[case::real_error_under_pch(&[("#include <cstdio>", "#include \"pch.h\"\nstd::vector<int> v = oops;")], "compile-error", "oops")]
#[case::visual_studio(&[
    ("#include <cstdio>", "#include <cstdio>\n#include <conio.h>\n#include <Windows.h>"),
    ("int main() {", "void main() { __int64 n = 0; FILE* f; if (n) freopen_s(&f, \"x\", \"w\", stdout);"),
    ("answer);", "answer); _getch(); system(\"pause\"); return;"),
], "accepted", "void main comes from Visual Studio")]
#[cfg(target_os = "linux")]
#[ignore = "slow: CI runs it"]
fn slow_cpp(#[case] edits: &[(&str, &str)], #[case] verdict: &str, #[case] note: &str) {
    if has("g++") {
        let report = quick("a.cpp", program("move_table.cpp", edits));
        assert!(report["verdict"] == verdict || verdict.is_empty(), "{report}");
        assert!(report["notes"].to_string().contains(note), "{report}");
    }
}

#[rstest]
#[case::prompt(&[("input()", "input('dice: ')"), ("horses:\n            continue", "horses:\n            break")], "wrong-answer", &["early-return"], "one whole number")]
#[case::float(&[("print(play(0, ((0, 0),) * 4))", "print(1.0 * play(0, ((0, 0),) * 4))")], "wrong-answer", &[], "The number is right")]
#[case::count(&[("dice = list(map(int, input().split()))", "dice = []"), ("print(play(0, ((0, 0),) * 4))", "for case in range(int(input())):\n    dice = list(map(int, input().split()))\n    print(f'#{case + 1}', play(0, ((0, 0),) * 4))")], "runtime-error", &[], "no count line")]
#[case::later_crash(&[("depth == 10", "depth == 9 + 0 // (dice[0] - 5)")], "wrong-answer", &[], "ZeroDivisionError")]
#[case::dev_stdin(&[("input()", "open('/dev/stdin').read()")], "accepted", &[], "")]
#[ignore = "slow: CI runs it"]
fn slow_python(
    #[case] edits: &[(&str, &str)],
    #[case] verdict: &str,
    #[case] mistakes: &[&str],
    #[case] note: &str,
) {
    if has("python3") {
        assert_report(&check("a.py", program("pairs.py", edits)), verdict, mistakes, note);
    }
}

#[test]
fn a_program_that_always_crashes_alike_is_not_run_for_long() {
    if has("python3") {
        let report = check("a.py", "print(oops)");
        assert_report(&report, "runtime-error", &[], "NameError");
        assert_eq!(report["runs"], 4);
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_a_slow_program_hears_at_once_and_its_prints_are_named() {
    if has("g++") {
        let wait = "while (dice[0] == 1 && dice[9] == 2 && dice[3] == 4 && clock() < 2.5 * CLOCKS_PER_SEC)\n\
            fprintf(stderr, \"still here\\n\");\ngo(0, 0);";
        let edits = [("<cstdio>", "<cstdio>\n#include <ctime>"), ("go(0, 0);", wait)];
        let output =
            check_with("a.cpp", program("move_table.cpp", &edits), &["--time-limit", "60"]);
        assert!(output.stderr.contains("too slow"), "{output:?}");
        assert!(
            output.stdout.contains("a.cpp:40 fprintf")
                && output.stdout.ends_with("yut read speed\n"),
            "{output:?}"
        );
    }
}

#[test]
fn a_folder_gets_a_row_for_each_file_and_the_worst_exit_code() {
    if has("python3") {
        let folder = tempfile::tempdir().unwrap();
        let returns = program(
            "tally.py",
            &[("x in pos:\n            continue", "x in pos:\n            return")],
        );
        for (name, text) in [
            ("민수.py", &*returns),
            ("ann.py", &returns),
            ("broken.py", "def ("),
            ("notes.txt", ""),
        ] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        let check = |args: &[&str]| {
            run(yut_command().args(["check", "--quick"]).args(args).current_dir(&folder), b"")
        };
        let table = check(&["."]);
        assert_eq!(table.code, 1);
        insta::assert_snapshot!("group", table.stdout.replace('\\', "/"));

        let lines = check(&["--json", "gone.py", "ann.py"]);
        let objects: Vec<Value> =
            lines.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!((lines.code, objects.len()), (2, 2));
        assert!(objects[0]["file"] == "gone.py" && objects[0]["error"].is_string());
        assert!(objects[1]["file"] == "ann.py" && objects[1]["verdict"] == "wrong-answer");
    }
}
