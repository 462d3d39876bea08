//! The copy of the learner's file that is compiled in its place.

use super::{Language, Source, java, regex};

pub struct WorkingCopy {
    /// Plain ASCII, which every compiler takes under every locale.
    pub file_name: String,
    pub text: String,
    /// Only Java has one.
    pub main_class: Option<String>,
}

impl WorkingCopy {
    pub fn of(source: &Source) -> WorkingCopy {
        let is_module = || {
            source.name.ends_with(".mjs") || regex(r"(?m)^import\b\s*[^(\s]").is_match(&source.text)
        };
        let file_name = match source.language {
            Language::Java => return java::prepare(source),
            Language::Python => "solution.py",
            Language::C => "solution.c",
            Language::Cpp => "solution.cpp",
            Language::Rust => "solution.rs",
            Language::JavaScript if is_module() => "solution.mjs",
            Language::JavaScript => "solution.cjs",
        };
        let text = match source.language {
            // The copy is UTF-8, whatever encoding a comment in its first two lines declares.
            Language::Python => regex(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+")
                .replace(&source.text, "${1}utf-8")
                .into_owned(),
            _ => source.text.clone(),
        };
        WorkingCopy { file_name: file_name.to_string(), text, main_class: None }
    }
}
