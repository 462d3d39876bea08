//! Counts turns in a program that prints `yut TURN SCORE` on standard error after each move.

use std::io::{BufRead, BufReader, Read};

use anyhow::Result;

use super::{Event, MOST_STAGES, Sink, Stage, Status};
use crate::check::program::check_interrupt;
use crate::check::syntax::wrapped;

fn turn_and_total(line: &str) -> Option<(usize, i32)> {
    let mut words = line.strip_prefix("yut ")?.split_whitespace();
    Some((words.next()?.parse().ok()?, wrapped(words.next()?.parse().ok()?)))
}

pub fn is_in(stderr: &str) -> bool {
    stderr.lines().any(|line| turn_and_total(line).is_some())
}

pub fn decode(stderr: impl Read, sink: &mut Sink) -> Result<Status> {
    let mut play = vec![Stage::default()];
    for (made, line) in (1..).zip(BufReader::new(stderr).split(b'\n')) {
        check_interrupt()?;
        let Some((turn, total)) = turn_and_total(&String::from_utf8_lossy(&line?)) else {
            continue;
        };
        if !(1..MOST_STAGES).contains(&turn) || turn > play.len() {
            return Ok(Status { is_broken: true, ..Status::default() });
        }
        play.truncate(turn);
        play.push(Stage { total, made, ..Stage::default() });
        sink(Event::Reached(&play));
    }
    Ok(Status::default())
}
