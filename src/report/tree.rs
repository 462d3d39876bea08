//! A search tree in words, and in ASCII.

use super::text::{Text, Tone, WIDTH};
use super::words::{a_list, a_move};
use crate::explain::fault::Fault;
use crate::explain::tree::{Branch, Mark, Row};
use crate::game::{Move, piece_name};

pub fn row(row: &Row) -> String {
    let moving = |step: &Move| format!("roll {}: {}", step.roll, a_move(step));
    match row {
        Row::Top { turns: 0, .. } => "start".to_string(),
        Row::Top { turns: 1, score } => format!("after 1 turn, score {score}"),
        Row::Top { turns, score } => format!("after {turns} turns, score {score}"),
        Row::Moved { step, score } => format!("{}, score {score}", moving(step)),
        Row::Folded { step, score, best: Some(best) } => {
            format!("{}, score {score} ... best {best}", moving(step))
        }
        Row::Folded { step, score, best: None } => {
            format!("{}, score {score} ... no complete play", moving(step))
        }
        Row::Blocked(step) => format!("{}, blocked", moving(step)),
        Row::NotMoved(step) => moving(step),
        Row::ListBefore(pieces) => format!("before the call: pieces = {}", a_list(pieces)),
        Row::ListAfter(pieces) => format!("after the call:  pieces = {}", a_list(pieces)),
        Row::SecondSearch => "if that list is searched again".to_string(),
    }
}

pub fn mark(mark: Mark) -> String {
    let fault = match mark {
        Mark::Fault(fault) => fault,
        Mark::Impossible { piece, stands_on } => {
            return format!("IMPOSSIBLE: {} is on {stands_on}", piece_name(piece));
        }
    };
    match fault {
        Fault::NeverTried { .. } => "MISSED: never tried",
        Fault::CutOff => "MISSED: the call gave up",
        Fault::CountedEarly => "MISSED: counted too soon",
        Fault::Refused => "MISSED: refused",
        Fault::NotPutBack { .. } => "ILLEGAL: pieces not put back",
        Fault::FinishedPieceChosen => "ILLEGAL: already finished",
        Fault::BlockedPieceChosen => "ILLEGAL: blocked",
        Fault::LandedOnPiece => "ILLEGAL: square taken",
        Fault::WrongSquare { .. } => "ILLEGAL: wrong square",
        Fault::MovedOthers { .. } => "ILLEGAL: other pieces moved",
        Fault::WrongScore { .. } => "WRONG SCORE",
    }
    .to_string()
}

pub fn tone(branch: &Branch) -> Tone {
    match (&branch.row, branch.mark) {
        (Row::ListAfter(_), _) | (_, Some(_)) => Tone::Wrong,
        _ => Tone::Plain,
    }
}

pub fn draw(root: &Branch) -> Text {
    let mut text = Text::default();
    draw_branch(root, "  ", "  ", &mut text);
    text
}

fn draw_branch(branch: &Branch, corner: &str, rails: &str, text: &mut Text) {
    let (words, later) = (row(&branch.row), format!("{rails}  "));
    let marked = branch.mark.map(|found| format!("<== {}", mark(found)));
    let lines = match marked {
        Some(mark) if corner.len() + words.len() + 2 + mark.len() > WIDTH => {
            format!("{words}\n{mark}")
        }
        Some(mark) => format!("{words}  {mark}"),
        None => words,
    };
    text.hang(tone(branch), corner, &later, &lines);
    for (index, below) in branch.branches.iter().enumerate() {
        let is_last = index + 1 == branch.branches.len();
        let (corner, rail) = if is_last { ("`- ", "   ") } else { ("|- ", "|  ") };
        draw_branch(below, &format!("{rails}{corner}"), &format!("{rails}{rail}"), text);
    }
}
