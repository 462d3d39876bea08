//! A process that takes one job after another, and answers each with an exit status.

use std::fs::File;
use std::io::{self, Write};
#[cfg(unix)]
use std::os::unix::process::ExitStatusExt;
#[cfg(windows)]
use std::os::windows::process::ExitStatusExt;
use std::process::{ChildStdout, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::check::program::Stopwatch;
use crate::check::program::launcher::Launcher;
use crate::check::program::process::{Group, Keep, LONGEST_PAUSE, Running, watch};
use crate::check::program::{Ending, Finished, Limits, OUTPUT_LIMIT, Program, Sandbox, Scratch};

/// Turns what a server prints into replies, and may write a job's output to the file.
pub type Relay = fn(ChildStdout, File, Sender<String>) -> Result<()>;

pub struct Server {
    group: Group,
    jobs: Sender<String>,
    pub replies: Receiver<String>,
    reply: Option<String>,
    /// It holds `in`, `out` and `err`.
    files: Scratch,
    pub folder: Scratch,
    pub hash_seed: u64,
}

/// The servers that wait for a job.
#[derive(Default)]
pub struct Idle(Mutex<Vec<Server>>);

impl Idle {
    pub fn servers(&self) -> MutexGuard<'_, Vec<Server>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn emptied(files: &Scratch, name: &str) -> io::Result<File> {
    let file =
        File::options().read(true).append(true).create(true).open(files.path().join(name))?;
    file.set_len(0).map(|()| file)
}

impl Server {
    /// Its last argument is the folder of its files.
    pub fn start(
        program: &Program,
        limits: Limits,
        hash_seed: u64,
        relay: Relay,
    ) -> Result<Server> {
        let folder = program.folder_for_a_run(None)?.context("a command cannot be a server")?;
        let files = Scratch::new()?;
        let mut spec = program.spec(program.args(), limits, hash_seed, Some(&folder));
        spec.argv.push(files.relative_path().into());
        let (out, err) = (emptied(&files, "out")?, emptied(&files, "err")?);
        let launcher = Launcher::new(spec.sandbox, &[&out, &err])?;
        let mut group = spec.start([Stdio::piped(), Stdio::piped(), err.into()], &launcher)?;
        let pipes = group.0.stdin().take().zip(group.0.stdout().take());
        let (mut stdin, stdout) = pipes.context("a server has no pipes")?;
        let ((jobs, waiting), (sender, replies)) = (mpsc::channel::<String>(), mpsc::channel());
        // A server that never reads must not block us.
        thread::spawn(move || waiting.iter().try_for_each(|job| stdin.write_all(job.as_bytes())));
        thread::spawn(move || relay(stdout, out, sender));
        Ok(Server { group, jobs, replies, reply: None, files, folder, hash_seed })
    }

    pub fn input_file(&self) -> io::Result<File> {
        emptied(&self.files, "in")
    }

    /// Also gives itself back, if it can take another job.
    pub fn run(
        mut self,
        (program, job): (&Program, String),
        limits: Limits,
        keep: Keep,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<(Finished, Option<Server>)> {
        let file = |name| File::options().read(true).write(true).open(self.files.path().join(name));
        let (outputs, folder) = ((&file("out")?, &file("err")?), self.folder.path().to_owned());
        let (clock, sandbox) = (Stopwatch::start(), Some(Sandbox::new(&folder, OUTPUT_LIMIT)));
        // If it has ended, `watch` says how.
        let _ = self.jobs.send(job);
        let seen = watch(&mut self, &clock, limits.time, outputs, sandbox, is_cancelled)?;
        let is_free = self.reply.take().is_some() && matches!(seen.ending, Ending::Exited(_));
        let finished = seen.finished(program.tool(), outputs, keep)?;
        let is_ready = is_free && [outputs.0, outputs.1].iter().all(|file| file.set_len(0).is_ok());
        Ok((finished, is_ready.then_some(self)))
    }
}

impl Running for Server {
    fn id(&self) -> u32 {
        self.group.id()
    }

    /// Java's `System.exit` ends the host too.
    fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        match &self.reply {
            Some(reply) => Ok(Some(ExitStatus::from_raw(reply.parse().map_err(io::Error::other)?))),
            None => self.group.status(),
        }
    }

    fn pause(&mut self, pause: Duration) {
        match self.replies.recv_timeout(LONGEST_PAUSE) {
            Ok(reply) => self.reply = Some(reply),
            Err(mpsc::RecvTimeoutError::Disconnected) => self.group.pause(pause),
            Err(mpsc::RecvTimeoutError::Timeout) => {}
        }
    }
}
