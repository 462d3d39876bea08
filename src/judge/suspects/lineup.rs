//! Lists every suspect, the most ordinary first.

use super::{Flaw, Guard, Suspect};
use crate::game::{Roll, Square, landing};

pub const MOST_FLAWS: usize = 3;
const HIGHEST_POINTS: u32 = 40;

/// The suspects with exactly `count` flaws. Slips come alone, after the named mistakes.
pub fn with_flaws(count: usize) -> Vec<Suspect> {
    let mut sets = combinations(&Flaw::NAMED, count);
    if count == 1 {
        sets.extend(Flaw::RARE.into_iter().chain(slips()).map(|flaw| vec![flaw]));
    }
    sets.iter().flat_map(|flaws| with_every_habit(flaws)).collect()
}

fn combinations(flaws: &[Flaw], count: usize) -> Vec<Vec<Flaw>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let mut sets = Vec::new();
    for (index, first) in flaws.iter().enumerate() {
        for rest in combinations(&flaws[index + 1..], count - 1) {
            if !rest.iter().any(|later| first.excludes(later)) {
                sets.push([vec![*first], rest].concat());
            }
        }
    }
    sets
}

fn slips() -> Vec<Flaw> {
    let mut slips = Vec::new();
    let (sources, targets, between) = (&Square::ALL[..32], &Square::ALL[1..], &Square::ALL[1..32]);
    for (index, &square) in between.iter().enumerate() {
        slips.push(Flaw::UncheckedSquare(square));
        slips
            .extend(between[index + 1..].iter().map(|&other| Flaw::ConfusedSquares(square, other)));
    }
    for &square in targets {
        let typos = (0..=HIGHEST_POINTS).filter(|&points| points != square.points());
        slips.extend(typos.map(|points| Flaw::ScoreTypo(square, points)));
    }
    for &from in sources {
        for roll in Roll::ALL {
            let typos = Square::ALL.into_iter().filter(|&to| to != landing(from, roll));
            slips.extend(typos.map(|to| Flaw::MoveTypo(from, roll, to)));
        }
    }
    slips
}

/// One suspect for each habit that could change what these flaws do.
fn with_every_habit(flaws: &[Flaw]) -> Vec<Suspect> {
    let matters = |test: fn(&Flaw) -> bool| flaws.iter().any(test);
    let either = |test| {
        if matters(test) { &[false, true][..] } else { &[false] }
    };
    let guards: &[Guard] = match matters(Flaw::depends_on_guard) {
        true => &[Guard::Full, Guard::Half, Guard::Absent, Guard::FirstRoll],
        // A piece sent back to the start breaks the order that a guard relies on.
        false if matches!(flaws, [Flaw::MoveTypo(_, _, Square::Start)]) => &[Guard::Absent],
        false => &[Guard::Full],
    };
    let mut suspects = Vec::new();
    for &guard in guards {
        for &blocks_itself in either(Flaw::can_block_itself) {
            for &scores_dead_ends in either(Flaw::makes_dead_ends) {
                suspects.push(Suspect {
                    flaws: flaws.to_vec(),
                    guard,
                    blocks_itself,
                    scores_dead_ends,
                    mended_number: None,
                });
            }
        }
    }
    suspects
}
