//! Scratch folders and files, which go when they are dropped or when `yut` must end at once.

use std::path::{self, MAIN_SEPARATOR_STR, Path};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::{env, fs};

use anyhow::{Context, Result};
use regex_lite::escape;
use tempfile::{NamedTempFile, TempDir};
use walkdir::WalkDir;

use super::regex;

/// Tells what belongs to this `yut` from what belongs to any other.
pub static SESSION: LazyLock<u64> = LazyLock::new(|| fastrand::u64(1 << 40..1 << 44));

pub struct Scratch(TempDir);

fn prefix(session: u64) -> String {
    format!("yut-{session:x}-")
}

/// Nothing is made while this is held.
pub fn lock() -> MutexGuard<'static, ()> {
    static MAKING: Mutex<()> = Mutex::new(());
    MAKING.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Scratch {
    pub fn new() -> Result<Scratch> {
        let _making = lock();
        let folder = tempfile::Builder::new().prefix(&prefix(*SESSION)).tempdir();
        Ok(Scratch(folder.context("cannot make a scratch folder")?))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// From any other scratch folder. It is plain ASCII, which Java reads under every locale.
    pub fn relative_path(&self) -> String {
        format!("../{}", self.path().file_name().unwrap_or_default().display())
    }

    pub fn clear(&self) -> Result<()> {
        for entry in fs::read_dir(self.path())? {
            let entry = entry?;
            let remove =
                if entry.file_type()?.is_dir() { fs::remove_dir_all } else { fs::remove_file };
            remove(entry.path())?;
        }
        Ok(())
    }
}

pub fn named_file() -> Result<NamedTempFile> {
    let _making = lock();
    tempfile::Builder::new()
        .prefix(&prefix(*SESSION))
        .tempfile()
        .context("cannot make a scratch file")
}

pub fn bytes_in(folder: &Path) -> u64 {
    /// What even an empty file costs a disk.
    const BLOCK_BYTES: u64 = 4096;
    let entries = WalkDir::new(folder).min_depth(1).into_iter().flatten();
    let sizes = entries.flat_map(|entry| entry.metadata()).map(|file| file.len());
    sizes.map(|bytes| bytes.max(BLOCK_BYTES)).fold(0, u64::saturating_add)
}

pub fn remove_all(session: u64) {
    for entry in fs::read_dir(env::temp_dir()).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(&prefix(session)) {
            let _ = fs::remove_dir_all(entry.path()).or_else(|_| fs::remove_file(entry.path()));
        }
    }
}

/// Leaves only the name of each file that lies in a scratch folder.
pub fn without_folders(message: &str) -> String {
    let parents = [env::temp_dir().canonicalize(), path::absolute(env::temp_dir())];
    parents.into_iter().flatten().fold(message.into(), |message, parent| {
        let start = escape(&parent.join(prefix(*SESSION)).to_string_lossy());
        let folder = regex(&format!(r"{start}\w+{}", escape(MAIN_SEPARATOR_STR)));
        folder.replace_all(&message, "").into()
    })
}
