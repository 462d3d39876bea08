//! The shapes of a picture. Each has its own pale background, so it reads on any page.

use html_escape::encode_text;

pub const INK: &str = "#1f2328";
pub const GREY: &str = "#8c959f";
pub const BLUE: &str = "#0969da";
pub const RED: &str = "#cf222e";

pub fn svg(width: f64, height: f64, title: &str, body: &str) -> String {
    let title = encode_text(title);
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='0 0 {width} {height}' \
         font-family='sans-serif' font-size='14' role='img'>\n<title>{title}</title>\n\
         <rect width='100%' height='100%' rx='8' fill='#f6f8fa'/>\n{body}</svg>\n"
    )
}

/// By how [`svg`] begins. An editor that saves it again writes that in another way.
pub fn is_a_picture(start: &str) -> bool {
    start.starts_with("<svg xmlns='") && start.contains("font-size='14' role='img'>")
}

/// `y` is the middle of the line.
pub fn text((x, y): (f64, f64), anchor: &str, colour: &str, words: &str) -> String {
    let words = words.replace("->", "\u{2192}");
    let words = encode_text(&words);
    format!(
        "<text x='{x:.0}' y='{:.0}' text-anchor='{anchor}' fill='{colour}'>{words}</text>\n",
        y + 5.0
    )
}

pub fn pill((x, y): (f64, f64), half_width: f64, radius: f64, fill: &str, stroke: &str) -> String {
    format!(
        "<rect x='{:.0}' y='{:.0}' width='{}' height='{}' rx='{radius}' fill='{fill}' stroke='{stroke}' stroke-width='2'/>\n",
        x - half_width,
        y - radius,
        2.0 * half_width,
        2.0 * radius
    )
}

pub fn path(steps: &str, colour: &str) -> String {
    format!("<path d='{steps}' fill='none' stroke='{colour}' stroke-width='1.5'/>\n")
}

#[cfg(test)]
#[test]
fn words_stay_text() {
    let picture = svg(1.0, 1.0, "<b>", &text((0.0, 0.0), "start", INK, "a < b && </text>"));
    assert!(picture.contains("&lt;b&gt;") && picture.contains("a &lt; b &amp;&amp; &lt;/text&gt;"));
}
