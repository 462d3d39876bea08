//! Remembers verdicts by a program's text. Deleting the cache, or any part of it, is safe.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use super::{Exercise, Folder};
use crate::check::judge::Verdict;
use crate::check::program::{Limits, Source};
use crate::check::yut::games;

/// The place for the verdict on one text, under one judge.
pub struct CacheEntry(PathBuf);

impl CacheEntry {
    pub fn new(
        folder: &Folder,
        exercise: &Exercise,
        source: &Source,
        limits: Limits,
    ) -> CacheEntry {
        let inputs = exercise.problem.problem().map(|problem| problem.inputs(false));
        let judge = (env!("CARGO_PKG_VERSION"), games::chosen(), inputs, limits);
        let mut hasher = DefaultHasher::new();
        (judge, &source.name, &source.text).hash(&mut hasher);
        CacheEntry(folder.path.join(format!(".yut-cache/{:016x}", hasher.finish())))
    }

    pub fn get(&self) -> Option<Verdict> {
        let text = fs::read_to_string(&self.0).ok()?;
        Verdict::ALL.into_iter().find(|verdict| verdict.to_string() == text)
    }

    /// A folder that cannot be written to only makes the next look slower.
    pub fn put(&self, verdict: Verdict) {
        let _ = fs::create_dir_all(self.0.with_file_name(""))
            .and_then(|()| fs::write(self.0.with_file_name(".gitignore"), "*\n"))
            .and_then(|()| fs::write(&self.0, verdict.to_string()));
    }
}
