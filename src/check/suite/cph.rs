//! The tests that the editor extension Competitive Programming Helper keeps, as JSON.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::Test;
use super::test_file::TestFile;
use crate::check::judge::Origin;

/// It holds one file for each program beside it, such as `.mine.py_0a1b.prob`.
pub const FOLDER: &str = ".cph";

#[derive(Deserialize)]
struct Stored {
    tests: Vec<StoredTest>,
}

#[derive(Deserialize)]
struct StoredTest {
    input: String,
    #[serde(default)]
    output: String,
}

pub fn is_its_file(path: &Path) -> bool {
    path.extension() == Some("prob".as_ref())
}

/// The one that is named after the program. Others may be for other problems, so one is taken only
/// if there is nothing else.
pub fn for_the_program(
    files: Vec<PathBuf>,
    program: Option<&OsStr>,
    is_the_only_source: bool,
    left_out: &mut Vec<PathBuf>,
) -> Result<Option<PathBuf>> {
    let start = program.map(|name| format!(".{}_", name.display()));
    let is_named_so = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        start.as_ref().is_some_and(|start| name.starts_with(start))
    };
    let (named, others): (Vec<_>, Vec<_>) = files.into_iter().partition(is_named_so);
    let chosen = if named.is_empty() && is_the_only_source {
        others
    } else {
        left_out.extend(others.into_iter().filter(|_| named.is_empty()));
        named
    };
    ensure!(
        chosen.len() <= 1,
        "{} and {} may be for different problems: give --tests just one such file",
        chosen[0].display(),
        chosen[1].display()
    );
    Ok(chosen.into_iter().next())
}

/// An empty output there means that none was typed in.
pub fn tests_in(path: &Path, has_answers: bool, left_out: &mut Vec<PathBuf>) -> Result<Vec<Test>> {
    let stored = TestFile::at(path.into()).with_text(|text| {
        serde_json::from_str::<Stored>(text)
            .with_context(|| format!("{} is not as CPH writes it", path.display()))
    })?;
    let mut numbered = Vec::from_iter((1..).zip(stored.tests));
    numbered.sort_by_key(|(_, test)| test.input.len());
    let mut tests = Vec::new();
    for (number, StoredTest { input, output }) in numbered {
        let name = format!("test {number} of {}", path.display());
        let answer = Some(output.as_str()).filter(|output| !output.trim().is_empty());
        if answer.is_some() || (has_answers && !input.trim().is_empty()) {
            tests.push(Test::given(Origin::File(name), &input, answer)?);
        } else {
            left_out.push(name.into());
        }
    }
    Ok(tests)
}
