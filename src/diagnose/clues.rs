//! What can still be said about a program whose mistake is unrecognised.

use anyhow::Result;

use super::{Ask, Observation};
use crate::game::{Game, Roll, Square, best_play, show_answer};
use crate::table::right_answer;

/// The runs spent on making a failing game simpler, and how many go at once.
const SIMPLIFYING_RUNS: usize = 24;
const BATCH: usize = 4;
/// Fewer failures than this share much by chance.
const FEWEST_FAILURES: usize = 3;

pub fn from_answers(seen: &[Observation]) -> Vec<String> {
    let (passed, failed): (Vec<_>, Vec<_>) = seen.iter().partition(|one| one.is_right());
    let gap =
        |one: &Observation| Some(i128::from(one.number?) - i128::from(right_answer(&one.game)?));
    let gaps: Vec<i128> = failed.iter().filter_map(gap).collect();
    let high = gaps.iter().filter(|&&gap| gap > 0).count();
    let (low, silent) = (gaps.len() - high, failed.len() - gaps.len());

    let mut notes = vec![
        "The mistake is unrecognised: no known mistake, alone or combined, predicts every answer."
            .to_string(),
        format!(
            "It was wrong on {} of {} games: {high} too high, {low} too low, {silent} with no number.",
            failed.len(),
            seen.len()
        ),
    ];
    match (high, low) {
        (1.., 0) => notes.push(
            "Too high means that it allows an illegal play, or counts a score wrongly.".to_string(),
        ),
        (0, 1..) => notes.push(
            "Too low means that it misses a legal play, or counts a score wrongly.".to_string(),
        ),
        _ => {}
    }
    if gaps.len() >= FEWEST_FAILURES && gaps.iter().all(|&gap| gap == gaps[0]) {
        notes.push(format!("Every wrong number is off by {:+}.", gaps[0]));
    }
    if failed.len() >= FEWEST_FAILURES && !passed.is_empty() {
        notes.push(what_they_share(&failed, &passed));
    }
    notes
}

fn features(game: &Game) -> Vec<String> {
    let play = best_play(game);
    let mut features = vec![format!("the first roll is {}", game.rolls()[0])];
    for step in play.moves() {
        features.push(format!("a roll is {}", step.roll));
        features.push(format!("the best play lands on {}", step.to));
        features.push(format!("the best play leaves {} with a {}", step.from, step.roll));
        features.push(format!("the best play uses at least {} pieces", step.piece + 1));
    }
    if play.moves().iter().filter(|step| step.to == Square::Finish).count() > 1 {
        features.push("the best play finishes two pieces".to_string());
    }
    features
}

/// The feature of all failing games that the fewest passing games have.
fn what_they_share(failed: &[Observation], passed: &[Observation]) -> String {
    let of_each =
        |group: &[Observation]| group.iter().map(|one| features(&one.game)).collect::<Vec<_>>();
    let (failing, passing) = (of_each(failed), of_each(passed));
    let shared =
        failing[0].iter().filter(|feature| failing.iter().all(|own| own.contains(feature)));
    let counted =
        shared.map(|feature| (passing.iter().filter(|own| own.contains(feature)).count(), feature));
    match counted.min().filter(|(count, _)| 2 * count <= passed.len()) {
        Some((count, feature)) => format!(
            "In every failing game {feature}. That holds in {count} of the {} passing games.",
            passed.len()
        ),
        None => "The failing games share no roll, square or move that sets them apart.".to_string(),
    }
}

/// A program always gets ten rolls, so simpler means more 1s: they are easy to follow by hand.
pub fn simplest_failure(seen: &[Observation], ask: &mut Ask) -> Result<Option<String>> {
    let cost = |one: &Observation| {
        (one.game.rolls().iter().filter(|&&roll| roll != Roll::One).count(), one.game)
    };
    let wrong =
        |seen: &[Observation]| seen.iter().copied().filter(|one| !one.is_right()).min_by_key(cost);
    let mut seen = seen.to_vec();
    for _ in 0..SIMPLIFYING_RUNS / BATCH {
        let Some(simplest) = wrong(&seen) else { break };
        let simpler = (0..Game::FULL_LENGTH).rev().filter_map(|turn| {
            let mut rolls = simplest.game.rolls().to_vec();
            rolls[turn] = Roll::One;
            Game::new(&rolls)
        });
        let untried: Vec<Game> =
            simpler.filter(|game| seen.iter().all(|one| one.game != *game)).take(BATCH).collect();
        let Some(answers) = ask(&untried)? else { break };
        seen.extend(answers);
    }
    Ok(wrong(&seen).map(|Observation { game, number, .. }| {
        let gave = number.map_or("no number".to_string(), |number| number.to_string());
        format!(
            "The simplest failing input found is {game}: it gave {gave}, not {}.",
            show_answer(right_answer(&game))
        )
    }))
}
