//! The board and the search tree as SVG.

pub use super::svg::is_a_picture;
use super::svg::{BLUE, GREY, INK, RED, path, pill, svg, text};
use super::{Tone, tree as words};
use crate::explain::Explanation;
use crate::explain::tree::Branch;
use crate::game::layout::{arrows, spot};
use crate::game::{Pieces, Square, piece_name};

/// The file name and the content of each picture that an explanation has.
pub fn of(explanation: &Explanation) -> Vec<(String, String)> {
    let name = explanation.attempt.name();
    let scene = explanation.scene().filter(|(_, marked)| marked.is_some());
    let board = scene.map(|(pieces, marked)| (format!("{name}-board.svg"), board(&pieces, marked)));
    let tree = explanation.outline().map(|root| (format!("{name}-tree.svg"), tree(&root)));
    board.into_iter().chain(tree).collect()
}

pub fn board(pieces: &Pieces, marked: Option<Square>) -> String {
    let centre = |square| {
        let (column, row) = spot(square);
        (44.0 + 32.0 * column as f64, 44.0 + 60.0 * row as f64)
    };
    let is_end = |square| matches!(square, Square::Start | Square::Finish);
    let mut body = String::new();
    for (from, to) in arrows() {
        let ((x1, y1), (x2, y2)) = (centre(from), centre(to));
        let length = (x2 - x1).hypot(y2 - y1);
        let (dx, dy) = ((x2 - x1) / length, (y2 - y1) / length);
        let (x, y) = (x2 - 21.0 * dx, y2 - 21.0 * dy);
        let head = format!(
            "M{} {}L{x} {y}L{} {}",
            x - 7.0 * dx - 4.0 * dy,
            y - 7.0 * dy - 4.0 * dx,
            x - 7.0 * dx + 4.0 * dy,
            y - 7.0 * dy + 4.0 * dx
        );
        let is_shortcut = from.is_blue() && to > Square::Forty;
        body += &path(&format!("M{x1} {y1}L{x} {y}{head}"), if is_shortcut { BLUE } else { GREY });
    }
    for square in Square::ALL {
        let (x, y) = centre(square);
        let (fill, ink) = if square.is_blue() { (BLUE, "white") } else { ("white", INK) };
        let (half_width, label) = if is_end(square) {
            (30.0, square.to_string())
        } else {
            (18.0, square.points().to_string())
        };
        if marked == Some(square) {
            body += &pill((x, y), half_width + 5.0, 23.0, "none", RED);
        }
        body +=
            &(pill((x, y), half_width, 18.0, fill, GREY) + &text((x, y), "middle", ink, &label));
        let here: String =
            (0..4).filter(|&piece| pieces[piece] == square).map(piece_name).collect();
        if !here.is_empty() {
            let tag = (x + half_width, y - 20.0);
            body += &(pill(tag, 5.0 + 5.5 * here.len() as f64, 10.0, INK, INK)
                + &text(tag, "middle", "white", &here));
        }
    }
    if marked.is_some() {
        body += &text((580.0, 44.0), "end", RED, "ringed: where the roll leads");
    }
    svg(600.0, 500.0, "The Yut board", &body)
}

fn tree(root: &Branch) -> String {
    /// Draws a branch and all below it. Returns the right edge of the widest line.
    fn draw(branch: &Branch, x: f64, rows: &mut usize, body: &mut String) -> f64 {
        let y_of = |row: usize| 22.0 + 24.0 * row as f64;
        let y = y_of(*rows);
        *rows += 1;
        let colour = if words::tone(branch) == Tone::Wrong { RED } else { INK };
        let words = match branch.mark {
            Some(mark) => format!("{}  \u{2190} {}", words::row(&branch.row), words::mark(mark)),
            None => words::row(&branch.row),
        };
        *body += &text((x + 10.0, y), "start", colour, &words);
        let mut right = x + 30.0 + 7.6 * words.chars().count() as f64;
        for below in &branch.branches {
            *body += &path(&format!("M{x} {y}V{}H{}", y_of(*rows), x + 26.0), GREY);
            right = right.max(draw(below, x + 26.0, rows, body));
        }
        *body += &pill((x, y), 3.0, 3.0, colour, colour);
        right
    }
    let (mut rows, mut body) = (0, String::new());
    let width = draw(root, 20.0, &mut rows, &mut body);
    svg(width.round(), 20.0 + 24.0 * rows as f64, "The search tree", &body)
}
