//! `yut inputs`

use anyhow::Result;

use super::{Status, output};
use crate::judge::inputs::{FIRST_GAMES, choose, chosen, prove};
use crate::report::words::thousands;

pub fn run(regenerates: bool, proves: bool) -> Result<Status> {
    let progress = |games, missed| output::note(&format!("{games} games miss {missed} more"));
    let games = if regenerates { choose(&progress) } else { chosen() };
    if !proves {
        games.iter().try_for_each(|game| output::plain(&game.to_string()))?;
        return Ok(Status::Success);
    }
    let proof = prove(&games);
    for (what, count) in [
        ("games", games.len()),
        ("programs with named mistakes", proof.named),
        ("  all exposed by game", proof.games_for_named),
        ("programs with one typo", proof.typos),
        ("never change an answer", proof.harmless.len()),
        ("missed", proof.missed.len()),
    ] {
        output::plain(&format!("{what:<30}{:>6}", thousands(count)))?;
    }
    proof.missed.iter().try_for_each(|suspect| output::plain(&format!("  {suspect:?}")))?;
    let holds = proof.missed.is_empty() && proof.games_for_named <= FIRST_GAMES;
    Ok(if holds { Status::Success } else { Status::Failure })
}
