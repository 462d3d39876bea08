use pretty_assertions::assert_eq;

use super::*;
use crate::attempts::{self, Kind};

/// The model that stands for each attempt that has one.
fn stand_ins() -> Vec<(&'static str, Suspect)> {
    let form = |name| Mistake::NAMED.into_iter().find(|mistake| mistake.name() == name).unwrap();
    let draft = |names: &[&'static str], guard| Suspect {
        guard,
        ..Suspect::plain(names.iter().copied().map(form).collect())
    };
    let mistakes = attempts::all().iter().filter(|attempt| attempt.kind() == Kind::Mistake);
    let names = mistakes
        .map(|attempt| attempt.name())
        .filter(|&name| Mistake::NAMED.iter().any(|form| form.name() == name));
    let mut stand_ins: Vec<_> =
        names.map(|name| (name, Suspect::plain(vec![form(name)]))).collect();
    stand_ins.push(("first-draft", draft(&["no-restore", "blue-collision"], Guard::FirstRoll)));
    stand_ins.push((
        "second-draft",
        draft(&["early-return", "finish-collision", "skipped-forty"], Guard::Half),
    ));
    stand_ins
}

#[test]
fn each_model_answers_as_its_attempt_does() {
    for (name, suspect) in stand_ins() {
        let (attempt, model) = (attempts::find(name).unwrap(), Model::new(&suspect));
        for game in Game::random(1).take(60).chain(crate::check::yut::games::chosen()) {
            assert_eq!(model.answer(&game), attempt.solve(&game), "{name} on {game}");
        }
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_each_tabled_model_matches_its_attempt_on_every_game() {
    for (name, suspect) in stand_ins().into_iter().filter(|(_, suspect)| suspect.has_table()) {
        let learnt = Blocks::new(Game::FULL_LENGTH, attempts::find(name).unwrap());
        suspect
            .table()
            .differences(&learnt, |difference| panic!("{name} on {}", difference.game()));
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_tables_agree_with_single_runs() {
    let suspects = (1..=MOST_MISTAKES).flat_map(with_mistakes).filter(Suspect::has_table);
    for suspect in suspects.step_by(41) {
        let (table, model) = (suspect.table(), Model::new(&suspect));
        for game in Game::random(2).take(100).chain(crate::check::yut::games::chosen()) {
            assert_eq!(table.answer(&game), model.answer(&game), "{suspect:?} on {game}");
        }
    }
}
