//! The ways in which a search can part from the rules.

use serde::Serialize;

/// The faults that can be told apart from outside a program. The names are JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FaultKind {
    Occupied,
    IdleRoll,
    WrongLanding,
    WrongScore,
    MissedMove,
    NotRestored,
}
