//! `yut census`

use anyhow::Result;

use super::{Status, args, output};
use crate::attempts;
use crate::census::{self, Census, Method, tests_to_see};
use crate::game::Game;
use crate::text::{percent, thousands};

/// Fine enough that the smallest batch of games still moves the bar.
const TICKS_AN_ATTEMPT: f64 = 1e9;

pub fn run(args: &args::Census) -> Result<Status> {
    let attempts = match args.names.as_slice() {
        [] => attempts::all().iter().collect(),
        names => names.to_vec(),
    };
    let bar = output::progress_bar(attempts.len() as u64 * TICKS_AN_ATTEMPT as u64);
    let mut results = Vec::new();
    for attempt in attempts {
        bar.set_message(attempt.name());
        let census = census::take(attempt, args.exhaustive, &|share| {
            bar.inc((share * TICKS_AN_ATTEMPT) as u64);
        });
        if !args.json {
            bar.suspend(|| output::report(&describe(&census)))?;
        }
        results.push(census);
    }
    bar.finish_and_clear();
    match results.iter().find(|census| census.shortest.is_some()) {
        _ if args.json => output::json(&results)?,
        Some(census) => output::report(&format!("Next: yut explain {}", census.attempt))?,
        None => {}
    }
    Ok(Status::Success)
}

fn describe(census: &Census) -> String {
    let tally = &census.tally;
    let method = match census.method {
        Method::Exact => "exact".to_string(),
        Method::Sampled => {
            let (low, high) = census.interval();
            format!("sampled, 95% interval {} to {}", percent(low), percent(high))
        }
    };
    let mut text = format!(
        "{}\n  wrong on        {} of {} games: {} ({method})\n",
        census.attempt,
        thousands(tally.wrong),
        thousands(census.games),
        percent(census.rate()),
    );
    let game = |game: Option<Game>| game.map_or("none found".to_string(), |game| game.to_string());
    let samples: Vec<String> = census.caught_by_samples.iter().map(usize::to_string).collect();
    if census.shortest.is_some() {
        let (too_high, no_answer) = (thousands(tally.too_high), thousands(tally.no_answer));
        text += &format!("  of those        {too_high} too high, {no_answer} with no answer\n");
        text += &format!("  first game      {}\n", game(tally.first));
        text += &format!("  shortest game   {}\n", game(census.shortest));
        text += &match samples.as_slice() {
            [] => "  samples         all four pass\n".to_string(),
            _ => format!("  samples         caught by {}\n", samples.join(", ")),
        };
    }
    if let Some(tests) = tests_to_see(census.rate()) {
        text += &format!("  random tests    {} for a 95% chance of seeing it\n", thousands(tests));
    }
    text
}
