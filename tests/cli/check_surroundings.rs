//! What lies around a program changes nothing, and is never changed.

use std::fs;
use std::path::Path;

use pretty_assertions::assert_eq;

use crate::learner::program;
use crate::support::{Output, has, run, yut_command};

fn check_in(folder: impl AsRef<Path>, args: &[&str]) -> Output {
    run(yut_command().args(["check", "--quick"]).args(args).current_dir(folder), b"")
}

fn wrong_python() -> String {
    program("tally.py", &[("x in pos:", "x in pos[1:]:")])
}

#[test]
fn python_runs_a_neighbour_only_when_the_program_imports_it() {
    if has("python3") {
        let folder = tempfile::tempdir().unwrap();
        let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
        for name in [
            "random",
            "abc",
            "os",
            "typing",
            "sitecustomize",
            "usercustomize",
            "encodings",
            "collections",
        ] {
            write(&format!("{name}.py"), "raise SystemExit('a neighbour was run')");
        }
        write("json.py", "PIECES = 4");
        let text = wrong_python().replace("range(4)", "range(PIECES)");
        write("a.py", &format!("from json import PIECES\n{text}"));
        let report = check_in(&folder, &["--json", "a.py"]).json();
        assert_eq!(report["step"]["kind"], "occupied", "{report}");
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_java_runs_under_the_original_memory_limit_and_exit_2_says_when_it_cannot() {
    if has("javac") {
        let folder = tempfile::tempdir().unwrap();
        let wrong = program("linked_nodes.java", &[("next.busy) continue", "next.busy) return")]);
        fs::write(folder.path().join("a.java"), wrong).unwrap();
        let report = check_in(&folder, &["--json", "--memory-limit", "512", "a.java"]).json();
        assert_eq!(report["step"]["kind"], "missed-move", "{report}");
        let output = check_in(&folder, &["--memory-limit", "1", "a.java"]);
        assert_eq!(output.code, 2);
        assert!(output.stderr.contains("cannot start") && output.stderr.contains("heap"));
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow: CI runs it"]
fn slow_a_runtime_that_hangs_for_lack_of_memory_is_not_blamed_on_the_program() {
    if has("node") {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.js"), "console.log(1)").unwrap();
        let output = check_in(&folder, &["--time-limit", "2", "--memory-limit", "32", "a.js"]);
        assert!(!output.stdout.contains("time-limit"), "{}", output.stdout);
    }
}

#[test]
fn html_replaces_only_a_page_that_yut_wrote() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let explain = |out: &str| {
        run(yut_command().args(["explain", "no-restore", "--html", out]).current_dir(&folder), b"")
    };
    for name in ["a.py", "notes.md", "mine.html"] {
        fs::write(path(name), "<!doctype html> my work").unwrap();
    }
    fs::hard_link(path("a.py"), path("link.html")).unwrap();
    for out in ["a.py", "notes.md", "mine.html", "link.html"] {
        assert_eq!((explain(out).code, check_in(&folder, &["a.py", "--html", out]).code), (2, 2));
        assert_eq!(fs::read_to_string(path(out)).unwrap(), "<!doctype html> my work");
    }
    assert_eq!((explain("new.html").code, explain("new.html").code), (0, 0));
}

#[test]
fn svg_replaces_only_a_picture_that_yut_wrote() {
    let folder = tempfile::tempdir().unwrap();
    let explain =
        || run(yut_command().args(["explain", "no-restore", "--svg"]).arg(folder.path()), b"").code;
    assert_eq!([explain(), explain()], [0, 0]);
    let picture = folder.path().join("no-restore-tree.svg");
    fs::write(&picture, "<svg>my work</svg>").unwrap();
    assert_eq!((explain(), fs::read_to_string(picture).unwrap()), (2, "<svg>my work</svg>".into()));
}

#[test]
fn a_folder_check_passes_over_builds_and_environments() {
    if has("python3") {
        let folder = tempfile::tempdir().unwrap();
        for name in ["week1", "cmake-build-debug", "env", "myenv", "build"] {
            fs::create_dir(folder.path().join(name)).unwrap();
            fs::write(folder.path().join(name).join("a.py"), "def (").unwrap();
        }
        fs::write(folder.path().join("myenv/pyvenv.cfg"), "").unwrap();
        fs::write(folder.path().join("build/CMakeCache.txt"), "").unwrap();
        let output = check_in(&folder, &["--json", "."]);
        assert!(output.json()["file"].as_str().unwrap().contains("week1"));
        assert!(output.stderr.contains("Passed over") && output.stderr.contains("myenv"));
    }
}
