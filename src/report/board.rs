//! The board in plain ASCII, which lines up in every terminal, Korean ones included.

use std::cmp::Ordering;

use super::Text;
use crate::game::layout::{HEIGHT, arrows, spot};
use crate::game::{Pieces, Square, piece_name};

const WIDTH: usize = 78;

pub fn with_legend(pieces: &Pieces, marked: Option<Square>) -> Text {
    let legend = match marked {
        Some(_) => "Pieces are in [ ] and blue squares in ( ); * is where the roll leads.",
        None => "Pieces are in [ ] and blue squares in ( ).",
    };
    Text::default().verbatim("", &draw(pieces, marked)).paragraph(legend).done()
}

/// The board with the pieces in square brackets, and a `*` on `marked`.
pub fn draw(pieces: &Pieces, marked: Option<Square>) -> String {
    let mut canvas = vec![vec![' '; WIDTH]; 2 * HEIGHT - 1];
    let labels = Square::ALL.map(|square| label(square, pieces, marked));
    let left = |square: Square| centre(square).0 - labels[square.index()].len() / 2;
    let right = |square: Square| left(square) + labels[square.index()].len() - 1;
    for (from, to) in arrows() {
        let ((x, from_y), (to_x, to_y)) = (centre(from), centre(to));
        let (x, arrow) = match to_x.cmp(&x) {
            Ordering::Less => (right(to).midpoint(left(from)), '<'),
            Ordering::Greater => (right(from).midpoint(left(to)), '>'),
            Ordering::Equal => (x, if to_y > from_y { 'v' } else { '^' }),
        };
        canvas[from_y.midpoint(to_y)][x] = arrow;
    }
    for (square, label) in Square::ALL.into_iter().zip(&labels) {
        canvas[centre(square).1].splice(left(square)..=right(square), label.chars());
    }
    let lines = canvas.iter().map(|line| String::from_iter(line).trim_end().to_string());
    lines.collect::<Vec<_>>().join("\n")
}

fn centre(square: Square) -> (usize, usize) {
    let (column, row) = spot(square);
    (4 + 4 * column, 2 * row)
}

fn label(square: Square, pieces: &Pieces, marked: Option<Square>) -> String {
    let mut label = match square {
        Square::Start | Square::Finish => square.to_string(),
        _ if square.is_blue() => format!("({})", square.points()),
        _ => square.points().to_string(),
    };
    let here: String = (0..4).filter(|&piece| pieces[piece] == square).map(piece_name).collect();
    if !here.is_empty() {
        label += &format!("[{here}]");
    }
    if marked == Some(square) {
        label.push('*');
    }
    label
}
