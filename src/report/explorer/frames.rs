//! The explorer's frames in words, as the JSON that `types.js` describes.

use serde::Serialize;

use super::outline::Role;
use super::search::Grid;
use super::timeline::{Frame, Happening};
use crate::game::{Move, Pieces, START_POSITION, Square, piece_name, show_answer};
use crate::report::words::{a_list, a_move};

/// A frame as the page gets it. The field names are JSON.
#[derive(Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Drawn {
    pub say: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_folded: bool,
    pub turn: usize,
    pub role: Option<Role>,
    /// `None` if it is not known where they are.
    pub pieces: Option<[usize; 4]>,
    pub calls: Vec<(usize, usize)>,
    pub lists: Vec<[usize; 4]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub arrow: Option<Arrow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rings: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<u32>,
    /// These three are for a learner's own program.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variables: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub grids: Vec<Grid>,
}

#[derive(Clone, Serialize)]
pub struct Arrow {
    from: usize,
    to: usize,
    kind: ArrowKind,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ArrowKind {
    Moved,
    Illegal,
    Blocked,
    Missed,
}

fn sentence(frame: &Frame) -> String {
    let (turn, score) = (frame.turn(), frame.score);
    let about =
        |step: &Move| format!("Turn {turn}, roll {}: {}", step.roll, piece_name(step.piece));
    let moves = |step: &Move| match (step.from, step.to) {
        (from, to) if from == to && step.points == 0 => {
            format!("{} stays on {from}, and the search goes on with score {score}.", about(step))
        }
        (from, to) => {
            format!("{} moves from {from} to {to}, and the score is {score}.", about(step))
        }
    };
    match &frame.happening {
        Happening::Begins => "The search begins, with all four pieces on the start.".into(),
        Happening::Moves(step) | Happening::MovesFolded(step, _) => moves(step),
        Happening::BranchesFolded { are_earlier: true, .. } => {
            format!("Turn {turn}: the earlier pieces have been tried. That part is folded.")
        }
        Happening::BranchesFolded { .. } => {
            format!("Back on turn {turn}, the later pieces are tried. That part is folded.")
        }
        Happening::HasFinished(piece) => {
            format!("Turn {turn}: {} has finished, so it is skipped.", piece_name(*piece))
        }
        Happening::Waits(step) => {
            format!("{} stays on the start, and the loop goes on.", about(step))
        }
        Happening::Blocked(step) => {
            format!(
                "{} would land on {}, where a piece stands, so it cannot go.",
                about(step),
                step.to
            )
        }
        Happening::Refuses(step) => {
            format!(
                "{} does not move from {} to {}: an `if` refuses it.",
                about(step),
                step.from,
                step.to
            )
        }
        Happening::Counts { rolls_left: 0 } => {
            format!("Every roll is used, so this play counts, with {score}.")
        }
        Happening::Counts { .. } => {
            format!("The play is counted, with {score}, before turn {turn} is played.")
        }
        Happening::IsBack { has_own_list: true, .. } => format!(
            "Back on turn {turn}, the name `pieces` points at another list. The list that the search was given is {}.",
            a_list(&frame.lists[0])
        ),
        Happening::IsBack { before, .. } if *before == frame.pieces => {
            format!(
                "Back on turn {turn}, the list is as it was before the move: {}.",
                a_list(before)
            )
        }
        Happening::IsBack { before, .. } => format!(
            "Back on turn {turn}, the list is {}. Before the move it was {}.",
            a_list(&frame.pieces),
            a_list(before)
        ),
        Happening::LeavesTheLoop => {
            format!("Turn {turn}: the call returns, without trying the remaining pieces.")
        }
        Happening::GivesUp => format!("Turn {turn}: the call returns, without trying any piece."),
        Happening::GoesOn => {
            format!("Turn {turn}: the call does not give up, and goes on to try the pieces.")
        }
        Happening::Ends(None) => "The search is over, and no play was complete.".into(),
        Happening::Ends(Some(answer)) if frame.pieces != START_POSITION => format!(
            "The search is over. Its answer is {answer}, and it leaves the list as {}.",
            a_list(&frame.pieces)
        ),
        Happening::Ends(Some(answer)) => format!("The search is over. Its answer is {answer}."),
    }
}

pub fn squares(pieces: &Pieces) -> [usize; 4] {
    pieces.map(Square::index)
}

pub fn arrow(step: &Move, kind: ArrowKind) -> Arrow {
    Arrow { from: step.from.index(), to: step.to.index(), kind }
}

/// The squares of the pieces that are not where they were.
pub fn left_behind(before: &Pieces, now: &Pieces) -> Vec<usize> {
    before.iter().zip(now).filter(|(old, new)| old != new).map(|(_, new)| new.index()).collect()
}

/// The line that made this frame happen.
pub fn role(frame: &Frame) -> Option<Role> {
    let is_idle =
        |step: &Move| step.from == step.to && step.points == 0 && step.to != Square::Finish;
    Some(match &frame.happening {
        Happening::Begins => Role::Begin,
        Happening::Moves(step) | Happening::MovesFolded(step, _) if is_idle(step) => Role::IdleCall,
        Happening::Moves(_) | Happening::MovesFolded(..) => Role::Call,
        Happening::BranchesFolded { .. } => Role::Loop,
        Happening::HasFinished(_) => Role::Finished,
        Happening::Waits(Move { piece: 1, .. }) => Role::SecondWaits,
        Happening::Waits(_) => Role::Waits,
        Happening::Blocked(_) | Happening::Refuses(_) => Role::Taken,
        Happening::Counts { .. } => Role::Count,
        Happening::IsBack { step, .. } if is_idle(step) => Role::AfterTaken,
        Happening::IsBack { .. } => Role::AfterCall,
        Happening::GivesUp | Happening::GoesOn => Role::GiveUp,
        Happening::LeavesTheLoop => Role::AfterTaken,
        Happening::Ends(_) => return None,
    })
}

fn row(frame: &Frame) -> Option<String> {
    Some(match &frame.happening {
        Happening::Begins => "start".into(),
        Happening::Moves(step) => format!("{}, score {}", a_move(step), frame.score),
        Happening::MovesFolded(step, best) => {
            format!("{}, score {} ... best: {}", a_move(step), frame.score, show_answer(*best))
        }
        Happening::BranchesFolded { best, .. } => {
            format!("... folded, best: {}", show_answer(*best))
        }
        Happening::HasFinished(piece) => format!("{} has finished", piece_name(*piece)),
        Happening::Waits(step) => format!("{} stays on the start", piece_name(step.piece)),
        Happening::Blocked(step) => format!("{}, blocked", a_move(step)),
        Happening::Refuses(step) => format!("{}, refused", a_move(step)),
        Happening::Counts { rolls_left: 1.. } => format!("counted, with {}", frame.score),
        Happening::GivesUp | Happening::LeavesTheLoop => "returns early".into(),
        Happening::Counts { .. }
        | Happening::IsBack { .. }
        | Happening::GoesOn
        | Happening::Ends(_) => return None,
    })
}

/// The frames of one side. Each open call comes with the step that began it.
pub fn drawn<'a>(frames: impl Iterator<Item = Option<&'a Frame>>) -> Vec<Option<Drawn>> {
    let mut began = vec![0];
    let mut draw = |number: usize, frame: &Frame| {
        began.truncate(frame.turn());
        began.extend(frame.begins_a_call().then_some(number));
        let arrow = match &frame.happening {
            Happening::Moves(step) | Happening::MovesFolded(step, _) => {
                Some(arrow(step, ArrowKind::Moved))
            }
            Happening::Blocked(step) => Some(arrow(step, ArrowKind::Blocked)),
            Happening::Refuses(step) => Some(arrow(step, ArrowKind::Missed)),
            _ => None,
        };
        let rings = match &frame.happening {
            Happening::IsBack { before, .. } => left_behind(before, &frame.pieces),
            _ => Vec::new(),
        };
        Drawn {
            say: sentence(frame),
            is_folded: matches!(frame.happening, Happening::MovesFolded(..)),
            turn: frame.turn(),
            role: role(frame),
            pieces: Some(squares(&frame.pieces)),
            calls: began.iter().copied().zip(frame.calls.iter().copied()).collect(),
            lists: frame.lists.iter().map(squares).collect(),
            row: row(frame),
            arrow,
            rings,
            best: frame.best,
            ..Drawn::default()
        }
    };
    frames.enumerate().map(|(number, frame)| Some(draw(number, frame?))).collect()
}
