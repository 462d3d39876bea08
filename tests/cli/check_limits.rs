//! Programs that misbehave: nothing hangs, and nothing survives.

#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::learner::assert_report;
use crate::support::{has, run, yut_command};

/// In the script, `$0` is `yut` itself, and `$1` a file for process ids.
fn judging(script: &str, time_limit: &str, ids: &Path) -> Command {
    let mut command = yut_command();
    command.args(["check", "--json", "--time-limit", time_limit, "--", "sh", "-c", script]);
    command.arg(env!("CARGO_BIN_EXE_yut")).arg(ids);
    command
}

fn judge(script: &str, time_limit: &str) -> Value {
    let ids = tempfile::NamedTempFile::new().unwrap();
    let report = run(&mut judging(script, time_limit, ids.path()), b"").json();
    assert_none_survive(ids.path());
    report
}

fn assert_none_survive(ids: &Path) {
    let ids = fs::read_to_string(ids).unwrap();
    let script = "for id; do kill -0 $id 2>/dev/null && echo $id; done";
    let survivors = run(Command::new("sh").args(["-c", script, "sh"]).args(ids.lines()), b"");
    assert_eq!(survivors.stdout, "");
}

#[test]
fn each_kind_of_output_gets_its_verdict() {
    for (script, verdict, note) in [
        (r#"echo noise >&2; printf '%s  ' "$("$0" solve)""#, "accepted", ""),
        (r#"echo debug; "$0" solve"#, "extra-output", "debug"),
        (r#""$0" solve; echo done"#, "wrong-answer", "one whole number"),
        (r#""$0" solve; exit 3"#, "runtime-error", "exit status: 3"),
        ("true", "wrong-answer", "printed nothing"),
        ("echo 190", "wrong-answer", "printed 190 for all"),
        ("kill -SEGV $$", "runtime-error", "SIGSEGV"),
        ("yes", "output-limit", "64 MiB"),
    ] {
        assert_report(&judge(script, "60"), verdict, &[], note);
    }
}

#[test]
fn a_debug_print_before_a_crash_is_not_taken_for_the_answer() {
    let report = judge(r#"echo 7; "$0" solve --with finish-collision"#, "60");
    assert_report(&report, "runtime-error", &["finish-collision"], "");
}

#[test]
fn no_child_survives_a_timeout_or_a_normal_exit() {
    let child = r#"sleep 100 & echo $! >> "$1""#;
    assert_report(&judge(&format!("{child}; wait"), "0.2"), "time-limit", &[], "0.2 s");
    assert_report(&judge(&format!(r#"{child}; "$0" solve"#), "60"), "accepted", &[], "");
    if cfg!(target_os = "linux") {
        assert_report(&judge(&format!(r#"setsid {child}; "$0" solve"#), "60"), "accepted", &[], "");
    }
}

#[test]
fn no_child_survives_ctrl_c() {
    let ids = tempfile::NamedTempFile::new().unwrap();
    let mut command = judging(r#"sleep 100 & echo $! >> "$1"; wait"#, "60", ids.path());
    let mut yut = command.stdout(Stdio::null()).spawn().unwrap();
    while fs::read(&ids).unwrap().is_empty() && yut.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    signal("INT", yut.id());
    assert_eq!(yut.wait().unwrap().code(), Some(130));
    assert_none_survive(ids.path());
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_large_output_and_slow_runs_are_still_judged() {
    let noisy = r#"yes debug | head -c 21000000; echo; "$0" solve --with skipped-forty"#;
    assert_report(&judge(noisy, "60"), "wrong-answer", &["skipped-forty"], "prints more");
    let once = |action| {
        format!(
            r#"read rolls; [ "$rolls" = "1 1 1 1 1 1 1 1 1 1" ] && {action}; "$0" solve $rolls"#
        )
    };
    assert_report(&judge(&once("yes | head -c 200000000 >&2"), "60"), "accepted", &[], "");
    // Waiting is not working, and only Linux tells the two apart.
    let report = judge(&once("sleep 2.1"), "60");
    assert_eq!(report["notes"].to_string().contains("too slow"), !cfg!(target_os = "linux"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow: CI runs it"]
fn slow_memory_is_capped() {
    if has("python3") {
        let report = crate::learner::check("a.py", "print(len(bytearray(3 << 30)))");
        assert_report(&report, "runtime-error", &[], "A run may use 2048 MiB");
    }
}

fn signal(name: &str, id: u32) {
    Command::new("sh").args(["-c", &format!("kill -{name} {id}")]).status().unwrap();
}

#[test]
fn a_hang_up_changes_nothing_under_nohup() {
    let started = tempfile::NamedTempFile::new().unwrap();
    let judge = judging(r#"echo >> "$1"; sleep 0.01; "$0" solve"#, "60", started.path());
    let mut command = Command::new("nohup");
    command.arg(judge.get_program()).args(judge.get_args()).stdout(Stdio::null());
    let mut yut = command.spawn().unwrap();
    while fs::read(&started).unwrap().is_empty() && yut.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    signal("HUP", yut.id());
    assert_eq!(yut.wait().unwrap().code(), Some(0));
}

#[test]
fn ctrl_c_ends_yut_while_it_is_stuck_itself() {
    if has("python3") {
        let (folder, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let wrong = crate::learner::program("tally.py", &[("x in pos:", "x in pos[1:]:")]);
        fs::write(folder.path().join("a.py"), wrong).unwrap();
        // Writing to a pipe that nobody reads never ends.
        Command::new("mkfifo").arg(folder.path().join("out.html")).status().unwrap();
        let mut command = yut_command();
        command.args(["check", "--quick", "--json", "a.py", "--html", "out.html"]);
        command.current_dir(&folder).env("TMPDIR", scratch.path()).stdout(Stdio::piped());
        let mut yut = command.spawn().unwrap();
        BufReader::new(yut.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        signal("INT", yut.id());
        assert_eq!(yut.wait().unwrap().code(), Some(130));
        assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0);
    }
}

/// The living processes that have this word among their arguments.
#[cfg(target_os = "linux")]
fn processes_with(word: &str) -> usize {
    let arguments = |process: fs::DirEntry| fs::read_to_string(process.path().join("cmdline"));
    let all = fs::read_dir("/proc").unwrap().flatten().flat_map(arguments);
    all.filter(|arguments| arguments.split('\0').any(|argument| argument == word)).count()
}

#[rstest::rstest]
#[case::yut_alone("check", "")]
#[case::its_whole_group("fix", "-")]
#[cfg(target_os = "linux")]
fn nothing_outlives_a_killed_yut(#[case] subcommand: &str, #[case] group: &str) {
    use std::os::unix::process::CommandExt;

    let seconds = format!("60.{}{}", std::process::id(), subcommand.len());
    // One child has left the group, lost its parent and cleared its environment.
    let text = format!(
        "import os\nos.system('env -i setsid sleep {seconds} &')\n\
        os.execvp('sleep', ['sleep', '{seconds}'])"
    );
    let files = [("a.py", &*text), ("t/1.in", "1"), ("t/1.out", "1")];
    let Some(folder) = crate::learner::Folder::of(&files) else { return };
    let scratch = tempfile::tempdir().unwrap();
    let mut command = yut_command();
    command.args([subcommand, "a.py", "--tests", "t", "--time-limit", "60"]).process_group(0);
    let mut yut = command.current_dir(&folder.0).env("TMPDIR", scratch.path()).spawn().unwrap();
    let comes_true = |is_true: &dyn Fn() -> bool| {
        (0..2000).inspect(|_| std::thread::sleep(Duration::from_millis(10))).any(|_| is_true())
    };
    assert!(comes_true(&|| processes_with(&seconds) == 2));
    run(Command::new("sh").args(["-c", &format!("kill -KILL {group}{}", yut.id())]), b"");
    assert_eq!(yut.wait().unwrap().code(), None);
    assert!(comes_true(&|| processes_with(&seconds) == 0));
    assert!(comes_true(&|| fs::read_dir(&scratch).unwrap().count() == 0));
}
