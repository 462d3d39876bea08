//! The ways that one step can break the rules.

use crate::game::{FaultKind, Move, Pieces, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The loop ended before the piece was tried. `blocked` is the last try, if it was blocked.
    NeverTried {
        blocked: Option<Move>,
    },
    /// The call returned before its loop.
    CutOff,
    /// The call took the play for complete, with rolls still to play.
    CountedEarly,
    Refused,
    /// The position had changed since the call began.
    NotPutBack {
        seen: Pieces,
    },
    FinishedPieceChosen,
    BlockedPieceChosen,
    LandedOnPiece,
    WrongSquare {
        landed: Square,
    },
    MovedOthers {
        after: Pieces,
    },
    WrongScore {
        counted: u32,
        due: u32,
    },
}

impl Fault {
    pub fn kind(&self) -> FaultKind {
        match self {
            Fault::NeverTried { .. } | Fault::Refused | Fault::CutOff | Fault::CountedEarly => {
                FaultKind::MissedMove
            }
            Fault::NotPutBack { .. } => FaultKind::NotRestored,
            Fault::FinishedPieceChosen | Fault::BlockedPieceChosen => FaultKind::IdleRoll,
            Fault::LandedOnPiece => FaultKind::Occupied,
            Fault::WrongSquare { .. } | Fault::MovedOthers { .. } => FaultKind::WrongLanding,
            Fault::WrongScore { .. } => FaultKind::WrongScore,
        }
    }
}
