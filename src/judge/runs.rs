//! Runs a program on many games, on all cores, with the results in the order of the games.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{LazyLock, mpsc};
use std::thread;

use anyhow::Result;
use regex_lite::Regex;

use super::{Counterexample, Verdict};
use crate::attempts;
use crate::game::{Answer, Game};
use crate::program::{self, Ending, Finished, Limits, Program, regex};
use crate::table::right_answer;

/// What the program printed for one game, if it was a number.
#[derive(Clone, Copy, Debug)]
pub struct Observation {
    pub game: Game,
    pub number: Option<i64>,
    /// Then the number, if there is one, may be only a debug print.
    pub crashed: bool,
}

impl Observation {
    pub fn is_right(&self) -> bool {
        self.matches(right_answer(&self.game))
    }

    /// With no complete play, a program crashes or prints its first "best", such as 0 or -1.
    pub fn matches(&self, predicted: Answer) -> bool {
        match predicted {
            Some(score) => self.number == Some(score.into()),
            None => self.crashed || self.number.is_none_or(|number| number <= 0),
        }
    }
}

/// One run of the program on one game.
pub struct Judged {
    pub game: Game,
    pub expected: u32,
    /// The whole number on its last line.
    pub number: Option<i64>,
    /// That line holds more than the number, which a judge does not accept.
    pub is_decorated: bool,
    pub verdict: Verdict,
    pub finished: Finished,
}

/// The number in `dice: 190`, `#1 190` or `190.0`.
pub fn decorated_number(line: &str) -> Option<i64> {
    static DECORATED: LazyLock<Regex> =
        LazyLock::new(|| regex(r"^(?:#\d+[:\s]\s*|.*[:=>?]\s*|\D*\s)?(-?\d+)(?:\.0*)?$"));
    DECORATED.captures(line.trim())?[1].parse().ok()
}

impl Judged {
    pub fn new(game: Game, finished: Finished) -> Judged {
        let expected = attempts::correct().solve(&game).expect("every game has a legal play");
        let mut lines = finished.stdout.tail.lines().map(str::trim).filter(|line| !line.is_empty());
        let last_line = lines.next_back().filter(|_| matches!(finished.ending, Ending::Exited(_)));
        let plain = last_line.and_then(|line| line.parse().ok());
        let number = plain.or_else(|| decorated_number(last_line?));
        let is_decorated = plain != number;
        let has_more = lines.next().is_some()
            || !(finished.stdout.is_whole || finished.stdout.head.trim().is_empty());
        let verdict = match finished.ending {
            Ending::TimedOut | Ending::Cancelled => Verdict::TimeLimit,
            Ending::TooMuchOutput => Verdict::OutputLimit,
            _ if !finished.succeeded() => Verdict::RuntimeError,
            _ if plain != Some(expected.into()) => Verdict::WrongAnswer,
            _ if has_more => Verdict::ExtraOutput,
            _ => Verdict::Accepted,
        };
        Judged { game, expected, number, is_decorated, verdict, finished }
    }

    pub fn has_right_number(&self) -> bool {
        self.number == Some(self.expected.into())
    }

    /// Worse than a debug print, or a label on the right number.
    pub fn failed(&self) -> bool {
        !(self.has_right_number() && self.finished.succeeded())
    }

    /// It was cut off, so it says nothing about the answer, and more runs would be as slow.
    pub fn hit_a_limit(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::OutputLimit)
    }

    pub fn counterexample(&self) -> Counterexample {
        Counterexample {
            rolls: self.game,
            expected: self.expected,
            actual: self.number.filter(|_| !(self.is_decorated && self.has_right_number())),
        }
    }

    pub fn observation(&self) -> Observation {
        Observation {
            game: self.game,
            number: self.number,
            crashed: self.verdict == Verdict::RuntimeError,
        }
    }
}

/// Hands each run to `take` in order, until it returns false. Later runs are then cancelled
/// and dropped, so what is reported never depends on which core was faster.
pub fn run_in_order(
    program: &Program,
    limits: Limits,
    games: &[Game],
    take: &mut dyn FnMut(Judged) -> Result<bool>,
) -> Result<()> {
    const STOPPED: usize = usize::MAX / 2;
    let next = &AtomicUsize::new(0);
    let (sender, receiver) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            let sender = sender.clone();
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Relaxed);
                    let Some(&game) = games.get(index) else { break };
                    let is_cancelled = || next.load(Relaxed) >= STOPPED;
                    let finished = program::run(
                        program.command(),
                        &format!("{game}\n"),
                        limits,
                        &is_cancelled,
                    );
                    if sender
                        .send((index, finished.map(|finished| Judged::new(game, finished))))
                        .is_err()
                    {
                        break;
                    }
                }
            });
        }
        drop(sender);
        let result = take_in_order(receiver, take);
        next.store(STOPPED, Relaxed);
        result
    })
}

fn take_in_order(
    runs: mpsc::Receiver<(usize, Result<Judged>)>,
    take: &mut dyn FnMut(Judged) -> Result<bool>,
) -> Result<()> {
    let (mut early, mut due) = (BTreeMap::new(), 0);
    for (index, run) in runs {
        early.insert(index, run?);
        while let Some(run) = early.remove(&due) {
            due += 1;
            if !take(run)? {
                return Ok(());
            }
        }
    }
    Ok(())
}
