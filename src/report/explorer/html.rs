//! The explorer's page: its own files, with the stories put in as data.

use serde_json::json;

use super::story::Story;
use crate::game::Square;
use crate::game::layout::{arrows, spot};

const TEMPLATE: &str = include_str!("page/page.html");
const STYLE: &str = include_str!("page/style.css");
const SCRIPTS: [&str; 10] = [
    include_str!("page/dom.js"),
    include_str!("page/board.js"),
    include_str!("page/variables.js"),
    include_str!("page/stack.js"),
    include_str!("page/tree.js"),
    include_str!("page/code.js"),
    include_str!("page/address.js"),
    include_str!("page/side.js"),
    include_str!("page/banner.js"),
    include_str!("page/player.js"),
];

/// Whether a file that begins with `start` was written by [`page`], in any release.
pub fn is_a_page(start: &str) -> bool {
    start.starts_with("<!doctype html>") && start.contains("<title>Yut explorer</title>")
}

pub fn page(stories: &[Story]) -> String {
    let square = |square: Square| {
        let label =
            if square.points() == 0 { square.to_string() } else { square.points().to_string() };
        json!({ "label": label, "name": square.to_string(), "at": spot(square), "isBlue": square.is_blue() })
    };
    let steps: Vec<_> = arrows().map(|(from, to)| [from.index(), to.index()]).collect();
    let data = json!({ "squares": Square::ALL.map(square).as_slice(), "steps": steps, "stories": stories });
    // With no `<` in it, nothing in the data can end its element. It goes in last, so that
    // nothing in it is taken for a placeholder either.
    let data = data.to_string().replace('<', "\\u003c");
    TEMPLATE
        .replace("/* style */", STYLE)
        .replace("/* scripts */", &SCRIPTS.join("\n"))
        .replace("/* data */", &data)
}
