//! The wrong step of a learner's program, as a value.

use super::reading::Reading;
use crate::check::program::Line;
use crate::check::syntax::Word;
use crate::game::{FaultKind, Game, Move, Pieces, START_POSITION};

#[derive(Clone)]
pub struct Step {
    pub game: Game,
    /// From 0.
    pub turn: usize,
    /// What each turn of the play shown scored.
    pub points: Vec<i32>,
    /// The moves of that play, as far as they are known to be legal.
    pub moves: Vec<Move>,
    pub finding: Finding,
    /// The most telling first.
    pub pointers: Vec<Pointer>,
    pub variables: Vec<(String, String)>,
}

#[derive(Clone)]
pub enum Finding {
    /// The readings of a forbidden move that fit the evidence. None may fit.
    Forbidden(Vec<Reading>),
    /// The score still held `carried` points of another play.
    ScoreCarried {
        step: Move,
        carried: i32,
    },
    /// The play shown is a best one, and the program never made its move of this turn.
    Missed,
    NotRestored {
        name: String,
        before: String,
        after: String,
    },
    /// It made a best play and no better one, yet printed something else.
    NotKept,
}

#[derive(Clone)]
pub struct Pointer {
    pub line: Line,
    pub part: Part,
}

/// What a line had to do with the step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    MadeTheMove,
    AddedThePoints,
    LetItThrough,
    BelongsToTheCheck,
    WorksItOut,
    IsATable,
    EndedTheLoop(Word),
    EndedTheCall,
    TurnedItAway(Word),
    /// The condition of a jump that is also pointed at.
    Decided,
    /// One of these did, and the evidence does not say which.
    MayHaveTurnedItAway,
    LoopsTooLittle,
    LeftThemChanged,
    RebindsAName,
}

impl Step {
    /// `None` when no single kind of fault fits.
    pub fn kind(&self) -> Option<FaultKind> {
        match &self.finding {
            Finding::Forbidden(readings) => {
                let kind = readings.first()?.fault.kind();
                let agrees = |other: &Reading| {
                    other.fault.kind() == kind && other.earlier.len() == self.turn
                };
                readings.iter().all(agrees).then_some(kind)
            }
            Finding::ScoreCarried { .. } => Some(FaultKind::WrongScore),
            Finding::Missed => Some(FaultKind::MissedMove),
            Finding::NotRestored { .. } => Some(FaultKind::NotRestored),
            Finding::NotKept => None,
        }
    }

    /// Whether another game could say more.
    pub fn is_certain(&self) -> bool {
        match &self.finding {
            Finding::Forbidden(readings) => readings.len() == 1,
            // If no line turned it away, it may have been made wrongly, for the points of another move.
            Finding::Missed => !self.pointers.is_empty(),
            _ => true,
        }
    }

    /// The position before the step.
    pub fn pieces(&self) -> Pieces {
        self.moves.iter().take(self.turn).fold(START_POSITION, super::legal::after)
    }
}

/// Why a program could not be watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unwatched {
    /// Its language has no probes, or it is a command.
    NoProbes,
    ProbesDoNotBuild,
    AnswersDifferently,
    TooLong,
    NoScoreFound,
    CrashedInTheSearch,
}
