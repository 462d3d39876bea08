//! JavaScript, run by Node.

use super::{Recipe, STACK_BYTES, Source, words};
use crate::check::program::limits::largest_stack;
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
        compiler_args: vec![words(&format!("--check {file_name}"))],
        command: Box::new(move |_, checked| {
            let words = [Some(checked.tool.clone()), stack_flag(), Some(file_name.into())];
            words.into_iter().flatten().map(Into::into).collect()
        }),
        ..Recipe::new(&["node", "nodejs"], "Node.js", file_name, text)
    }
}

/// Node crashes with no message if the real stack ends first. On Windows, that one cannot be raised.
fn stack_flag() -> Option<String> {
    let bytes = largest_stack().map_or(STACK_BYTES, |real| STACK_BYTES.min(real / 8 * 7));
    cfg!(unix).then(|| format!("--stack-size={}", bytes >> 10))
}
