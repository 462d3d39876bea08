//! The four languages that exercises come in, and their stored programs.

use clap::ValueEnum;

use crate::program::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Track {
    #[value(alias = "py")]
    Python,
    #[value(alias = "c++")]
    Cpp,
    Java,
    #[value(alias = "rs")]
    Rust,
}

pub(super) struct Programs {
    /// A right program with one array for the board.
    pub flat: &'static str,
    /// A right program with (route, index) pairs.
    pub routes: &'static str,
    pub blank: &'static str,
    pub edits: &'static str,
}

macro_rules! programs {
    ($folder:literal, $extension:literal) => {
        Programs {
            flat: include_str!(concat!("../../fixtures/exercises/", $folder, "/flat.", $extension)),
            routes: include_str!(concat!(
                "../../fixtures/exercises/",
                $folder,
                "/routes.",
                $extension
            )),
            blank: include_str!(concat!(
                "../../fixtures/exercises/",
                $folder,
                "/blank.",
                $extension
            )),
            edits: include_str!(concat!("../../fixtures/exercises/", $folder, "/edits.txt")),
        }
    };
}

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

    pub(super) fn programs(self) -> Programs {
        match self {
            Track::Python => programs!("python", "py"),
            Track::Cpp => programs!("cpp", "cpp"),
            Track::Java => programs!("java", "java"),
            Track::Rust => programs!("rust", "rs"),
        }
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
