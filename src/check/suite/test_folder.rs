//! A folder of inputs and answers, as online judges and contests hand them out.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use regex_lite::{Captures, Regex};
use walkdir::WalkDir;

use super::test_file::TestFile;
use crate::check::judge::{Answer, Mismatch, tidy};
use crate::check::program::{Language, SpooledText, regex};

pub struct TestFiles {
    /// The smallest input first.
    pub tests: Vec<Test>,
    /// The files that were left out, because they are not one of a pair.
    pub unpaired: Vec<String>,
}

pub struct Test {
    input: TestFile,
    answer: Option<TestFile>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Input,
    Answer,
}

/// What a file is, and the name that it shares with its partner. In that name, a `*` stands for
/// each word that says which of the two it is.
fn part_of(within_the_folder: &Path) -> Option<(Part, String)> {
    static WORD: LazyLock<Regex> = LazyLock::new(|| regex("[a-z]+"));
    let part = |word: &str| match word {
        "in" | "input" | "inputs" => Some(Part::Input),
        "out" | "output" | "outputs" | "ans" => Some(Part::Answer),
        _ => None,
    };
    let path = within_the_folder.to_string_lossy().to_lowercase();
    let extension = within_the_folder.extension()?.to_str()?.to_lowercase();
    let is_data =
        extension == "txt" || part(&extension).is_some() || extension.parse::<u32>().is_ok();
    let last = WORD.find_iter(&path).filter_map(|word| part(word.as_str())).last();
    let starred =
        |word: &Captures| if part(&word[0]).is_some() { "*".into() } else { word[0].to_string() };
    Some((last.filter(|_| is_data)?, WORD.replace_all(&path, starred).into()))
}

impl TestFiles {
    /// `has_answers`: something else can answer an input that has no file for that.
    pub fn find(folder: &Path, has_answers: bool) -> Result<TestFiles> {
        let shown = folder.display();
        ensure!(folder.is_dir(), "--tests takes a folder, and {shown} is not one");
        let (mut inputs, mut answers) = (BTreeMap::new(), BTreeMap::new());
        let mut unpaired = Vec::new();
        let is_visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
        };
        let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(is_visible) {
            let path = entry.with_context(|| format!("cannot read {shown}"))?.into_path();
            if path.is_dir() || Language::of(&path).is_some() {
                continue;
            }
            // Beside `1.ans`, a `1.out` is often what some run printed, so the first is kept.
            match part_of(path.strip_prefix(folder)?) {
                Some((Part::Input, shared)) if !inputs.contains_key(&shared) => {
                    drop(inputs.insert(shared, path))
                }
                Some((Part::Answer, shared)) if !answers.contains_key(&shared) => {
                    drop(answers.insert(shared, path))
                }
                _ => unpaired.push(path),
            }
        }
        let mut tests = Vec::new();
        for (shared, input) in &inputs {
            // Some judges give `sample_input.txt` with a plain `output.txt`.
            let plain =
                Some(shared.replace("sample_*", "*")).filter(|plain| !inputs.contains_key(plain));
            let answer = answers.remove(shared).or_else(|| answers.remove(&plain?));
            match answer.is_some() || has_answers {
                true => tests.push(Test {
                    input: TestFile::at(input.clone()),
                    answer: answer.map(TestFile::at),
                }),
                false => unpaired.push(input.clone()),
            }
        }
        unpaired.extend(answers.into_values());
        let mut unpaired = Vec::from_iter(unpaired.iter().map(|path| path.display().to_string()));
        unpaired.sort();
        ensure!(
            !tests.is_empty(),
            "{shown} holds no test{}.\nA test is NAME.in with NAME.out or NAME.ans, or input.txt with output.txt. With --against, an input needs no answer.",
            unpaired
                .first()
                .map_or(String::new(), |first| format!(": {first} is not one of a pair"))
        );
        tests.sort_by_cached_key(|test| test.input.path.metadata().map_or(0, |about| about.len()));
        Ok(TestFiles { tests, unpaired })
    }

    pub fn ensure_unchanged(&self) -> Result<()> {
        let mut files = self.tests.iter().flat_map(|test| test.answer.iter().chain([&test.input]));
        files.try_for_each(TestFile::ensure_unchanged)
    }
}

impl Test {
    pub fn name(&self) -> String {
        self.input.path.display().to_string()
    }

    /// Without stray spaces and blank lines, and then as it was saved, if that is another text.
    pub fn inputs(&self) -> Result<(SpooledText, Option<SpooledText>)> {
        self.input.with_text(|saved| {
            let tidied = tidy(saved) + "\n";
            let differs = saved.strip_suffix('\n').unwrap_or(saved) != tidied.trim_end();
            Ok((SpooledText::new(&tidied)?, differs.then(|| SpooledText::new(saved)).transpose()?))
        })
    }

    pub fn answer(&self) -> Result<Option<Answer>> {
        self.answer.as_ref().map(|file| file.with_text(Answer::from_output)).transpose()
    }
}

/// Stores a failing input as a test, and gives its file. No file is ever replaced.
pub fn save(folder: &Path, Mismatch { input, expected, .. }: &Mismatch) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut number = 1;
    loop {
        let pair =
            ["in", "out"].map(|extension| folder.join(format!("failing-{number}.{extension}")));
        let texts = [[input, ""], [expected, "\n"]];
        if pair.iter().all(|path| path.symlink_metadata().is_err()) {
            for (path, text) in pair.iter().zip(texts) {
                write!(File::create_new(path)?, "{}{}", text[0], text[1])?;
            }
            return Ok(pair[0].clone());
        }
        // It may have been saved before.
        if pair.iter().zip(texts).all(|(path, text)| holds(path, text)) {
            return Ok(pair[0].clone());
        }
        number += 1;
    }
}

/// Whether the file has these parts in it and no more, whatever its line ends.
fn holds(path: &Path, parts: [&str; 2]) -> bool {
    let Some(file) = path.is_file().then(|| File::open(path).ok()).flatten() else { return false };
    let stored = BufReader::new(file).bytes().map_while(Result::ok);
    let is_kept = |byte: &u8| *byte != b'\r';
    stored.filter(is_kept).eq(parts.into_iter().flat_map(str::bytes).filter(is_kept))
}
