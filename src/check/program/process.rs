//! Watches one process under its limits, and leaves nothing of it behind.
//!
//! Its input and output are unnamed files, not pipes. So a program that never reads cannot
//! block us, a child that keeps the output open cannot either, and 21 MB of debug prints never
//! enter our memory. The process leads its own group (a job on Windows), which is killed
//! however the run ends.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use anyhow::Result;
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::limits;
use super::orphans;
use super::sandbox::Sandbox;
use super::scratch::bytes_in;
use super::signals::{Stopwatch, check_interrupt};
use super::spool::{SpooledText, holding};
use crate::decode::{decode, decode_owned};

pub const OUTPUT_LIMIT: u64 = 64 << 20;
/// How much of each end of an output is read.
const KEPT_BYTES: u64 = 8 << 10;
/// Between two looks at a running process.
pub const LONGEST_PAUSE: Duration = Duration::from_millis(5);

#[derive(Clone, Copy, Debug)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    TooMuchOutput,
    /// Its files and its output together passed the quota.
    OverQuota,
    Cancelled,
}

/// The two ends of an output, which overlap if it is short.
#[derive(Clone, Default)]
pub struct Excerpt {
    pub head: String,
    pub tail: String,
    pub is_whole: bool,
    pub bytes: u64,
}

/// What is kept of standard output.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    Ends,
    Whole,
}

#[derive(Clone)]
pub struct Finished {
    pub tool: String,
    pub ending: Ending,
    pub elapsed: Duration,
    /// Time on a processor, where the system tells us, and otherwise `elapsed`.
    pub busy: Duration,
    pub stdout: Excerpt,
    /// If it was asked for, and the run was not cut off.
    pub whole_stdout: Option<SpooledText>,
    pub stderr: Excerpt,
    /// Its place in standard input never moved. A host does not tell.
    pub left_stdin_unread: bool,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// A run that has begun.
pub trait Running {
    fn id(&self) -> u32;
    /// `None` if it has not ended.
    fn status(&mut self) -> io::Result<Option<ExitStatus>>;
    /// It may return sooner if the run ends.
    fn pause(&mut self, pause: Duration);
}

/// A process and all that it starts. Dropping it kills them.
pub struct Group(pub Box<dyn ChildWrapper>);

impl Group {
    pub fn start(command: Command) -> Result<Group> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok(Group(orphans::spawn(|| command.spawn())?))
    }
}

impl Running for Group {
    fn id(&self) -> u32 {
        self.0.id()
    }

    /// Only the leader counts: the group may hold children that never end.
    fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }

    fn pause(&mut self, pause: Duration) {
        pause_for(self.id(), pause);
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // The group is usually empty by now, and killing an empty one is an error. The leader is
        // killed by itself too, in case it has left its group.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().start_kill();
        let _ = self.0.inner_mut().wait();
        orphans::sweep_after(self.id());
    }
}

pub struct Seen {
    pub ending: Ending,
    elapsed: Duration,
    busy: Option<Duration>,
    pub has_lost_stderr: bool,
}

impl Seen {
    pub fn finished(
        &self,
        tool: String,
        (stdout, stderr): (&File, &File),
        keep: Keep,
    ) -> Result<Finished> {
        let Seen { ending, elapsed, busy, .. } = *self;
        let keeps_all = keep == Keep::Whole && matches!(ending, Ending::Exited(_));
        Ok(Finished {
            tool,
            ending,
            elapsed,
            busy: busy.map_or(elapsed, |busy| busy.min(elapsed)),
            stdout: excerpt(stdout)?,
            whole_stdout: keeps_all.then(|| whole(stdout)).transpose()?,
            stderr: excerpt(stderr)?,
            left_stdin_unread: false,
        })
    }
}

/// Waits until the run ends, or must be ended.
pub fn watch(
    running: &mut dyn Running,
    started: &Stopwatch,
    time_limit: Duration,
    (stdout, mut stderr): (&File, &File),
    sandbox: Option<Sandbox>,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Seen> {
    let (mut busy, mut has_lost_stderr) = (None, false);
    let ending = loop {
        check_interrupt()?;
        if started.elapsed() > Duration::from_secs(1) {
            busy = limits::busy_time(running.id());
        }
        let status = running.status()?;
        let printed = stdout.metadata()?.len();
        if printed > OUTPUT_LIMIT {
            break Ending::TooMuchOutput;
        }
        if let Some(sandbox) = sandbox
            && (status.is_some() || started.elapsed() > LONGEST_PAUSE)
            && (bytes_in(sandbox.folder) > sandbox.quota - printed
                || status.is_some_and(was_stopped_for_a_large_file))
        {
            break Ending::OverQuota;
        }
        match status {
            Some(status) => break Ending::Exited(status),
            None if started.elapsed() > time_limit => break Ending::TimedOut,
            None if is_cancelled() => break Ending::Cancelled,
            None => {}
        }
        // Standard error never fails a run, but it may not fill the disk.
        if stderr.metadata()?.len() > OUTPUT_LIMIT {
            has_lost_stderr = true;
            stderr.set_len(0)?;
            stderr.rewind()?;
        }
        running.pause((started.elapsed() / 10).clamp(Duration::from_micros(100), LONGEST_PAUSE));
    };
    Ok(Seen { ending, elapsed: started.elapsed(), busy, has_lost_stderr })
}

#[cfg(unix)]
fn was_stopped_for_a_large_file(status: ExitStatus) -> bool {
    std::os::unix::process::ExitStatusExt::signal(&status) == Some(signal_hook::consts::SIGXFSZ)
}

#[cfg(not(unix))]
fn was_stopped_for_a_large_file(_: ExitStatus) -> bool {
    false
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

fn read_from(mut file: &File, offset: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(most as usize);
    file.seek(SeekFrom::Start(offset))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn whole(file: &File) -> Result<SpooledText> {
    let length = file.metadata()?.len().min(OUTPUT_LIMIT);
    holding(length, || SpooledText::new(&decode_owned(read_from(file, 0, length)?)))
}

fn excerpt(file: &File) -> io::Result<Excerpt> {
    let length = file.metadata()?.len();
    let is_whole = length <= KEPT_BYTES;
    let mut head = read_from(file, 0, KEPT_BYTES)?;
    let mut tail = read_from(file, length.saturating_sub(KEPT_BYTES), KEPT_BYTES)?;
    if !is_whole {
        // A cut may fall inside a character, so each end stops at a whole one.
        head.truncate(head.iter().rposition(u8::is_ascii).map_or(0, |last| last + 1));
        tail.drain(..tail.iter().position(u8::is_ascii).unwrap_or(tail.len()));
    }
    Ok(Excerpt { head: decode(&head).into(), tail: decode(&tail).into(), is_whole, bytes: length })
}
