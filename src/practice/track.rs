//! The four languages that exercises come in, and their stored programs.

use crate::check::program::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    Python,
    Cpp,
    Java,
    Rust,
}

/// The path and the text of each file in the tracks' folders.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/programs.rs"));

impl Track {
    pub const ALL: [Track; 4] = [Track::Python, Track::Cpp, Track::Java, Track::Rust];

    pub fn of(language: Language) -> Option<Track> {
        match language {
            Language::Python => Some(Track::Python),
            Language::C | Language::Cpp => Some(Track::Cpp),
            Language::Java => Some(Track::Java),
            Language::Rust => Some(Track::Rust),
            Language::JavaScript => None,
        }
    }

    /// As `--lang` takes it. Its folder in `fixtures/exercises` has the same name.
    pub fn name(self) -> &'static str {
        match self {
            Track::Python => "python",
            Track::Cpp => "cpp",
            Track::Java => "java",
            Track::Rust => "rust",
        }
    }

    /// The stored file with this name, whatever its extension.
    pub(super) fn stored(self, stem: &str) -> &'static str {
        let start = format!("fixtures/exercises/{}/{stem}.", self.name());
        FILES
            .iter()
            .find(|(path, _)| path.starts_with(&start))
            .expect("every track has every file")
            .1
    }

    /// Stored folders are recognised by these names, so they never change.
    pub fn file_name(self, number: usize) -> String {
        match self {
            Track::Python => format!("exercise_{number:02}.py"),
            Track::Cpp => format!("exercise_{number:02}.cpp"),
            Track::Java => format!("Exercise{number:02}.java"),
            Track::Rust => format!("exercise_{number:02}.rs"),
        }
    }
}
