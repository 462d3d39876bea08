//! The ways that one step can break the rules, and the words for each.

use crate::game::{Move, Pieces, Square, piece_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The loop ended before the piece was tried. `blocked` is the last try, if it was blocked.
    NeverTried {
        blocked: Option<Move>,
    },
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
    /// One sentence. `step` is where the rules would take the piece from `pieces`.
    pub fn describe(&self, step: &Move, pieces: &Pieces) -> String {
        let (piece, from, to) = (piece_name(step.piece), step.from, step.to);
        match *self {
            Fault::NeverTried { blocked: Some(last) } => format!(
                "{} was blocked by {} and the loop ended; {piece} could go {from} -> {to} but was never tried",
                piece_name(last.piece),
                standing_on(last.to, pieces),
            ),
            Fault::NeverTried { blocked: None } => {
                format!("the loop ended; {piece} could go {from} -> {to} but was never tried")
            }
            Fault::Refused => format!("the legal move {piece} {from} -> {to} was refused"),
            Fault::NotPutBack { seen } => {
                format!("pieces were not put back: {}", changes(pieces, &seen))
            }
            Fault::FinishedPieceChosen => {
                format!("an illegal move was made: {piece} had finished, yet it used up the roll")
            }
            Fault::BlockedPieceChosen => format!(
                "an illegal move was made: {piece} was blocked by {}, yet it used up the roll",
                standing_on(to, pieces)
            ),
            Fault::LandedOnPiece => format!(
                "an illegal move was made: {piece} went {from} -> {to}, where {} stood",
                standing_on(to, pieces)
            ),
            Fault::WrongSquare { landed } => {
                format!("{piece} landed on the wrong square: {from} -> {landed}, not {to}")
            }
            Fault::MovedOthers { after } => {
                format!("moving {piece} moved other pieces too: {}", changes(pieces, &after))
            }
            Fault::WrongScore { counted, due } => {
                format!("the move {piece} {from} -> {to} brought the score to {counted}, not {due}")
            }
        }
    }

    /// A word or two, to mark a branch of the tree.
    pub fn label(&self) -> &'static str {
        match self {
            Fault::NeverTried { .. } => "MISSED: never tried",
            Fault::Refused => "MISSED: refused",
            Fault::NotPutBack { .. } => "ILLEGAL: pieces not put back",
            Fault::FinishedPieceChosen => "ILLEGAL: already finished",
            Fault::BlockedPieceChosen => "ILLEGAL: blocked",
            Fault::LandedOnPiece => "ILLEGAL: square taken",
            Fault::WrongSquare { .. } => "ILLEGAL: wrong square",
            Fault::MovedOthers { .. } => "ILLEGAL: other pieces moved",
            Fault::WrongScore { .. } => "ILLEGAL: wrong score",
        }
    }
}

fn standing_on(square: Square, pieces: &Pieces) -> char {
    pieces.iter().position(|&other| other == square).map_or('?', piece_name)
}

/// Such as "A is on 6, not 2".
pub fn changes(due: &Pieces, found: &Pieces) -> String {
    let changed = (0..4).filter(|&piece| due[piece] != found[piece]);
    let parts: Vec<String> = changed
        .map(|piece| format!("{} is on {}, not {}", piece_name(piece), found[piece], due[piece]))
        .collect();
    match parts.as_slice() {
        [first, _, _, ..] => format!("{first}; {} others are astray too", parts.len() - 1),
        _ => parts.join("; "),
    }
}
