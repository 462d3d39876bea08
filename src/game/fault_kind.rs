//! The ways in which a search can part from the rules.

/// The faults that can be told apart from outside a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    Occupied,
    IdleRoll,
    WrongLanding,
    WrongScore,
    MissedMove,
    NotRestored,
}

impl FaultKind {
    /// These names are in JSON too.
    pub fn name(self) -> &'static str {
        match self {
            FaultKind::Occupied => "occupied",
            FaultKind::IdleRoll => "idle-roll",
            FaultKind::WrongLanding => "wrong-landing",
            FaultKind::WrongScore => "wrong-score",
            FaultKind::MissedMove => "missed-move",
            FaultKind::NotRestored => "not-restored",
        }
    }
}
