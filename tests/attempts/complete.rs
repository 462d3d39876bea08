//! Lists, in words, whatever a mistake still lacks.

use std::fs;

use yut_kata::attempts::{Attempt, Kind};
use yut_kata::explain::{Outcome, explain};

use crate::support::{cases, of_kind, table};

const HEADINGS: [&str; 6] =
    ["Symptom", "The code", "The smallest example", "Why", "The fix", "In other problems"];

fn missing(mistake: &'static Attempt) -> Vec<String> {
    let (name, path) = (mistake.name(), mistake.page());
    let read = |path: &str| fs::read_to_string(path).unwrap_or_default();
    let source = read(&format!("src/attempts/{}.rs", name.replace('-', "_")));
    let page = read(&path);
    let headings = page.lines().filter_map(|line| line.strip_prefix("## "));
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
            headings.eq(HEADINGS),
            format!("the page {path}, with the headings {}", HEADINGS.join(", ")),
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
