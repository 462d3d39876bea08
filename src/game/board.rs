//! The 33 squares, and where a roll leads from each.

use std::fmt;

use super::Roll;
use Square::*;

/// A place on the board. Six numbers are printed twice, so a number alone names no square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each name says where the square is")]
#[rustfmt::skip]
pub enum Square {
    Start,
    Outer2, Outer4, Outer6, Outer8, Outer10,
    Outer12, Outer14, Outer16, Outer18, Outer20,
    Outer22, Outer24, Outer26, Outer28, Outer30,
    Outer32, Outer34, Outer36, Outer38, Forty,
    Inner13, Inner16, Inner19,
    Inner22, Inner24,
    Inner28, Inner27, Inner26,
    Inner25, Inner30, Inner35,
    Finish,
}

/// A position: the square of each piece.
pub type Pieces = [Square; 4];

/// The position before the first roll.
pub const START_POSITION: Pieces = [Start; 4];

#[rustfmt::skip]
const POINTS: [u32; 33] = [
    0,
    2, 4, 6, 8, 10,
    12, 14, 16, 18, 20,
    22, 24, 26, 28, 30,
    32, 34, 36, 38, 40,
    13, 16, 19,
    22, 24,
    28, 27, 26,
    25, 30, 35,
    0,
];

impl Square {
    /// Every square, in the order of [`Square::index`].
    #[rustfmt::skip]
    pub const ALL: [Square; 33] = [
        Start,
        Outer2, Outer4, Outer6, Outer8, Outer10,
        Outer12, Outer14, Outer16, Outer18, Outer20,
        Outer22, Outer24, Outer26, Outer28, Outer30,
        Outer32, Outer34, Outer36, Outer38, Forty,
        Inner13, Inner16, Inner19,
        Inner22, Inner24,
        Inner28, Inner27, Inner26,
        Inner25, Inner30, Inner35,
        Finish,
    ];

    /// The square's place in a flat array: 0 for the start, 32 for the finish.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// What a piece scores by landing here.
    pub const fn points(self) -> u32 {
        POINTS[self.index()]
    }

    /// Whether a move that starts here takes a shortcut.
    pub const fn is_blue(self) -> bool {
        matches!(self, Outer10 | Outer20 | Outer30)
    }
}

/// The number, with "outer" or "inner" where two squares share it.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let points = self.points();
        let is_twin = POINTS.iter().filter(|&&other| other == points).count() > 1;
        f.pad(&match *self {
            Start => "start".to_string(),
            Finish => "finish".to_string(),
            _ if !is_twin => points.to_string(),
            square if square < Forty => format!("outer {points}"),
            _ => format!("inner {points}"),
        })
    }
}

/// One step onward, for a piece that is already moving.
pub(crate) const fn next(square: Square) -> Square {
    match square {
        Inner19 | Inner24 | Inner26 => Inner25,
        Inner35 => Forty,
        Forty | Finish => Finish,
        _ => Square::ALL[square.index() + 1],
    }
}

/// The first step of a move, which is the only one that can take a shortcut.
pub(crate) const fn first_step(from: Square) -> Square {
    match from {
        Outer10 => Inner13,
        Outer20 => Inner22,
        Outer30 => Inner28,
        _ => next(from),
    }
}

/// Every move, walked once at compile time: `LANDINGS[steps - 1][square]`.
static LANDINGS: [[Square; 33]; 5] = {
    let mut table = [[Finish; 33]; 5];
    let mut from = 0;
    while from < 33 {
        let mut square = first_step(Square::ALL[from]);
        let mut step = 0;
        while step < 5 {
            table[step][from] = square;
            square = next(square);
            step += 1;
        }
        from += 1;
    }
    table
};

/// Where a piece on `from` lands with `roll`.
#[inline]
pub fn landing(from: Square, roll: Roll) -> Square {
    LANDINGS[roll.steps() - 1][from.index()]
}

/// Whether a piece stands in the way on `square`. The finish holds any number.
#[inline]
pub fn is_taken(pieces: &Pieces, square: Square) -> bool {
    square != Finish && pieces.iter().any(|other| other == &square)
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn routes_read_as_in_the_problem() {
        let route = |from| -> Vec<u32> {
            std::iter::successors(Some(first_step(from)), |&square| Some(next(square)))
                .take_while(|&square| square != Finish)
                .map(Square::points)
                .collect()
        };
        assert_eq!(route(Start), (1..=20).map(|n| 2 * n).collect::<Vec<_>>());
        assert_eq!(route(Outer10), [13, 16, 19, 25, 30, 35, 40]);
        assert_eq!(route(Outer20), [22, 24, 25, 30, 35, 40]);
        assert_eq!(route(Outer30), [28, 27, 26, 25, 30, 35, 40]);
        assert_eq!(route(Inner30), [35, 40]);
    }

    #[test]
    fn squares_are_in_index_order_and_six_numbers_repeat() {
        assert!(Square::ALL.iter().map(|square| square.index()).eq(0..33));
        let outer_twins =
            Square::ALL.into_iter().filter(|square| square.to_string().starts_with("outer"));
        assert!(outer_twins.map(Square::points).eq([16, 22, 24, 26, 28, 30]));
    }
}
