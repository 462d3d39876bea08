//! Files as learners really have them.

use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::learner::{assert_report, check, program};
use crate::reading::utf16;
use crate::support::{has, run, yut, yut_command};

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(&text.replace('\n', "\r\n")).0.into()
}

fn visual_studio(header: &str) -> String {
    program(
        "move_table.cpp",
        &[("#include <cstdio>", &format!("#include \"{header}\"")), ("scanf(", "scanf_s(")],
    )
}

fn java(edits: &[(&str, &str)]) -> Vec<u8> {
    program("linked_nodes.java", edits).into()
}

#[rstest]
#[case::utf16("g++", "윷 놀이.cpp", utf16(&visual_studio("pch.h").replace('\n', "\r\n"), u16::to_le_bytes))]
#[case::cp949("g++", "-main.CPP", cp949(&visual_studio("stdafx.h")))]
#[case::online_judge("g++", "a.cc", program("move_table.cpp", &[("int main() {", "int main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif")]).into())]
#[case::python_bom("python3", "a.py", format!("\u{FEFF}{}", program("pairs.py", &[("input()", "open(0).read()")])).into())]
#[case::python_cp949("python3", "a.py", cp949(&format!("# -*- coding: cp949 -*-\n말 = '윷'\n{}", program("pairs.py", &[]))))]
#[case::java_other_name("javac", "백준 17825.java", java(&[("import java.io", "package 문제.boj;\nimport java.io")]))]
#[case::java_korean_class("javac", "윷놀이.java", cp949(&program("linked_nodes.java", &[("public class Main", "class 도우미 {}\npublic class 윷놀이")]).replace("Node", "칸")))]
#[case::java_helper_with_a_main("javac", "a.java", java(&[("public class Main", "class Test { public static void main(String[] none) {} }\npublic class Main")]))]
#[case::javascript("node", "a.js", program("layers.js", &[]).into())]
#[case::c("gcc", "a.c", include_bytes!("../bench/search.c").to_vec())]
#[ignore = "slow: CI runs it"]
fn slow_a_right_program_is_accepted(
    #[case] tool: &str,
    #[case] name: &str,
    #[case] content: Vec<u8>,
) {
    if has(tool) {
        assert_report(&check(name, content), "accepted", &[], "");
    }
}

#[rstest]
#[case::cpp("g++", "a.cpp", "move_table.cpp", ("int main() {", "int main() { freopen(\"input.txt\", \"r\", stdin);"), ":36 reads a file")]
#[case::python("python3", "a.py", "pairs.py", ("input()", "open('input.txt').read()"), ":13 reads a file")]
#[case::java("javac", "a.java", "linked_nodes.java", ("System.in", "new FileInputStream(\"input.txt\")"), ":57 reads a file")]
#[ignore = "slow: CI runs it"]
fn slow_reading_a_file_gets_a_note_and_no_mistake(
    #[case] tool: &str,
    #[case] name: &str,
    #[case] source: &str,
    #[case] edit: (&str, &str),
    #[case] note: &str,
) {
    if has(tool) {
        let report = check(name, program(source, &[edit]));
        let verdict = if tool == "g++" { "wrong-answer" } else { "runtime-error" };
        assert_report(&report, verdict, &[], note);
    }
}

#[test]
fn a_compile_error_speaks_of_the_learners_file() {
    if has("python3") {
        let report = check("내 답.py", "x = 1\ndef broken(:\n");
        assert_report(&report, "compile-error", &[], "내 답.py\\\", line 2");
        assert_eq!(report["runs"], 0);
    }
}

#[test]
fn what_cannot_be_judged_is_exit_2() {
    let mut no_tools = yut_command();
    no_tools.args(["check", "fixtures/programs/linked_nodes.java"]).env("PATH", "");
    for (output, message) in [
        (yut("check missing.py"), "cannot read missing.py"),
        (yut("check README.md"), "yut check -- ./program"),
        (yut("check fixtures/cases"), "files in that folder"),
        (yut("explain mine.py"), "yut check mine.py"),
        (yut("solve docs/examples/solution.py"), "yut check docs/examples/solution.py"),
        (yut("check -- ./no-such-program"), "cannot run `./no-such-program`"),
        (yut("check a.py --time-limit 0"), "seconds above 0"),
        (run(&mut no_tools, b""), "install a Java development kit"),
    ] {
        assert_eq!((output.code, &*output.stdout), (2, ""));
        assert!(output.stderr.contains(message), "{}", output.stderr);
    }
}
