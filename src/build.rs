//! Lists the docs and the exercises' programs, so that an installed `yut` has them all.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    embed("pages.rs", &["docs", "docs/mistakes", "docs/problems"], |path| path.ends_with(".md"))?;
    let tracks =
        ["python", "cpp", "java", "rust"].map(|track| format!("fixtures/exercises/{track}"));
    embed("programs.rs", &tracks, |_| true)
}

/// Writes a Rust slice with the path and the text of each wanted file.
fn embed(name: &str, folders: &[impl AsRef<str>], is_wanted: fn(&str) -> bool) -> io::Result<()> {
    let mut files = Vec::new();
    for folder in folders.iter().map(AsRef::as_ref) {
        println!("cargo::rerun-if-changed={folder}");
        for entry in fs::read_dir(folder)? {
            let path = format!("{folder}/{}", entry?.file_name().display());
            if Path::new(&path).is_file() && is_wanted(&path) {
                files.push(format!("({path:?}, include_str!({:?}))", std::path::absolute(&path)?));
            }
        }
    }
    files.sort();
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join(name), format!("&[{}]", files.join(",")))
}
