//! Diagnoses programs that are only functions, so that hundreds can be tried.

use super::*;
use crate::check::yut::games;
use crate::game::{Answer, Square};

/// The names given to a program, or `None` if the chosen games find nothing wrong with it.
fn names_for(program: impl Fn(&Game) -> Answer) -> Option<Vec<&'static str>> {
    let observe = |games: &[Game]| -> Vec<Observation> {
        games
            .iter()
            .map(|&game| Observation {
                game,
                number: program(&game).map(i64::from),
                crashed: false,
            })
            .collect()
    };
    let mut seen = observe(&games::chosen());
    if seen.iter().all(Observation::is_right) {
        return None;
    }
    let diagnosis = diagnose(&mut seen, &[], &mut |games| Ok(Some(observe(games)))).unwrap();
    Some(diagnosis.map_or(Vec::new(), |naming| naming.names()))
}

fn names_for_suspect(suspect: &Suspect) -> Option<Vec<&'static str>> {
    let model = Model::new(suspect);
    names_for(|game| model.answer(game))
}

#[test]
fn a_near_tie_is_decided_both_ways() {
    for mistake in [Mistake::BlueCollision, Mistake::UncheckedSquare(Square::Outer10)] {
        assert_eq!(names_for_suspect(&Suspect::plain(vec![mistake])), Some(vec![mistake.name()]));
    }
}

#[test]
fn a_program_that_only_fits_the_chosen_games_is_refuted() {
    let (chosen, mistake) = (games::chosen(), crate::attempts::find("skipped-forty").unwrap());
    let solver = |game: &Game| {
        if chosen.contains(game) { mistake } else { crate::attempts::correct() }
    };
    assert_eq!(names_for(|game| solver(game).solve(game)), Some(vec![]));
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_each_form_of_each_mistake_is_named() {
    for suspect in with_mistakes(1).iter().filter(|suspect| !suspect.is_typo()) {
        assert_eq!(names_for_suspect(suspect), Some(suspect.names()), "{suspect:?}");
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_a_sample_of_typos_and_combinations_gets_no_wrong_name() {
    let typos = with_mistakes(1).into_iter().filter(Suspect::is_typo).step_by(197);
    let combined =
        with_mistakes(2).into_iter().step_by(37).chain(with_mistakes(3).into_iter().step_by(307));
    let (mut tried, mut whole, mut part) = (0, 0, 0);
    for suspect in typos.chain(combined) {
        let Some(names) = names_for_suspect(&suspect) else {
            continue;
        };
        assert!(
            names.iter().all(|name| suspect.names().contains(name)),
            "{names:?} for {suspect:?}"
        );
        tried += 1;
        whole += usize::from(names == suspect.names());
        part += usize::from(names != suspect.names() && !names.is_empty());
    }
    println!("{tried} tried: {whole} named in full, {part} in part");
    assert!(100 * (whole + part) >= 95 * tried);
}

/// These have no name of their own, so all that they may get is a name that is true of them.
#[test]
#[ignore = "slow: CI runs it"]
fn slow_half_mended_mistakes_get_no_wrong_name() {
    let mut named = Vec::new();
    for suspect in
        Mistake::NAMED.iter().flat_map(|&mistake| Suspect::plain(vec![mistake]).near_misses())
    {
        let names = names_for_suspect(&suspect).unwrap_or_default();
        let is_true = |name: &&str| suspect.names().contains(name) || *name == "unchecked-square";
        assert!(names.iter().all(is_true), "{names:?} for {suspect:?}");
        named.extend(names);
    }
    // A tail that is shared in part is still a form of this mistake.
    assert!(named.contains(&"unshared-tail"), "nothing was named, so nothing was tested");
}
