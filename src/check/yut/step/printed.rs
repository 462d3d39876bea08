//! Watches a program that prints `yut TURN SCORE` on standard error after each move.

use std::io::{BufRead, BufReader, Read};

use anyhow::Result;

use super::plays::Plays;
use super::score::{Beat, Scored};
use crate::game::Game;

fn scored(line: &str) -> Option<Scored> {
    let mut words = line.strip_prefix("yut ")?.split_whitespace();
    let (turn, total) = (words.next()?.parse::<usize>().ok()?, words.next()?.parse().ok()?);
    Some(Scored { turn: turn.checked_sub(1)?, total, ..Scored::default() })
}

pub fn is_in(stderr: &str) -> bool {
    stderr.lines().any(|line| scored(line).is_some())
}

pub fn plays(stderr: impl Read, answer: Option<i32>) -> Result<Plays> {
    let mut plays = Plays::new(answer);
    for line in BufReader::new(stderr).split(b'\n') {
        if let Some(scored) = str::from_utf8(&line?).ok().and_then(scored) {
            plays.is_broken |= scored.turn >= Game::FULL_LENGTH;
            plays.hear(Beat::Moved(scored));
        }
    }
    Ok(plays)
}
