//! Each test breaks a right program, and expects an edit that gives it back.

use std::fs;

use rstest::rstest;

use super::{Code, Kind, for_speed, named, slips};
use crate::check::program::{Function, Language, Signature, Source};

/// `judged` is the header of the function that a judge calls, if it is not a whole program.
fn copies_of(language: Language, text: &str, judged: Option<&str>) -> Vec<(Kind, String)> {
    let function = judged.map(|header| {
        let signature = Signature::stated(header);
        Function { signature, class: None, is_private: false, body: String::new() }.into()
    });
    let source =
        Source { name: "a".into(), folder: "".into(), language, text: text.into(), function };
    let repairs = Code::read(&source, |code| [named(code), for_speed(code), slips(code)].concat());
    repairs
        .unwrap()
        .iter()
        .filter_map(|repair| Some((repair.kind, repair.applied_to(text)?)))
        .collect()
}

fn edited_copies(language: Language, text: &str) -> Vec<(Kind, String)> {
    copies_of(language, text, None)
}

#[rstest]
#[case("        order.pop()\n", "", Kind::NoUndo)]
#[case("continue", "return", Kind::EarlyReturn)]
#[case("in range(n):\n", "in range(3):\n", Kind::SizeTypedIn)]
#[case("if used[song]:", "if used[song] or total < 0:", Kind::ConditionTooMany)]
#[case("max(best, total)", "min(best, total)", Kind::Opposite)]
#[case("len(order) == k", "len(order) != k", Kind::Comparison)]
#[case("search(0)", "search(1)", Kind::OneOff)]
#[case("len(order) == k", "len(order) == n", Kind::OtherVariable)]
#[case("search(0)", "print(n)\nsearch(0)", Kind::LeftFromTesting)]
fn an_edit_of_that_kind_gives_the_right_program_back(
    #[case] right: &str,
    #[case] wrong: &str,
    #[case] kind: Kind,
) {
    let program = fs::read_to_string("fixtures/exercises/python/setlist_flags.py").unwrap();
    assert!(program.contains(right));
    let copies = edited_copies(Language::Python, &program.replacen(right, wrong, 1));
    let kinds = Vec::from_iter(copies.iter().filter(|copy| copy.1 == program).map(|copy| copy.0));
    assert!(kinds.contains(&kind), "{kinds:?}");
}

#[test]
fn each_mistake_in_a_pasted_solution_gets_an_edit_of_its_name() {
    let read =
        |file: &str| fs::read_to_string(format!("fixtures/programs/functions/{file}")).unwrap();
    let all: toml::Table = read("mistakes.toml").parse().unwrap();
    for mistake in all["mistake"].as_array().unwrap() {
        let [file, name, adds] = ["file", "name", "adds"].map(|key| mistake[key].as_str().unwrap());
        let edits: Vec<(String, String)> = mistake["edits"].clone().try_into().unwrap();
        let text = edits.iter().fold(read(file), |text, (old, new)| text.replacen(old, new, 1));
        let entries = "subsetsWithDup combinationSum permuteUnique exist findTargetSumWays";
        let header = entries.split(' ').find(|it| text.contains(it)).map(|it| format!("{it}()"));
        let copies = copies_of(Language::of(file.as_ref()).unwrap(), &text, header.as_deref());
        let is_it = |(kind, copy): &(Kind, String)| {
            kind.mistake() == Some(name)
                && (adds.is_empty() || copy.matches(adds).count() > text.matches(adds).count())
        };
        assert!(copies.iter().any(is_it), "{mistake:?}");
    }
}

const TOUR: &str = "def go(at, seen, total):
    if len(seen) == n:
        costs.append(total + cost[at][0])
    for i in range(n):
        if cost[at][i] == 0 or names[i] in seen:
            continue
        seen.add(names[i])
        go(i, seen.copy(), total + cost[at][i])
        seen.remove(names[i])
";

#[rstest]
#[case::a_guard_goes_to_its_sibling(TOUR, "if cost[at][0] != 0:\n            costs.append(")]
#[case::no_edge(&TOUR.replace("cost[at][i] == 0 or ", ""), "if cost[at][i] == 0:\n            continue")]
#[case::by_index(TOUR, "or i in seen:\n            continue\n        seen.add(i)")]
#[case::no_copy(TOUR, "go(i, seen, total")]
#[case::a_new_round(
    "def go(s, k):\n    if k:\n        go(s, k - 1)\n    for i in range(s, 9):\n        go(i + 1, k)\n",
    "go(0, k - 1)"
)]
#[case::in_a_comprehension("def go(s):\n    return sum(go(s) for i in range(s, 9))\n", "go(i) for")]
#[case::a_shared_default("def go(n, memo={}):\n    memo[n] = go(n - 1)\n", "go(n - 1, memo=memo)")]
#[case::a_text_is_shortened("def go(s):\n    s += '('\n    go(s)\n", "go(s)\n    s = s[:-1]")]
#[case::after_a_colon(
    "def go(s):\n    for i in range(s, 9): go(i + a[i])\n",
    "9):\n        if i > s and a[i] == a[i - 1]:\n            continue\n        go("
)]
#[case::twins(
    "def f(r1, r2, c1, c2):\n    return r1 < c2 and r2 < c1\n",
    "return c1 < c2 and c2 < c1"
)]
#[case::a_letter("keys = ['abc', 'def', 'dhi', 'jkl', 'mno', 'pqrs', 'tuv', 'wxyz']\n", "'ghi'")]
fn a_general_edit_is_on_offer(#[case] text: &str, #[case] edited: &str) {
    let copies = edited_copies(Language::Python, text);
    assert!(copies.iter().any(|(_, copy)| copy.contains(edited)));
}

#[rstest]
#[case::a_memo_beside_marks("def f(k):\n    used[k] = 1\n    return f(k + 1)\nf(0)\n", "cache")]
#[case::counting_down("def f(depth):\n    f(depth + 1)\n", "depth - 1")]
#[case::an_index_against_its_neighbour("same = a[i] == a[i - 1]\n", "= i == i - 1")]
#[case::arguments_with_their_own_names("def f(r, c):\n    pass\nf(r, c)\n", "\nf(c, r)")]
fn an_edit_that_no_person_would_write_is_not(#[case] text: &str, #[case] edited: &str) {
    let copies = edited_copies(Language::Python, text);
    assert!(!copies.is_empty() && copies.iter().all(|(_, copy)| !copy.contains(edited)));
}

#[test]
fn a_comparison_is_changed_before_the_many_lengths_and_guards() {
    let text = format!("cost = []\n{TOUR}").replace("(n)", "(4)");
    let copies = edited_copies(Language::Python, &text);
    let last = |kind: Kind| copies.iter().rposition(|copy| copy.0 == kind).unwrap();
    assert!(copies[last(Kind::SizeTypedIn)].1.contains("range(len("));
    assert!(last(Kind::Comparison) < last(Kind::SizeTypedIn).min(last(Kind::GuardMissing)));
}
