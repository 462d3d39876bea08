//! A learner's folder of exercises. Its files are the only state, and none is ever lost.

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::{Exercise, Track};
use crate::check::problems::recognise;
use crate::check::program::Source;
use crate::decode::decode;

const README: &str = include_str!("../../fixtures/exercises/folder-readme.md");
/// Every folder was given this many exercises at least.
const IN_EVERY_VERSION: usize = 15;
const BACKUPS: &str = "backups";

pub struct Folder {
    pub path: PathBuf,
    pub track: Track,
}

fn exercises_in(path: &Path, track: Track) -> usize {
    Exercise::all(track).filter(|exercise| path.join(exercise.file_name()).exists()).count()
}

fn tracks_in(path: &Path) -> Vec<Track> {
    Track::ALL.into_iter().filter(|&track| exercises_in(path, track) > 0).collect()
}

/// Returns false, and changes nothing, if the file exists.
fn write_new(path: &Path, bytes: &[u8]) -> Result<bool> {
    match File::create_new(path).and_then(|mut file| file.write_all(bytes)) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        result => result.map(|()| true).with_context(|| format!("cannot write {}", path.display())),
    }
}

/// Opens or makes a file, and reads it. Any other `yut` waits until it is closed.
fn open_alone(path: &Path) -> Result<(File, Vec<u8>)> {
    let mut bytes = Vec::new();
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
    let read = file.and_then(|mut file| {
        // A drive that has no locks is no reason to refuse.
        let _ = file.lock();
        file.read_to_end(&mut bytes).map(|_| file)
    });
    Ok((read.with_context(|| format!("cannot open {}", path.display()))?, bytes))
}

impl Folder {
    /// Writes whatever is missing. Returns the names of the files that were already there.
    /// `board` is the drawing for the README.
    pub fn init(path: &Path, track: Track, board: &str) -> Result<Vec<String>> {
        let others = tracks_in(path);
        ensure!(
            others.is_empty() || others.contains(&track),
            "{} already holds exercises in another language: choose a new folder",
            path.display()
        );
        fs::create_dir_all(path)
            .with_context(|| format!("cannot make the folder {}", path.display()))?;
        let mut files: Vec<_> = Exercise::all(track)
            .map(|exercise| (exercise.file_name(), exercise.shipped()))
            .collect();
        files.push(("README.md".to_string(), README.replace("{board}", board)));
        files.extend(Exercise::all(track).filter_map(|exercise| statement(&exercise)));
        files.sort();
        files.dedup();
        if track == Track::Rust {
            list_in_cargo_manifest(&path.join("Cargo.toml"))?;
        }
        let mut kept = Vec::new();
        for (name, text) in files {
            if !write_new(&path.join(&name), text.as_bytes())? {
                kept.push(name);
            }
        }
        Ok(kept)
    }

    /// The exercises in `start`, or in the nearest folder above it that has some.
    pub fn find(start: &Path) -> Result<Folder> {
        for path in start.ancestors() {
            // A stray `exercise_03.cpp` among Python exercises must not lock the learner out.
            let count = |&track: &Track| exercises_in(path, track);
            if let Some(track) = tracks_in(path).into_iter().max_by_key(count) {
                return Ok(Folder { path: path.into(), track });
            }
        }
        bail!(
            "there are no exercises here. Go to their folder, or make one:\nyut kata init practice --lang python"
        )
    }

    pub fn path_of(&self, exercise: &Exercise) -> PathBuf {
        self.path.join(exercise.file_name())
    }

    /// Whether `init` has yet to give this folder an exercise that came with a later version.
    pub fn lacks(&self, exercise: &Exercise) -> bool {
        exercise.number > IN_EVERY_VERSION && !self.path_of(exercise).exists()
    }

    pub fn read(&self, exercise: &Exercise) -> Result<Source> {
        let (path, name, number) = (self.path_of(exercise), exercise.file_name(), exercise.number);
        ensure!(
            !self.lacks(exercise),
            "{name} is not in this folder yet. Run this in it: yut kata init . --lang {}",
            self.track.name()
        );
        let way_back = format!("`yut kata reset {number}` writes a new one");
        ensure!(
            path.exists(),
            "{name} is missing. If you renamed it, give it that name again; {way_back}"
        );
        let mut source = Source::read(&path).map_err(|error| anyhow!("{error:#}; {way_back}"))?;
        if exercise.is_a_classic() {
            recognise(&mut source, Some(exercise.problem))?;
            ensure!(
                source.function.is_some(),
                "{name} must have its `Solution`, with no `main` and no reading of an input; {way_back}"
            );
        }
        Ok(source)
    }

    /// Puts the exercise back as shipped. Returns the backup, if there was anything to keep.
    pub fn reset(&self, exercise: &Exercise) -> Result<Option<String>> {
        let (path, name, shipped) =
            (self.path_of(exercise), exercise.file_name(), exercise.shipped());
        if let Some((name, text)) = statement(exercise) {
            write_new(&self.path.join(name), text.as_bytes())?;
        }
        let (mut file, saved) = open_alone(&path)?;
        if saved == shipped.as_bytes() {
            return Ok(None);
        }
        let backup = (!saved.is_empty()).then(|| self.back_up(&name, &saved)).transpose()?;
        let written = file.set_len(0).and_then(|()| file.rewind());
        written
            .and_then(|()| file.write_all(shipped.as_bytes()))
            .with_context(|| format!("cannot write {name}"))?;
        Ok(backup)
    }

    fn back_up(&self, name: &str, bytes: &[u8]) -> Result<String> {
        fs::create_dir_all(self.path.join(BACKUPS)).context("cannot make the backups folder")?;
        let mut copy = 1;
        loop {
            let backup = format!("{BACKUPS}/{name}.{copy}.bak");
            if write_new(&self.path.join(&backup), bytes)? {
                return Ok(backup);
            }
            copy += 1;
        }
    }
}

/// The file name and the text of an exercise's problem, unless the README has it.
fn statement(exercise: &Exercise) -> Option<(String, String)> {
    let problem = exercise.problem;
    let text = problem
        .statement?
        .replace("```input", "Input:\n\n```text")
        .replace("```output", "Output:\n\n```text");
    Some((format!("{}.md", problem.name), text))
}

/// For rust-analyzer and `cargo run --bin exercise_01`; the judge does not need it. An existing
/// file only gains the exercises that it does not name. A classic has no `main`, so it is left out.
fn list_in_cargo_manifest(path: &Path) -> Result<()> {
    let head = "[package]\nname = \"yut-exercises\"\nversion = \"0.0.0\"\nedition = \"2021\"\n\n\
        # Keeps this folder out of any workspace above it.\n[workspace]\n";
    let (mut file, bytes) = open_alone(path)?;
    let (text, head) = (decode(&bytes), if bytes.is_empty() { head } else { "" });
    let programs = Exercise::all(Track::Rust).filter(|exercise| !exercise.is_a_classic());
    let mut names: Vec<String> = programs.map(|exercise| exercise.file_name()).collect();
    names.retain(|name| !text.contains(name));
    names.sort();
    let entry = |name: &String| {
        format!("\n[[bin]]\nname = \"{}\"\npath = \"{name}\"\n", name.trim_end_matches(".rs"))
    };
    let entries: String = names.iter().map(entry).collect();
    file.write_all(format!("{head}{entries}").as_bytes()).context("cannot write Cargo.toml")
}
