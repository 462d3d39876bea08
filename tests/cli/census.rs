//! The table and the census, against figures that were counted outside this crate.

use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use yut_kata::AnswerTable;
use yut_kata::attempts::Kind;

use crate::support::{attempt, game, of_kind, table, yut};

#[test]
fn the_table_has_the_known_sum_lowest_and_highest() {
    let table = AnswerTable::compute();
    assert_eq!(table.answers().count(), 9_765_625);
    assert_eq!(table.answers().map(u64::from).sum::<u64>(), 2_097_858_958);
    assert_eq!((table.answers().min(), table.answers().max()), (Some(113), Some(284)));
    assert_eq!(table.get(&game("1111111115")), Some(113));
    assert_eq!(table.get(&game("4531121111")), Some(284));
    assert_eq!(table.get(&game("1 5 4")), None);
}

fn check_against_the_reference(census: &Value) {
    let rolls = |text: &str| {
        if text == "-" { Value::Null } else { json!(game(text)) }
    };
    let name = census["attempt"].as_str().unwrap();
    let Some(row) = table("census.tsv").into_iter().find(|row| row["attempt"] == name) else {
        assert_eq!(attempt(name).kind(), Kind::Right, "{name} has no row");
        return assert!(census["wrong"] == 0, "{census}");
    };
    let count = |column: &str| row[column].parse::<f64>().unwrap();
    assert_eq!(census["first"], rolls(&row["first"]), "{name}");
    assert_eq!(census["shortest"], rolls(&row["shortest"]), "{name}");
    if census["method"] == "sampled" {
        let may_sample =
            matches!(name, "hoisted-snapshot" | "stale-occupied") || row["by"] == "yut";
        assert!(may_sample, "{name} must be exact");
        let rate = census["wrong"].as_f64().unwrap() / census["games"].as_f64().unwrap();
        return assert!((rate - count("wrong") / count("games")).abs() < 0.01, "{census}");
    }
    assert_eq!(census["games"], 9_765_625);
    for column in ["wrong", "too_high", "no_answer"] {
        assert_eq!(census[column].as_f64(), Some(count(column)), "{name} {column}");
    }
}

#[test]
fn the_rarest_mistakes_are_counted_exactly() {
    let output = yut("census finish-collision finished-piece-plays --json").json();
    assert_eq!(output[0]["caught_by_samples"], json!([4]));
    assert_eq!(output[1]["caught_by_samples"], json!([]));
    output.as_array().unwrap().iter().for_each(check_against_the_reference);
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_the_whole_census_matches_the_reference() {
    let attempts = of_kind(&[Kind::Mistake, Kind::Draft, Kind::Right]);
    let names: Vec<&str> = attempts.iter().map(|attempt| attempt.name()).collect();
    let output = yut(&format!("census --json {}", names.join(" "))).json();
    assert_eq!(output.as_array().unwrap().len(), names.len());
    output.as_array().unwrap().iter().for_each(check_against_the_reference);
}
