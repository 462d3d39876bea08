use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::json;

use super::edits::{Edit, Wrap, apply, nested};
use super::probes::copy_of;
use super::*;
use crate::check::program::{Language, Source};

fn source(language: Language, text: &str) -> Source {
    Source { name: "a".into(), folder: ".".into(), language, text: text.into(), function: None }
}

#[test]
fn edits_replace_and_insert_and_wraps_nest() {
    let edit = |span, text: &str| Edit { span, text: text.into() };
    assert_eq!(
        apply("a < b", vec![edit(5..5, ")"), edit(2..3, "<="), edit(0..0, "(")]),
        "(a <= b)"
    );
    let wrap = |span, pair: &str| Wrap(span, pair[..1].into(), pair[1..].into());
    let wraps = vec![wrap(0..1, "()"), wrap(0..1, "<>"), wrap(1..2, "[]"), wrap(0..2, "{}")];
    assert_eq!(apply("ab", nested(wraps)), "{(<a>)[b]}");
}

#[rstest]
#[case::python(Language::Python, "x = board[at[i].lane][dice[t - 1]]")]
#[case::cpp(Language::Cpp, "void f() { x = board[at[i]->lane][dice.at(t - 1)]; }")]
#[case::java(Language::Java, "class A { void f() { x = board[at[i].lane][dice.get(t - 1)]; } }")]
fn what_a_statement_reads_is_worked_out_from_its_variables(
    #[case] language: Language,
    #[case] text: &str,
) {
    let plan = copy_of(&source(language, text), true).unwrap().plan;
    let variables =
        json!({"board": [[], [7, 8, 9]], "at": [{"lane": 1}], "i": 0, "dice": [2], "t": 1});
    let variables: Variables = serde_json::from_value(variables).unwrap();
    let read = &plan.sites[0].reads[0];
    assert_eq!(read.access(&variables).unwrap().place().to_string(), "board[1][2]");
    assert_eq!(read.value(&variables), Some(json!(9)));
}

#[test]
fn a_name_from_earlier_in_one_declaration_stands_for_its_value() {
    let text = "void f() { int at = pos[1], to = next[at]; }";
    let plan = copy_of(&source(Language::Cpp, text), true).unwrap().plan;
    let variables = serde_json::from_value(json!({"pos": [0, 2], "next": [1, 2, 7]})).unwrap();
    assert!(plan.sites[0].reads.iter().any(|read| read.value(&variables) == Some(json!(7))));
}

#[test]
fn a_loop_macro_is_a_loop_and_a_flag_is_no_best() {
    let text = "#define rep(i, n) for (int i = 0; i < (n); i++)\n\
        void go(int t) { if (t > best) best = t;\n rep(i, min(4, t)) { if (to < 9 && !busy[to]) busy[to] = true; go(t + 1); } }";
    let plan = copy_of(&source(Language::Cpp, text), true).unwrap().plan;
    let lines_of = |role| {
        plan.sites.iter().filter(|site| site.role == role).map(|site| site.line).collect::<Vec<_>>()
    };
    assert_eq!((lines_of(Role::Choice), lines_of(Role::Keep)), (vec![3], vec![2]));
    assert!(!plan.has_unread_code);
    let choice = plan.sites.iter().find(|site| site.role == Role::Choice).unwrap();
    assert_eq!(choice.names, ["i", "t"]);
}

#[rstest]
#[case::typed("t = [[1, 2],\n [3, 7]]", Some(2))]
#[case::written_later("t = [[0] * 2] * 2\nu = 1\nt[1][0] = t[1][1] = 7", Some(3))]
#[case::in_a_dict("u = 1\nt = {0: [7, 7],\n 1: [3, 7]}", Some(3))]
#[case::computed("u = 1\nt = make()", Some(2))]
#[case::filled_by_a_loop("t = [[0] * 2] * 2\nfor i in x:\n  t[i][i] = 7 * i", Some(3))]
#[case::filled_by_two_loops("t = []\nfor i in x: t[i] = [7, 7]\nfor i in y: t[1][i] = 7", None)]
#[case::filled_by_calls("t = []\nt.append([7, 7])", None)]
#[case::unknown("u = [[7, 7], [7, 7]]", None)]
fn an_entry_is_found_where_it_was_typed(#[case] text: &str, #[case] line: Option<usize>) {
    assert_eq!(
        line_of_entry(&source(Language::Python, text), &Place::of("t").at(1).at(1), 7),
        line
    );
}

#[test]
fn an_entry_is_found_under_a_negative_key() {
    let table = source(Language::Python, "t = {22: [7, 7],\n -22: [3, 7]}");
    assert_eq!(line_of_entry(&table, &Place::of("t").at(-22).at(1), 7), Some(2));
}

#[rstest]
#[case::put("t.put(0, new N(1, 7));\n t.put(1, new N(2, 7));", Some(3))]
#[case::assigned("t[1] = new N(2, 7);\n t[2] = new N(3, 7);", Some(2))]
#[case::added("t.add(new N(1, 7));", None)]
fn a_field_is_found_where_its_record_was_made(#[case] body: &str, #[case] line: Option<usize>) {
    let text = format!(
        "class N {{ N(int to, int cost) {{ this.cost = cost; }}\n void f() {{ {body} }} }}"
    );
    let entry = Place::of("t").at(1).at("cost");
    assert_eq!(line_of_entry(&source(Language::Java, &text), &entry, 7), line);
}

#[test]
fn a_record_that_is_shown_in_part_says_so() {
    let square = serde_json::json!({"@": 1, "cost": 7, "next": {"cost": 9}});
    assert_eq!(as_written(&square, Language::Java), "{cost: 7, ...}");
}

#[rstest]
#[case::rebinds(Language::Python, "pos", "pos = saved", true)]
#[case::writes_back(Language::Python, "pos", "pos[:] = saved", false)]
#[case::undoes_first(Language::Python, "pos", "pos[i] = 0; pos = saved", false)]
#[case::gives_a_copy(Language::Python, "pos[:]", "pos = saved", false)]
#[case::pointer(Language::Cpp, "int *pos", "pos = saved", true)]
#[case::vector_of_pointers(Language::Cpp, "vector<Node *> &pos", "pos = saved", false)]
fn only_a_rebinding_that_leaves_the_callers_list_changed_is_noted(
    #[case] language: Language,
    #[case] given: &str,
    #[case] undo: &str,
    #[case] is_noted: bool,
) {
    let text = match language {
        Language::Python => format!(
            "def go(pos):\n  for i in range(4):\n    pos[i] = 1\n    go({given})\n    {undo}"
        ),
        _ => format!("void go({given}) {{\n for (;;) {{\n pos[i] = 1;\n go(pos);\n {undo}; }} }}"),
    };
    assert_eq!(
        rebinding_in(&source(language, &text)).map(|line| line.number),
        is_noted.then_some(5)
    );
}

/// If either were quadratic or worse, this would not end.
#[test]
fn long_chains_and_large_files_are_read() {
    let chain: String =
        (0..400).map(|n| format!("if (at == {n}) go(total + worth[{n}]); else ")).collect();
    let chain =
        source(Language::Cpp, &format!("void go(int total) {{ for (;;) {{ {chain} return; }} }}"));
    let tests = copy_of(&chain, true).unwrap().plan.sites;
    assert_eq!(tests.iter().filter(|site| matches!(site.role, Role::Test { .. })).count(), 400);
    let body = "    pos[i] = 1\n    go(pos)\n    pos[i] = 0\n".repeat(20_000);
    let large = format!("def go(pos):\n  for i in range(4):\n{body}");
    assert_eq!(rebinding_in(&source(Language::Python, &large)), None);
}
