//! The board as four lists, each from start to finish, with (route, index) pairs as places.
//!
//! Many people write it this way first. Moving is easy, but one square now has up to four
//! names, and that is where `first_draft` and `unshared_tail` go wrong.

use super::run::Place;
use crate::game::Roll;
use crate::game::Square::{self, *};

#[rustfmt::skip]
const ROUTES: [&[Square]; 4] = [
    &[Start, Outer2, Outer4, Outer6, Outer8, Outer10, Outer12, Outer14, Outer16, Outer18, Outer20,
      Outer22, Outer24, Outer26, Outer28, Outer30, Outer32, Outer34, Outer36, Outer38, Forty, Finish],
    &[Start, Outer2, Outer4, Outer6, Outer8, Outer10,
      Inner13, Inner16, Inner19, Inner25, Inner30, Inner35, Forty, Finish],
    &[Start, Outer2, Outer4, Outer6, Outer8, Outer10, Outer12, Outer14, Outer16, Outer18, Outer20,
      Inner22, Inner24, Inner25, Inner30, Inner35, Forty, Finish],
    &[Start, Outer2, Outer4, Outer6, Outer8, Outer10, Outer12, Outer14, Outer16, Outer18, Outer20,
      Outer22, Outer24, Outer26, Outer28, Outer30,
      Inner28, Inner27, Inner26, Inner25, Inner30, Inner35, Forty, Finish],
];

/// A route (0 is the outer one) and an index into it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pair(pub usize, pub usize);

impl Pair {
    /// Further along the same route, stopping at the finish.
    pub fn advanced(self, roll: Roll) -> Pair {
        let Pair(route, index) = self;
        Pair(route, (index + roll.steps()).min(ROUTES[route].len() - 1))
    }

    /// A piece that has landed on a blue square changes to the route of its shortcut.
    pub fn turned(self) -> Pair {
        match self {
            Pair(0, index @ (5 | 10 | 15)) => Pair(index / 5, index),
            _ => self,
        }
    }
}

impl Place for Pair {
    fn square(self) -> Square {
        ROUTES[self.0][self.1]
    }

    fn code(self) -> u8 {
        (self.0 * 32 + self.1) as u8
    }

    fn from_code(code: u8) -> Pair {
        Pair(usize::from(code / 32), usize::from(code % 32))
    }
}
