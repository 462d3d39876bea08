//! Finds the programs in a folder.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::output;
use crate::check::program::Language;
use crate::report::group;

/// The file itself, or the programs at any depth of a folder, outside hidden and build folders.
pub fn sources_in(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.into()];
    }
    let entries = WalkDir::new(path).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| entry.depth() == 0 || is_wanted(entry.path()));
    let paths = entries.filter_map(|entry| match entry {
        Ok(entry) => {
            Some(entry.into_path()).filter(|path| !path.is_dir() && Language::of(path).is_some())
        }
        // It gets a row, which says why it cannot be read.
        Err(error) => error.path().map(Into::into),
    });
    paths.collect()
}

/// A learner's own folder can look like a tool's, so none is left out silently.
fn is_wanted(path: &Path) -> bool {
    if path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.')) {
        return false;
    }
    let is_left_out = path.is_dir() && is_a_tools_own(path);
    if is_left_out {
        output::note(&group::passed_over(path));
    }
    !is_left_out
}

/// Whether a build tool or an environment made this folder.
fn is_a_tools_own(path: &Path) -> bool {
    const NAMES: [&str; 6] =
        ["target", "node_modules", "venv", "env", "CMakeFiles", "site-packages"];
    const TELLTALES: [&str; 4] = ["pyvenv.cfg", "conda-meta", "CMakeCache.txt", "CACHEDIR.TAG"];
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with("cmake-build-")
        || NAMES.contains(&&*name)
        || TELLTALES.iter().any(|telltale| path.join(telltale).exists())
}
