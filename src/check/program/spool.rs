//! An input, an answer or an output, which is kept on disk if it is long.
//!
//! A test may have 64 MiB, and many are in use at once. So only one thread ever holds large texts
//! in memory. A lock would not do: an allocator keeps what each thread has freed for that thread.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result};
use rayon::{ThreadPool, ThreadPoolBuilder};
use tempfile::TempPath;

use super::scratch;

const LONGEST_IN_MEMORY: usize = 1 << 10;
/// Any thread may load a text up to this size.
const LONGEST_IN_PARALLEL: u64 = 64 << 10;

/// It is cheap to clone and to compare.
#[derive(Clone, Debug)]
pub struct SpooledText {
    /// The whole text, unless there is a file.
    beginning: Arc<str>,
    file: Option<Arc<TempPath>>,
    len: usize,
    digest: u64,
}

/// For work that holds a text of this size in memory.
pub fn holding<T: Send>(bytes: u64, work: impl FnOnce() -> T + Send) -> T {
    static ONE_THREAD: LazyLock<ThreadPool> = LazyLock::new(|| {
        ThreadPoolBuilder::new().num_threads(1).build().expect("a thread can be started")
    });
    if bytes > LONGEST_IN_PARALLEL { ONE_THREAD.install(work) } else { work() }
}

impl SpooledText {
    pub fn new(text: &str) -> Result<SpooledText> {
        if text.len() <= LONGEST_IN_MEMORY {
            return Ok(text.into());
        }
        let mut file = scratch::named_file()?;
        file.write_all(text.as_bytes()).context("cannot write a scratch file")?;
        Ok(SpooledText {
            beginning: clipped(text, LONGEST_IN_MEMORY).into(),
            file: Some(Arc::new(file.into_temp_path())),
            len: text.len(),
            digest: digest(text),
        })
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn digest(&self) -> u64 {
        self.digest
    }

    /// Enough to quote on one line.
    pub fn beginning(&self) -> &str {
        &self.beginning
    }

    /// Loads it for as long as `work` takes.
    pub fn with<T: Send>(&self, work: impl FnOnce(&str) -> Result<T> + Send) -> Result<T> {
        match self.file {
            Some(_) => holding(self.len as u64, || work(&self.load()?)),
            None => work(&self.beginning),
        }
    }

    pub fn map(&self, change: impl FnOnce(&str) -> String + Send) -> Result<SpooledText> {
        self.with(|text| SpooledText::new(&change(text)))
    }

    /// To keep it is only for a report, which comes when the other work is done.
    pub fn load(&self) -> Result<String> {
        let Some(path) = &self.file else { return Ok(self.beginning.to_string()) };
        holding(self.len as u64, || fs::read_to_string(&**path))
            .context("cannot read a scratch file")
    }

    pub fn write_to(&self, file: &mut File) -> io::Result<()> {
        match &self.file {
            Some(path) => io::copy(&mut File::open(&**path)?, file).map(drop),
            None => file.write_all(self.beginning.as_bytes()),
        }
    }
}

/// At most this many bytes of `text`, ending at a whole character.
pub fn clipped(text: &str, bytes: usize) -> &str {
    (0..=bytes).rev().find_map(|end| text.get(..end.min(text.len()))).unwrap_or_default()
}

fn digest(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}

/// For a text that is known to be short. It stays in memory.
impl From<&str> for SpooledText {
    fn from(text: &str) -> SpooledText {
        SpooledText { beginning: text.into(), file: None, len: text.len(), digest: digest(text) }
    }
}

impl PartialEq for SpooledText {
    fn eq(&self, other: &SpooledText) -> bool {
        (self.len, self.digest) == (other.len, other.digest)
    }
}

impl Eq for SpooledText {}

impl Hash for SpooledText {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digest.hash(state);
    }
}
