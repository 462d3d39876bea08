//! Stores a failing input as a test.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use crate::check::judge::Mismatch;

/// Gives the input's file. No file is ever replaced.
pub fn save(
    folder: &Path,
    Mismatch { input, expected, case, .. }: &Mismatch,
) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let (mut number, ending) = (1, case.answer.ending());
    loop {
        let pair =
            ["in", "out"].map(|extension| folder.join(format!("failing-{number}.{extension}")));
        let texts = [[input, ""], [expected, &ending]];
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
