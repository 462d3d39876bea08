//! Runs one process under limits, and leaves nothing of it behind.
//!
//! Its input and output are unnamed files, not pipes. So a program that never reads cannot
//! block us, a child that keeps the output open cannot either, and 21 MB of debug prints never
//! enter our memory. The process leads its own group (a job on Windows), which is killed
//! however the run ends. A group of its own misses the terminal's Ctrl-C, so we pass that on.

use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::orphans;
use crate::decode::decode;

pub const OUTPUT_LIMIT: u64 = 64 << 20;
/// How much of each end of an output is read.
const KEPT_BYTES: u64 = 8 << 10;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, Hash)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    TooMuchOutput,
    Cancelled,
}

/// The two ends of an output, which overlap if it is short.
pub struct Excerpt {
    pub head: String,
    pub tail: String,
    pub is_whole: bool,
}

pub struct Finished {
    pub tool: String,
    pub ending: Ending,
    pub elapsed: Duration,
    pub stdout: Excerpt,
    pub stderr: Excerpt,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// The user pressed Ctrl-C. As an error it unwinds, which removes the scratch folder.
#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

/// Call once, before any run: takes over Ctrl-C, and adopts what programs leave behind.
pub fn take_charge() -> Result<()> {
    orphans::adopt();
    Ok(ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?)
}

pub fn check_interrupt() -> Result<()> {
    anyhow::ensure!(!INTERRUPTED.load(Ordering::Relaxed), Interrupted);
    Ok(())
}

pub fn run(
    command: Command,
    input: &str,
    limits: Limits,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Finished> {
    Ok(run_to_files(command, input, limits, is_cancelled)?.0)
}

/// Also returns the whole of standard error, unless that was over the limit.
pub fn run_keeping_stderr(
    command: Command,
    input: &str,
    limits: Limits,
) -> Result<(Finished, Option<File>)> {
    run_to_files(command, input, limits, &|| false)
}

fn run_to_files(
    mut command: Command,
    input: &str,
    limits: Limits,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<(Finished, Option<File>)> {
    // Not an `io::Error`, which would read as "the program was not found".
    let file = || {
        tempfile::tempfile().map_err(|error| anyhow::anyhow!("cannot make a scratch file: {error}"))
    };
    let (mut stdin, stdout, mut stderr) = (file()?, file()?, file()?);
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let tool = command.get_program().to_string_lossy().into_owned();

    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let started = Instant::now();
    let mut child =
        orphans::spawn(|| command.spawn()).with_context(|| format!("cannot run `{tool}`"))?;
    cap_memory(child.id(), limits.memory_bytes);

    let mut is_stderr_whole = true;
    let ending = watch(
        &mut *child,
        started,
        limits.time,
        (&stdout, &stderr),
        &mut is_stderr_whole,
        is_cancelled,
    );
    let elapsed = started.elapsed();
    // The group is usually empty by now, and killing an empty one is an error. The leader is
    // killed by itself too, in case it has left its group.
    let _ = child.start_kill();
    let _ = child.inner_mut().start_kill();
    let _ = child.inner_mut().wait();
    orphans::sweep_after(child.id());
    let finished = Finished {
        tool,
        ending: ending?,
        elapsed,
        stdout: excerpt(&stdout)?,
        stderr: excerpt(&stderr)?,
    };
    stderr.rewind()?;
    Ok((finished, is_stderr_whole.then_some(stderr)))
}

fn watch(
    child: &mut dyn ChildWrapper,
    started: Instant,
    time_limit: Duration,
    (stdout, mut stderr): (&File, &File),
    is_stderr_whole: &mut bool,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Ending> {
    loop {
        check_interrupt()?;
        // Only the leader counts: the group may hold children that never end.
        let status = child.inner_mut().try_wait()?;
        if stdout.metadata()?.len() > OUTPUT_LIMIT {
            return Ok(Ending::TooMuchOutput);
        }
        match status {
            Some(status) => return Ok(Ending::Exited(status)),
            None if started.elapsed() > time_limit => return Ok(Ending::TimedOut),
            None if is_cancelled() => return Ok(Ending::Cancelled),
            None => {}
        }
        // Standard error never fails a run, but it may not fill the disk.
        if stderr.metadata()?.len() > OUTPUT_LIMIT {
            *is_stderr_whole = false;
            stderr.set_len(0)?;
            stderr.rewind()?;
        }
        let pause = started.elapsed() / 10;
        std::thread::sleep(pause.clamp(Duration::from_micros(100), Duration::from_millis(5)));
    }
}

/// `RLIMIT_DATA`, because `RLIMIT_AS` stops the JVM from starting.
#[cfg(target_os = "linux")]
fn cap_memory(id: u32, bytes: Option<u64>) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let Some(pid) = Pid::from_raw(id as i32) else {
        return;
    };
    let limit = |bytes| Rlimit { current: Some(bytes), maximum: Some(bytes) };
    // These fail only if the program has already ended, or a lower limit is in force.
    let _ = prlimit(Some(pid), Resource::Core, limit(0));
    if let Some(bytes) = bytes {
        let _ = prlimit(Some(pid), Resource::Data, limit(bytes));
    }
}

#[cfg(not(target_os = "linux"))]
fn cap_memory(_id: u32, _bytes: Option<u64>) {}

fn excerpt(mut file: &File) -> io::Result<Excerpt> {
    let length = file.metadata()?.len();
    let mut read_from = |offset| -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(offset))?;
        file.take(KEPT_BYTES).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    let is_whole = length <= KEPT_BYTES;
    let (mut head, mut tail) = (read_from(0)?, read_from(length.saturating_sub(KEPT_BYTES))?);
    if !is_whole {
        // A cut may fall inside a character, so each end stops at a whole one.
        head.truncate(head.iter().rposition(u8::is_ascii).map_or(0, |last| last + 1));
        tail.drain(..tail.iter().position(u8::is_ascii).unwrap_or(tail.len()));
    }
    Ok(Excerpt { head: decode(&head).into(), tail: decode(&tail).into(), is_whole })
}
