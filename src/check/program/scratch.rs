//! Scratch folders, which go when they are dropped or when `yut` must end at once.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use tempfile::TempDir;

pub struct Scratch(TempDir);

pub fn in_use() -> MutexGuard<'static, Vec<PathBuf>> {
    static IN_USE: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    IN_USE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Scratch {
    pub fn new() -> Result<Scratch> {
        let mut in_use = in_use();
        let folder = tempfile::Builder::new().prefix("yut-").tempdir();
        let folder = folder.context("cannot make a scratch folder")?;
        in_use.push(folder.path().into());
        Ok(Scratch(folder))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        in_use().retain(|path| path != self.path());
    }
}
