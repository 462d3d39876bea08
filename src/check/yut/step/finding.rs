//! The wrong step of a learner's program, as a value.

use std::collections::{BTreeSet, HashSet};

use crate::check::program::{Language, Line};
use crate::check::syntax::{Place, Value, Word};
use crate::explain::fault::Fault;
use crate::game::{
    FaultKind, Game, Move, Pieces, Roll, START_POSITION, Square, after, legal_moves, sorted,
};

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
    /// What the first of those lines that ran on this move saw.
    pub variables: Option<(usize, Vec<(Place, Value)>)>,
    /// `None` if the source was not read.
    pub language: Option<Language>,
}

#[derive(Clone)]
pub enum Finding {
    Forbidden(Forbidden),
    /// The score was off by this much before the move.
    ScoreCarried(i32),
    /// The play shown is a best one, and the program never made its move of this turn.
    Missed,
    NotRestored(Leftover),
    /// It made a best play and no better one, yet printed something else.
    NotKept,
}

#[derive(Clone)]
pub struct Forbidden {
    /// The first turn that cannot be legal, given all that was seen.
    pub turn: usize,
    /// `None` if the points alone could be those of a legal play.
    pub sight: Option<Sight>,
    /// None may fit.
    pub readings: Vec<Reading>,
    /// That of the weakest reading.
    pub support: Support,
}

/// The first turn whose points no legal play has.
#[derive(Clone)]
pub struct Sight {
    pub turn: usize,
    pub allowed: BTreeSet<u32>,
}

/// One way in which a move may have broken the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The legal moves before it.
    pub earlier: Vec<Move>,
    /// Where the rules would take the piece.
    pub step: Move,
    pub fault: Fault,
}

/// What speaks for a reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Support {
    /// Only that nothing speaks against it.
    Open,
    /// The program's other moves are as it says.
    Foretold,
    /// The program's own variables show it.
    Seen,
}

/// A value that one try changed, and that the next one found changed.
#[derive(Clone)]
pub struct Leftover {
    pub place: Place,
    pub before: Value,
    pub after: Value,
    /// The try was a whole play, and not one move.
    pub is_between_plays: bool,
    /// Where the pieces stood at those two moments, if every one could be read.
    pub positions: Option<[Pieces; 2]>,
}

#[derive(Clone)]
pub struct Pointer {
    pub line: Line,
    pub part: Part,
}

/// What a line had to do with the step.
#[derive(Clone, PartialEq, Eq)]
pub enum Part {
    PickedThePiece,
    MovedThePiece,
    WentOn,
    AddedThePoints,
    /// The last test that could have stopped the move.
    DidNotStopIt,
    WasTheLastTest,
    WorksItOut,
    /// It gave a table's entry this value, where `right` was due.
    HoldsTheEntry {
        entry: Place,
        value: i64,
        right: Option<i64>,
    },
    EndedTheLoop(Word),
    EndedTheTurn(Word),
    GaveUpTheTurn,
    IsItsCondition,
    TurnedItAway,
    LedToNoMove,
    RanForTheMove,
    ActedOnThat,
    LoopsTooLittle,
    LeavesOutAPiece,
    BeginsAPlay,
    Makes(String),
    WroteTo(String),
    IsTheCall,
    ReadsTheLeftover,
    RebindsAName,
    KeepsTheBest,
}

impl Sight {
    pub fn of(points: &[i32], rolls: &[Roll]) -> Option<Sight> {
        let mut positions = HashSet::from([START_POSITION]);
        for (turn, (&scored, &roll)) in points.iter().zip(rolls).enumerate() {
            let onward =
                |&pieces: &Pieces| legal_moves(pieces, roll).map(move |step| (pieces, step));
            let moves: Vec<(Pieces, Move)> = positions.iter().flat_map(onward).collect();
            let fitting = moves.iter().filter(|(_, step)| step.points as i32 == scored);
            positions = fitting.map(|(pieces, step)| sorted(after(*pieces, step))).collect();
            if positions.is_empty() {
                return Some(Sight {
                    turn,
                    allowed: moves.iter().map(|(_, step)| step.points).collect(),
                });
            }
        }
        None
    }
}

impl Reading {
    /// Readings that differ only in the names of the pieces are one.
    pub fn identity(&self) -> (usize, Square, Fault) {
        (self.earlier.len(), self.step.from, self.fault)
    }

    /// Whether it says that the program's board is wrong, and not one of its checks.
    pub fn blames_the_board(&self) -> bool {
        matches!(self.fault, Fault::WrongSquare { .. } | Fault::WrongScore { .. })
    }

    pub fn pieces(&self) -> Pieces {
        self.earlier.iter().fold(START_POSITION, after)
    }

    /// The move as the program made it.
    pub fn made(&self) -> Move {
        match self.fault {
            Fault::WrongSquare { landed } => {
                Move { to: landed, points: landed.points(), ..self.step }
            }
            Fault::BlockedPieceChosen => Move { to: self.step.from, points: 0, ..self.step },
            _ => self.step,
        }
    }
}

impl Forbidden {
    /// The first reading, if all have support and agree on the turn and the kind of fault.
    pub fn agreed(&self) -> Option<&Reading> {
        let gist = |reading: &Reading| (reading.earlier.len(), reading.fault.kind());
        let first = self.readings.first().filter(|_| self.support > Support::Open)?;
        let is_alone = self.readings.len() == 1 || !first.blames_the_board();
        (is_alone && self.readings.iter().all(|other| gist(other) == gist(first))).then_some(first)
    }
}

impl Step {
    /// `None` when no single kind of fault fits.
    pub fn kind(&self) -> Option<FaultKind> {
        match &self.finding {
            Finding::Forbidden(forbidden) => Some(forbidden.agreed()?.fault.kind()),
            Finding::ScoreCarried(_) => Some(FaultKind::WrongScore),
            Finding::Missed => Some(FaultKind::MissedMove),
            Finding::NotRestored(_) => Some(FaultKind::NotRestored),
            Finding::NotKept => None,
        }
    }

    /// Its kind, if that was seen and not inferred. A missed move can have a cause of any kind.
    pub fn seen_kind(&self) -> Option<FaultKind> {
        match &self.finding {
            Finding::Forbidden(forbidden) if forbidden.support < Support::Seen => None,
            Finding::Missed => None,
            _ => self.kind(),
        }
    }

    /// Whether no other game could say more.
    pub fn is_clear(&self) -> bool {
        match &self.finding {
            Finding::Forbidden(forbidden) => forbidden.agreed().is_some(),
            Finding::Missed => !self.pointers.is_empty() || self.language.is_none(),
            _ => true,
        }
    }

    /// Whether it is an inference that a bad index could have misled. In C and C++, one can read
    /// any number, or change a variable that no line writes to.
    pub fn could_come_from_a_bad_index(&self) -> bool {
        let is_a_write = |pointer: &Pointer| matches!(pointer.part, Part::WroteTo(_));
        let is_a_read = |pointer: &Pointer| pointer.part == Part::ReadsTheLeftover;
        let is_inferred = match &self.finding {
            Finding::Forbidden(forbidden) => forbidden.agreed().is_some_and(|reading| {
                reading.blames_the_board() && forbidden.support < Support::Seen
            }),
            // The line that read it may have gone there by a stray index.
            Finding::NotRestored(_) => {
                !self.pointers.iter().any(is_a_write) || self.pointers.iter().any(is_a_read)
            }
            _ => false,
        };
        is_inferred && matches!(self.language, Some(Language::C | Language::Cpp))
    }

    /// The position before the step.
    pub fn pieces(&self) -> Pieces {
        self.moves.iter().take(self.turn).fold(START_POSITION, after)
    }

    /// Where a try left the pieces. They are trusted only if they read rightly before that try.
    pub fn pieces_left(&self) -> Option<Pieces> {
        let Finding::NotRestored(leftover) = &self.finding else { return None };
        let [before, after] = leftover.positions?;
        (self.moves.len() == self.turn && before == self.pieces()).then_some(after)
    }

    /// The move as the program made it, or should have, if there is only one that it can be.
    pub fn made(&self) -> Option<Move> {
        match &self.finding {
            Finding::Forbidden(forbidden) if forbidden.readings.len() == 1 => {
                Some(forbidden.agreed()?.made())
            }
            Finding::Missed => Some(self.moves[self.turn]),
            _ => None,
        }
    }
}

/// Why there is no step to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoStep {
    /// Its language has no probes, or it is a command.
    NoProbes,
    ProbesDoNotBuild,
    AnswersDifferently,
    /// It may play the same rolls whatever it is given.
    AnswersAlike,
    TooLong,
    NoScoreFound,
    /// Its prints do not follow one play after another.
    PrintsOutOfOrder,
    /// The score was found, but no one move could be shown to be the wrong one.
    NoMoveFound,
    CrashedInTheSearch,
    /// A sanitizer stopped the game, so nothing can be inferred from it.
    Undefined,
}
