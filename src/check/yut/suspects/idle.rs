//! The smallest idle rolls: the right search, but in one case a piece may use a roll and not move.
//!
//! Allowing more can only raise an answer. So a game that exposes one of these exposes every
//! program that only allows, and allows that.

use super::variant::every_move;
use crate::attempts::run::{Codes, Place};
use crate::game::Square::{self, Finish};
use crate::game::{Answer, Game, Roll, landing, sorted};
use crate::table::Moves;

/// The code of a finished piece that has not yet used its idle roll.
const MAY_IDLE: u8 = Finish as u8 + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IdleRoll {
    /// A piece on `from` that is blocked with `roll` may use that roll.
    Blocked { from: Square, roll: Roll },
    /// A piece that finished by the move from `from` with `roll` may use one `later` roll.
    Finished { from: Square, roll: Roll, later: Roll },
}

impl IdleRoll {
    pub fn all() -> impl Iterator<Item = IdleRoll> {
        every_move().flat_map(|(from, roll)| match landing(from, roll) {
            Finish => Roll::ALL.map(|later| IdleRoll::Finished { from, roll, later }).to_vec(),
            _ => vec![IdleRoll::Blocked { from, roll }],
        })
    }

    pub fn answer(&self, game: &Game) -> Answer {
        let mut best = 0;
        self.search(game.rolls(), Codes::default(), 0, &mut best);
        u32::try_from(best).ok()
    }

    fn search(&self, rolls: &[Roll], position: Codes, score: i16, best: &mut i16) {
        match rolls.split_first() {
            _ if score + 40 * rolls.len() as i16 <= *best => {}
            None => *best = score,
            Some((&roll, later)) => self.each(position, roll, |moved, points| {
                self.search(later, moved, score + points, best)
            }),
        }
    }

    /// The piece's next code and its points, if it may use the roll.
    fn use_roll(&self, position: Codes, code: u8, roll: Roll) -> Option<(u8, i16)> {
        if code >= Finish.code() {
            let is_its_roll = matches!(*self, IdleRoll::Finished { later, .. } if later == roll);
            return (code == MAY_IDLE && is_its_roll).then_some((Finish.code(), 0));
        }
        let attempted = (Square::from_code(code), roll);
        match (landing(attempted.0, roll), *self) {
            (Finish, IdleRoll::Finished { from, roll, .. }) if attempted == (from, roll) => {
                Some((MAY_IDLE, 0))
            }
            (to, _) if to == Finish || !position.contains(&to.code()) => {
                Some((to.code(), to.points() as i16))
            }
            (_, IdleRoll::Blocked { from, roll }) if attempted == (from, roll) => Some((code, 0)),
            _ => None,
        }
    }
}

impl Moves for IdleRoll {
    #[inline]
    fn each(&self, position: Codes, roll: Roll, mut found: impl FnMut(Codes, i16)) {
        for piece in 0..4 {
            if let Some((code, points)) = self.use_roll(position, position[piece], roll) {
                let mut moved = position;
                moved[piece] = code;
                found(sorted(moved), points);
            }
            if position[piece] == Square::Start.code() {
                break;
            }
        }
    }
}

/// The game and both answers come from a C++ program with this fault.
#[cfg(test)]
#[test]
fn a_piece_that_stops_exactly_on_the_finish_gains_by_one_more_roll() {
    let game: Game = "5 5 1 1 1 1 1 4 5 2".parse().unwrap();
    let is_exact = |idle: &IdleRoll| match *idle {
        IdleRoll::Finished { from, roll, .. } => match Roll::new(roll.steps() - 1) {
            Some(less) => landing(from, less) != Finish,
            None => true,
        },
        IdleRoll::Blocked { .. } => false,
    };
    let answers = || IdleRoll::all().filter(is_exact).map(|idle| idle.answer(&game).unwrap());
    assert_eq!((answers().min(), answers().max()), (Some(193), Some(197)));
}
