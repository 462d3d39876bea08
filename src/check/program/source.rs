//! A source file as a learner really has it, read into clean UTF-8.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::{Function, Language};
use crate::decode::decode;

const SOURCE_LIMIT: u64 = 1 << 20;

#[derive(Clone)]
pub struct Source {
    /// The file's own name, for messages.
    pub name: String,
    pub folder: PathBuf,
    pub language: Language,
    pub text: String,
    /// What to call, if it is no whole program.
    pub function: Option<Arc<Function>>,
}

/// One line of the learner's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub file: String,
    /// From 1.
    pub number: usize,
    pub text: String,
}

/// Where a file really lies. Other paths are left alone: on Windows, compilers dislike the full form.
pub(super) fn real_path(path: &Path) -> io::Result<PathBuf> {
    if path.is_symlink() { path.canonicalize() } else { std::path::absolute(path) }
}

impl Source {
    pub fn read(path: &Path) -> Result<Source> {
        let shown = path.display();
        let is_file = path.metadata().with_context(|| format!("cannot read {shown}"))?.is_file();
        ensure!(is_file, "{shown} is not a file: give the source file of your program");
        let language = Language::of(path).with_context(|| {
            format!(
                "cannot tell the language of {shown}: yut builds {} files.\n\
                 For anything else, give the command that runs it: yut check -- ./program",
                Language::EXTENSIONS
            )
        })?;
        let source = Source::read_as(path, language)?;
        ensure!(!source.text.trim().is_empty(), "{shown} is empty. Save it in your editor");
        Ok(source)
    }

    pub(super) fn read_as(path: &Path, language: Language) -> Result<Source> {
        let shown = path.display();
        let cannot_read = || format!("cannot read {shown}");
        let mut bytes = Vec::new();
        let read =
            File::open(path).and_then(|file| file.take(SOURCE_LIMIT + 1).read_to_end(&mut bytes));
        ensure!(read.with_context(cannot_read)? as u64 <= SOURCE_LIMIT, "{shown} is over 1 MiB");
        let mut text = decode(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        // A tool that exports submissions puts their address there, in every language.
        if language == Language::Python && text.starts_with("// http") {
            text.replace_range(..2, "#");
        }
        Ok(Source {
            name: path.file_name().unwrap_or_default().to_string_lossy().into(),
            folder: real_path(path)?.parent().unwrap_or(path).into(),
            language,
            function: None,
            text,
        })
    }

    pub fn line(&self, number: usize) -> Line {
        let text = self.text.lines().nth(number - 1).unwrap_or_default().trim().to_string();
        Line { file: self.name.clone(), number, text }
    }
}
