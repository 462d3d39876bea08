//! A program's mistake, or the clue that stands in for one, in words.

use super::notes::Remark;
use crate::attempts;
use crate::check::yut::naming::clues::Clue;
use crate::check::yut::naming::{Named, Naming};
use crate::check::yut::suspects::{Mistake, Suspect};
use crate::game::{Square, landing};

pub fn named(Named { mistake, is_exact }: &Named) -> Option<Remark> {
    let (name, detail) = (mistake.name(), detail(mistake).filter(|_| *is_exact));
    Some(Remark::new(match (attempts::find(name).map(|attempt| attempt.summary()), detail) {
        (Some(summary), Some(detail)) => format!("{name}: {summary}. Here, {detail}."),
        (Some(summary), None) => format!("{name}: {summary}."),
        (None, detail) => format!("{}: {}.", label(mistake), detail?),
    }))
}

pub fn look_for(named: &Named) -> Option<Remark> {
    let lesson = attempts::find(named.mistake.name())?.lesson.as_ref()?;
    Some(Remark::new(format!("Look for {}.", lesson.look_for)))
}

pub fn evidence(naming: &Naming) -> Remark {
    let labels =
        |suspect: &Suspect| suspect.mistakes.iter().map(label).collect::<Vec<_>>().join(" + ");
    let (tied, games) = (naming.tied.iter().map(labels).collect::<Vec<_>>(), naming.games);
    Remark::new(match tied.as_slice() {
        [only] => format!(
            "A program with {only} gives the same answer on all {games} games, including the {} wrong ones.",
            naming.wrong
        ),
        _ => format!(
            "Each of these gives the same answer on all {games} games, and no game was found that tells them apart: {}.",
            tied.join("; ")
        ),
    })
}

pub fn clue(clue: Clue) -> Remark {
    Remark::new(match clue {
        Clue::OffBy { gap, failures } => {
            format!("The mistake is unrecognised. All {failures} wrong numbers are off by {gap:+}.")
        }
        Clue::TooHigh { failures } => format!(
            "The mistake is unrecognised. All {failures} wrong numbers are too high: it allows an illegal play, or counts a score wrongly."
        ),
        Clue::TooLow { failures } => format!(
            "The mistake is unrecognised. All {failures} wrong numbers are too low: it misses a legal play, or counts a score wrongly."
        ),
    })
}

/// The name, and for a typo its square.
fn label(mistake: &Mistake) -> String {
    let name = mistake.name();
    match mistake {
        Mistake::ScoreTypo(square, _) | Mistake::UncheckedSquare(square) => {
            format!("{name} at {square}")
        }
        Mistake::MoveTypo(from, roll, _) => format!("{name} at {from} with roll {roll}"),
        Mistake::ConfusedSquares(one, other) => format!("{name} at {one} and {other}"),
        _ => name.to_string(),
    }
}

/// What this form or typo does, where the name alone does not say it.
fn detail(mistake: &Mistake) -> Option<String> {
    Some(match *mistake {
        Mistake::FinishCollision { same_route_only: true } => {
            "the finish blocks only pieces that come by the same route".to_string()
        }
        Mistake::OuterFortyUnshared => {
            "the outer route and the shortcuts each have their own 40".to_string()
        }
        Mistake::UnsharedTail(tail) if tail.len() < 4 => {
            let squares: Vec<String> = tail.iter().map(Square::to_string).collect();
            format!("only these squares are unshared: {}", squares.join(", "))
        }
        Mistake::SameScoreCollision { thirties_only: true } => {
            "only the two 30s are taken for one square".to_string()
        }
        Mistake::ScoreTypo(square, points) => {
            format!("{square} scores {points}, not {}", square.points())
        }
        Mistake::MoveTypo(from, roll, to) => {
            format!("roll {roll} from {from} lands on {to}, not {}", landing(from, roll))
        }
        Mistake::UncheckedSquare(square) => format!("two pieces may stand on {square} at once"),
        Mistake::ConfusedSquares(one, other) => {
            format!("a piece on {one} blocks {other}, and the reverse")
        }
        _ => return None,
    })
}
