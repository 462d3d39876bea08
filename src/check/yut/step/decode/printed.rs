//! Counts turns in a program that prints `yut TURN SCORE` on standard error after each move.
//!
//! A line goes on from the last line of the turn before. That is false of a queue, and of a stack
//! that prints as it pushes, so their order must be noticed.

use std::io::{BufRead, BufReader, Read};

use anyhow::Result;

use super::{Event, MOST_STAGES, Sink, Stage, Status};
use crate::check::program::check_interrupt;
use crate::check::syntax::wrapped;

/// One for each piece, and one for a fifth piece that is there by mistake.
const MOST_MOVES: usize = 5;
/// A play's first move is followed by a second, and that by a third, before any other is tried.
const TURNS_WITH_NO_DEAD_END: usize = 2;

fn turn_and_total(line: &str) -> Option<(usize, i32)> {
    let mut words = line.strip_prefix("yut ")?.split_whitespace();
    Some((words.next()?.parse().ok()?, wrapped(words.next()?.parse().ok()?)))
}

pub fn is_in(stderr: &str) -> bool {
    stderr.lines().any(|line| turn_and_total(line).is_some())
}

pub fn decode(stderr: impl Read, sink: &mut Sink) -> Result<Status> {
    let (mut play, mut deepest, mut has_branched_early) = (vec![Stage::default()], 0, false);
    // The different totals that have followed each stage of the play.
    let mut onward: Vec<Vec<i32>> = vec![Vec::new()];
    let broken = Ok(Status { is_broken: true, ..Status::default() });
    for (made, line) in (1..).zip(BufReader::new(stderr).split(b'\n')) {
        check_interrupt()?;
        let Some((turn, total)) = turn_and_total(&String::from_utf8_lossy(&line?)) else {
            continue;
        };
        // A print at the top of the search also runs before the first move.
        if (turn, total) == (0, 0) {
            continue;
        }
        if !(1..MOST_STAGES).contains(&turn) || turn > play.len() {
            return broken;
        }
        onward.truncate(turn);
        let siblings = &mut onward[turn - 1];
        if siblings.len() <= MOST_MOVES && !siblings.contains(&total) {
            siblings.push(total);
        }
        deepest = deepest.max(turn);
        has_branched_early |= deepest <= TURNS_WITH_NO_DEAD_END && siblings.len() > 1;
        // A loop over whole plays begins each from the start, with whatever score it has.
        if (turn > 1 && siblings.len() > MOST_MOVES)
            || (has_branched_early && deepest > TURNS_WITH_NO_DEAD_END)
        {
            return broken;
        }
        onward.push(Vec::new());
        play.truncate(turn);
        play.push(Stage { total, made, ..Stage::default() });
        sink(Event::Reached(&play));
    }
    Ok(Status::default())
}
