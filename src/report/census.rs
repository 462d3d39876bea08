//! One attempt's counts in words.

use super::Text;
use super::words::{percent, thousands};
use crate::game::Game;
use crate::table::census::{Census, Method, tests_to_see};

pub fn describe(census: &Census) -> Text {
    let (tally, mut text) = (&census.tally, Text::default());
    text.heading(census.attempt);
    let mut row = |label: &str, value: String| {
        text.paragraph(&format!("{label:<16}{value}"));
    };
    let (wrong, games) = (thousands(tally.wrong), thousands(census.games));
    let rate = percent(census.rate());
    if census.method == Method::Exact {
        row("wrong on", format!("{wrong} of {games} games: {rate} (exact)"));
    } else {
        let (low, high) = census.interval();
        row("wrong on", format!("{wrong} of {games} games: {rate} (sampled)"));
        row("95% interval", format!("{} to {}", percent(low), percent(high)));
    }
    if census.shortest.is_some() {
        let game = |game: Option<Game>| game.map_or("none found".into(), |game| game.to_string());
        let samples: Vec<String> = census.caught_by_samples.iter().map(usize::to_string).collect();
        let (too_high, no_answer) = (thousands(tally.too_high), thousands(tally.no_answer));
        row("of those", format!("{too_high} too high, {no_answer} with no answer"));
        row("first game", game(tally.first));
        row("shortest game", game(census.shortest));
        row(
            "samples",
            match samples.as_slice() {
                [] => "all four pass".to_string(),
                _ => format!("caught by {}", samples.join(", ")),
            },
        );
    }
    if let Some(tests) = tests_to_see(census.rate()) {
        row("random tests", format!("{} for a 95% chance of seeing it", thousands(tests)));
    }
    text.line("").done()
}

pub fn next_step(census: &Census) -> Text {
    Text::default().heading(&format!("Next: yut explain {}", census.attempt)).done()
}
