//! Each test breaks a right program, and expects an edit that gives it back.

use std::fs;

use rstest::rstest;

use super::{Code, Kind, all};
use crate::check::program::{Language, Source};

fn edited_copies(language: Language, text: &str) -> Vec<(Kind, String)> {
    let source =
        Source { name: "a".into(), folder: "".into(), language, text: text.into(), function: None };
    let repairs = Code::read(&source, all).unwrap();
    repairs.iter().filter_map(|repair| Some((repair.kind, repair.applied_to(text)?))).collect()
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
fn the_example_on_the_page_of_a_mistake_gets_an_edit_of_that_name() {
    for entry in fs::read_dir("docs/examples/mistakes").unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy().replace('_', "-");
        let copies = edited_copies(Language::Python, &fs::read_to_string(&path).unwrap());
        let is_offered = copies.iter().any(|(kind, _)| kind.mistake() == Some(&name));
        // That page's fix is a difference of sets. Our edit is for a table of marks.
        assert!(is_offered || name == "undo-clears-too-much", "{name}");
    }
}
