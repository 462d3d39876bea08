//! Runs one process under limits, and leaves nothing of it behind.
//!
//! Its input and output are unnamed files, not pipes. So a program that never reads cannot
//! block us, a child that keeps the output open cannot either, and 21 MB of debug prints never
//! enter our memory. The process leads its own group (a job on Windows), which is killed
//! however the run ends.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::limits::{self, Limits};
use super::orphans;
use super::signals::{Stopwatch, check_interrupt};
use crate::decode::decode;

pub const OUTPUT_LIMIT: u64 = 64 << 20;
/// How much of each end of an output is read.
const KEPT_BYTES: u64 = 8 << 10;
/// Between two looks at a running process.
const LONGEST_PAUSE: Duration = Duration::from_millis(5);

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
    pub bytes: u64,
}

pub struct Finished {
    pub tool: String,
    pub ending: Ending,
    pub elapsed: Duration,
    /// Time on a processor, where the system tells us, and otherwise `elapsed`.
    pub busy: Duration,
    pub stdout: Excerpt,
    pub stderr: Excerpt,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

pub fn run(
    command: Command,
    input: &str,
    limits: Limits,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Finished> {
    Ok(run_to_files(command, input, limits, KEPT_BYTES, is_cancelled)?.0)
}

/// The tail of standard output is all of it, unless the run was cut off.
pub fn run_keeping_stdout(
    command: Command,
    input: &str,
    limits: Limits,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Finished> {
    Ok(run_to_files(command, input, limits, OUTPUT_LIMIT, is_cancelled)?.0)
}

/// Also returns the whole of standard error, unless that was over the limit.
pub fn run_keeping_stderr(
    command: Command,
    input: &str,
    limits: Limits,
) -> Result<(Finished, Option<File>)> {
    run_to_files(command, input, limits, KEPT_BYTES, &|| false)
}

fn run_to_files(
    command: Command,
    input: &str,
    limits: Limits,
    kept_of_stdout: u64,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<(Finished, Option<File>)> {
    // Not an `io::Error`, which would read as "the program was not found".
    let file = || {
        tempfile::tempfile().map_err(|error| anyhow::anyhow!("cannot make a scratch file: {error}"))
    };
    let (mut stdin, stdout, mut stderr) = (file()?, file()?, file()?);
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let tool = command.get_program().to_string_lossy().into_owned();
    let mut command = limits::capped(command, limits.memory_bytes);
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);

    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let started = Stopwatch::start();
    let mut child =
        orphans::spawn(|| command.spawn()).with_context(|| format!("cannot run `{tool}`"))?;

    let mut seen = Seen::default();
    let ending =
        wait_for(&mut *child, &started, limits.time, (&stdout, &stderr), &mut seen, is_cancelled);
    let elapsed = started.elapsed();
    // The group is usually empty by now, and killing an empty one is an error. The leader is
    // killed by itself too, in case it has left its group.
    let _ = child.start_kill();
    let _ = child.inner_mut().start_kill();
    let _ = child.inner_mut().wait();
    orphans::sweep_after(child.id());
    let ending = ending?;
    let has_ended = matches!(ending, Ending::Exited(_));
    let finished = Finished {
        tool,
        ending,
        elapsed,
        busy: seen.busy.map_or(elapsed, |busy| busy.min(elapsed)),
        stdout: excerpt(&stdout, if has_ended { kept_of_stdout } else { KEPT_BYTES })?,
        stderr: excerpt(&stderr, KEPT_BYTES)?,
    };
    stderr.rewind()?;
    Ok((finished, (!seen.has_lost_stderr).then_some(stderr)))
}

#[derive(Default)]
struct Seen {
    has_lost_stderr: bool,
    busy: Option<Duration>,
}

fn wait_for(
    child: &mut dyn ChildWrapper,
    started: &Stopwatch,
    time_limit: Duration,
    (stdout, mut stderr): (&File, &File),
    seen: &mut Seen,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Ending> {
    loop {
        check_interrupt()?;
        if started.elapsed() > Duration::from_secs(1) {
            seen.busy = limits::busy_time(child.id());
        }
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
            seen.has_lost_stderr = true;
            stderr.set_len(0)?;
            stderr.rewind()?;
        }
        let pause = started.elapsed() / 10;
        pause_for(child.id(), pause.clamp(Duration::from_micros(100), LONGEST_PAUSE));
    }
}

/// On Linux, the end of the process cuts the pause short.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables, reason = "it only sleeps"))]
fn pause_for(process: u32, pause: Duration) {
    #[cfg(target_os = "linux")]
    {
        use rustix::event::{PollFd, PollFlags, poll};
        use rustix::process::{Pid, PidfdFlags, pidfd_open};
        let opened = Pid::from_raw(process as i32).map(|id| pidfd_open(id, PidfdFlags::empty()));
        if let (Some(Ok(handle)), Ok(longest)) = (opened, LONGEST_PAUSE.try_into()) {
            let _ = poll(&mut [PollFd::new(&handle, PollFlags::IN)], Some(&longest));
            return;
        }
    }
    std::thread::sleep(pause);
}

fn excerpt(mut file: &File, longest_tail: u64) -> io::Result<Excerpt> {
    let length = file.metadata()?.len();
    let mut read_from = |offset, most| -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(offset))?;
        file.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    let is_whole = length <= longest_tail;
    let mut head = read_from(0, KEPT_BYTES)?;
    let mut tail = read_from(length.saturating_sub(longest_tail), longest_tail)?;
    if !is_whole {
        // A cut may fall inside a character, so each end stops at a whole one.
        head.truncate(head.iter().rposition(u8::is_ascii).map_or(0, |last| last + 1));
        tail.drain(..tail.iter().position(u8::is_ascii).unwrap_or(tail.len()));
    }
    Ok(Excerpt { head: decode(&head).into(), tail: decode(&tail).into(), is_whole, bytes: length })
}
