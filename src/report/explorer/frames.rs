//! The explorer's frames in words, as the JSON that `types.js` describes.

use serde::Serialize;

use crate::game::{Move, Pieces, Square, piece_name, show_answer};
use crate::report::explorer::{Frame, Happening};
use crate::report::tree;
use crate::report::words::{a_list, a_move};

/// A frame as the page gets it. The field names are JSON.
#[derive(Clone, Serialize)]
pub struct Drawn {
    pub say: String,
    pub role: Option<&'static str>,
    pub pieces: [usize; 4],
    pub calls: Vec<(usize, usize)>,
    pub lists: Vec<[usize; 4]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub arrow: Option<Arrow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<u32>,
    /// These two are for a learner's own program.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variables: Option<Vec<String>>,
}

#[derive(Clone, Serialize)]
pub struct Arrow {
    from: usize,
    to: usize,
    kind: &'static str,
}

fn sentence(frame: &Frame) -> String {
    let turn = frame.calls.len();
    let moves = |step: &Move, score| {
        let (piece, Move { roll, from, to, .. }) = (piece_name(step.piece), step);
        match from == to {
            true => format!(
                "Turn {}, roll {roll}: {piece} stays on {from}, and the search goes on with score {score}.",
                turn - 1
            ),
            false => format!(
                "Turn {}, roll {roll}: {piece} moves from {from} to {to}, and the score is {score}.",
                turn - 1
            ),
        }
    };
    match &frame.happening {
        Happening::Begins => "The search begins, with all four pieces on the start.".into(),
        Happening::Moves { step, score } => moves(step, score),
        Happening::MovesFolded { step, score, .. } => {
            format!("{} That call is folded.", moves(step, score))
        }
        Happening::EarlierBranchesFolded => {
            format!("Turn {turn}: the earlier pieces have had their go, which is folded.")
        }
        Happening::Blocked(Move { piece, roll, from: Square::Finish, .. }) => {
            format!(
                "Turn {turn}, roll {roll}: {} has finished, so it is skipped.",
                piece_name(*piece)
            )
        }
        Happening::Blocked(Move { piece, roll, to, .. }) => {
            format!(
                "Turn {turn}, roll {roll}: {} would land on {to}, where a piece stands, so it cannot go.",
                piece_name(*piece)
            )
        }
        Happening::Refuses(Move { piece, roll, to, .. }) => {
            format!(
                "Turn {turn}, roll {roll}: {} would land on {to}, and is turned away.",
                piece_name(*piece)
            )
        }
        Happening::Counts { score, rolls_left: 0 } => {
            format!("Every roll is used, so this play counts, with {score}.")
        }
        Happening::Counts { score, .. } => {
            format!("The play is counted, with {score}, before turn {turn} is played.")
        }
        Happening::IsBack { has_own_list: true, .. } => format!(
            "Back on turn {turn}, the name `pieces` points at another list. The list that the search was given is {}.",
            a_list(&frame.lists[0])
        ),
        Happening::IsBack { before, .. } if *before == frame.pieces => {
            format!(
                "Back on turn {turn}, the list is as it was before the call: {}.",
                a_list(before)
            )
        }
        Happening::IsBack { before, .. } => {
            format!(
                "Back on turn {turn}, the list is {}. Before the call it was {}.",
                a_list(&frame.pieces),
                a_list(before)
            )
        }
        Happening::Leaves { has_looped: true, .. } => {
            format!("Turn {turn}: the call returns, without trying the remaining pieces.")
        }
        Happening::Leaves { .. } => {
            format!("Turn {turn}: the call returns, without trying any piece.")
        }
        Happening::Ends(None) => "The search is over, and no play was complete.".into(),
        Happening::Ends(Some(answer)) => format!("The search is over. Its answer is {answer}."),
    }
}

pub fn squares(pieces: &Pieces) -> [usize; 4] {
    pieces.map(Square::index)
}

pub fn arrow(step: &Move, kind: &'static str) -> Arrow {
    Arrow { from: step.from.index(), to: step.to.index(), kind }
}

pub fn drawn(frame: &Frame) -> Drawn {
    let moved = if frame.mark.is_some() { "illegal" } else { "moved" };
    let (role, row, arrow) = match &frame.happening {
        Happening::Begins => ("begin", Some("start".into()), None),
        Happening::Moves { step, score } => {
            let role = if step.from == step.to { "call" } else { "move" };
            (role, Some(format!("{}, score {score}", a_move(step))), Some(arrow(step, moved)))
        }
        Happening::MovesFolded { step, best, .. } => {
            let row = format!("{} ... best: {}", a_move(step), show_answer(*best));
            ("call", Some(row), Some(arrow(step, moved)))
        }
        Happening::EarlierBranchesFolded => ("call", Some("... folded".into()), None),
        Happening::Blocked(step) if step.from == Square::Finish => {
            ("finished", Some(format!("{} has finished", piece_name(step.piece))), None)
        }
        Happening::Blocked(step) => {
            ("check", Some(format!("{}, blocked", a_move(step))), Some(arrow(step, "blocked")))
        }
        Happening::Refuses(step) => {
            ("check", Some(format!("{}, refused", a_move(step))), Some(arrow(step, "missed")))
        }
        Happening::Counts { .. } => ("count", None, None),
        Happening::IsBack { .. } => ("undo", None, None),
        Happening::Leaves { missed, .. } => {
            let row = missed
                .map_or("returns early".into(), |step| format!("{}, not made", a_move(&step)));
            ("leave", Some(row), missed.map(|step| arrow(&step, "missed")))
        }
        Happening::Ends(_) => ("begin", None, None),
    };
    Drawn {
        say: sentence(frame),
        role: Some(role),
        pieces: squares(&frame.pieces),
        calls: frame.calls.clone(),
        lists: frame.lists.iter().map(squares).collect(),
        row,
        arrow,
        mark: frame.mark.map(tree::mark),
        best: frame.best,
        line: None,
        variables: None,
    }
}
