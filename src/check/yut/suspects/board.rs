//! A suspect's board and collision rule, as lookup tables.
//!
//! Pieces stand on *cells*. Cells 0 to 32 are the squares. Where a mistake cares which route a
//! piece came by, each shortcut gets five more cells for the squares where routes meet.

use super::{Mistake, Suspect};
use crate::game::Square::{self, *};
use crate::game::{Roll, first_step, next};

const MEETING: [Square; 5] = [Inner25, Inner30, Inner35, Forty, Finish];
const SHORTCUTS: [Square; 3] = [Inner13, Inner22, Inner28];
const CELLS: usize = 33 + SHORTCUTS.len() * MEETING.len();
/// The route of a piece that has a lane of its own from the 30. Its cells come after all others.
const PASSER: usize = 4;
const PASSED: [Square; 3] = [Inner28, Inner27, Inner26];

/// The tables are as long as a `u8` can count, so that a lookup needs no bounds check.
pub struct Board {
    pub landings: [[u8; 256]; 5],
    pub points: [u8; 256],
    /// For each cell, a bit for each cell whose piece would block it.
    pub blockers: [u64; 256],
    /// A bit for each cell that is the finish.
    pub finishes: u64,
}

/// A square, and the route that led to it: 0 for the outer one.
type Routed = (Square, usize);

fn routed(cell: usize) -> Routed {
    match cell.checked_sub(33) {
        None => (Square::ALL[cell], 0),
        Some(_) if cell >= CELLS => (PASSED[cell - CELLS], PASSER),
        Some(extra) => (MEETING[extra % 5], 1 + extra / 5),
    }
}

fn cell((square, route): Routed) -> usize {
    if route == PASSER {
        return PASSED
            .iter()
            .position(|&other| other == square)
            .map_or(square.index(), |index| CELLS + index);
    }
    match MEETING.iter().position(|&meeting| meeting == square) {
        Some(index) if route > 0 => 33 + (route - 1) * 5 + index,
        _ => square.index(),
    }
}

impl Board {
    pub fn new(suspect: &Suspect) -> Board {
        let keeps_routes = suspect.mistakes.iter().any(|mistake| {
            matches!(
                mistake,
                Mistake::UnsharedTail(_)
                    | Mistake::OuterFortyUnshared
                    | Mistake::FinishCollision { same_route_only: true }
            )
        });
        let cells = match (suspect.passer_has_own_lane, keeps_routes) {
            (true, _) => CELLS + PASSED.len(),
            (false, true) => CELLS,
            (false, false) => 33,
        };
        let mut board =
            Board { landings: [[0; 256]; 5], points: [0; 256], blockers: [0; 256], finishes: 0 };
        for from in 0..cells {
            let here = routed(from);
            for roll in Roll::ALL {
                let (to, route) = landing(suspect, here, roll);
                board.landings[roll.steps() - 1][from] =
                    cell((to, if keeps_routes { route } else { 0 })) as u8;
            }
            board.points[from] = points(suspect, here.0) as u8;
            board.finishes |= u64::from(here.0 == Finish) << from;
            for other in 0..cells {
                board.blockers[from] |= u64::from(blocks(suspect, routed(other), here)) << other;
            }
        }
        board
    }
}

fn points(suspect: &Suspect, square: Square) -> u32 {
    match suspect.mistakes[..] {
        [Mistake::ScoreTypo(typo, points)] if typo == square => points,
        _ => square.points(),
    }
}

fn landing(suspect: &Suspect, (from, route): Routed, roll: Roll) -> Routed {
    if let [Mistake::MoveTypo(typo, typo_roll, to)] = suspect.mistakes[..]
        && (typo, typo_roll) == (from, roll)
    {
        return (to, 0);
    }
    let mut square = from;
    let mut route = match from {
        Inner13 | Inner16 | Inner19 => 1,
        Inner22 | Inner24 => 2,
        Inner28 | Inner27 | Inner26 if route != PASSER => 3,
        _ => route,
    };
    for step in 0..roll.steps() {
        square = match square {
            Outer38 if suspect.has(Mistake::SkippedForty) => Finish,
            Outer30 if suspect.has(Mistake::PassingThirtyTurns) => Inner28,
            Inner30 if step == 0 && suspect.has(Mistake::CentreThirtyBlue) => Inner28,
            _ if step == 0 => first_step(square),
            _ => next(square),
        };
        if let Some(index) = SHORTCUTS.iter().position(|&entry| entry == square) {
            let is_a_passer = square == Inner28 && step > 0 && suspect.passer_has_own_lane;
            route = if is_a_passer { PASSER } else { index + 1 };
        }
    }
    (square, route)
}

/// Whether a piece standing on the first place keeps another from landing on the second.
fn blocks(suspect: &Suspect, (standing, its_route): Routed, (to, route): Routed) -> bool {
    let is_same = standing == to && (its_route == PASSER) == (route == PASSER);
    let mut blocks = is_same && to != Finish;
    if suspect.fixed_number == Some(to.points()) {
        return blocks;
    }
    for mistake in &suspect.mistakes {
        match *mistake {
            Mistake::BlueCollision if to.is_blue() => return false,
            Mistake::UncheckedSquare(square) if square == to => return false,
            Mistake::FinishCollision { same_route_only } if is_same && to == Finish => {
                blocks = !same_route_only || its_route == route;
            }
            Mistake::UnsharedTail(tail) if is_same && tail.contains(&to) => {
                blocks = its_route == route
            }
            Mistake::OuterFortyUnshared if is_same && to == Forty => {
                blocks = (its_route == 0) == (route == 0)
            }
            // This comes after `UnsharedTail`, and overrides it: numbers know no routes.
            Mistake::SameScoreCollision { thirties_only } if to != Finish => {
                blocks |= standing.points() == to.points() && (!thirties_only || to.points() == 30);
            }
            Mistake::ConfusedSquares(one, other) => {
                blocks |= (standing, to) == (one, other) || (standing, to) == (other, one);
            }
            _ => {}
        }
    }
    blocks
}
