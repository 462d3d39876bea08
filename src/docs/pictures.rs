//! The SVG pictures. Each has its own pale background, so it reads on light and dark pages.

use super::{counted, mistakes};
use crate::census::caught_by_samples;
use crate::explain::tree::Branch;
use crate::game::layout::{arrows, spot};
use crate::game::{Pieces, Square, piece_name};
use crate::table::ALL_GAMES;
use crate::text::thousands;

const INK: &str = "#1f2328";
const GREY: &str = "#8c959f";
const BLUE: &str = "#0969da";
const RED: &str = "#cf222e";

fn svg(width: f64, height: f64, title: &str, body: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='0 0 {width} {height}' \
         font-family='sans-serif' font-size='14' role='img'>\n<title>{title}</title>\n\
         <rect width='100%' height='100%' rx='8' fill='#f6f8fa'/>\n{body}</svg>\n"
    )
}

/// `y` is the middle of the line.
fn text((x, y): (f64, f64), anchor: &str, colour: &str, words: &str) -> String {
    let words = words.replace("->", "\u{2192}");
    format!(
        "<text x='{x:.0}' y='{:.0}' text-anchor='{anchor}' fill='{colour}'>{words}</text>\n",
        y + 5.0
    )
}

fn pill((x, y): (f64, f64), half_width: f64, radius: f64, fill: &str, stroke: &str) -> String {
    format!(
        "<rect x='{:.0}' y='{:.0}' width='{}' height='{}' rx='{radius}' fill='{fill}' stroke='{stroke}' stroke-width='2'/>\n",
        x - half_width,
        y - radius,
        2.0 * half_width,
        2.0 * radius
    )
}

fn path(steps: &str, colour: &str) -> String {
    format!("<path d='{steps}' fill='none' stroke='{colour}' stroke-width='1.5'/>\n")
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

pub fn tree(root: &Branch) -> String {
    /// Draws a branch and all below it. Returns the right edge of the widest line.
    fn draw(branch: &Branch, x: f64, rows: &mut usize, body: &mut String) -> f64 {
        let y_of = |row: usize| 22.0 + 24.0 * row as f64;
        let y = y_of(*rows);
        *rows += 1;
        let (colour, words) = match branch.mark {
            Some(mark) => (RED, format!("{}  \u{2190} {mark}", branch.text)),
            None => (INK, branch.text.clone()),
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

pub fn failure_rates() -> String {
    let mut rows: Vec<_> = mistakes()
        .map(|mistake| (counted(mistake.name(), "wrong"), mistake))
        .filter(|(wrong, _)| *wrong > 0)
        .collect();
    rows.sort_by_key(|(wrong, _)| std::cmp::Reverse(*wrong));
    let x_of = |share: f64| 190.0 + 80.0 * (share.log10() + 5.0);
    let bottom = 66.0 + 26.0 * rows.len() as f64;
    let mut body = text(
        (20.0, 24.0),
        "start",
        INK,
        "Share of all games answered wrongly (log scale), and the count",
    );
    for (power, label) in (-5..).zip(["0.001%", "0.01%", "0.1%", "1%", "10%", "100%"]) {
        let x = x_of(10_f64.powi(power)).round();
        body += &(path(&format!("M{x} 50V{bottom}"), "#d0d7de")
            + &text((x, bottom + 14.0), "middle", INK, label));
    }
    let dot = |at, passes| {
        if passes { pill(at, 6.0, 6.0, RED, RED) } else { pill(at, 6.0, 6.0, "white", INK) }
    };
    for (row, (wrong, mistake)) in rows.into_iter().enumerate() {
        let (x, y) = (x_of(wrong as f64 / ALL_GAMES as f64), 66.0 + 26.0 * row as f64);
        body += &text((175.0, y), "end", INK, mistake.name());
        body += &dot((x, y), caught_by_samples(mistake).is_empty());
        body += &text((690.0, y), "end", INK, &thousands(wrong));
    }
    for (x, passes, label) in
        [(190.0, true, "passes all four samples"), (410.0, false, "a sample catches it")]
    {
        body += &(dot((x, bottom + 46.0), passes)
            + &text((x + 14.0, bottom + 46.0), "start", INK, label));
    }
    svg(710.0, bottom + 68.0, "Failure rates of the mistakes", &body)
}
