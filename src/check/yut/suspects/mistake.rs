//! Each way to be wrong that the judge can name.

use crate::attempts;
use crate::game::Square::{self, *};
use crate::game::{FaultKind, Roll, landing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mistake {
    EarlyReturn,
    FinishCollision {
        same_route_only: bool,
    },
    NoRestore,
    HoistedSnapshot,
    SkippedForty,
    BlueCollision,
    FinishedPiecePlays,
    /// Each route has its own copy of these squares.
    UnsharedTail(&'static [Square]),
    /// One 40 for the outer route, and one for all three shortcuts.
    OuterFortyUnshared,
    SameScoreCollision {
        thirties_only: bool,
    },
    BlockedSkipsRoll,
    CentreThirtyBlue,
    PassingThirtyTurns,
    StaleOccupied,
    ScoreTypo(Square, u32),
    MoveTypo(Square, Roll, Square),
    UncheckedSquare(Square),
    ConfusedSquares(Square, Square),
}

/// What the judge must know of each mistake. One `match` fills it in, so none can be left out.
struct Record {
    name: &'static str,
    reach: Reach,
    /// It can leave a play with no move.
    makes_dead_ends: bool,
}

/// What a mistake changes, or looks at.
#[derive(PartialEq, Eq)]
enum Reach {
    /// A typo in a table.
    OneEntry,
    Rule,
    PieceOrder,
    EarlierMoves,
}

/// The squares where routes meet, before the finish.
const TAIL: [Square; 4] = [Inner25, Inner30, Inner35, Forty];

impl Mistake {
    /// Every form of every named mistake that changes answers, in the catalogue's order. The
    /// first form of each is the one that its attempt has.
    pub const NAMED: [Mistake; 20] = [
        Mistake::EarlyReturn,
        Mistake::FinishCollision { same_route_only: false },
        Mistake::FinishCollision { same_route_only: true },
        Mistake::NoRestore,
        Mistake::HoistedSnapshot,
        Mistake::SkippedForty,
        Mistake::BlueCollision,
        Mistake::FinishedPiecePlays,
        Mistake::UnsharedTail(&TAIL),
        Mistake::UnsharedTail(&[Forty]),
        Mistake::OuterFortyUnshared,
        Mistake::UnsharedTail(&[Inner30]),
        Mistake::UnsharedTail(&[Inner30, Inner35]),
        Mistake::UnsharedTail(&[Inner25, Inner30, Inner35]),
        Mistake::SameScoreCollision { thirties_only: false },
        Mistake::SameScoreCollision { thirties_only: true },
        Mistake::BlockedSkipsRoll,
        Mistake::CentreThirtyBlue,
        Mistake::PassingThirtyTurns,
        Mistake::StaleOccupied,
    ];

    /// The other ways to share part of the tail. These are rarer, and are never combined.
    pub const RARE: [Mistake; 10] = [
        Mistake::UnsharedTail(&[Inner25]),
        Mistake::UnsharedTail(&[Inner35]),
        Mistake::UnsharedTail(&[Inner25, Inner30]),
        Mistake::UnsharedTail(&[Inner25, Inner35]),
        Mistake::UnsharedTail(&[Inner25, Forty]),
        Mistake::UnsharedTail(&[Inner30, Forty]),
        Mistake::UnsharedTail(&[Inner35, Forty]),
        Mistake::UnsharedTail(&[Inner25, Inner30, Forty]),
        Mistake::UnsharedTail(&[Inner25, Inner35, Forty]),
        Mistake::UnsharedTail(&[Inner30, Inner35, Forty]),
    ];

    fn record(&self) -> Record {
        use Mistake::*;
        use Reach::*;
        let (name, reach, makes_dead_ends) = match self {
            EarlyReturn => ("early-return", PieceOrder, true),
            FinishCollision { .. } => ("finish-collision", Rule, true),
            NoRestore => ("no-restore", PieceOrder, false),
            HoistedSnapshot => ("hoisted-snapshot", PieceOrder, false),
            SkippedForty => ("skipped-forty", Rule, false),
            BlueCollision => ("blue-collision", Rule, false),
            FinishedPiecePlays => ("finished-piece-plays", Rule, false),
            UnsharedTail(_) | OuterFortyUnshared => ("unshared-tail", Rule, false),
            SameScoreCollision { .. } => ("same-score-collision", Rule, false),
            BlockedSkipsRoll => ("blocked-skips-roll", Rule, false),
            CentreThirtyBlue => ("centre-thirty-blue", Rule, false),
            PassingThirtyTurns => ("passing-thirty-turns", Rule, false),
            StaleOccupied => ("stale-occupied", EarlierMoves, true),
            ScoreTypo(..) => ("score-typo", OneEntry, false),
            MoveTypo(..) => ("move-typo", OneEntry, false),
            UncheckedSquare(_) => ("unchecked-square", OneEntry, false),
            ConfusedSquares(..) => ("confused-squares", OneEntry, false),
        };
        Record { name, reach, makes_dead_ends }
    }

    pub fn name(&self) -> &'static str {
        self.record().name
    }

    /// Which entry of its table a typo is in.
    pub(super) fn entry(&self) -> [usize; 2] {
        match *self {
            Mistake::ScoreTypo(square, _) | Mistake::UncheckedSquare(square) => [square.index(), 0],
            Mistake::MoveTypo(from, roll, _) => [from.index(), roll.steps()],
            Mistake::ConfusedSquares(one, other) => [one.index(), other.index()],
            _ => [0, 0],
        }
    }

    pub fn can_cause(&self, kind: FaultKind) -> bool {
        let caused = match self {
            Mistake::ScoreTypo(..) => FaultKind::WrongScore,
            Mistake::MoveTypo(..) => FaultKind::WrongLanding,
            Mistake::UncheckedSquare(_) => FaultKind::Occupied,
            Mistake::ConfusedSquares(..) => FaultKind::MissedMove,
            _ => {
                attempts::find(self.name())
                    .and_then(|attempt| attempt.lesson.as_ref())
                    .expect("each named mistake has a lesson")
                    .fault
            }
        };
        // A piece in the wrong place, or on its way there, can also be refused a legal move.
        caused == kind
            || (kind == FaultKind::NotRestored && *self == Mistake::StaleOccupied)
            || (kind == FaultKind::MissedMove
                && matches!(caused, FaultKind::WrongLanding | FaultKind::NotRestored))
    }

    pub fn is_typo(&self) -> bool {
        self.record().reach == Reach::OneEntry
    }

    pub(super) fn fits_a_table(&self) -> bool {
        matches!(self.record().reach, Reach::OneEntry | Reach::Rule)
    }

    pub(super) fn depends_on_guard(&self) -> bool {
        self.record().reach == Reach::PieceOrder
    }

    /// Whether one move can end on a square that counts as the one where it began.
    pub(super) fn can_block_itself(&self) -> bool {
        let leads = |from, to| Roll::ALL.iter().any(|&roll| landing(from, roll) == to);
        match *self {
            Mistake::SameScoreCollision { .. } | Mistake::CentreThirtyBlue => true,
            Mistake::MoveTypo(from, _, to) => from == to,
            Mistake::ConfusedSquares(one, other) => leads(one, other) || leads(other, one),
            _ => false,
        }
    }

    /// The numbers whose collisions it gets wrong, if there are several.
    pub(super) fn several_numbers(&self) -> Vec<u32> {
        match self {
            Mistake::BlueCollision => vec![10, 20, 30],
            Mistake::SameScoreCollision { thirties_only: false } => vec![16, 22, 24, 26, 28, 30],
            Mistake::UnsharedTail(tail) if tail.len() > 1 => {
                tail.iter().map(|square| square.points()).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn makes_dead_ends(&self) -> bool {
        self.record().makes_dead_ends
    }

    /// Two ways to write the same line cannot be in one program.
    pub(super) fn excludes(&self, later: &Mistake) -> bool {
        use Mistake::*;
        self.name() == later.name()
            || matches!(
                (self, later),
                (EarlyReturn, BlockedSkipsRoll) | (NoRestore, HoistedSnapshot)
            )
    }
}
