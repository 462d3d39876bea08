use std::process::Stdio;

use pretty_assertions::assert_eq;

use crate::support::{run, yut, yut_command};

#[test]
fn solve_prints_only_the_number() {
    let output = yut("solve 1 2 3 4 1 2 3 4 1 2");
    assert_eq!((output.code, &*output.stdout, &*output.stderr), (0, "190\n", ""));
}

#[test]
fn a_short_game_gets_a_note_on_standard_error() {
    let output = yut("solve 1 5 4 --with early-return");
    assert_eq!((output.code, &*output.stdout), (0, "34\n"));
    assert!(output.stderr.contains("3 of the 10 rolls"));
}

#[test]
fn show_gives_the_play_behind_that_attempts_answer() {
    for (name, score) in [("correct", "37"), ("early-return", "34"), ("memoised", "37")] {
        let output = yut(&format!("solve 1 5 4 --show --with {name}")).stdout;
        assert_eq!((output.lines().next(), output.lines().count()), (Some(score), 5));
        assert!(output.trim_end().ends_with(score), "{output}");
    }
}

#[test]
fn no_answer_is_exit_1() {
    let output = yut("solve 5555555555 --with finish-collision");
    assert_eq!((output.code, &*output.stdout), (1, ""));
    assert!(output.stderr.contains("no answer"));
}

#[test]
fn an_unknown_name_suggests_the_nearest() {
    for (typed, meant) in
        [("early_return", "early-return"), ("forty", "skipped-forty"), ("memoized", "memoised")]
    {
        let output = yut(&format!("explain {typed}"));
        assert_eq!(output.code, 2);
        assert!(output.stderr.contains(&format!("`{meant}`")), "{}", output.stderr);
    }
}

#[test]
fn list_has_the_same_names_as_text_and_as_json() {
    let (text, json) = (yut("list").stdout, yut("list --json").json());
    let names = json.as_array().unwrap().iter().map(|attempt| attempt["name"].as_str());
    assert!(names.eq(text.lines().map(|line| line.split(' ').next())));
    assert_eq!(json[0]["name"], "early-return");
}

#[test]
fn colour_is_off_in_a_pipe_and_under_no_color() {
    let is_coloured = |variables: &[&str]| {
        let mut command = yut_command();
        command.args(["explain", "early-return"]).env_remove("NO_COLOR");
        run(command.envs(variables.iter().map(|name| (name, "1"))), b"").stdout.contains('\x1b')
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn a_closed_pipe_is_quiet() {
    for args in ["list", "explain early-return", "completions bash", "solve 1111111111"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = yut_command()
            .args(args.split(' '))
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]), "{args}");
    }
}

#[test]
fn a_closed_pipe_does_not_turn_a_verdict_into_success() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = yut_command();
    command.args(["check", "--", env!("CARGO_BIN_EXE_yut"), "--version"]);
    assert_eq!(command.stdout(writer).status().unwrap().code(), Some(1));
}

#[test]
fn completions_know_the_attempts() {
    assert!(yut("completions bash").stdout.contains("early-return"));
}

#[test]
fn a_mistake_that_yut_cannot_show_is_explained_and_plays_no_game() {
    assert!(yut("explain not-sorted").stdout.starts_with("not-sorted on nums = [1,2,1]: wrong"));
    for args in ["explain not-sorted 1 2", "solve --with not-sorted 1", "census not-sorted"] {
        let output = yut(args);
        assert!(output.code == 2 && output.stderr.contains("does not play Yut"), "{output:?}");
    }
}

#[test]
fn a_name_with_a_page_but_no_solver_points_to_the_page() {
    let output = yut("explain wrong-undo");
    assert!(output.code == 2 && output.stderr.contains("yut read wrong-undo"), "{output:?}");
}
