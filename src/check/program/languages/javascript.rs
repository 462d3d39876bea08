//! JavaScript, run by Node.

use super::{Recipe, Source, words};
use crate::check::program::regex;

pub fn recipe(source: &Source) -> Recipe {
    let is_module =
        source.name.ends_with(".mjs") || regex(r"(?m)^import\b\s*[^(\s]").is_match(&source.text);
    let file_name = if is_module { "solution.mjs" } else { "solution.cjs" };
    let mut text = source.text.clone();
    // Windows has no /dev/stdin. A program that chooses it by platform means "on the judge".
    if text.contains("/dev/stdin") && !text.contains("createReadStream") {
        text = regex(r#"["'`]/dev/stdin["'`]"#)
            .replace_all(&text, "0")
            .replace("process.platform", "'linux'");
    }
    Recipe {
        ways: vec![words(&format!("--check {file_name}"))],
        command: Box::new(move |_, checked| vec![checked.tool.clone().into(), file_name.into()]),
        ..Recipe::new(&["node", "nodejs"], "Node.js", file_name, text)
    }
}
