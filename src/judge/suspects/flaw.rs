//! Each way to be wrong that the judge can name.

use crate::game::Square::{self, *};
use crate::game::{Roll, landing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flaw {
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

/// The squares where routes meet, before the finish.
const TAIL: [Square; 4] = [Inner25, Inner30, Inner35, Forty];

impl Flaw {
    /// Every form of every named mistake that changes answers, in the catalogue's order. The
    /// first form of each is the one that its attempt has.
    pub const NAMED: [Flaw; 20] = [
        Flaw::EarlyReturn,
        Flaw::FinishCollision { same_route_only: false },
        Flaw::FinishCollision { same_route_only: true },
        Flaw::NoRestore,
        Flaw::HoistedSnapshot,
        Flaw::SkippedForty,
        Flaw::BlueCollision,
        Flaw::FinishedPiecePlays,
        Flaw::UnsharedTail(&TAIL),
        Flaw::UnsharedTail(&[Forty]),
        Flaw::OuterFortyUnshared,
        Flaw::UnsharedTail(&[Inner30]),
        Flaw::UnsharedTail(&[Inner30, Inner35]),
        Flaw::UnsharedTail(&[Inner25, Inner30, Inner35]),
        Flaw::SameScoreCollision { thirties_only: false },
        Flaw::SameScoreCollision { thirties_only: true },
        Flaw::BlockedSkipsRoll,
        Flaw::CentreThirtyBlue,
        Flaw::PassingThirtyTurns,
        Flaw::StaleOccupied,
    ];

    /// The other ways to share part of the tail. These are rarer, and are never combined.
    pub const RARE: [Flaw; 10] = [
        Flaw::UnsharedTail(&[Inner25]),
        Flaw::UnsharedTail(&[Inner35]),
        Flaw::UnsharedTail(&[Inner25, Inner30]),
        Flaw::UnsharedTail(&[Inner25, Inner35]),
        Flaw::UnsharedTail(&[Inner25, Forty]),
        Flaw::UnsharedTail(&[Inner30, Forty]),
        Flaw::UnsharedTail(&[Inner35, Forty]),
        Flaw::UnsharedTail(&[Inner25, Inner30, Forty]),
        Flaw::UnsharedTail(&[Inner25, Inner35, Forty]),
        Flaw::UnsharedTail(&[Inner30, Inner35, Forty]),
    ];

    pub fn name(&self) -> &'static str {
        match self {
            Flaw::EarlyReturn => "early-return",
            Flaw::FinishCollision { .. } => "finish-collision",
            Flaw::NoRestore => "no-restore",
            Flaw::HoistedSnapshot => "hoisted-snapshot",
            Flaw::SkippedForty => "skipped-forty",
            Flaw::BlueCollision => "blue-collision",
            Flaw::FinishedPiecePlays => "finished-piece-plays",
            Flaw::UnsharedTail(_) | Flaw::OuterFortyUnshared => "unshared-tail",
            Flaw::SameScoreCollision { .. } => "same-score-collision",
            Flaw::BlockedSkipsRoll => "blocked-skips-roll",
            Flaw::CentreThirtyBlue => "centre-thirty-blue",
            Flaw::PassingThirtyTurns => "passing-thirty-turns",
            Flaw::StaleOccupied => "stale-occupied",
            Flaw::ScoreTypo(..) => "score-typo",
            Flaw::MoveTypo(..) => "move-typo",
            Flaw::UncheckedSquare(_) => "unchecked-square",
            Flaw::ConfusedSquares(..) => "confused-squares",
        }
    }

    /// The name, and for a slip its square.
    pub fn label(&self) -> String {
        let name = self.name();
        match self {
            Flaw::ScoreTypo(square, _) | Flaw::UncheckedSquare(square) => {
                format!("{name} at {square}")
            }
            Flaw::MoveTypo(from, roll, _) => format!("{name} at {from} with roll {roll}"),
            Flaw::ConfusedSquares(one, other) => format!("{name} at {one} and {other}"),
            _ => name.to_string(),
        }
    }

    /// What this form or slip does, where the name alone does not say it.
    pub fn detail(&self) -> Option<String> {
        Some(match *self {
            Flaw::FinishCollision { same_route_only: true } => {
                "the finish blocks only pieces that come by the same route".to_string()
            }
            Flaw::OuterFortyUnshared => {
                "the outer route and the shortcuts each have their own 40".to_string()
            }
            Flaw::UnsharedTail(tail) if tail != TAIL => {
                let squares: Vec<String> = tail.iter().map(Square::to_string).collect();
                format!("only these squares are unshared: {}", squares.join(", "))
            }
            Flaw::SameScoreCollision { thirties_only: true } => {
                "only the two 30s are taken for one square".to_string()
            }
            Flaw::ScoreTypo(square, points) => {
                format!("{square} scores {points}, not {}", square.points())
            }
            Flaw::MoveTypo(from, roll, to) => {
                format!("roll {roll} from {from} lands on {to}, not {}", landing(from, roll))
            }
            Flaw::UncheckedSquare(square) => format!("two pieces may stand on {square} at once"),
            Flaw::ConfusedSquares(one, other) => {
                format!("a piece on {one} blocks {other}, and the reverse")
            }
            _ => return None,
        })
    }

    pub fn is_slip(&self) -> bool {
        use Flaw::*;
        matches!(self, ScoreTypo(..) | MoveTypo(..) | UncheckedSquare(_) | ConfusedSquares(..))
    }

    pub(super) fn fits_a_table(&self) -> bool {
        !self.depends_on_guard() && *self != Flaw::StaleOccupied
    }

    pub(super) fn depends_on_guard(&self) -> bool {
        use Flaw::*;
        matches!(self, EarlyReturn | NoRestore | HoistedSnapshot)
    }

    /// Whether one move can end on a square that counts as the one where it began.
    pub(super) fn can_block_itself(&self) -> bool {
        let leads = |from, to| Roll::ALL.iter().any(|&roll| landing(from, roll) == to);
        match *self {
            Flaw::SameScoreCollision { .. } | Flaw::CentreThirtyBlue => true,
            Flaw::MoveTypo(from, _, to) => from == to,
            Flaw::ConfusedSquares(one, other) => leads(one, other) || leads(other, one),
            _ => false,
        }
    }

    /// The numbers whose collisions it gets wrong, if there are several.
    pub(super) fn several_numbers(&self) -> Vec<u32> {
        match self {
            Flaw::BlueCollision => vec![10, 20, 30],
            Flaw::SameScoreCollision { thirties_only: false } => vec![16, 22, 24, 26, 28, 30],
            Flaw::UnsharedTail(tail) if tail.len() > 1 => {
                tail.iter().map(|square| square.points()).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn makes_dead_ends(&self) -> bool {
        use Flaw::*;
        matches!(self, EarlyReturn | FinishCollision { .. } | StaleOccupied)
    }

    /// Two ways to write the same line cannot be in one program.
    pub(super) fn excludes(&self, later: &Flaw) -> bool {
        use Flaw::*;
        self.name() == later.name()
            || matches!(
                (self, later),
                (EarlyReturn, BlockedSkipsRoll) | (NoRestore, HoistedSnapshot)
            )
    }
}
