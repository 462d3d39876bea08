//! The docs: their transcripts, examples, links and headings.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use pretty_assertions::assert_eq;
use regex_lite::{Captures, Regex};
use rstest::rstest;
use yut_kata::attempts::{self};

use crate::support::{files, has, keep_fresh, run, tool, yut};

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let paths = files("docs", "md").into_iter().chain(["README.md".into()]);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

/// Runs the command of each block with this tag. A last line of `...` cuts the output short.
fn check_transcripts(tag: &str) {
    let block = Regex::new(&format!(r"(?s)```{tag}\n\$ ([^\n]*)\n(.*?)```")).unwrap();
    let has_python = std::cell::LazyCell::new(|| has("python3"));
    for (path, page) in pages() {
        let fresh = block.replace_all(&page, |found: &Captures| {
            let output = match found[1].split_once(' ').unwrap() {
                ("yut", args) if args.contains(".py") && !*has_python => {
                    return found[0].to_string();
                }
                ("yut", args) => yut(args),
                ("python3", script) if *has_python => {
                    run(Command::new(tool("python3")).args(["-B", script]), b"")
                }
                ("python3", _) => return found[0].to_string(),
                _ => panic!("{path:?}: cannot run {}", &found[1]),
            };
            let shown = match found[2].strip_suffix("...\n") {
                Some(start) => {
                    output
                        .stdout
                        .split_inclusive('\n')
                        .take(start.lines().count())
                        .collect::<String>()
                        + "...\n"
                }
                None => output.stdout,
            };
            format!("```{tag}\n$ {}\n{shown}```", &found[1])
        });
        keep_fresh(&path, &fresh);
    }
}

#[test]
fn transcripts_are_true() {
    check_transcripts("console");
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_transcripts_are_true() {
    check_transcripts("console slow");
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_the_four_languages_agree_on_names_and_copies() {
    if !["python3", "g++", "javac"].into_iter().all(has) {
        return;
    }
    let scratch = tempfile::tempdir().unwrap();
    let program = scratch.path().join("names.exe");
    let output = |command: &mut Command| run(command, b"").stdout;
    let expected = output(Command::new(tool("python3")).arg("docs/examples/names.py"));
    assert_eq!(output(Command::new("java").arg("docs/examples/Names.java")), expected);
    for (compiler, source) in
        [("g++", "docs/examples/names.cpp"), ("rustc", "docs/examples/names.rs")]
    {
        assert_eq!(run(Command::new(compiler).args([source, "-o"]).arg(&program), b"").code, 0);
        assert_eq!(output(&mut Command::new(&program)), expected, "{source}");
    }
}

fn without_code(page: &str) -> String {
    page.split("```").step_by(2).collect()
}

fn anchors(page: &Path) -> Vec<String> {
    let text = without_code(&fs::read_to_string(page).unwrap());
    let titles = text
        .lines()
        .filter(|line| line.starts_with('#'))
        .map(|line| line.trim_start_matches(['#', ' ']));
    let anchor = |title: &str| {
        title
            .to_lowercase()
            .replace(' ', "-")
            .replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    titles.map(anchor).collect()
}

fn is_a_story(page: &Path, name: &str) -> bool {
    page.ends_with("explorer.html")
        && fs::read_to_string(page).unwrap().contains(&format!(r#""name":"{name}""#))
}

#[test]
fn no_link_is_broken_and_no_page_is_unlinked() {
    let link = Regex::new(r"\]\(([^)#]*)#?([^)]*)\)").unwrap();
    let mut linked = Vec::new();
    for (path, page) in pages() {
        for found in link
            .captures_iter(&without_code(&page))
            .filter(|found| !found[1].starts_with("https://"))
        {
            let target =
                if found[1].is_empty() { path.clone() } else { path.with_file_name(&found[1]) };
            assert!(target.exists(), "{path:?} links to {}", &found[0]);
            assert!(
                found[2].is_empty()
                    || is_a_story(&target, &found[2])
                    || anchors(&target).contains(&found[2].into()),
                "{path:?} links to {}",
                &found[0]
            );
            linked.push(target.canonicalize().unwrap());
        }
    }
    for path in [files("docs", "md"), files("docs", "svg")].concat() {
        assert!(linked.contains(&path.canonicalize().unwrap()), "nothing links to {path:?}");
    }
}

#[test]
fn every_page_that_the_code_names_can_be_read() {
    let named = Regex::new(r"yut read ([a-z-]+)").unwrap();
    for path in [files("src", "rs"), files("docs", "md"), files("fixtures", "md")].concat() {
        for found in named.captures_iter(&fs::read_to_string(&path).unwrap()) {
            assert_eq!(yut(&format!("read {}", &found[1])).code, 0, "{path:?}: {}", &found[0]);
        }
    }
    let page = yut("read docs/mistakes/early-return.md").stdout;
    assert!(page.contains("Symptom") && !page.contains("<!--") && !page.contains("]("), "{page}");
    assert!(yut("read checklst").stderr.contains("`checklist`"));
}

#[test]
fn the_problem_has_its_board_in_a_terminal_too() {
    let page = yut("read problem").stdout;
    assert!(["(10)", "(20)", "(30)"].iter().all(|blue| page.contains(blue)), "{page}");
}

#[test]
fn folded_text_is_shown_only_when_it_is_asked_for() {
    let has_both = |args| {
        let page = yut(args).stdout;
        ["What would you memoise", "By induction"].map(|words| page.contains(words))
    };
    assert_eq!(has_both("read interview"), [true, false]);
    assert_eq!(has_both("read interview --unfold"), [true, true]);
}

#[test]
fn every_name_that_a_report_can_print_can_be_read() {
    let quoted = Regex::new(r#"=> \(?"([a-z-]+)""#).unwrap();
    let mut names =
        Vec::from_iter(attempts::all().iter().map(|attempt| attempt.name().to_string()));
    for path in
        ["check/fix/kind", "check/yut/suspects/mistake", "check/judge/mod", "game/fault_kind"]
    {
        let code = fs::read_to_string(format!("src/{path}.rs")).unwrap();
        let found = Vec::from_iter(quoted.captures_iter(&code).map(|found| found[1].to_string()));
        assert!(!found.is_empty(), "{path} gives no names");
        names.extend(found);
    }
    names.push("yut".into());
    let pages = files("docs", "md");
    names.extend(pages.iter().map(|path| path.file_stem().unwrap().display().to_string()));
    for name in names {
        assert_eq!(yut(&format!("read {name}")).code, 0, "{name}");
    }
    assert_eq!(
        yut("read move-typo").stdout,
        "move-typo\n\nFrom one square, one roll leads to the wrong square. `yut check` names both:\n\
         count the steps on the board (yut read problem).\n"
    );
}

#[test]
fn a_link_says_how_to_open_its_page_unless_it_is_plainly_a_name() {
    let words = |name: &str| {
        Vec::from_iter(yut(&format!("read {name}")).stdout.split_whitespace()).join(" ")
    };
    assert!(words("early-return").contains("census (yut read census)"));
    assert!(!words("mistakes").contains("no-restore (yut read no-restore)"));
}

#[rstest]
#[case::are_true(None)]
#[ignore = "slow: CI runs it"]
#[case::slow_get_the_fix_of_their_name(Some(env!("CARGO_BIN_EXE_yut")))]
fn the_examples_of_the_mistakes_in_other_problems(#[case] yut: Option<&str>) {
    if has("python3") {
        let mut python = Command::new(tool("python3"));
        let output = run(python.args(["-B", "tests/cli/mistake_pages.py"]).args(yut), b"");
        assert_eq!(output.code, 0, "{}", output.stderr);
        assert_eq!(output.stdout.lines().count(), attempts::small().len());
    }
}

#[test]
fn every_mistake_is_in_the_list_the_checklist_and_the_korean_page() {
    for list in ["docs/mistakes.md", "docs/checklist.md", "docs/ko.md"] {
        let page = fs::read_to_string(list).unwrap();
        for path in files("docs/mistakes", "md") {
            let link = format!("(mistakes/{})", path.file_name().unwrap().display());
            assert!(page.contains(&link), "{list} lacks {link}");
        }
    }
}

#[test]
fn every_attempt_has_its_page() {
    for attempt in attempts::all() {
        let page = fs::read_to_string(attempt.page()).unwrap_or_default();
        assert!(
            page.contains(attempt.name()),
            "{} does not cover {}",
            attempt.page(),
            attempt.name()
        );
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_the_patterns_are_right() {
    if has("python3") {
        let report = yut("check docs/examples/patterns").stdout;
        assert!(report.contains("7 of 7 accepted"), "{report}");
    }
}
