//! The page of `yut check --html` says what the printed report says, and nothing else.

use std::fs;

use pretty_assertions::assert_eq;
use regex_lite::Regex;
use rstest::rstest;
use serde_json::Value;

use crate::learner::{check_with, program};
use crate::steps::numbers;
use crate::support::has;

struct Shown {
    report: String,
    story: Value,
    squares: Value,
}

fn shown(name: &str, text: &str) -> Option<Shown> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    let report = check_with(name, text, &["--quick", "--html", path.to_str().unwrap()]).stdout;
    let page = fs::read_to_string(path).ok()?;
    let (_, data) = page.split_once(r#"type="application/json">"#).unwrap();
    let data: Value = serde_json::from_str(data.split("</script>").next().unwrap()).unwrap();
    Some(Shown { report, story: data["stories"][0].clone(), squares: data["squares"].clone() })
}

fn in_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn items(array: &Value) -> &[Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}

impl Shown {
    fn last(&self, side: &str) -> &Value {
        items(&self.story[side]["frames"]).last().unwrap()
    }

    fn square(&self, index: &Value) -> &str {
        self.squares[index.as_u64().unwrap() as usize]["name"].as_str().unwrap()
    }

    fn pieces(&self, frame: &Value) -> String {
        let names: Vec<&str> = items(&frame["pieces"]).iter().map(|one| self.square(one)).collect();
        format!("[{}]", names.join(", "))
    }

    fn says(&self, words: &str) -> bool {
        in_one_line(&self.report).contains(&in_one_line(words))
    }

    fn assert_they_agree(&self, source: &str) {
        let Shown { report, story, .. } = self;
        assert!(self.says(story["first"]["words"].as_str().unwrap()), "{report}");
        for (label, side) in [("actual", "wrong"), ("expected", "right")] {
            assert!(self.says(&format!("{label} {}", story[side]["answer"].as_str().unwrap())));
        }
        self.assert_the_play_agrees();
        self.assert_the_lines_agree(source);
    }

    fn assert_the_play_agrees(&self) {
        let (report, last) = (&self.report, self.last("wrong"));
        let rolls = numbers(&self.story["rolls"]);
        for frame in items(&self.story["wrong"]["frames"]) {
            let (turn, arrow) = (frame["turn"].as_u64().unwrap() as usize, &frame["arrow"]);
            if !arrow.is_null() {
                let piece = &frame["row"].as_str().unwrap()[..1];
                let (from, to) = (self.square(&arrow["from"]), self.square(&arrow["to"]));
                let row = format!(" {turn} {} {piece} {from} {to}", rolls[turn - 1]);
                assert!(self.says(&row), "no {row:?} in {report}");
            }
            assert!(frame == last || frame["mark"].is_null(), "{report}");
        }
        let marked = Regex::new(r"(?m)^ +(\d+) .*<== (.*)").unwrap().captures(report);
        let in_the_report = marked.map(|row| (row[1].parse().unwrap(), row[2].to_uppercase()));
        let mark = last["mark"].as_str().map(|mark| (last["turn"].as_u64().unwrap(), mark.into()));
        assert_eq!(mark, in_the_report, "{report}");
        if let Some((turn, _)) = mark.filter(|_| !self.last("right").is_null()) {
            assert_eq!(self.last("right")["turn"], turn, "{report}");
        }
        if last["mark"] == "NOT PUT BACK" {
            let (left, right) = (self.pieces(last), self.pieces(self.last("right")));
            let is_stated = self.says(&format!("were on {left}, and not on {right}"))
                || (left == right && self.says("were back on their squares"));
            assert_eq!(is_stated, !last["pieces"].is_null(), "{report}");
        }
    }

    fn assert_the_lines_agree(&self, source: &str) {
        let (report, last) = (&self.report, self.last("wrong"));
        let listing = &self.story["code"][0]["wrong"];
        let number = |index: i64| numbers(&listing["numbers"])[index as usize] as usize;
        let quoted = Regex::new(r"(?m)^  \S+:(\d+) ").unwrap();
        let quoted: Vec<usize> =
            quoted.captures_iter(report).map(|found| found[1].parse().unwrap()).collect();
        assert_eq!(items(&listing["faulty"]).len(), 0, "the report calls no line faulty");
        let marked = numbers(&listing["quoted"]);
        assert_eq!(Vec::from_iter(marked.iter().map(|&index| number(index))), quoted, "{report}");
        for index in marked {
            let line = listing["lines"][index as usize].as_str().unwrap();
            let own = source.lines().nth(number(index) - 1).unwrap();
            assert!(line == own || line.ends_with("more characters)"), "{line}");
        }
        for variable in items(&last["variables"]) {
            assert!(self.says(variable.as_str().unwrap()), "{variable} in {report}");
        }
        let saw = last["line"].as_i64().map(|index| format!("Line {} saw:", number(index)));
        assert_eq!(saw.is_some_and(|saw| self.says(&saw)), self.says(" saw:"), "{report}");
    }
}

#[rstest]
#[case::missed(
    "tally.py",
    "x in pos:\n            continue",
    "x in pos:\n            return",
    "never made"
)]
#[case::occupied("tally.py", "x in pos:", "x in pos[:2]:", "stood")]
#[case::idle("tally.py", "old == 21 or ", "", "used up the roll")]
#[case::wrong_landing("tally.py", "10: 25, ", "", "wrong square")]
#[case::wrong_score("tally.py", "16, 19,", "16, 18,", "brought the score to")]
#[case::score_carried("tally.py", "        total -= value[x]\n", "", "score was off")]
#[case::not_restored("tally.py", "        pos[i] = old\n", "", "The pieces were on")]
#[case::not_kept("tally.py", "if total > answer:", "if True:", "printed something else")]
#[case::between_plays("replays.c", "p < 4", "p < 3", "between two plays")]
#[case::unexplained("cached.py", "x = graph[x][0]", "x = graph[x][-1]", "does not show which rule")]
#[ignore = "slow: CI runs it"]
fn slow_each_kind_of_step_has_the_page_of_its_report(
    #[case] name: &str,
    #[case] old: &str,
    #[case] new: &str,
    #[case] kind: &str,
) {
    if has(if name.ends_with(".c") { "gcc" } else { "python3" }) {
        let text = program(name, &[(old, new)]);
        let shown = shown(name, &text).unwrap();
        assert!(shown.says(kind), "{}", shown.report);
        shown.assert_they_agree(&text);
    }
}

#[test]
fn a_long_file_keeps_every_quoted_line_and_says_what_it_leaves_out() {
    if has("python3") {
        let far_apart = format!("{}def dfs", "\n".repeat(900));
        let long_line = format!("{}  # {}", "25, 30, 36]", "x".repeat(500));
        let text = program("tally.py", &[("def dfs", &far_apart), ("25, 30, 35]", &long_line)]);
        let shown = shown("mine.py", &text).unwrap();
        shown.assert_they_agree(&text);
        let listing = &shown.story["code"][0]["wrong"];
        assert!(items(&listing["quoted"]).len() > 1 && items(&listing["lines"]).len() < 300);
        let lines = listing["lines"].to_string();
        assert!(lines.contains("are left out") && lines.contains("more characters"), "{lines}");
        let excerpts = shown.story["code"][0]["excerpts"].to_string();
        assert!(excerpts.contains("more characters"), "{excerpts}");
    }
}

#[rstest]
#[case::cpp("g++", "cpp/flat.cpp", "a.cpp", "C++")]
#[case::java("javac", "java/flat.java", "Main.java", "Java")]
#[ignore = "slow: CI runs it"]
fn slow_pieces_that_were_left_stand_beside_an_undo_in_the_same_language(
    #[case] tool: &str,
    #[case] file: &str,
    #[case] name: &str,
    #[case] language: &str,
) {
    if has(tool) {
        let undo = "pieces[piece] = here;";
        let text = program(&format!("../exercises/{file}"), &[(undo, "")]);
        let shown = shown(name, &text).unwrap();
        shown.assert_they_agree(&text);
        let (code, role) = (&shown.story["code"][0], shown.last("right")["role"].as_str().unwrap());
        assert_ne!(shown.pieces(shown.last("wrong")), shown.pieces(shown.last("right")));
        assert!(!shown.last("wrong")["pieces"].is_null());
        assert_eq!([&code["wrong"]["language"], &code["right"]["language"]], [language; 2]);
        let marked = code["right"]["roles"][role].as_u64().unwrap() as usize;
        assert_eq!(code["right"]["lines"][marked].as_str().unwrap().trim(), undo);
    }
}
