//! Learner-style programs, and a way to judge them.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Output, has, run, yut_command};

/// A learner's folder, with an awkward name. Its programs find it in the variable `LEARNER`.
pub struct Folder(pub TempDir);

impl Folder {
    /// `None` if there is no Python to run the files.
    pub fn of(files: &[(&str, &str)]) -> Option<Folder> {
        let folder = Folder(tempfile::Builder::new().prefix("내 풀이 $(x) ").tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text.as_bytes()));
        has("python3").then_some(folder)
    }

    pub fn write(&self, name: &str, bytes: &[u8]) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Runs `yut` here, and checks that it left no scratch file behind.
    pub fn yut(&self, args: &str) -> Output {
        self.run(yut_command(), args)
    }

    /// The same, by a command that was prepared.
    pub fn run(&self, mut yut: Command, args: &str) -> Output {
        let scratch = tempfile::tempdir().unwrap();
        yut.args(args.split(' ')).current_dir(&self.0).env("TMPDIR", scratch.path());
        let output = run(yut.env("LEARNER", self.0.path()), b"");
        assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0);
        output
    }

    /// A `yut` that finds this script before any real tool of that name.
    #[cfg(target_os = "linux")]
    pub fn with_tool(&self, name: &str, script: &str) -> Command {
        // A file that this process has had open for writing may be too busy to run.
        let install = r#"mkdir -p bin && cat > "bin/$0" && chmod +x "bin/$0""#;
        run(Command::new("sh").args(["-c", install, name]).current_dir(&self.0), script.as_bytes());
        yut_with_first_on_path(&self.0.path().join("bin"))
    }

    /// The report on a program that must print `answer` for `input`.
    #[cfg(target_os = "linux")]
    pub fn check_one(&self, name: &str, text: &str, (input, answer): (&str, &str)) -> Value {
        for (name, text) in [(name, text), ("one/1.in", input), ("one/1.out", answer)] {
            self.write(name, text.as_bytes());
        }
        self.yut(&format!("check {name} --tests one --json")).json()
    }
}

pub fn yut_with_first_on_path(folder: &Path) -> Command {
    let path = env::var_os("PATH").unwrap();
    let mut command = yut_command();
    let folders = [folder.into()].into_iter().chain(env::split_paths(&path));
    command.env("PATH", env::join_paths(folders).unwrap());
    command
}

/// Whether the tool that builds this file is installed.
pub fn can_build(name: &str) -> bool {
    has(match name.rsplit('.').next().unwrap() {
        "c" | "cpp" => "g++",
        "java" => "javac",
        "js" => "node",
        "rs" => "rustc",
        _ => "python3",
    })
}

/// A program from `fixtures/programs`, with each (old, new) edit made once.
pub fn program(name: &str, edits: &[(&str, &str)]) -> String {
    let text = fs::read_to_string(format!("fixtures/programs/{name}")).unwrap();
    edits.iter().fold(text, |text, (old, new)| {
        assert!(text.contains(old), "{name} has no {old:?}");
        text.replacen(old, new, 1)
    })
}

/// Judges a file in an awkward folder, under a locale without Unicode, and checks that
/// nothing was left behind.
pub fn check_with(name: &str, content: impl AsRef<[u8]>, flags: &[&str]) -> Output {
    let folder = tempfile::Builder::new().prefix("내 풀이 $(x) ").tempdir().unwrap();
    let scratch = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, &content).unwrap();
    let mut command = yut_command();
    command.arg("check").arg(&path).args(flags).env("LC_ALL", "C").env("TMPDIR", scratch.path());
    let output = run(&mut command, b"");
    assert_eq!(fs::read(&path).unwrap(), content.as_ref());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0);
    output
}

pub fn check(name: &str, content: impl AsRef<[u8]>) -> Value {
    let output = check_with(name, content, &["--json"]);
    let report = output.json();
    assert_eq!(output.code, i32::from(report["verdict"] != "accepted"));
    report
}

#[track_caller]
pub fn assert_report(report: &Value, verdict: &str, mistakes: &[&str], note: &str) {
    let found = (report["verdict"].as_str().unwrap(), &report["mistakes"]);
    assert_eq!(found, (verdict, &serde_json::json!(mistakes)), "{report:#}");
    assert!(report["notes"].to_string().contains(note), "no {note:?} in {report:#}");
}
