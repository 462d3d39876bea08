//! The proof that the judge's games are enough, as a table.

use super::Text;
use super::words::thousands;
use crate::check::yut::games::{Coverage, Family, Proof};

pub fn proof(proof: &Proof) -> Text {
    let mut text = Text::default();
    let row = |label: &str, [a, b, c]: [&str; 3]| format!("{label:<42}{a:>9}{b:>14}{c:>8}");
    let (games, thorough) = (proof.games, thousands(proof.thorough_games));
    text.line(&format!("{games} games, or {thorough} with --thorough"));
    text.line(match proof.has_extremes {
        true => "They include the highest answer and the lowest.",
        false => "They lack the highest answer or the lowest.",
    });
    text.heading(&row("Faulty programs", ["in all", "never wrong", "missed"]));
    for Coverage { family, programs, harmless, missed } in &proof.families {
        let label = match family {
            Family::Named => "named mistakes, up to three combined",
            Family::Typos => "one typo in a table",
            Family::LikelyRefusals => "one move refused, the likely cases",
            Family::Permissions => "one move allowed onto a piece",
            Family::IdleRolls => "one roll used with no move",
            Family::Loops => "loops that are one off, or stop early",
            Family::AllRefusals => "one move refused, with --thorough",
        };
        let counts = [*programs, *harmless, missed.len()].map(thousands);
        text.line(&row(label, counts.each_ref().map(String::as_str)));
        for faulty in missed {
            text.paragraph(&format!("{faulty:?}"));
        }
    }
    text
}
