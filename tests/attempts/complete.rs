//! Lists, in words, whatever a mistake still lacks.

use std::fs;

use pretty_assertions::assert_eq;
use yut_kata::attempts::{self, Attempt, Kind};
use yut_kata::explain::{Outcome, explain};

use crate::support::{cases, files, of_kind, table};

const HEADINGS: [&str; 6] =
    ["Symptom", "The code", "The smallest example", "Why", "The fix", "In other problems"];

fn missing(mistake: &'static Attempt) -> Vec<String> {
    let name = mistake.name();
    let read = |path: &str| fs::read_to_string(path).unwrap_or_default();
    let source = read(&format!("src/attempts/{}.rs", name.replace('-', "_")));
    let example = mistake.smallest_example();
    let outcome = example.map(|game| explain(mistake, &game).outcome());
    let own_cases =
        cases().into_iter().filter(|case| case.exposes.is_some_and(|own| own.name() == name));
    let games: Vec<_> = own_cases.map(|case| case.game).collect();
    let needs = [
        (
            source.contains("// BUG: ") && source.contains("// FIX: "),
            "`// BUG:` and `// FIX:` lines in its module".into(),
        ),
        (
            !matches!(outcome, None | Some(Outcome::Right | Outcome::RightByLuck)),
            "an example that shows it, in src/attempts/mod.rs".into(),
        ),
        (
            table("census.tsv").iter().any(|row| row["attempt"] == name),
            "a census row: run cargo generate".into(),
        ),
        (
            games.iter().any(|game| game.rolls().len() == 10),
            "a ten-roll case: run cargo generate".into(),
        ),
        (
            games.iter().any(|&game| Some(game) == example),
            "its example as a case: run cargo generate".into(),
        ),
        (
            read("docs/ko.md").contains(name),
            "its rows in the docs' tables: run cargo generate".into(),
        ),
    ];
    let lacking = needs.into_iter().filter(|(is_there, _)| !is_there);
    lacking.map(|(_, what): (bool, String)| format!("{name} lacks {what}")).collect()
}

#[test]
fn no_mistake_lacks_anything() {
    let missing: Vec<String> = of_kind(&[Kind::Mistake]).into_iter().flat_map(missing).collect();
    assert!(missing.is_empty(), "\n{}\n", missing.join("\n"));
}

#[test]
fn every_page_has_its_solver_and_the_usual_headings() {
    let on_yut = of_kind(&[Kind::Mistake]).into_iter().map(Attempt::name);
    let mut solvers: Vec<&str> =
        on_yut.chain(attempts::small().iter().map(|it| it.name())).collect();
    solvers.sort();
    let pages = files("docs/mistakes", "md");
    assert_eq!(Vec::from_iter(pages.iter().map(|path| path.file_stem().unwrap())), solvers);
    for path in pages {
        let page = fs::read_to_string(&path).unwrap();
        let headings = Vec::from_iter(page.lines().filter_map(|line| line.strip_prefix("## ")));
        assert_eq!(headings, HEADINGS, "{path:?}");
    }
}
