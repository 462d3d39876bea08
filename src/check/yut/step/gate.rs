//! The one gate before any step: the value that was followed must be the program's score.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use anyhow::Result;

use super::decode::{Guess, Sink, Stage, Status, guesses};
use super::legal::{TURNS_THAT_PROVE_A_SCORE, Tally};
use super::plays::{Plays, ROOT, points_of};
use crate::check::syntax::{Probed, Record, wrapped};
use crate::check::yut::Counterexample;

/// Every guess is tried on this many records. They hold some hundreds of moves.
const SAMPLE: usize = 20_000;
/// Only so many variables are followed through the whole run.
const LIKELIEST: usize = 3;

/// A run, read as plays.
pub struct DecodedRun {
    pub plays: Plays,
    pub tally: Tally,
    pub status: Status,
}

/// Why the value that was followed is known to be the score.
#[derive(Clone, Copy)]
pub enum Proof<'a> {
    /// This play adds up to the printed answer.
    Answer(&'a [Stage]),
    /// It follows the rules, and the program finished no play and printed no score.
    NoPlay,
    /// It follows the rules, and a cache can explain why no play adds up to the answer.
    Cached,
    /// It follows the rules to the right answer, and the program printed less.
    RightAnswer,
}

impl DecodedRun {
    pub fn new(plays: Plays, status: Status, failure: &Counterexample) -> DecodedRun {
        DecodedRun { tally: Tally::of(&plays, failure.rolls.rolls()), plays, status }
    }

    pub fn by_guess(probed: &Probed, guess: Guess, failure: &Counterexample) -> Result<DecodedRun> {
        let mut plays = Plays::new(failure.actual);
        let status = decode(probed, guess, &mut |event| plays.hear(event))?;
        Ok(DecodedRun::new(plays, status, failure))
    }

    pub fn proof(&self, failure: &Counterexample) -> Option<Proof<'_>> {
        let DecodedRun { plays, tally, status } = self;
        let answer = failure.actual.filter(|&answer| answer > 0).map(wrapped);
        let highest = plays.highest.as_deref().filter(|_| plays.highest_total() == answer);
        let behind_the_answer = plays.kept.as_deref().filter(|_| answer.is_some()).or(highest);
        let is_flawless = tally.deepest > 1 && tally.illegal == 0;
        let follows_the_rules = tally.deepest >= TURNS_THAT_PROVE_A_SCORE || is_flawless;
        // If it is not known whether the first level is a turn, no turn has a sure number.
        let begins_idly =
            !plays.is_leaf(ROOT) && plays.children(ROOT).all(|child| plays.points(child) == 0);
        let has_ten_levels = plays.highest.is_some() && !status.hides_the_last_turn;
        match behind_the_answer {
            _ if begins_idly => None,
            _ if status.is_broken || (status.skips_a_level && !has_ten_levels) => None,
            Some(play)
                if follows_the_rules || (is_built_up(play) && !status.hides_the_last_turn) =>
            {
                Some(Proof::Answer(play))
            }
            _ if !follows_the_rules => None,
            _ if answer.is_none() && plays.highest.is_none() => Some(Proof::NoPlay),
            _ if status.may_cache => Some(Proof::Cached),
            _ if answer > plays.highest_total() => None,
            _ => (plays.highest_total() == Some(failure.expected as i32))
                .then_some(Proof::RightAnswer),
        }
    }
}

/// Whether the total grows move by move. A variable that gets the result at the end does not.
fn is_built_up(play: &[Stage]) -> bool {
    points_of(play).iter().filter(|&&points| points != 0).count() >= TURNS_THAT_PROVE_A_SCORE
}

pub fn decode(probed: &Probed, guess: Guess, sink: &mut Sink) -> Result<Status> {
    let mut decoder = guess.decoder(&probed.plan);
    probed.read(0, |record| {
        decoder.read(record, sink);
        let is_time_to_ask = record.at % 1024 == 0;
        match is_time_to_ask && decoder.status().is_broken {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    })?;
    Ok(decoder.status())
}

/// The guesses under which the start of the run looks most like legal plays.
pub fn likeliest(probed: &Probed, failure: &Counterexample) -> Result<Vec<Guess>> {
    let mut sample: Vec<Record> = Vec::new();
    probed.read(0, |record| {
        sample.push(record);
        if sample.len() < SAMPLE { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    let rank = |guess: Guess| {
        let (mut plays, mut decoder) = (Plays::new(None), guess.decoder(&probed.plan));
        for &record in &sample {
            decoder.read(record, &mut |event| plays.hear(event));
            if decoder.status().is_broken {
                return None;
            }
        }
        let tally = Tally::of(&plays, failure.rolls.rolls());
        let surplus = tally.legal as isize - tally.illegal as isize;
        Some((tally.deepest, surplus.max(0), plays.highest_total()))
    };
    // The guesses about one variable stay together, in their own order.
    let all = guesses(&probed.plan, &sample);
    let groups =
        all.chunk_by(|one, other| (one.variable, one.turns) == (other.variable, other.turns));
    let mut ranked: Vec<_> = groups
        .filter_map(|group| Some((group.iter().copied().filter_map(rank).max()?, group)))
        .collect();
    ranked.sort_by_key(|&(rank, _)| Reverse(rank));
    Ok(ranked.into_iter().take(LIKELIEST).flat_map(|(_, group)| group).copied().collect())
}
