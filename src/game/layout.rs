//! Where each square is drawn. The terminal board and the pictures share this grid.

use super::Square::{self, *};

/// Rows of (column, square). Every arrow is then horizontal or vertical.
#[rustfmt::skip]
const ROWS: [&[(usize, Square)]; 8] = [
    &[(8, Finish)],
    &[(0, Outer4), (2, Outer2), (5, Start), (8, Forty), (12, Outer38), (16, Outer36)],
    &[(0, Outer6), (8, Inner35), (16, Outer34)],
    &[(0, Outer8), (8, Inner30), (16, Outer32)],
    &[(0, Outer10), (2, Inner13), (4, Inner16), (6, Inner19), (8, Inner25),
      (10, Inner26), (12, Inner27), (14, Inner28), (16, Outer30)],
    &[(0, Outer12), (8, Inner24), (16, Outer28)],
    &[(0, Outer14), (8, Inner22), (16, Outer26)],
    &[(0, Outer16), (4, Outer18), (8, Outer20), (12, Outer22), (16, Outer24)],
];

pub(crate) const HEIGHT: usize = ROWS.len();

/// The square's column (0 to 16) and row.
pub(crate) fn spot(square: Square) -> (usize, usize) {
    let mut spots = ROWS.iter().enumerate().filter_map(|(row, squares)| {
        let (column, _) = squares.iter().find(|(_, other)| *other == square)?;
        Some((*column, row))
    });
    spots.next().expect("every square is in ROWS")
}

/// Every single step on the board, shortcuts included.
pub(crate) fn arrows() -> impl Iterator<Item = (Square, Square)> {
    let onward = Square::ALL.map(|from| (from, super::next(from)));
    let shortcuts = Square::ALL.into_iter().filter(|from| from.is_blue());
    onward
        .into_iter()
        .filter(|(from, to)| from != to)
        .chain(shortcuts.map(|from| (from, super::first_step(from))))
}
