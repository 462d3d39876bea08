//! The one way to start a process.

use std::ffi::OsString;
use std::fs::File;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow};

use super::limits::Limits;
use super::process::{Finished, Group, watch};
use super::signals::Stopwatch;

pub type Env = Vec<(&'static str, OsString)>;

pub struct RunSpec<'a> {
    pub argv: Vec<OsString>,
    pub env: Env,
    pub limits: Limits,
    /// `None` for a command, which runs where `yut` was started.
    pub folder: Option<&'a Path>,
}

impl RunSpec<'_> {
    /// Keeps this many of the last bytes of standard output, unless the run was cut off. Also
    /// returns the whole of standard error, unless that was over the limit.
    pub fn run(
        &self,
        input: &str,
        kept_of_stdout: u64,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<(Finished, Option<File>)> {
        let file =
            || tempfile::tempfile().map_err(|error| anyhow!("cannot make a scratch file: {error}"));
        let (mut stdin, stdout, mut stderr) = (file()?, file()?, file()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let streams = [stdin, stdout.try_clone()?, stderr.try_clone()?].map(Stdio::from);

        let started = Stopwatch::start();
        let mut group = self.start(streams)?;
        let seen = watch(&mut group, &started, self.limits.time, (&stdout, &stderr), is_cancelled)?;
        drop(group);
        let finished = seen.finished(self.tool(), (&stdout, &stderr), kept_of_stdout)?;
        stderr.rewind()?;
        Ok((finished, (!seen.has_lost_stderr).then_some(stderr)))
    }

    /// The caller must [`watch`] it.
    pub fn start(&self, [stdin, stdout, stderr]: [Stdio; 3]) -> Result<Group> {
        let mut command = self.under_its_limits();
        command.envs(self.env.iter().cloned()).stdin(stdin).stdout(stdout).stderr(stderr);
        if let Some(folder) = self.folder {
            command.current_dir(folder);
        }
        Group::start(command).with_context(|| format!("cannot run `{}`", self.tool()))
    }

    fn tool(&self) -> String {
        self.argv[0].to_string_lossy().into()
    }

    /// `sh` sets the limit and then becomes the program, so it holds from the first instruction. The
    /// arguments pass through untouched. It is `RLIMIT_DATA`, because `RLIMIT_AS` stops the JVM.
    fn under_its_limits(&self) -> Command {
        let Some(bytes) = self.limits.memory_bytes.filter(|_| cfg!(target_os = "linux")) else {
            let mut command = Command::new(&self.argv[0]);
            command.args(&self.argv[1..]);
            return command;
        };
        // `ulimit` fails only if a lower limit is already in force.
        let script = format!(r#"ulimit -c 0; ulimit -d {} 2>/dev/null; exec "$@""#, bytes >> 10);
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &script, "sh"]).args(&self.argv);
        shell
    }
}
