use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use pretty_assertions::assert_eq;

use crate::reading::utf16;
use crate::support::{case_lines, yut_command, yut_reading};

#[test]
fn a_few_games_and_many_get_the_same_answers() {
    let (games, answers) = case_lines();
    for copies in [1, 600] {
        let output = yut_reading("solve --each-line", games.repeat(copies));
        assert!(output.code == 0 && output.stdout == answers.repeat(copies), "{copies} copies");
    }
}

#[test]
fn saved_files_are_read_like_clean_ones() {
    let text = "예제 입력\r\n1234123412\r\n\r\n[5, 5, 5, 5, 5, 5, 5, 5, 5, 5]\r1 5 4";
    let korean = encoding_rs::EUC_KR.encode(text).0.into();
    for input in [format!("\u{FEFF}{text}").into(), utf16(text, u16::to_le_bytes), korean] {
        assert_eq!(yut_reading("solve --each-line", input).stdout, "190\n130\n37\n");
    }
}

#[test]
fn a_bad_line_is_named_and_earlier_answers_are_kept() {
    for (bad, message) in [
        ("1 9", "line 3, item 2"),
        ("214", "line 3: \"214\" looks like an answer"),
        ("1\t2\t\t4\t1\t2\t3\t4\t1\t2", "line 3 has an empty cell"),
        ("1,2,3,4,1,2,3,4,1,", "has an empty cell"),
        ("oops", "line 3, item 1"),
        (&"1".repeat(2 << 20), "line 3 is over 1 MiB"),
    ] {
        let output = yut_reading("solve --each-line", format!("1234123412\r\n\r\n{bad}\n1"));
        assert_eq!((output.code, &*output.stdout), (2, "190\n"));
        assert!(output.stderr.contains(message), "{}", output.stderr);
    }
}

#[test]
fn no_answer_keeps_its_line() {
    let output = yut_reading("solve --each-line --with finish-collision", "5555555555\n1234123412");
    assert_eq!((output.code, &*output.stdout), (1, "none\n190\n"));
}

#[test]
fn each_answer_comes_before_the_next_line_is_sent() {
    let mut command = yut_command();
    command.args(["solve", "--each-line"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (rolls, answer) in [("1111111111", "133"), ("5555555555", "130")] {
        writeln!(child.stdin.as_ref().unwrap(), "{rolls}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}
