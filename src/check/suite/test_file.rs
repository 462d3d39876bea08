//! One file of a test, which must stay as it was found.
//!
//! A command is not confined, and on some systems no program is. One that overwrote a stored
//! answer would decide its own verdict, and that of every program after it.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::check::judge::HelperFailed;
use crate::check::program::{OUTPUT_LIMIT, holding};
use crate::decode::decode_owned;

pub struct TestFile {
    path: PathBuf,
    /// `None` if it could not be read, which is reported when its turn comes.
    digest: Option<u64>,
}

fn digest_of(mut bytes: impl BufRead) -> io::Result<u64> {
    let mut hasher = DefaultHasher::new();
    while let chunk @ [_, ..] = bytes.fill_buf()? {
        hasher.write(chunk);
        let length = chunk.len();
        bytes.consume(length);
    }
    Ok(hasher.finish())
}

fn digest_at(path: &Path) -> Option<u64> {
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    digest_of(BufReader::new(file.take(OUTPUT_LIMIT + 1))).ok()
}

impl TestFile {
    pub fn at(path: PathBuf) -> TestFile {
        TestFile { digest: digest_at(&path), path }
    }

    pub fn ensure_unchanged(&self) -> Result<()> {
        self.ensure_it_is(digest_at(&self.path))
    }

    fn ensure_it_is(&self, digest: Option<u64>) -> Result<()> {
        let changed = || {
            HelperFailed::new(format!(
                "the test file {} changed during the check. A program may have written to it. Put it back as it was, and check again",
                self.path.display()
            ))
        };
        ensure!(digest == self.digest, changed());
        Ok(())
    }

    /// Gives `work` its text, with plain line ends.
    pub fn with_text<T: Send>(&self, work: impl FnOnce(&str) -> Result<T> + Send) -> Result<T> {
        let length = self.length().or_else(|error| self.ensure_unchanged().and(Err(error)))?;
        holding(length, || {
            let bytes = fs::read(&self.path).with_context(|| self.cannot_read())?;
            self.ensure_it_is(digest_of(bytes.as_slice()).ok())?;
            let mut text = decode_owned(bytes);
            for line_end in ["\r\n", "\r"] {
                if text.contains(line_end) {
                    text = text.replace(line_end, "\n");
                }
            }
            work(&text)
        })
    }

    fn length(&self) -> Result<u64> {
        let shown = self.path.display();
        let metadata = self.path.metadata().with_context(|| self.cannot_read())?;
        ensure!(metadata.is_file(), "{shown} is not a file");
        ensure!(metadata.len() <= OUTPUT_LIMIT, "{shown} is over {} MiB", OUTPUT_LIMIT >> 20);
        Ok(metadata.len())
    }

    fn cannot_read(&self) -> String {
        format!("cannot read {}", self.path.display())
    }
}
