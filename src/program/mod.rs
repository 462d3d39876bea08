//! The learner's program: built in a scratch folder, and run under limits.

mod build;
mod copy;
mod headers;
mod java;
mod language;
mod orphans;
mod process;
mod source;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

pub use build::{Built, build, build_beside};
use copy::WorkingCopy;
pub use language::Language;
pub use process::{
    Ending, Finished, Interrupted, Limits, OUTPUT_LIMIT, check_interrupt, run, run_keeping_stderr,
    take_charge,
};
pub(crate) use source::regex;
pub use source::{Line, Source};

pub struct Program {
    argv: Vec<OsString>,
    env: Vec<(&'static str, OsString)>,
    /// The source, and the name and folder of its copy. `None` for a command, which runs where
    /// `yut` was started.
    built_from: Option<(Source, String, TempDir)>,
    /// What the build had to work around.
    pub stood_in_for: Vec<&'static str>,
}

impl Program {
    /// An argument list, which no shell ever sees.
    pub fn from_command(argv: Vec<OsString>) -> Program {
        Program { argv, env: Vec::new(), built_from: None, stood_in_for: Vec::new() }
    }

    pub fn source(&self) -> Option<&Source> {
        self.built_from.as_ref().map(|(source, ..)| source)
    }

    /// The scratch folder that it was built in, and runs in.
    pub fn folder(&self) -> Option<&Path> {
        self.built_from.as_ref().map(|(.., scratch)| scratch.path())
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.argv[0]);
        command.args(&self.argv[1..]).envs(self.env.iter().cloned());
        // Python would otherwise add `__pycache__` to the learner's folder.
        command.env("PYTHONDONTWRITEBYTECODE", "1");
        if let Some((.., scratch)) = &self.built_from {
            command.current_dir(scratch.path());
        }
        command
    }

    /// A compiler's or a crash's message, speaking of the learner's file and not of our copy.
    pub fn as_learner_sees(&self, message: &str) -> String {
        let Some((source, copy_name, scratch)) = &self.built_from else {
            return message.to_string();
        };
        let folders =
            [scratch.path().canonicalize().unwrap_or_default(), PathBuf::from(scratch.path())];
        let mut message = message.to_string();
        for folder in folders.iter().filter(|folder| folder.is_absolute()) {
            message =
                message.replace(&format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR), "");
        }
        message.replace(copy_name, &source.name)
    }
}
