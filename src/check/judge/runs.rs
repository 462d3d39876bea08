//! What one run of a program on one game shows.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{Counterexample, Verdict};
use crate::attempts;
use crate::check::program::{Ending, Finished, regex};
use crate::game::{Answer, Game};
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
        let verdict = Verdict::of_the_ending(&finished).unwrap_or(match has_more {
            _ if plain != Some(expected.into()) => Verdict::WrongAnswer,
            true => Verdict::ExtraOutput,
            false => Verdict::Accepted,
        });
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
