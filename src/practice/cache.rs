//! Remembers verdicts by a program's text. Deleting the cache, or any part of it, is safe.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::{env, fs};

use super::Folder;
use crate::check::judge::{Note, Ruling, Verdict};
use crate::check::program::{Limits, Source};

/// The place for the verdict on one text, under one judge.
pub struct CacheEntry(PathBuf);

impl CacheEntry {
    pub fn new(folder: &Folder, source: &Source, limits: Limits) -> CacheEntry {
        // Any new build of `yut` may judge in another way, whatever its version number.
        let build = env::current_exe().and_then(fs::metadata).ok();
        let judge = (build.map(|build| (build.len(), build.modified().ok())), limits);
        let texts = Vec::from_iter(source.with_neighbours().into_iter().map(|file| file.text));
        let mut hasher = DefaultHasher::new();
        (judge, &source.name, texts).hash(&mut hasher);
        CacheEntry(folder.path.join(format!(".yut-cache/{:016x}", hasher.finish())))
    }

    pub fn get(&self) -> Option<Verdict> {
        let text = fs::read_to_string(&self.0).ok()?;
        Verdict::ALL.into_iter().find(|verdict| verdict.to_string() == text)
    }

    /// A folder that cannot be written to only makes the next look slower.
    pub fn put(&self, Ruling { verdict, notes, .. }: &Ruling) {
        // A busy machine can cause these.
        if notes.iter().any(|note| matches!(note, Note::Stopped(_) | Note::CompilerTooSlow)) {
            let _ = fs::remove_file(&self.0);
            return;
        }
        let _ = fs::create_dir_all(self.0.with_file_name(""))
            .and_then(|()| fs::write(self.0.with_file_name(".gitignore"), "*\n"))
            .and_then(|()| fs::write(&self.0, verdict.to_string()));
    }
}
