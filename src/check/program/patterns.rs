//! Searching a source with regular expressions, where a syntax tree is not worth building.

use regex_lite::{Captures, Regex};

use super::{Language, Source};

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

impl Source {
    /// The text with comments, and perhaps literals, turned to spaces. Offsets stay the same.
    pub fn code_only(&self, keep_literals: bool) -> String {
        let literal = match self.language {
            // A lifetime has one quote.
            Language::Rust => r#""(?:\\.|[^"\\])*"|'(?:\\.[^'\n]*|[^'\\\n])'"#,
            _ => r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
        };
        let comment = match self.language {
            Language::Python => r#"#.*|"""[\s\S]*?"""|'''[\s\S]*?'''"#,
            _ => r"//.*|/\*[\s\S]*?\*/",
        };
        let blank = |found: &Captures| match found.get(1) {
            None if keep_literals => found[0].to_string(),
            _ => found[0].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect(),
        };
        regex(&format!("({comment})|{literal}")).replace_all(&self.text, blank).into_owned()
    }
}
