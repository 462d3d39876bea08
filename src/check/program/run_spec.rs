//! The one way to start a process.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow};

use super::launcher::Launcher;
use super::limits::{Limits, STACK_BYTES, largest_stack};
use super::process::{Finished, Group, Keep, watch};
use super::sandbox::Sandbox;
use super::signals::Stopwatch;
use super::spool::SpooledText;

/// The system stops a file that has no name, which [`watch`] cannot see. Standard error must have
/// room to pass its limit between two looks.
const LARGEST_FILE_IN_QUOTAS: u64 = 4;

pub type Env = Vec<(&'static str, OsString)>;

#[derive(Clone, Copy)]
pub enum Stack {
    Inherited,
    AsOnAJudge,
    /// For a runtime that keeps a limit of its own.
    Largest,
}

pub struct RunSpec<'a> {
    pub argv: Vec<OsString>,
    pub env: Env,
    pub limits: Limits,
    pub stack: Stack,
    /// `None` for a command, which runs as it was typed, where `yut` was started.
    pub sandbox: Option<Sandbox<'a>>,
}

/// What a run needs besides its folder. Runs in the same sandbox can use it in turn.
pub struct Harness {
    /// Standard input, output and error.
    streams: [File; 3],
    launcher: Launcher,
}

impl Harness {
    pub fn new(sandbox: Option<Sandbox>) -> Result<Harness> {
        let file =
            || tempfile::tempfile().map_err(|error| anyhow!("cannot make a scratch file: {error}"));
        let streams = [file()?, file()?, file()?];
        Ok(Harness { launcher: Launcher::new(sandbox, &[&streams[1], &streams[2]])?, streams })
    }

    pub fn clear(&self) -> io::Result<()> {
        self.streams.iter().try_for_each(|mut file| file.set_len(0).and_then(|()| file.rewind()))
    }
}

impl RunSpec<'_> {
    /// Also returns the whole of standard error, unless that was over the limit.
    pub fn run(
        &self,
        input: &SpooledText,
        keep: Keep,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<(Finished, Option<File>)> {
        self.run_in(&mut Harness::new(self.sandbox)?, input, keep, is_cancelled)
    }

    pub fn run_in(
        &self,
        Harness { streams: [stdin, stdout, stderr], launcher }: &mut Harness,
        input: &SpooledText,
        keep: Keep,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<(Finished, Option<File>)> {
        input.write_to(stdin)?;
        stdin.rewind()?;
        let streams = [stdin.try_clone()?, stdout.try_clone()?, stderr.try_clone()?];

        let started = Stopwatch::start();
        let mut group = self.start(streams.map(Stdio::from), launcher)?;
        let outputs = (&*stdout, &*stderr);
        let seen =
            watch(&mut group, &started, self.limits.time, outputs, self.sandbox, is_cancelled)?;
        drop(group);
        let left_stdin_unread = stdin.stream_position()? == 0;
        let finished = Finished { left_stdin_unread, ..seen.finished(self.tool(), outputs, keep)? };
        stderr.rewind()?;
        Ok((finished, (!seen.has_lost_stderr).then(|| stderr.try_clone()).transpose()?))
    }

    /// The caller must [`watch`] it.
    pub fn start(&self, [stdin, stdout, stderr]: [Stdio; 3], launcher: &Launcher) -> Result<Group> {
        let mut command = self.under_its_limits();
        command.envs(self.env.iter().cloned()).stdin(stdin).stdout(stdout).stderr(stderr);
        if let Some(Sandbox { folder, .. }) = self.sandbox {
            command.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        }
        launcher.start(command).with_context(|| format!("cannot run `{}`", self.tool()))
    }

    fn tool(&self) -> String {
        self.argv[0].to_string_lossy().into()
    }

    /// `sh` sets the limits and then becomes the program, so they hold from the first instruction.
    /// The arguments pass through untouched.
    fn under_its_limits(&self) -> Command {
        let ulimits = self.ulimits();
        if ulimits.is_empty() || !cfg!(unix) {
            let mut command = Command::new(&self.argv[0]);
            command.args(&self.argv[1..]);
            return command;
        }
        // `ulimit` fails only if a lower limit is already in force.
        let script = format!(r#"{{ ulimit -c 0; {ulimits}}} 2>/dev/null; exec "$@""#);
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &script, "sh"]).args(&self.argv);
        shell
    }

    fn ulimits(&self) -> String {
        // It is `RLIMIT_DATA`, because `RLIMIT_AS` stops the JVM.
        let memory = self.limits.memory_bytes.filter(|_| cfg!(target_os = "linux"));
        let file = self.sandbox.map(|sandbox| sandbox.quota * LARGEST_FILE_IN_QUOTAS);
        let stack = match (self.stack, largest_stack()) {
            (Stack::Inherited, _) => None,
            (Stack::AsOnAJudge, most) => {
                Some(format!("-S -s {}", STACK_BYTES.min(most.unwrap_or(u64::MAX)) >> 10))
            }
            (Stack::Largest, Some(most)) => Some(format!("-S -s {}", most >> 10)),
            (Stack::Largest, None) => Some("-S -s unlimited".into()),
        };
        let memory = memory.map(|bytes| format!("-d {}", bytes >> 10));
        let file = file.map(|bytes| format!("-f {}", bytes >> 9));
        [memory, file, stack]
            .into_iter()
            .flatten()
            .map(|limit| format!("ulimit {limit}; "))
            .collect()
    }
}
