//! What its answers still say about a program whose mistake is unrecognised.

use crate::check::yut::Observation;
use crate::table::right_answer;

/// Fewer failures than this share much by chance.
const FEWEST_FAILURES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    OffBy { gap: i128, failures: usize },
    TooHigh { failures: usize },
    TooLow { failures: usize },
}

pub fn from_answers(seen: &[Observation]) -> Option<Clue> {
    let gap =
        |one: &Observation| Some(i128::from(one.number?) - i128::from(right_answer(&one.game)?));
    let gaps: Vec<i128> = seen.iter().filter_map(gap).filter(|&gap| gap != 0).collect();
    let (&gap, failures) = (gaps.first()?, gaps.len());
    if failures < FEWEST_FAILURES || gaps.iter().any(|other| other.signum() != gap.signum()) {
        return None;
    }
    Some(match gap {
        _ if gaps.iter().all(|&other| other == gap) => Clue::OffBy { gap, failures },
        1.. => Clue::TooHigh { failures },
        _ => Clue::TooLow { failures },
    })
}
