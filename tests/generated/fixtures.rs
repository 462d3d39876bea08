//! Gives a new attempt its census row, and a new mistake its two cases. Nothing is overwritten.

use std::fs;
use std::path::Path;

use super::mistakes;
use super::tools::table;
use crate::attempts::{self, Attempt, Kind};
use crate::game::{Game, best_play};
use crate::table::census;

pub fn add_what_is_missing() {
    let is_counted =
        |attempt: &Attempt| table("census.tsv").iter().any(|row| row["attempt"] == attempt.name());
    for attempt in attempts::all() {
        if matches!(attempt.kind(), Kind::Mistake | Kind::Draft) && !is_counted(attempt) {
            let rows = fs::read_to_string("fixtures/census.tsv").unwrap();
            fs::write("fixtures/census.tsv", rows + &census_row(attempt)).unwrap();
        }
    }
    for mistake in mistakes() {
        let row = table("census.tsv").into_iter().find(|row| row["attempt"] == mistake.name());
        let first = row.unwrap()["first"].parse().unwrap_or(Game::samples()[0]);
        add_case(mistake, "ten", first);
        add_case(mistake, "shortest", mistake.smallest_example().unwrap());
    }
}

fn census_row(attempt: &'static Attempt) -> String {
    let census = census::take(attempt, false, &|_| {});
    let example = |game: Option<Game>| match game {
        Some(game) => {
            let actual = attempt.solve(&game).map_or("none".to_string(), |score| score.to_string());
            format!("{game}\t{}\t{actual}", best_play(&game).score())
        }
        None => "-\t-\t-".to_string(),
    };
    let census::Tally { wrong, too_high, no_answer, first } = census.tally;
    let (name, first, shortest) = (attempt.name(), example(first), example(census.shortest));
    format!(
        "{name}\t{wrong}\t{too_high}\t{no_answer}\t{first}\t{shortest}\t{}\tyut\n",
        census.games
    )
}

fn add_case(mistake: &Attempt, size: &str, game: Game) {
    let (name, expected) = (mistake.name(), best_play(&game).score());
    let path = format!("fixtures/cases/{name}-{size}.txt");
    if !Path::new(&path).exists() {
        let note = mistake.summary();
        let case = format!("rolls: {game}\nexpected: {expected}\nexposes: {name}\nnote: {note}.\n");
        fs::write(path, case).unwrap();
    }
}
