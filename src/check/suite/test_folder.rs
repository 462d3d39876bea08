//! A folder of inputs and answers, as online judges and contests hand them out.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use regex_lite::{Captures, Regex};
use walkdir::{DirEntry, WalkDir};

use super::cph;
use super::test::{Content, Test};
use super::test_file::TestFile;
use crate::check::judge::Origin;
use crate::check::program::{Language, regex};

/// In a Kattis package, these folders test the validators, and not the solutions.
const NOT_TESTS: [&str; 7] = [
    "invalid_input",
    "invalid_inputs",
    "invalid_answer",
    "invalid_answers",
    "invalid_output",
    "invalid_outputs",
    "valid_output",
];

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Input,
    Answer,
}

/// What a file is, and the name that it shares with its partner. In that name, a `*` stands for
/// each word that says which of the two it is. `answered_beside`: it has Polygon's `.a` file.
fn part_of(relative: &Path, answered_beside: bool) -> Option<(Part, String)> {
    static WORD: LazyLock<Regex> = LazyLock::new(|| regex("[a-z]+"));
    static POLYGON: LazyLock<Regex> = LazyLock::new(|| regex(r"^\d+(\.a)?$"));
    static USACO: LazyLock<Regex> = LazyLock::new(|| regex(r"^([io])\.\d+$"));
    let mut path = PathBuf::from(relative.to_string_lossy().to_lowercase());
    // Anywhere else in a name, it is short for "solution".
    if path.extension() == Some("sol".as_ref()) {
        path.set_extension("ans");
    }
    let name = path.file_name()?.to_str()?;
    if let Some(found) = USACO.captures(name) {
        let part = if &found[1] == "i" { Part::Input } else { Part::Answer };
        return Some((part, path.with_file_name(format!("*{}", &name[1..])).to_str()?.into()));
    }
    let part = |word: &str| match word {
        "in" | "input" | "inputs" => Some(Part::Input),
        "out" | "output" | "outputs" | "ans" => Some(Part::Answer),
        _ => None,
    };
    let last = WORD.find_iter(path.to_str()?).filter_map(|word| part(word.as_str())).last();
    // In `output/01`, the folder says what it is.
    if let Some(found) = POLYGON
        .captures(name)
        .filter(|found| last.is_none() || found.get(1).is_some() || answered_beside)
    {
        let part = if found.get(1).is_some() { Part::Answer } else { Part::Input };
        return Some((part, path.with_extension("").to_str()?.into()));
    }
    let extension = path.extension().map_or(Some(name), OsStr::to_str)?;
    let is_data = extension == "txt"
        || (extension != name && part(extension).is_some())
        || extension.parse::<u32>().is_ok();
    let starred =
        |word: &Captures| if part(&word[0]).is_some() { "*".into() } else { word[0].to_string() };
    Some((last.filter(|_| is_data)?, WORD.replace_all(path.to_str()?, starred).into()))
}

/// Every file that may be a test, and apart from them the links that lead nowhere.
fn files_in(folder: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>)> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_visible =
            !name.starts_with('.') || name == cph::FOLDER || cph::is_its_file(entry.path());
        entry.depth() == 0 || (is_visible && !NOT_TESTS.contains(&&*name))
    };
    let (mut files, mut broken) = (Vec::new(), Vec::new());
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(is_wanted) {
        let leads_nowhere = |error: &walkdir::Error| {
            error.path().is_some_and(|path| !path.exists() || error.loop_ancestor().is_some())
        };
        match entry {
            Err(error) if leads_nowhere(&error) => broken.extend(error.path().map(PathBuf::from)),
            entry => files.push(
                entry.with_context(|| format!("cannot read {}", folder.display()))?.into_path(),
            ),
        }
    }
    files.retain(|path| !path.is_dir() && Language::of(path).is_none());
    Ok((files, broken))
}

/// The tests, smallest input first, and the files that were left out.
///
/// `has_answers`: something else can answer an input that has no file for that. `program` is the
/// name of the file to be judged, if there is just one.
pub fn tests_in(
    folder: &Path,
    has_answers: bool,
    program: Option<&OsStr>,
) -> Result<(Vec<Test>, Vec<String>)> {
    let shown = folder.display();
    ensure!(
        folder.is_dir() || (folder.is_file() && cph::is_its_file(folder)),
        "--tests takes a folder, and {shown} is not one"
    );
    let (files, mut left_out) = files_in(folder)?;
    let (of_cph, files): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|path| cph::is_its_file(path));
    let mut tests = paired(folder, files, has_answers, &mut left_out)?;
    if let Some(path) = cph::for_the_program(of_cph, program, tests.is_empty(), &mut left_out)? {
        tests.extend(cph::tests_in(&path, has_answers, &mut left_out)?);
    }
    let mut left_out = Vec::from_iter(left_out.iter().map(|path| path.display().to_string()));
    left_out.sort();
    ensure!(
        !tests.is_empty(),
        "{shown} holds no test{}.\nA test is NAME.in with NAME.out or NAME.ans, or input.txt with output.txt. With --against, an input needs no answer.\nFor the other forms: yut read own-problem",
        left_out.first().map_or(String::new(), |first| format!(": {first} is not one of a pair"))
    );
    Ok((tests, left_out))
}

fn paired(
    folder: &Path,
    files: Vec<PathBuf>,
    has_answers: bool,
    unpaired: &mut Vec<PathBuf>,
) -> Result<Vec<Test>> {
    let (mut inputs, mut answers) = (BTreeMap::new(), BTreeMap::new());
    for path in files {
        // Beside `1.ans`, a `1.out` is often what some run printed, so the first is kept.
        match part_of(path.strip_prefix(folder)?, path.with_extension("a").exists()) {
            Some((Part::Input, shared)) if !inputs.contains_key(&shared) => {
                drop(inputs.insert(shared, path))
            }
            Some((Part::Answer, shared)) if !answers.contains_key(&shared) => {
                drop(answers.insert(shared, path))
            }
            _ => unpaired.push(path),
        }
    }
    // A file called `1001` may well be a built program. Polygon's tests begin with `01`.
    let is_polygons = |path: &PathBuf| path.ends_with("01") || path.ends_with("001");
    let (mut pairs, has_bare_inputs) = (Vec::new(), inputs.values().any(is_polygons));
    for (shared, input) in &inputs {
        // Some judges give `sample_input.txt` with a plain `output.txt`.
        let plain =
            Some(shared.replace("sample_*", "*")).filter(|plain| !inputs.contains_key(plain));
        match answers.remove(shared).or_else(|| answers.remove(&plain?)) {
            None if !has_answers || !(has_bare_inputs || shared.contains('*')) => {
                unpaired.push(input.clone())
            }
            answer => pairs.push((input.clone(), answer)),
        }
    }
    unpaired.extend(answers.into_values());
    pairs.sort_by_cached_key(|(input, _)| input.metadata().map_or(0, |file| file.len()));
    let file = |path| Content::File(TestFile::at(path));
    let test = |(input, answer): (PathBuf, Option<PathBuf>)| Test {
        origin: Origin::File(input.display().to_string()),
        input: file(input),
        answer: answer.map(file),
    };
    Ok(pairs.into_iter().map(test).collect())
}
