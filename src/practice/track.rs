//! The four languages that exercises come in, and their stored programs.

use include_dir::{Dir, File, include_dir};

use crate::check::program::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    Python,
    Cpp,
    Java,
    Rust,
}

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/fixtures/exercises");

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
        let mut files = FILES.get_dir(self.name()).into_iter().flat_map(Dir::files);
        let file =
            files.find(|file| file.path().file_stem().is_some_and(|file_stem| file_stem == stem));
        file.and_then(File::contents_utf8).expect("every track has every file")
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
