//! A fault in words, for an attempt and for a learner's program alike.

use super::words::a_list;
use crate::explain::fault::Fault;
use crate::game::{Move, Pieces, piece_name};

/// `step` is where the rules would take the piece from `pieces`.
pub fn fault(fault: Fault, step: &Move, pieces: &Pieces) -> String {
    let (piece, from, to) = (piece_name(step.piece), step.from, step.to);
    let standing_on =
        |square| pieces.iter().position(|&other| other == square).map_or('?', piece_name);
    match fault {
        Fault::NeverTried { blocked: Some(last) } => format!(
            "{} was blocked by {} and the loop ended; {piece} could go {from} -> {to} but was never tried",
            piece_name(last.piece),
            standing_on(last.to),
        ),
        Fault::NeverTried { blocked: None } => {
            format!("the loop ended; {piece} could go {from} -> {to} but was never tried")
        }
        Fault::CutOff => {
            format!("the call returned before trying any piece; {piece} could go {from} -> {to}")
        }
        Fault::CountedEarly => {
            format!("the play was counted as complete, though {piece} could go {from} -> {to}")
        }
        Fault::Refused => format!("the legal move {piece} {from} -> {to} was refused"),
        Fault::NotPutBack { seen } => {
            format!("pieces were not put back: {} became {}", a_list(pieces), a_list(&seen))
        }
        Fault::FinishedPieceChosen => {
            format!("{piece} had finished, yet it used up the roll")
        }
        Fault::BlockedPieceChosen => {
            format!("{piece} was blocked by {}, yet it used up the roll", standing_on(to))
        }
        Fault::LandedOnPiece => {
            format!("{piece} went {from} -> {to}, where {} stood", standing_on(to))
        }
        Fault::WrongSquare { landed } => {
            format!("{piece} landed on the wrong square: {from} -> {landed}, not {to}")
        }
        Fault::MovedOthers { after } => format!(
            "moving {piece} moved other pieces too: {} became {}",
            a_list(pieces),
            a_list(&after)
        ),
        Fault::WrongScore { counted, due } => {
            format!("the move {piece} {from} -> {to} brought the score to {counted}, not {due}")
        }
    }
}
