//! Lists every suspect, the most ordinary first.

use super::{Guard, Mistake, Suspect};
use crate::game::{Roll, Square, landing};

pub const MOST_MISTAKES: usize = 3;
const HIGHEST_POINTS: u32 = 40;

/// The suspects with exactly `count` mistakes. Typos come alone, after the named mistakes.
pub fn with_mistakes(count: usize) -> Vec<Suspect> {
    let mut sets = combinations(&Mistake::NAMED, count);
    if count == 1 {
        sets.extend(Mistake::RARE.into_iter().chain(typos()).map(|mistake| vec![mistake]));
    }
    sets.iter().flat_map(|mistakes| with_every_style(mistakes)).collect()
}

fn combinations(mistakes: &[Mistake], count: usize) -> Vec<Vec<Mistake>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let mut sets = Vec::new();
    for (index, first) in mistakes.iter().enumerate() {
        for rest in combinations(&mistakes[index + 1..], count - 1) {
            if !rest.iter().any(|later| first.excludes(later)) {
                sets.push([vec![*first], rest].concat());
            }
        }
    }
    sets
}

fn typos() -> Vec<Mistake> {
    let mut typos = Vec::new();
    let (sources, targets, between) = (&Square::ALL[..32], &Square::ALL[1..], &Square::ALL[1..32]);
    for (index, &square) in between.iter().enumerate() {
        typos.push(Mistake::UncheckedSquare(square));
        typos.extend(
            between[index + 1..].iter().map(|&other| Mistake::ConfusedSquares(square, other)),
        );
    }
    for &square in targets {
        let wrong = (0..=HIGHEST_POINTS).filter(|&points| points != square.points());
        typos.extend(wrong.map(|points| Mistake::ScoreTypo(square, points)));
    }
    for &from in sources {
        for roll in Roll::ALL {
            let wrong = Square::ALL.into_iter().filter(|&to| to != landing(from, roll));
            typos.extend(wrong.map(|to| Mistake::MoveTypo(from, roll, to)));
        }
    }
    typos
}

/// One suspect for each style that could change what these mistakes do.
fn with_every_style(mistakes: &[Mistake]) -> Vec<Suspect> {
    let matters = |test: fn(&Mistake) -> bool| mistakes.iter().any(test);
    let either = |test| {
        if matters(test) { &[false, true][..] } else { &[false] }
    };
    let guards: &[Guard] = match matters(Mistake::depends_on_guard) {
        true => &[Guard::Full, Guard::Half, Guard::Absent, Guard::FirstRoll],
        // A piece sent back to the start breaks the order that a guard relies on.
        false if matches!(mistakes, [Mistake::MoveTypo(_, _, Square::Start)]) => &[Guard::Absent],
        false => &[Guard::Full],
    };
    let mut suspects = Vec::new();
    for &guard in guards {
        for &blocks_itself in either(Mistake::can_block_itself) {
            for &scores_dead_ends in either(Mistake::makes_dead_ends) {
                suspects.push(Suspect {
                    mistakes: mistakes.to_vec(),
                    guard,
                    blocks_itself,
                    scores_dead_ends,
                    passer_has_own_lane: false,
                    fixed_number: None,
                });
            }
        }
    }
    if mistakes.contains(&Mistake::PassingThirtyTurns)
        && matters(|one| matches!(one, Mistake::UnsharedTail(_)))
    {
        let with_own_lane =
            |suspect: &Suspect| Suspect { passer_has_own_lane: true, ..suspect.clone() };
        suspects.extend(suspects.iter().map(with_own_lane).collect::<Vec<_>>());
    }
    suspects
}
