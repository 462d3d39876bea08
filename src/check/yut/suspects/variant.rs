//! Whole kinds of fault, which have no names: the right search with one smallest change.
//!
//! Refusing more moves can only lower an answer, and allowing more can only raise it. So a game
//! that exposes one smallest refusal exposes every program that only refuses, and refuses that.

use crate::attempts::run::{Codes, Place};
use crate::game::Square::{self, Finish, Start};
use crate::game::{Answer, Game, Roll, landing, sorted};
use crate::table::{Blocks, Moves};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Variant {
    /// This move is refused while another piece stands on `other`.
    Refusal {
        from: Square,
        roll: Roll,
        other: Square,
    },
    /// This move ignores a piece on its landing square.
    Permission {
        from: Square,
        roll: Roll,
    },
    Loop {
        fault: LoopFault,
        has_guard: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum LoopFault {
    ThreePieces,
    FivePieces,
    PiecesStopAtFinished,
    PiecesStopAfterAMove,
    NoFirstTurn,
    NoLastTurn,
    EleventhTurn,
    CheckSkipsFirst,
    CheckSkipsLast,
    CheckStopsAtItself,
    CheckStopsAtFinished,
    CheckStopsAtWaiting,
    CheckStopsAtSameNumber,
}

pub fn every_move() -> impl Iterator<Item = (Square, Roll)> {
    Square::ALL[..32].iter().flat_map(|&from| Roll::ALL.map(|roll| (from, roll)))
}

impl Variant {
    pub fn refusals() -> impl Iterator<Item = Variant> {
        every_move().flat_map(|(from, roll)| {
            let is_possible = move |&other: &Square| {
                (other != from || from == Start)
                    && (other != landing(from, roll) || other == Finish)
            };
            let others = Square::ALL.into_iter().filter(is_possible);
            others.map(move |other| Variant::Refusal { from, roll, other })
        })
    }

    /// The other piece is on the finish and so is the landing, or on its number's other square.
    pub fn likely_refusals() -> impl Iterator<Item = Variant> {
        Variant::refusals().filter(|variant| {
            matches!(*variant, Variant::Refusal { from, roll, other }
                if other != Start && other.points() == landing(from, roll).points())
        })
    }

    pub fn permissions() -> impl Iterator<Item = Variant> {
        let onto_the_board = every_move().filter(|&(from, roll)| landing(from, roll) != Finish);
        onto_the_board.map(|(from, roll)| Variant::Permission { from, roll })
    }

    pub fn loops() -> impl Iterator<Item = Variant> {
        use LoopFault::*;
        let faults = [
            ThreePieces,
            FivePieces,
            PiecesStopAtFinished,
            PiecesStopAfterAMove,
            NoFirstTurn,
            NoLastTurn,
            EleventhTurn,
            CheckSkipsFirst,
            CheckSkipsLast,
            CheckStopsAtItself,
            CheckStopsAtFinished,
            CheckStopsAtWaiting,
            CheckStopsAtSameNumber,
        ];
        faults
            .into_iter()
            .flat_map(|fault| [true, false].map(|has_guard| Variant::Loop { fault, has_guard }))
    }

    fn has(&self, wanted: LoopFault) -> bool {
        matches!(*self, Variant::Loop { fault, .. } if fault == wanted)
    }

    /// `None` if it has other turns than a table does.
    pub fn table(&self, length: usize) -> Option<Blocks> {
        use LoopFault::*;
        let fits =
            ![NoFirstTurn, NoLastTurn, EleventhTurn].into_iter().any(|fault| self.has(fault));
        fits.then(|| Blocks::new(length, self))
    }

    pub fn answer(&self, game: &Game) -> Answer {
        let mut rolls = game.rolls().to_vec();
        if self.has(LoopFault::NoFirstTurn) {
            rolls.remove(0);
        } else if self.has(LoopFault::NoLastTurn) {
            rolls.pop();
        } else if self.has(LoopFault::EleventhTurn) {
            rolls.push(Roll::One);
        }
        let count = if self.has(LoopFault::FivePieces) { 5 } else { 4 };
        let mut best = None;
        self.search(&rolls, [Start; 5], count, 0, &mut best);
        best
    }

    fn search(
        &self,
        rolls: &[Roll],
        pieces: [Square; 5],
        count: usize,
        score: u32,
        best: &mut Answer,
    ) {
        if Some(score + 40 * rolls.len() as u32) <= *best {
            return;
        }
        let Some((&roll, later)) = rolls.split_first() else {
            *best = Some(score);
            return;
        };
        self.each_move(&pieces[..count], roll, |piece, to| {
            let mut moved = pieces;
            moved[piece] = to;
            self.search(later, moved, count, score + to.points(), best);
        });
    }

    fn each_move(&self, pieces: &[Square], roll: Roll, mut found: impl FnMut(usize, Square)) {
        let has_guard = !matches!(self, Variant::Loop { has_guard: false, .. });
        let count = pieces.len() - usize::from(self.has(LoopFault::ThreePieces));
        for (piece, &from) in pieces[..count].iter().enumerate() {
            if from == Finish && self.has(LoopFault::PiecesStopAtFinished) {
                return;
            }
            let is_guarded = has_guard && piece > 0 && pieces[piece - 1] == Start;
            if from != Finish && !is_guarded && !self.refuses(pieces, piece, roll) {
                found(piece, landing(from, roll));
                if self.has(LoopFault::PiecesStopAfterAMove) {
                    return;
                }
            }
        }
    }

    fn refuses(&self, pieces: &[Square], piece: usize, own_roll: Roll) -> bool {
        let (attempted, to) = ((pieces[piece], own_roll), landing(pieces[piece], own_roll));
        let is_taken = |others: &[Square]| to != Finish && others.contains(&to);
        let before = |stop: &dyn Fn(Square) -> bool| {
            &pieces[..pieces.iter().position(|&other| stop(other)).unwrap_or(pieces.len())]
        };
        match *self {
            Variant::Refusal { from, roll, other } => {
                let is_there =
                    || (0..pieces.len()).any(|index| index != piece && pieces[index] == other);
                is_taken(pieces) || (attempted == (from, roll) && is_there())
            }
            Variant::Permission { from, roll } => is_taken(pieces) && attempted != (from, roll),
            Variant::Loop { fault, .. } => is_taken(match fault {
                LoopFault::CheckSkipsFirst => &pieces[1..],
                LoopFault::CheckSkipsLast => &pieces[..3],
                LoopFault::CheckStopsAtItself => &pieces[..piece],
                LoopFault::CheckStopsAtFinished => before(&|other| other == Finish),
                LoopFault::CheckStopsAtWaiting => before(&|other| other == Start),
                LoopFault::CheckStopsAtSameNumber => {
                    before(&|other| other != to && other.points() == to.points())
                }
                _ => pieces,
            }),
        }
    }
}

impl Moves for Variant {
    #[inline]
    fn each(&self, position: Codes, roll: Roll, mut found: impl FnMut(Codes, i16)) {
        if self.has(LoopFault::FivePieces) {
            // Five squares fit a position's four bytes, at six bits each.
            let packed = u32::from_le_bytes(position);
            let pieces =
                [0, 1, 2, 3, 4].map(|piece| Square::ALL[(packed >> (6 * piece) & 63) as usize]);
            return self.each_move(&pieces, roll, |piece, to| {
                let mut moved = pieces;
                moved[piece] = to;
                moved.sort_unstable();
                let packed =
                    moved.iter().fold(0, |packed, square| packed << 6 | square.index() as u32);
                found(packed.to_le_bytes(), to.points() as i16);
            });
        }
        self.each_move(&position.map(Square::from_code), roll, |piece, to| {
            let mut moved = position;
            moved[piece] = to.code();
            let keeps_order = matches!(self, Variant::Loop { .. });
            found(if keeps_order { moved } else { sorted(moved) }, to.points() as i16);
        });
    }
}
