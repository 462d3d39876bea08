use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use pretty_assertions::assert_eq;
use rstest::rstest;
use tempfile::TempDir;

use crate::learner::assert_report;
use crate::steps::assert_step_is_sound;
use crate::support::{Output, files, has, run, yut_command};

/// Stored folders rely on these numbers.
const MISTAKES: [&[&str]; 15] = [
    &["no-restore"],
    &["early-return"],
    &["finish-collision"],
    &["blocked-skips-roll"],
    &["same-score-collision"],
    &["centre-thirty-blue"],
    &["skipped-forty"],
    &["passing-thirty-turns"],
    &["stale-occupied"],
    &["hoisted-snapshot"],
    &["finished-piece-plays"],
    &["unshared-tail"],
    &["blue-collision"],
    &["early-return", "finish-collision", "skipped-forty"],
    &[],
];

fn kind_of_step(mistake: &str) -> &str {
    match mistake {
        "no-restore" | "hoisted-snapshot" => "not-restored",
        "blocked-skips-roll" | "finished-piece-plays" => "idle-roll",
        "unshared-tail" | "blue-collision" => "occupied",
        "centre-thirty-blue" | "skipped-forty" | "passing-thirty-turns" => "wrong-landing",
        _ => "missed-move",
    }
}

struct Practice(TempDir);

impl Practice {
    fn new(language: &str) -> Practice {
        let practice = Practice(tempfile::Builder::new().prefix("연습 ").tempdir().unwrap());
        assert_eq!(practice.yut(&format!("kata init . --lang {language}")).code, 0);
        practice
    }

    fn yut(&self, args: &str) -> Output {
        run(yut_command().args(args.split(' ')).current_dir(&self.0), b"")
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn solve(&self, number: usize, path: &Path) {
        fs::write(path, self.yut(&format!("kata solution {number} --full")).stdout).unwrap();
    }
}

#[test]
fn init_and_reset_lose_nothing() {
    let practice = Practice::new("python");
    let path = practice.path("exercise_02.py");
    let shipped = fs::read(&path).unwrap();
    for (copy, work) in [(1, &b"mine"[..]), (2, b"\xFF more")] {
        fs::write(&path, work).unwrap();
        assert!(practice.yut("kata init . --lang python").stdout.contains("left as they were"));
        assert_eq!(practice.yut("kata reset 2").code, 0);
        assert_eq!(
            fs::read(practice.path(&format!("backups/exercise_02.py.{copy}.bak"))).unwrap(),
            work
        );
        assert_eq!(fs::read(&path).unwrap(), shipped);
    }
    assert_eq!(practice.yut("kata init . --lang java").code, 2);
}

#[test]
fn a_missing_or_empty_file_gets_a_clear_message() {
    let practice = Practice::new("java");
    fs::rename(practice.path("Exercise01.java"), practice.path("Mine.java")).unwrap();
    fs::write(practice.path("Exercise02.java"), "").unwrap();
    fs::copy(practice.path("Mine.java"), practice.path("Exercise25.java")).unwrap();
    for (args, code, message) in [
        ("kata", 0, "Exercise01.java is missing"),
        ("kata check 1", 2, "If you renamed it"),
        ("kata check Exercise02.java", 2, "Exercise02.java is empty"),
        ("kata check Mine.java", 2, "yut check FILE"),
        ("kata hint 2", 2, "Exercise02.java is empty"),
        ("kata check 33", 2, "from 1 to 32"),
        ("kata check 25", 2, "Exercise25.java must have its `Solution`"),
    ] {
        let output = practice.yut(args);
        assert_eq!(output.code, code);
        assert!((output.stdout + &output.stderr).contains(message), "{args}");
    }
}

#[test]
fn hints_go_in_stages_and_check_names_nothing() {
    if has("python3") {
        let practice = Practice::new("python");
        let steps = ["check 2", "hint 2", "hint 2 2", "hint 2 3", "hint 2 4", "solution 2"];
        let outputs = steps.map(|step| {
            format!("$ yut kata {step}\n{}", practice.yut(&format!("kata {step}")).stdout)
        });
        assert!(!outputs[..3].concat().contains("early-return"));
        insta::assert_snapshot!("hints", outputs.join("\n"));
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_progress_follows_the_files_and_the_cache_is_disposable() {
    if has("python3") {
        let practice = Practice::new("python");
        practice.solve(1, &practice.path("exercise_01.py"));
        fs::write(practice.path("exercise_02.py"), "def half(").unwrap();
        let progress = practice.yut("kata").stdout;
        for words in ["01.py  solved", "02.py  compile-error", "1 of 32", "check 2"] {
            assert!(progress.contains(words), "{progress}");
        }
        // With no Python to be found, only the cache can answer.
        let cached = run(yut_command().arg("kata").current_dir(&practice.0).env("PATH", ""), b"");
        assert_eq!(cached.stdout, progress);
        fs::remove_dir_all(practice.path(".yut-cache")).unwrap();
        assert_eq!(practice.yut("kata").stdout, progress);
    }
}

#[test]
fn the_cache_keeps_no_time_limit_and_no_verdict_of_another_build() {
    if has("python3") {
        let practice = Practice::new("python");
        let text =
            "import os, time\ntime.sleep(int(os.environ['WAIT']))\nexit(int(os.environ['CODE']))";
        fs::write(practice.path("exercise_01.py"), text).unwrap();
        let other_build = practice.path("other.exe");
        fs::copy(env!("CARGO_BIN_EXE_yut"), &other_build).unwrap();
        fs::File::options().append(true).open(&other_build).unwrap().write_all(b"\0").unwrap();
        let says = |mut yut: Command, [wait, code]: [&str; 2], verdict: &str| {
            yut.args(["kata", "--time-limit", "1"]).env("WAIT", wait).env("CODE", code);
            let progress = run(yut.current_dir(&practice.0), b"").stdout;
            assert!(progress.contains(&format!("01.py  {verdict}")), "{progress}");
        };
        says(yut_command(), ["60", "0"], "time-limit");
        says(yut_command(), ["0", "0"], "wrong-answer");
        says(yut_command(), ["0", "1"], "wrong-answer");
        says(Command::new(other_build), ["0", "1"], "runtime-error");
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_watch_judges_again_on_save() {
    if has("python3") {
        let practice = Practice::new("python");
        let mut command = yut_command();
        command.args(["kata", "check", "1", "--watch"]).current_dir(&practice.0);
        let mut watcher = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(watcher.stdout.take().unwrap()).lines().map(Result::unwrap);
        let first = lines.find(|line| line.starts_with("Verdict"));
        practice.solve(1, &practice.path("exercise_01.py"));
        let second = lines.find(|line| line.starts_with("Verdict"));
        lines.find(|line| line.starts_with("Watching"));
        watcher.kill().unwrap();
        watcher.wait().unwrap();
        assert_eq!(
            [first.unwrap(), second.unwrap()],
            ["Verdict: wrong-answer", "Verdict: accepted"]
        );
    }
}

#[rstest]
#[case::python("python", "python3", "py")]
#[case::cpp("cpp", "g++", "cpp")]
#[case::java("java", "javac", "java")]
#[case::rust("rust", "rustc", "rs")]
#[ignore = "slow: CI runs it"]
fn slow_each_exercise_fails_is_named_and_can_be_solved(
    #[case] language: &str,
    #[case] tool: &str,
    #[case] extension: &str,
) {
    if has(tool) {
        let practice = Practice::new(language);
        if language == "rust" {
            let mut cargo = Command::new(env!("CARGO"));
            let checked = run(
                cargo.arg("check").current_dir(&practice.0).env_remove("CARGO_TARGET_DIR"),
                b"",
            );
            // A warning would give the bug away.
            assert!(checked.code == 0 && !checked.stderr.contains("warning"), "{}", checked.stderr);
        }
        let paths = files(&practice.0, extension);
        assert_eq!(paths.len(), 32);
        let mut judged = HashSet::new();
        for ((number, path), mistakes) in (1..).zip(paths).zip(MISTAKES) {
            // A name takes many runs, which are slow in two of the languages.
            let is_named = ["cpp", "rust"].contains(&language)
                || number % 6 == 2
                || std::env::var_os("YUT_ALL_EXERCISES").is_some();
            let (flag, names) = if is_named { ("", mistakes) } else { (" --quick", &[][..]) };
            let file = path.file_name().unwrap().display();
            let report = practice.yut(&format!("check --json {file}{flag}")).json();
            assert_report(&report, "wrong-answer", names, "");
            if language != "rust" && !mistakes.is_empty() {
                assert_step_is_sound(&report);
                let kinds: Vec<&str> = mistakes.iter().map(|name| kind_of_step(name)).collect();
                assert!(
                    kinds.contains(&report["step"]["kind"].as_str().unwrap()),
                    "{path:?}: {report}"
                );
            }
            practice.solve(number, &path);
            // Most of these exercises have one and the same solution.
            let solution =
                fs::read_to_string(&path).unwrap().replace(&format!("Exercise{number:02}"), "");
            if judged.insert(solution) {
                assert_eq!(practice.yut(&format!("kata check {number}")).code, 0, "{path:?}");
            }
        }
    }
}

/// The first exercise of each other problem. A second broken one and a blank one follow it.
const PROBLEMS: [(&str, usize); 3] = [("sprinklers", 16), ("setlist", 19), ("trail", 22)];

#[rstest]
#[case::python("python", "python3", "py")]
#[case::cpp("cpp", "g++", "cpp")]
#[case::java("java", "javac", "java")]
#[case::rust("rust", "rustc", "rs")]
#[ignore = "slow: CI runs it"]
fn slow_each_other_problem_passes_its_samples_fails_and_can_be_solved(
    #[case] language: &str,
    #[case] tool: &str,
    #[case] extension: &str,
) {
    if has(tool) {
        let practice = Practice::new(language);
        let paths = files(&practice.0, extension);
        for (problem, first) in PROBLEMS {
            assert!(practice.path(&format!("{problem}.md")).exists());
            for number in first..first + 3 {
                let (path, is_blank) = (&paths[number - 1], number == first + 2);
                let name = path.file_name().unwrap().display();
                let report =
                    practice.yut(&format!("check --json --problem {problem} {name}")).json();
                assert_report(
                    &report,
                    "wrong-answer",
                    &[],
                    if is_blank { "" } else { "passes the samples" },
                );
                let input = report["counterexample"]["input"].as_str().unwrap();
                assert!(input.len() <= 40, "{name} cannot be worked by hand: {input}");
                practice.solve(number, path);
                let solved = practice.yut(&format!("kata check {number}"));
                assert_eq!(
                    (solved.code, solved.stdout.contains("Its mistake was")),
                    (0, !is_blank),
                    "{solved:?}"
                );
            }
        }
    }
}

#[rstest]
#[case::python("python", "python3", "py")]
#[case::cpp("cpp", "g++", "cpp")]
#[case::java("java", "javac", "java")]
#[case::rust("rust", "rustc", "rs")]
#[ignore = "slow: CI runs it"]
fn slow_each_classic_passes_its_examples_fails_and_can_be_solved(
    #[case] language: &str,
    #[case] tool: &str,
    #[case] extension: &str,
) {
    if has(tool) {
        let practice = Practice::new(language);
        for (number, path) in (1..).zip(files(&practice.0, extension)).skip(24) {
            let (verdict, limit) =
                if number <= 30 { ("wrong-answer", 10) } else { ("time-limit", 2) };
            let said = practice.yut(&format!("kata check {number} --time-limit {limit}")).stdout;
            assert!(said.contains(verdict) && said.contains("passes the samples"), "{said}");
            practice.solve(number, &path);
            let said = practice.yut(&format!("kata check {number}")).stdout;
            assert!(said.contains("Its mistake was"), "{said}");
        }
    }
}

#[test]
fn the_classics_follow_the_warm_up_and_their_hints_use_the_tree() {
    if has("python3") {
        let practice = Practice::new("python");
        let say = |step: &str| practice.yut(&format!("kata {step}")).stdout;
        assert!(practice.yut("kata").stdout.lines().nth(3).unwrap().contains("exercise_25.py"));
        let steps = ["check 25", "hint 25", "hint 25 2", "hint 25 3", "hint 25 4"];
        let outputs = steps.map(|step| format!("$ yut kata {step}\n{}", say(step)));
        assert!(!outputs[..3].concat().contains("sort"));
        insta::assert_snapshot!("classic-hints", outputs.join("\n"));
    }
}

#[test]
fn a_check_and_its_hints_speak_of_one_input() {
    if has("python3") {
        let practice = Practice::new("python");
        let checked = practice.yut("kata check 1").stdout;
        let rolls = checked.lines().find_map(|line| line.strip_prefix("  input     ")).unwrap();
        let hints = [1, 2].map(|level| practice.yut(&format!("kata hint 1 {level}")).stdout);
        assert!(hints.iter().all(|hint| hint.contains(rolls)), "{rolls}: {hints:?}");
        assert!(hints[1].contains("something to try"));
    }
}

#[test]
fn another_problem_has_its_hints_too() {
    if has("python3") {
        let practice = Practice::new("python");
        let say = |step: &str| {
            format!("$ yut kata {step}\n{}", practice.yut(&format!("kata {step}")).stdout)
        };
        let mut outputs = [
            "check 19",
            "hint 19",
            "hint 23",
            "hint 19 2",
            "hint 22 2",
            "hint 21 2",
            "hint 19 3",
            "hint 19 4",
            "hint 21 3",
        ]
        .map(say)
        .to_vec();
        fs::write(practice.path("exercise_19.py"), "print('hi'); oops").unwrap();
        assert!(say("check 19").contains("NameError"));
        outputs.push(say("reset 19"));
        insta::assert_snapshot!("other-hints", outputs.join("\n"));
    }
}

/// `fixtures/folders` holds each folder's files as each version wrote them. The first two are
/// commits 70158cf and 17b469d.
#[rstest]
fn a_stored_folder_opens_unchanged_and_gains_the_new_exercises(
    #[values((1, 15), (2, 24), (3, 32))] release: (usize, usize),
    #[values("python", "cpp", "java", "rust")] language: &str,
) {
    let (version, exercises) = release;
    let stored = format!("fixtures/folders/version-{version}/{language}.json");
    let stored = fs::read_to_string(stored).unwrap();
    let stored: BTreeMap<String, String> = serde_json::from_str(&stored).unwrap();
    let practice = Practice(tempfile::tempdir().unwrap());
    stored.iter().for_each(|(name, text)| fs::write(practice.path(name), text).unwrap());
    let counts = || {
        let progress = practice.yut("kata").stdout;
        ["  not started", "  available"].map(|state| progress.matches(state).count())
    };
    assert_eq!(counts(), [exercises, 32 - exercises]);
    assert_eq!(files(&practice.0, "*").len(), stored.len());
    if exercises < 32 {
        let said = practice.yut(&format!("kata check {}", exercises + 1)).stderr;
        assert!(said.contains(&format!("yut kata init . --lang {language}")));
    }

    assert_eq!(practice.yut(&format!("kata init . --lang {language}")).code, 0);
    assert_eq!(counts(), [32, 0]);
    for (name, text) in stored {
        let now = fs::read_to_string(practice.path(&name)).unwrap();
        match name.as_str() {
            "Cargo.toml" => assert!(now.starts_with(&text) && now.matches("[[bin]]").count() == 24),
            _ => assert_eq!(now, text),
        }
    }
}

#[test]
fn commands_that_run_at_once_double_nothing_and_lose_nothing() {
    for _ in 0..10 {
        let practice = Practice(tempfile::tempdir().unwrap());
        let at_once = |args: &str| {
            std::thread::scope(|scope| {
                for _ in 0..6 {
                    scope.spawn(|| assert_eq!(practice.yut(args).code, 0));
                }
            })
        };
        at_once("kata init . --lang rust");
        let manifest = fs::read_to_string(practice.path("Cargo.toml")).unwrap();
        assert!(manifest.starts_with("[package]") && manifest.matches("[[bin]]").count() == 24);

        fs::write(practice.path("exercise_01.rs"), "my work").unwrap();
        at_once("kata reset 1");
        let backups = files(practice.path("backups"), "*");
        let backups: Vec<_> =
            backups.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
        assert_eq!(backups, ["my work"]);
    }
}
