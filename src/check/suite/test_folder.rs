//! A folder of inputs and answers, as online judges and contests hand them out.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use regex_lite::{Captures, Regex};
use walkdir::WalkDir;

use super::test::{Content, Test};
use super::test_file::TestFile;
use crate::check::judge::Origin;
use crate::check::program::{Language, regex};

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

/// The tests, smallest input first, and the files that are not one of a pair.
/// `has_answers`: something else can answer an input that has no file for that.
pub fn tests_in(folder: &Path, has_answers: bool) -> Result<(Vec<Test>, Vec<String>)> {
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
            true => tests.push((input.clone(), answer)),
            false => unpaired.push(input.clone()),
        }
    }
    unpaired.extend(answers.into_values());
    let mut unpaired = Vec::from_iter(unpaired.iter().map(|path| path.display().to_string()));
    unpaired.sort();
    ensure!(
        !tests.is_empty(),
        "{shown} holds no test{}.\nA test is NAME.in with NAME.out or NAME.ans, or input.txt with output.txt. With --against, an input needs no answer.",
        unpaired.first().map_or(String::new(), |first| format!(": {first} is not one of a pair"))
    );
    tests.sort_by_cached_key(|(input, _)| input.metadata().map_or(0, |file| file.len()));
    let file = |path| Content::File(TestFile::at(path));
    let test = |(input, answer): (PathBuf, Option<PathBuf>)| Test {
        origin: Origin::File(input.display().to_string()),
        input: file(input),
        answer: answer.map(file),
    };
    Ok((tests.into_iter().map(test).collect(), unpaired))
}
