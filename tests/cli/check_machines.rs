//! What differs from one learner's machine to the next. These run on Windows too.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use pretty_assertions::assert_eq;

use crate::learner::{assert_report, program, yut_with_first_on_path};
use crate::support::{has, run, tool, yut_command};

/// Starts a child, and both then add to the file `beats` for as long as they live.
const BEATING: &str = "import os, subprocess, sys, time\n\
    if len(sys.argv) == 1: subprocess.Popen([sys.executable, __file__, 'child'])\n\
    for _ in range(3000): open(os.environ['BEATS'], 'a').write(str(len(sys.argv))); time.sleep(0.02)\n";

fn beating(folder: &Path, time_limit: &str) -> Command {
    fs::write(folder.join("a.py"), BEATING).unwrap();
    let mut command = yut_command();
    command.args(["check", "--json", "--time-limit", time_limit]);
    // As a command, it may write outside a scratch folder.
    command.args(["--", tool("python3"), "a.py"]);
    command.current_dir(folder).env("BEATS", folder.join("beats"));
    command
}

fn beats(folder: &Path) -> String {
    fs::read_to_string(folder.join("beats")).unwrap_or_default()
}

fn is_still(folder: &Path) -> bool {
    sleep(Duration::from_millis(500));
    let before = beats(folder);
    sleep(Duration::from_millis(500));
    before == beats(folder)
}

fn start_until_the_child_beats(folder: &Path) -> std::process::Child {
    let mut yut = beating(folder, "50").stdout(Stdio::null()).spawn().unwrap();
    while !beats(folder).contains('2') {
        assert!(yut.try_wait().unwrap().is_none());
        sleep(Duration::from_millis(20));
    }
    yut
}

#[test]
fn the_time_limit_ends_a_program_and_its_child() {
    if has("python3") {
        let folder = tempfile::tempdir().unwrap();
        assert_report(&run(&mut beating(folder.path(), "3"), b"").json(), "time-limit", &[], "3 s");
        assert!(!beats(folder.path()).is_empty() && is_still(folder.path()));
    }
}

#[test]
#[cfg(windows)]
fn nothing_outlives_a_killed_yut() {
    if has("python3") {
        let folder = tempfile::tempdir().unwrap();
        let mut yut = start_until_the_child_beats(folder.path());
        yut.kill().unwrap();
        yut.wait().unwrap();
        assert!(is_still(folder.path()));
    }
}

#[test]
#[cfg(unix)]
fn ctrl_z_pauses_the_programs_and_ctrl_backslash_ends_them() {
    if has("python3") {
        let folder = tempfile::tempdir().unwrap();
        let mut yut = start_until_the_child_beats(folder.path());
        let id = yut.id();
        let is_still_after = |signal: &str| {
            Command::new("sh").args(["-c", &format!("kill -{signal} {id}")]).status().unwrap();
            is_still(folder.path())
        };
        assert_eq!(["TSTP", "CONT", "QUIT"].map(is_still_after), [true, false, true]);
        assert_eq!(yut.wait().unwrap().code(), Some(130));
    }
}

#[test]
fn a_command_in_the_current_folder_is_run_or_pointed_out() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(env!("CARGO_BIN_EXE_yut"), folder.path().join("prog.exe")).unwrap();
    let output =
        run(yut_command().args(["check", "--", "prog.exe", "solve"]).current_dir(&folder), b"");
    match cfg!(windows) {
        true => assert_eq!(output.code, 0, "{output:?}"),
        false => assert!(output.stderr.contains("write ./prog.exe"), "{output:?}"),
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_memory_cap_holds_from_the_first_instruction() {
    let script =
        format!(r#"[ "$(ulimit -d)" = 65536 ] && exec "{}" solve"#, env!("CARGO_BIN_EXE_yut"));
    let output =
        run(yut_command().args(["check", "--memory-limit", "64", "--", "sh", "-c", &script]), b"");
    assert_eq!(output.code, 0, "{output:?}");
}

fn verdict_in(folder: &Path, name: &str, first_on_path: Option<&Path>) -> serde_json::Value {
    let mut command = first_on_path.map_or_else(yut_command, yut_with_first_on_path);
    run(command.args(["check", "--quick", "--json", name]).current_dir(folder), b"").json()
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_a_file_called_queue_does_not_replace_the_header() {
    if has("g++") {
        let folder = tempfile::tempdir().unwrap();
        let includes = "<cstdio>\n#include <queue>\n#include \"mine.h\"";
        fs::write(
            folder.path().join("a.cpp"),
            program("move_table.cpp", &[("<cstdio>", includes)]),
        )
        .unwrap();
        fs::write(folder.path().join("queue"), "my old program").unwrap();
        fs::write(folder.path().join("mine.h"), "").unwrap();
        assert_report(&verdict_in(folder.path(), "a.cpp", None), "accepted", &[], "");
    }
}

#[cfg(unix)]
mod with_links {
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    #[ignore = "slow: CI runs it"]
    fn slow_a_linked_script_keeps_its_imports() {
        if has("python3") {
            let (home, folder) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
            fs::write(home.path().join("search.py"), program("pairs.py", &[])).unwrap();
            fs::write(home.path().join("a.py"), "import search").unwrap();
            symlink(home.path().join("a.py"), folder.path().join("a.py")).unwrap();
            assert_report(&verdict_in(folder.path(), "a.py", None), "accepted", &[], "");
        }
    }

    #[test]
    #[ignore = "slow: CI runs it"]
    fn slow_java_comes_from_the_same_kit_as_javac() {
        if has("javac") {
            let folder = tempfile::tempdir().unwrap();
            symlink(which::which("false").unwrap(), folder.path().join("java")).unwrap();
            fs::write(folder.path().join("a.java"), program("linked_nodes.java", &[])).unwrap();
            assert_report(
                &verdict_in(folder.path(), "a.java", Some(folder.path())),
                "accepted",
                &[],
                "",
            );
        }
    }

    #[test]
    #[ignore = "slow: CI runs it"]
    fn slow_cpp_compiles_with_a_current_mingw() {
        const MINGW: &str = "x86_64-w64-mingw32-g++-posix";
        if has(MINGW) {
            let folder = tempfile::tempdir().unwrap();
            symlink(which::which(MINGW).unwrap(), folder.path().join("g++")).unwrap();
            for header in ["<bits/stdc++.h>", "<cstdio>\n#include <iostream>\n#include <windows.h>"]
            {
                let text =
                    program("move_table.cpp", &[("<cstdio>", header), ("scanf(", "scanf_s(")]);
                fs::write(folder.path().join("a.cpp"), text).unwrap();
                // What it builds cannot run here, so any other verdict will do.
                let report = verdict_in(folder.path(), "a.cpp", Some(folder.path()));
                assert_ne!(report["verdict"], "compile-error", "{report}");
            }
        }
    }
}
