//! `yut check` finds the wrong step in programs of every shape.

use std::fs;

use pretty_assertions::assert_eq;
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::Value;
use yut_kata::game::{Pieces, Roll, START_POSITION, Square, is_taken, landing};

use crate::learner::{assert_report, check, check_with, program};
use crate::support::{has, show};

#[derive(Deserialize)]
struct List {
    wrong: Vec<Wrong>,
}

#[derive(Deserialize)]
struct Wrong {
    program: String,
    what: String,
    edits: Vec<(String, String)>,
    kind: String,
    line: String,
}

pub fn numbers(array: &Value) -> Vec<i64> {
    array.as_array().unwrap().iter().map(|number| number.as_i64().unwrap()).collect()
}

/// Whether some legal play begins with these points.
fn is_legal(pieces: Pieces, rolls: &[i64], points: &[i64]) -> bool {
    let Some((&first, later)) = points.split_first() else { return true };
    (0..4).filter(|&piece| pieces[piece] != Square::Finish).any(|piece| {
        let mut moved = pieces;
        moved[piece] = landing(pieces[piece], Roll::new(rolls[0] as usize).unwrap());
        let scores = i64::from(moved[piece].points()) == first;
        scores && !is_taken(&pieces, moved[piece]) && is_legal(moved, &rolls[1..], later)
    })
}

/// Holds a step to the rules, whatever program it came from.
pub fn assert_step_is_sound(report: &Value) {
    let step = &report["step"];
    let (rolls, points) = (numbers(&step["rolls"]), numbers(&step["points"]));
    let turn = step["turn"].as_u64().unwrap() as usize;
    assert_eq!(step["rolls"], report["counterexample"]["rolls"]);
    assert!(is_legal(START_POSITION, &rolls, &points[..turn - 1]), "{report}");
    match step["kind"].as_str().unwrap() {
        "missed-move" => {
            assert!(is_legal(START_POSITION, &rolls, &points), "{report}");
            assert_eq!(points.iter().sum::<i64>(), report["counterexample"]["expected"]);
        }
        // A wrong move can score what another piece's move would.
        "not-restored" | "unexplained" | "wrong-landing" | "wrong-score" => {}
        _ => assert!(!is_legal(START_POSITION, &rolls, &points), "{report}"),
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_most_wrong_programs_get_their_step_and_line_and_none_a_false_step() {
    if !["python3", "g++", "gcc", "javac"].into_iter().all(has) {
        return;
    }
    let list: List =
        toml::from_str(&fs::read_to_string("fixtures/programs/wrong.toml").unwrap()).unwrap();
    let (mut found, mut false_steps) = (0, Vec::new());
    let checked = list.wrong.par_iter().map(|wrong| {
        let edits: Vec<(&str, &str)> =
            wrong.edits.iter().map(|(old, new)| (&**old, &**new)).collect();
        let text = program(&wrong.program, &edits);
        let line = text[..text.find(&wrong.line).unwrap()].matches('\n').count() as i64 + 1;
        (
            wrong,
            line,
            check_with(wrong.program.trim_start_matches("wrong/"), text, &["--quick", "--json"])
                .json(),
        )
    });
    for (wrong, line, report) in checked.collect::<Vec<_>>() {
        let step = &report["step"];
        let outcome = format!(
            "{}, {}: wanted {} at {line}, got {step}",
            wrong.program, wrong.what, wrong.kind
        );
        assert_ne!(report["verdict"], "accepted", "{outcome}");
        if !step.is_null() {
            assert_step_is_sound(&report);
        }
        let says_less = step["kind"] == "unexplained";
        if step["kind"] == *wrong.kind && numbers(&step["lines"]).contains(&line) {
            found += 1;
        } else if step.is_null() || says_less || step["kind"] == *wrong.kind {
            show(&outcome);
        } else {
            false_steps.push(outcome);
        }
    }
    show(&format!("{found} of {} wrong programs got their step and line", list.wrong.len()));
    assert_eq!(false_steps, [""; 0]);
    assert!(list.wrong.len() >= 40 && 10 * found >= 9 * list.wrong.len());
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_the_mistakes_of_any_search_get_their_step_with_no_model() {
    if has("python3") {
        let flat = fs::read_to_string("fixtures/exercises/python/flat.py").unwrap();
        let first = "    for piece in range(4):";
        let memo = "    if (key := (turn, *sorted(pieces))) in seen: return\n    seen.add(key)\n";
        for (old, new, kind, line) in [
            (
                "search(turn + 1, pieces, score + SCORE[target])",
                "score += SCORE[target]; search(turn + 1, pieces, score)".into(),
                "wrong-score",
                53,
            ),
            ("== len(rolls)", "== len(rolls) - 1".into(), "missed-move", 40),
            (
                first,
                format!("    if score + 35 * (10 - turn) <= best: return\n{first}"),
                "missed-move",
                43,
            ),
            (first, format!("{memo}{first}"), "missed-move", 43),
        ] {
            let report =
                check("a.py", flat.replace(old, &new).replace("best = 0", "best, seen = 0, set()"));
            assert_step_is_sound(&report);
            assert_eq!(
                (report["step"]["kind"].as_str(), report["step"]["lines"][0].as_i64()),
                (Some(kind), Some(line)),
                "{new}"
            );
        }
    }
}

#[test]
fn the_report_shows_the_learners_own_lines_and_variables() {
    if has("python3") {
        let reports = [
            ("x in pos:", "x in pos[1:]:"),
            ("x in pos:\n            continue", "x in pos:\n            return"),
            ("        pos[i] = old\n", ""),
        ]
        .map(|edit| check_with("mine.py", program("tally.py", &[edit]), &["--quick"]).stdout);
        insta::assert_snapshot!("steps", reports.join("\n"));
    }
}

#[test]
fn one_print_line_gives_any_program_its_step() {
    if has("python3") {
        let step_of = |print: &str| {
            let edits = [("x in pos:", "x in pos[1:]:"), ("        dfs(n + 1)", print)];
            let script = program("tally.py", &edits);
            let mut command = crate::support::yut_command();
            command.args([
                "check",
                "--quick",
                "--json",
                "--",
                crate::support::tool("python3"),
                "-c",
                &script,
            ]);
            crate::support::run(&mut command, b"").json()
        };
        let printed = step_of(
            "        print('yut', n + 1, total, file=__import__('sys').stderr); dfs(n + 1)",
        );
        assert_eq!(printed["step"]["kind"], "occupied");
        assert_step_is_sound(&printed);
        let silent = step_of("        dfs(n + 1)");
        assert!(silent["step"].is_null());
        assert_report(&silent, "wrong-answer", &[], "yut TURN SCORE");
    }
}

#[test]
fn a_value_that_is_not_the_score_gets_no_step() {
    if has("python3") {
        // The points are gathered in a list, so the only sum in it is the position.
        let edits = [
            ("total += value[x]", "trail.append(value[x])"),
            ("total -= value[x]", "trail.pop()"),
            (
                "total > answer:\n            answer = total",
                "sum(trail) > answer:\n            answer = sum(trail)",
            ),
            ("total = answer = 0", "trail, answer = [], 0"),
            ("x = nxt[x]", "x += nxt[x] - x"),
            ("x != 21 and x in pos", "x in pos"),
        ];
        let report = check_with("a.py", program("tally.py", &edits), &["--quick", "--json"]).json();
        assert_report(&report, "wrong-answer", &[], "no running score");
        assert!(report["step"].is_null());
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_moves_that_are_not_made_in_the_order_of_the_rolls_get_no_step() {
    if has("g++") {
        let text = program("wrong/piece_by_piece.cpp", &[]);
        let (start, end) = (text.find("for (int p").unwrap(), text.find("if (total >").unwrap());
        let each_piece = |play: &str| {
            let loops = ["0", "1", "2", "3"].map(|piece| play.replace('P', piece)).concat();
            format!(
                "{}vector<int> own[4]; int at[4] = {{}};
                for (int t = 0; t < 10; t++) own[code >> (18 - 2 * t) & 3].push_back(rolls[t]);
                {loops}{}",
                &text[..start],
                &text[end..]
            )
        };
        let in_main = "for (int r : own[P]) { at[P] = walk(at[P], r); total += worth[at[P]]; }\n";
        let in_a_helper = each_piece("for (int r : own[P]) total = add(total, at[P], r);\n").replace(
            "int main",
            "int add(int sum, int &at, int r) { at = walk(at, r); sum += worth[at]; return sum; }\nint main",
        );
        for text in [&text, &each_piece(in_main), &in_a_helper] {
            let report = check_with("a.cpp", text, &["--quick", "--json"]).json();
            assert_report(&report, "wrong-answer", &[], "cannot be shown");
        }
    }
}

#[test]
fn a_move_that_still_waits_in_a_queue_is_not_called_missed() {
    if has("python3") {
        let text = program("breadth.py", &[("continue", "break")]);
        let report = check_with("a.py", text, &["--quick", "--json"]).json();
        assert_eq!(report["verdict"], "wrong-answer");
        assert!(report["step"].is_null(), "{report}");
    }
}

#[test]
fn a_loop_over_a_set_of_squares_shows_the_variables_of_the_piece_that_was_refused() {
    if has("python3") {
        // Now only a move to the finish, which is 32, can be refused wrongly.
        let text = program("breadth.py", &[("goal == 32 or ", "")]);
        let report = check_with("a.py", text, &["--quick"]).stdout;
        assert!(report.contains("to finish") && report.contains("goal = 32"), "{report}");
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_a_saved_best_is_not_taken_for_a_part_of_the_pieces() {
    if has("gcc") {
        let text = program("gathered.c", &[("29, 25, 29, 27", "29, 25, 28, 27")]);
        let step = &check_with("a.c", text, &["--quick", "--json"]).json()["step"];
        assert_eq!(step["kind"], "wrong-landing", "{step}");
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_the_try_of_another_piece_is_not_quoted() {
    if has("g++") {
        let text = program("wrong/order_by_pointer.cpp", &[]);
        let step = &check_with("a.cpp", text, &["--quick", "--json"]).json()["step"];
        assert_eq!(step["kind"], "missed-move");
        // Line 21 refuses the move. Line 23 runs only for the pieces that it lets pass.
        assert!(!numbers(&step["lines"]).contains(&23), "{step}");
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_a_row_behind_a_pointer_is_not_shown_as_four_items() {
    if has("g++") {
        let edits = [
            ("        if (at[order[t]] == 32) return;\n", ""),
            ("        if (to == 32 && at[order[t]] != 30) return;\n", ""),
        ];
        let text = program("wrong/order_by_pointer.cpp", &edits);
        let report = check_with("a.cpp", text, &["--quick"]).stdout;
        assert!(report.contains("order[3] = 0") && !report.contains("order = ["), "{report}");
    }
}

#[test]
fn a_landing_is_among_the_readings_when_every_move_goes_too_far() {
    if has("python3") {
        let text = program("tally.py", &[("dice[n] - 1", "dice[n]")]);
        let report = check_with("a.py", text, &["--quick"]).stdout;
        assert!(report.replace("\n  ", " ").contains("landed on the wrong square"), "{report}");
    }
}

#[test]
fn a_right_table_is_not_blamed_for_a_wrong_number_of_steps() {
    if has("python3") {
        let edits = [
            ("dice = ", "links = [[to, blue.get(at, to)] for at, to in enumerate(nxt)]\ndice = "),
            ("blue.get(old, nxt[old])", "links[old][-1]"),
            ("x = nxt[x]", "x = links[x][0]"),
            ("dice[n] - 1", "dice[n] - 1 + (n == 4 and old == 0)"),
        ];
        let report = check_with("a.py", program("tally.py", &edits), &["--quick"]).stdout;
        assert!(report.contains("wrong square") && !report.contains("sets `links"), "{report}");
    }
}

#[test]
fn a_best_that_is_not_kept_gets_no_wrong_move() {
    if has("python3") {
        let text = program("tally.py", &[("total > answer", "total > 0")]);
        let report = check_with("a.py", text, &["--quick"]).stdout;
        assert!(
            report.contains("Your program made this best play") && !report.contains("<=="),
            "{report}"
        );
    }
}

#[test]
fn a_late_step_gives_way_to_an_early_one_in_a_simple_game() {
    if has("python3") {
        let text =
            program("tally.py", &[("x != 21 and x in pos", "x not in (5, 21) and x in pos")]);
        let step = &check_with("a.py", text, &["--quick", "--json"]).json()["step"];
        assert!(step["kind"] == "occupied" && step["turn"].as_u64() <= Some(4), "{step}");
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_a_java_class_may_have_the_name_of_one_that_the_probes_use() {
    if has("javac") {
        let text = program(
            "orders.java",
            &[
                ("public class Main", "class Field {}\nclass Probe {}\npublic class Main"),
                ("cell != 32 && other", "cell < 21 && other"),
            ],
        );
        assert_eq!(
            check_with("a.java", text, &["--quick", "--json"]).json()["step"]["kind"],
            "occupied"
        );
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_a_step_keeps_the_name_that_predicts_every_answer() {
    if has("g++") {
        for (name, mistakes) in [
            ("flag_taken_for_best.cpp", &["finished-piece-plays"][..]),
            ("passer_keeps_own_lane.cpp", &["unshared-tail", "passing-thirty-turns"]),
        ] {
            let report = check(name, program(&format!("wrong/{name}"), &[]));
            assert_report(&report, "wrong-answer", mistakes, "");
        }
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_a_flood_of_different_totals_still_gets_its_verdict() {
    if has("node") {
        let text = "let lines = '';\nfor (let n = 0; n < 400000; n++) lines += `yut 1 ${n}\\n`;\nconsole.error(lines);\nconsole.log(require('fs').readFileSync(0)[0]);";
        assert_report(
            &check_with("a.js", text, &["--quick", "--json", "--problem", "yut"]).json(),
            "wrong-answer",
            &[],
            "no running score",
        );
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_a_bad_index_is_shown_in_place_of_an_inferred_step() {
    if has("gcc") {
        for (name, edit, note) in [
            ("replays.c", ("& 3", "& 5"), "index 4 out of bounds"),
            ("returns.c", ("30, 31, 20", "30, 33, 20"), "index 33 out of bounds"),
            ("gathered.c", ("29, 30, 31", "29, 35, 31"), "index 35 out of bounds"),
        ] {
            let report = check_with("a.c", program(name, &[edit]), &["--quick", "--json"]).json();
            assert!(
                report["step"].is_null() && report["notes"].to_string().contains(note),
                "{report}"
            );
        }
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_a_piece_that_is_stuck_is_not_said_to_have_finished() {
    if has("gcc") {
        // 40 leads back to 35, so no piece ever finishes.
        let text = program("returns.c", &[("19, 20, 32", "19, 20, 31")]);
        let report = check_with("a.c", text, &["--quick", "--json"]).json();
        let kind = report["step"]["kind"].as_str().unwrap();
        assert!(["wrong-landing", "unexplained"].contains(&kind), "{report}");
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_two_22s_that_have_changed_places_are_not_blamed_on_the_table() {
    if has("g++") {
        // A piece turns off when it passes 20, and goes straight on when it starts there.
        let text = program("macros.cpp", &[("s == 0 && at == 10", "s != 0 && at == 10")]);
        let step = &check_with("a.cpp", text, &["--quick", "--json"]).json()["step"];
        let is_from_a_twin = step["move"]["from"]
            .as_str()
            .is_some_and(|from| ["inner 22", "inner 24", "outer 22", "outer 24"].contains(&from));
        assert!(!step.is_null() && !is_from_a_twin, "{step}");
    }
}

#[test]
fn a_run_that_cannot_be_trusted_shows_no_step() {
    if has("python3") {
        for (edit, note) in [
            (
                ("print(answer)", "print(answer + len(open(__file__).read()))"),
                "answered differently",
            ),
            (
                ("list(map(int, input().split()))", "[1, 2, 3, 4, 1, 2, 3, 4, 1, 2]"),
                "typed into it",
            ),
            (("x = nxt[x]", "x = nxt[x] + 0 // (n - 7)"), "ZeroDivisionError"),
        ] {
            let report =
                check_with("a.py", program("tally.py", &[edit]), &["--quick", "--json"]).json();
            assert!(
                report["step"].is_null() && report["notes"].to_string().contains(note),
                "{report}"
            );
        }
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_what_was_seen_overrules_a_name() {
    if has("python3") {
        let report =
            check("a.py", program("tally.py", &[("blue = {", "nxt[19] = nxt[32] = 21\nblue = {")]));
        assert_eq!(report["step"]["kind"], "wrong-landing");
        assert!(!report["mistakes"].to_string().contains("score-typo"), "{report}");
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_rebinding_a_parameter_gets_a_note_and_writing_back_does_not() {
    if has("python3") {
        let flat = fs::read_to_string("fixtures/exercises/python/flat.py").unwrap();
        let saving =
            flat.replace("pieces[piece] = target", "saved = pieces[:]; pieces[piece] = target");
        let notes =
            |undo| check("a.py", saving.replace("pieces[piece] = here", undo))["notes"].to_string();
        assert!(notes("pieces = saved").contains("a.py:54 only points a name"));
        assert!(!notes("pieces[:] = saved").contains("only points a name"));
    }
}

#[rstest::rstest]
#[case::a_flag_that_nothing_reads("start_flag.py", "missed-move", &[35, 37])]
#[case::an_addition_that_did_not_run("labelled_loop.java", "unexplained", &[15])]
#[case::a_word_of_cpp_in_c("named_new.c", "missed-move", &[15])]
#[case::no_reset_between_plays("never_reset.py", "not-restored", &[10, 13, 14])]
#[ignore = "slow: CI runs it"]
fn slow_no_right_line_is_blamed(#[case] name: &str, #[case] kind: &str, #[case] lines: &[i64]) {
    if ["python3", "gcc", "javac"].into_iter().all(has) {
        let text = program(&format!("wrong/{name}"), &[]);
        let step = &check_with(name, text, &["--quick", "--json"]).json()["step"];
        assert_eq!((step["kind"].as_str(), &*numbers(&step["lines"])), (Some(kind), lines));
    }
}
