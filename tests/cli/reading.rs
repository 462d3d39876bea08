use pretty_assertions::assert_eq;

use crate::support::{yut, yut_reading};

pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn rolls_are_read_as_people_paste_or_save_them() {
    let korean = "예제 입력 1\r\n1 2 3 4 1 2 3 4 1 2\r\n";
    let texts = [
        "1\t2\t3\t4\t1\t2\t3\t4\t1\t2",
        "1,2,3,4,1,2,3,4,1,2,\n",
        "1; 2; 3; 4; 1; 2; 3; 4; 1; 2",
        "[1, 2, 3, 4, 1, 2, 3, 4, 1, 2]",
        "\"1\",\"2\",\"3\",\"4\",\"1\",\"2\",\"3\",\"4\",\"1\",\"2\"",
        "\r\n1\r\n2\r\n\r\n3\r\n4\r\n1\r2\r3\n4\n1\n2\n\n",
        "1234123412\n",
        "1\u{A0}2\u{3000}3\u{2009}4\u{200B} 1 2 3 4 1 2",
        "１ ２ ３ ４ １ ２ ３ ４ １ ２",
        "\u{FEFF}1 2 3 4 1 2 3 4 1 2",
        "백준 17825\n\nSample Input 2:\n1234123412",
        korean,
        "예제 입력 1 복사\n1 2 3 4 1 2 3 4 1 2\n예제 출력 1 복사\n190\n",
        "### Input\n```text\n1 2 3 4 1 2 3 4 1 2\n```\n### Output\n```\n190\n```",
        "```1 2 3 4 1 2 3 4 1 2```",
        "1 2 3 4 1 2 3 4 1 2  # gives 190",
        "1 2 3 4 1 2 3 4 1 2 // 190",
        "Day 1\n1 2 3 4 1 2 3 4 1 2",
    ];
    let saved = [
        utf16(korean, u16::to_le_bytes),
        utf16(korean, u16::to_be_bytes),
        encoding_rs::EUC_KR.encode(korean).0.into(),
    ];
    for input in texts.map(Vec::from).into_iter().chain(saved) {
        let output = yut_reading("solve", &input);
        assert_eq!(
            (&*output.stdout, &*output.stderr),
            ("190\n", ""),
            "{}",
            String::from_utf8_lossy(&input)
        );
    }
}

#[test]
fn bad_input_names_the_place_and_the_cause() {
    for (input, message) in [
        ("1 2 6", "line 1, item 3: \"6\" is not a roll"),
        ("1\r\n0", "line 2, item 1: \"0\" is not a roll"),
        ("1 -2 3", "item 2: \"-2\" is not a roll"),
        ("1 2.5", "item 2: \"2.5\" is not a roll"),
        ("1 12 3", "item 2: \"12\" is not a roll"),
        ("1 2 x 4", "item 3: \"x\" is a stray word"),
        ("x 1 2\n3 4", "line 1, item 1: \"x\" is a stray word"),
        ("1 2\nend", "line 2, item 1: \"end\" is a stray word"),
        ("1 2 \x1b[2J", "\"\\u{1b}\" is a stray word"),
        ("1 1 1 1 1 1 1 1 1 1 1", "item 11: this is an eleventh roll"),
        ("12341234123", "eleventh roll"),
        ("rolls: 5\n1 2 3", "line 1: \"rolls: 5\" mixes words and rolls"),
        ("first 5\n1 2 3", "mixes words and rolls"),
        ("1,2,,4,1,2,3,4,1,2", "line 1 has an empty cell"),
        ("1 2 3\noutput\n22\n4 5", "line 2, item 1"),
        ("-\n1 2", "line 1, item 1"),
        ("rolls 12345\n1 2", "\"rolls\" is a stray word"),
        ("1 abcdefghijklmnopqrstuvwxyz", "wx\"... is a stray word"),
        (" \n", "no rolls"),
        ("예제 입력 1\n", "no rolls: line 1"),
        (&" ".repeat((1 << 20) + 1), "over 1 MiB"),
    ] {
        let output = yut_reading("solve", input);
        assert_eq!((output.code, &*output.stdout), (2, ""));
        assert!(output.stderr.contains(message), "{}", output.stderr);
    }
    assert!(yut("solve 1 -2").stderr.contains("\"-2\" is not a roll"));
}

#[test]
fn a_file_of_rolls_may_be_named() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("one.txt"), "1 2 3 4 1 2 3 4 1 2\n").unwrap();
    let mut command = crate::support::yut_command();
    let output = crate::support::run(command.args(["solve", "one.txt"]).current_dir(&folder), b"");
    assert_eq!(output.stdout, "190\n");
}

#[test]
fn the_library_takes_1_mib_and_no_more() {
    let padded =
        |length: usize| format!("1{}", " ".repeat(length - 1)).parse::<yut_kata::game::Game>();
    assert!(padded(1 << 20).is_ok());
    assert!(padded((1 << 20) + 1).unwrap_err().to_string().contains("over 1 MiB"));
}
