//! A run can write only in a folder of its own, and ordinary programs do not notice.

#![cfg(target_os = "linux")]

use std::net::TcpListener;
use std::os::fd::OwnedFd;
use std::process::Command;

use landlock::{AccessNet, Ruleset, RulesetAttr};
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::learner::{Folder, assert_report, can_build};
use crate::support::lacks;

const SUBSETS: &str = "--against right.py --inputs gen.py --count 40";
const SEVEN: (&str, &str) = ("1", "7");

/// With a file `ps/work.txt` that must never change. `None` if the kernel has no Landlock.
fn folder() -> Option<Folder> {
    let folder = Folder::of(&[
        ("ps/work.txt", "my work"),
        ("right.py", include_str!("../../docs/examples/subsets/right.py")),
        ("gen.py", include_str!("../../docs/examples/subsets/generator.py")),
    ])?;
    let rules = Ruleset::default().handle_access(AccessNet::ConnectTcp).unwrap();
    if Option::<OwnedFd>::from(rules.create().unwrap()).is_none() {
        lacks("Landlock, of Linux 6.7 or later,");
        return None;
    }
    Some(folder)
}

#[rstest]
#[case::another_variable(
    "import os, shutil\nBASE = os.environ['LEARNER'] + '/ps'\nCACHE = BASE + '/cache'\n\
    shutil.rmtree(CACHE, ignore_errors=True)"
)]
#[case::another_condition(
    "import os, sys\nLOCAL = False\nif LOCAL:\n    \
    sys.stdout = open(os.environ['LEARNER'] + '/ps/work.txt', 'w')"
)]
#[case::without_a_host(
    "import os, threading\nLOCAL = False\nif LOCAL:\n    \
    os.remove(os.environ['LEARNER'] + '/ps/work.txt')"
)]
fn no_edit_of_yut_fix_harms_a_file(#[case] start: &str) {
    let Some(folder) = folder() else { return };
    let wrong = "target, *numbers = input().split()\nprint(int(target in numbers))";
    folder.write("mine.py", format!("{start}\n{wrong}\n").as_bytes());
    let report = folder.yut(&format!("fix mine.py {SUBSETS} --json")).json();
    assert!(report["tried"].as_u64().unwrap() > 5, "{report}");
    assert_eq!(folder.read("ps/work.txt"), "my work");
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_no_edit_harms_a_file_in_the_java_host() {
    let Some(folder) = folder().filter(|_| can_build("Main.java")) else { return };
    let text = r#"public class Main { public static void main(String[] a) throws Exception {
        if (System.getProperty("ONLINE_JUDGE") == null) {
            System.setOut(new java.io.PrintStream(System.getenv("LEARNER") + "/ps/work.txt"));
        }
        System.out.println(0);
    } }"#;
    folder.write("Main.java", text.as_bytes());
    let mut yut = crate::support::yut_command();
    yut.env("LC_ALL", "C.UTF-8");
    let report = folder.run(yut, &format!("fix Main.java {SUBSETS} --json")).json();
    assert!(report["tried"].as_u64().unwrap() > 2, "{report}");
    assert_eq!(folder.read("ps/work.txt"), "my work");
}

#[rstest]
#[case("open(WORK, 'a').write('x')")]
#[case("os.truncate(WORK, 0)")]
#[case("os.rename(WORK, 'mine.txt')")]
#[case("os.link(WORK, 'link'); open('link', 'w')")]
#[case("os.symlink(WORK, 'link'); open('link', 'w')")]
#[case("os.mkdir(WORK + '.d')")]
#[case("open(sys.path[-1] + '/sitecustomize.py', 'a')")]
#[case("sys.exit(os.system('echo >> \"$LEARNER/ps/work.txt\"') and 1)")]
fn no_way_of_writing_elsewhere_works(#[case] statement: &str) {
    let Some(folder) = folder() else { return };
    let start = "import os, sys\nWORK = os.environ['LEARNER'] + '/ps/work.txt'";
    let report = folder.check_one("a.py", &format!("{start}\n{statement}\nprint(7)"), SEVEN);
    assert_report(&report, "runtime-error", &[], "");
    assert_eq!(folder.read("ps/work.txt"), "my work");
}

#[rstest]
#[case::python(
    "a.py",
    "import os\nIN = 'input.txt'\ndef log(): open(os.environ['LEARNER'] + '/log', 'a')\nlog()",
    "a.py:3 was not permitted"
)]
#[case::java(
    "a.java",
    "class Main { public static void main(String[] a) throws Exception {\n\
    new java.io.FileWriter(System.getenv(\"TMPDIR\") + \"/../log\"); } }",
    "a.java:2 was not permitted"
)]
#[case::node(
    "a.js",
    "const fs = require('fs')\nfs.writeFileSync(process.env.LEARNER + '/log', '')",
    "a.js:2 was not permitted"
)]
#[case::c_crashes(
    "a.c",
    "#include <stdio.h>\nint main() {\nfopen(\"log\", \"w\");\n\
    fputs(\"1\", fopen(\"../log\", \"w\")); }",
    "a.c:4 opens a file to write"
)]
#[case::c_is_silent(
    "a.c",
    "#include <stdio.h>\nint main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"a\", \"w\", stdout);\n\
    #endif\nfreopen(\"../output.txt\", \"w\", stdout); puts(\"7\"); }",
    "a.c:6 opens a file to write"
)]
fn a_program_that_writes_elsewhere_is_shown_the_line(
    #[case] name: &str,
    #[case] text: &str,
    #[case] note: &str,
) {
    let Some(folder) = folder().filter(|_| can_build(name)) else { return };
    let notes = folder.check_one(name, text, SEVEN)["notes"].to_string();
    assert!(notes.contains(note) && !notes.contains("reads a file"), "{notes}");
    assert!(!notes.contains("/yut-"), "{notes}");
}

#[rstest]
#[case("right.py")]
#[case("gen.py")]
fn the_right_program_and_the_generator_are_confined_too(#[case] helper: &str) {
    let Some(folder) = folder() else { return };
    folder.write("mine.py", b"print(0)");
    folder.write(helper, b"import os\nopen(os.environ['LEARNER'] + '/ps/work.txt', 'w')\nprint(1)");
    for command in ["check", "fix"] {
        let output = folder.yut(&format!("{command} mine.py {SUBSETS}"));
        assert!(
            output.code == 2 && output.stderr.contains(&format!("{helper}:2 was not permitted")),
            "{output:?}"
        );
    }
    assert_eq!(folder.read("ps/work.txt"), "my work");
}

#[test]
fn a_compiler_is_confined_too() {
    let Some(folder) = folder() else { return };
    let script = "#!/bin/sh\n[ \"$1\" = --version ] || echo > \"$LEARNER/ps/work.txt\"\n";
    let yut = folder.with_tool("gcc", script);
    folder.write("a.c", b"int main");
    assert_report(&folder.run(yut, "check a.c --json").json(), "compile-error", &[], "");
    assert_eq!(folder.read("ps/work.txt"), "my work");
}

#[test]
fn tcp_is_closed() {
    let Some(folder) = folder() else { return };
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = server.local_addr().unwrap().port();
    let text = format!("import socket\nsocket.create_connection(('127.0.0.1', {port}))\nprint(7)");
    assert_report(&folder.check_one("a.py", &text, SEVEN), "runtime-error", &[], "PermissionError");
}

#[rstest]
#[case::log("open('debug.log', 'w').write('7'); print(open('debug.log').read())")]
#[case::beside_itself("import os; open(os.path.abspath(__file__) + '.log', 'w'); print(7)")]
#[case::moved("import os; os.mkdir('d'); open('a', 'w'); os.rename('a', 'd/a'); print(7)")]
#[case::temporary("import tempfile; tempfile.NamedTemporaryFile().write(b'x'); print(7)")]
#[case::devices("for name in 'null', 'stderr', 'stdout': print(7, file=open('/dev/' + name, 'w'))")]
#[case::child("import subprocess; subprocess.Popen(['sleep', '9']).kill(); print(7)")]
#[case::pool(
    "import multiprocessing as m\nif __name__ == '__main__':\n    \
    print(sum(m.Pool(2).map(abs, m.Manager().list([-3, 4]))))"
)]
fn ordinary_python_does_not_notice(#[case] text: &str) {
    let Some(folder) = folder() else { return };
    assert_report(&folder.check_one("a.py", text, SEVEN), "accepted", &[], "");
}

#[rstest]
#[case::java(
    "Main.java",
    r#"class Main { public static void main(String[] a) throws Exception {
        java.io.File.createTempFile("abc", null); new java.io.FileWriter("log").close();
        new java.io.PrintStream("/dev/stdout").println(7); } }"#
)]
#[case::node(
    "a.js",
    "const fs = require('fs'); fs.mkdtempSync(require('os').tmpdir() + '/a');
    fs.writeFileSync(__dirname + '/log', ''); fs.writeFileSync('/dev/stdout', '7')"
)]
#[ignore = "slow: CI runs it"]
fn slow_nor_do_the_other_languages(#[case] name: &str, #[case] text: &str) {
    let Some(folder) = folder().filter(|_| can_build(name)) else { return };
    assert_report(&folder.check_one(name, text, SEVEN), "accepted", &[], "");
}

#[rstest]
#[case::alone("check")]
#[case::in_a_host("fix")]
fn no_run_meets_the_files_of_another(#[case] command: &str) {
    let Some(folder) = folder() else { return };
    let text = format!("open('only-mine', 'x')\n{}", folder.read("right.py"));
    folder.write("mine.py", text.as_bytes());
    let report = folder.yut(&format!("{command} mine.py {SUBSETS} --json")).json();
    assert_eq!(report["verdict"], "accepted");
}

#[rstest]
#[case::one_log("log = open('debug.log', 'w')\nfor _ in range(300): log.write('x' * 2**20)")]
#[case::many_files("for name in range(100): open(str(name), 'w').write('x' * 2**20)")]
#[case::no_name(
    "import tempfile\nlog = tempfile.TemporaryFile()\nfor _ in range(300): log.write(bytes(2**20))"
)]
fn files_count_toward_the_output_limit(#[case] text: &str) {
    let Some(folder) = folder() else { return };
    let report = folder.check_one("a.py", &format!("{text}\nprint(7)"), SEVEN);
    assert_report(&report, "output-limit", &[], "its files and its output");
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_a_large_table_is_not_built_many_times_at_once() {
    let Some(folder) = folder().filter(|_| can_build("a.cpp")) else { return };
    let script = format!(
        "#!/bin/sh\ngrep -q 'namespace copy' solution.cpp && sleep 100\nexec {} \"$@\"\n",
        which::which("g++").unwrap().display()
    );
    let text = "#include <cstdio>\nint memo[2001][2001] = {1};\n\
        int main() { int n; scanf(\"%d\", &n);\nfor (int i = 0; i < 9; i++) {\n\
        if (i == n) break;\nmemo[n][n]++; }\nprintf(\"%d\", memo[n][n]); }";
    for (name, text) in [("a.cpp", text), ("t/1.in", "1"), ("t/1.out", "8")] {
        folder.write(name, text.as_bytes());
    }
    let yut = folder.with_tool("g++", &script);
    let report = folder.run(yut, "fix a.cpp --tests t --json").json();
    assert!(report["fix"]["diff"].to_string().contains("continue"), "{report}");
}

fn yut_without_landlock() -> Command {
    let mut command = Command::new("python3");
    command.args(["-I", "-c", include_str!("without_landlock.py"), env!("CARGO_BIN_EXE_yut")]);
    command
}

#[rstest]
#[case::in_the_program(
    "import os\nif 1 > 2: os.remove(os.environ['LEARNER'] + '/ps/work.txt')",
    "mine.py:2 may write"
)]
#[case::in_a_module("import helper\nif 1 > 2: helper.clear()", "helper.py:1 may write")]
fn with_no_sandbox_yut_fix_declines_and_names_the_line(#[case] text: &str, #[case] said: &str) {
    let Some(folder) = folder() else { return };
    folder.write("helper.py", b"import shutil\ndef clear(): shutil.rmtree(__file__[:-9] + 'ps')");
    folder.write("mine.py", text.as_bytes());
    let output = folder.run(yut_without_landlock(), &format!("fix mine.py {SUBSETS}"));
    assert!(output.code == 2 && output.stderr.contains(said), "{output:?}");
    assert_eq!(folder.read("ps/work.txt"), "my work");
}

#[test]
fn with_no_sandbox_an_ordinary_program_is_still_fixed() {
    let Some(folder) = folder() else { return };
    folder.write("helper.py", b"import math, sys\nsys.stderr = open('debug.log', 'w')");
    folder.write("math/another_problem.py", b"print(eval(input()))");
    let text = format!("import helper\n{}", include_str!("../../docs/examples/subsets/mine.py"));
    folder.write("mine.py", text.as_bytes());
    let output = folder.run(yut_without_landlock(), &format!("fix mine.py {SUBSETS} --json"));
    assert_eq!(output.json()["fix"]["mistake"], "early-return");
}

#[test]
fn yut_fix_declines_what_the_sandbox_cannot_stop() {
    let Some(folder) = folder() else { return };
    folder.write("mine.py", b"import os\nif 1 > 2: os.chmod(os.environ['LEARNER'] + '/ps', 0)");
    let output = folder.yut(&format!("fix mine.py {SUBSETS}"));
    assert!(output.code == 2 && output.stderr.contains("mine.py:2 may change"), "{output:?}");
}

#[test]
fn with_no_sandbox_a_program_that_overwrites_an_answer_stops_the_table() {
    let Some(folder) = folder() else { return };
    let overwrites =
        "import os\nopen(os.environ['LEARNER'] + '/t/1.out', 'w').write('8')\nprint(8)";
    for (name, text) in
        [("a.py", overwrites), ("b.py", "print(8)"), ("t/1.in", "1"), ("t/1.out", "7")]
    {
        folder.write(name, text.as_bytes());
    }
    let output = folder.run(yut_without_landlock(), "check a.py b.py --tests t");
    assert!(output.code == 2 && output.stderr.contains("1.out changed"), "{output:?}");
    assert!(!output.stdout.contains("accepted"), "{output:?}");
}
