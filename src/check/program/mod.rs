//! The learner's program: built in a scratch folder, and run under limits.

mod build;
mod copies;
mod hosts;
mod languages;
mod limits;
mod orphans;
mod process;
mod run_spec;
mod sanitize;
mod scratch;
mod signals;
mod source;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

pub use build::{Built, build, build_beside};
pub use hosts::Hosts;
pub use languages::Language;
pub use limits::Limits;
use process::KEPT_BYTES;
pub use process::{Ending, Finished, OUTPUT_LIMIT};
use run_spec::{Env, RunSpec};
pub use sanitize::{Undefined, sanitize};
use scratch::Scratch;
pub use signals::{Interrupted, Stopwatch, check_interrupt, take_charge};
use source::real_path;
pub(crate) use source::regex;
pub use source::{Line, Source, descendants};

/// An interpreter that takes longer than this to do nothing will never start.
const SLOWEST_START: Duration = Duration::from_secs(10);

#[derive(Clone, Default)]
pub struct Program {
    argv: Vec<OsString>,
    env: Env,
    /// The source, and the name and folder of its copy. `None` for a command, which runs where
    /// `yut` was started.
    built_from: Option<(Source, String, Arc<Scratch>)>,
    /// Which of its language's ways to compile worked.
    way: usize,
    host: Option<Arc<hosts::Host>>,
    /// What the build had to work around.
    pub stood_in_for: Vec<&'static str>,
    warnings: String,
}

impl Program {
    /// An argument list, which no shell ever reads.
    pub fn from_command(mut argv: Vec<OsString>) -> Result<Program> {
        let given = Path::new(&argv[0]).to_owned();
        let here = Path::new(".").join(&given);
        // Windows users expect the current folder to be searched, and first.
        let found =
            which::which(&here).ok().filter(|_| cfg!(windows)).or(which::which(&given).ok());
        argv[0] = match found {
            Some(path) => std::path::absolute(path)?.into(),
            None if here.is_file() && given.parent() == Some("".as_ref()) => {
                bail!(
                    "cannot run `{}`: for the one in this folder, write {}",
                    given.display(),
                    here.display()
                )
            }
            None => bail!(
                "cannot run `{}`: there is no such program, or it is not executable",
                given.display()
            ),
        };
        Ok(Program { argv, ..Program::default() })
    }

    pub fn source(&self) -> Option<&Source> {
        self.built_from.as_ref().map(|(source, ..)| source)
    }

    /// The scratch folder that it was built in, and runs in.
    pub fn folder(&self) -> Option<&Path> {
        self.built_from.as_ref().map(|(.., scratch)| scratch.path())
    }

    pub fn language(&self) -> Option<Language> {
        self.source().map(|source| source.language)
    }

    pub fn run(
        &self,
        input: &str,
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Finished> {
        self.run_keeping(KEPT_BYTES, &[], input, limits, is_cancelled)
    }

    /// For an output of any length. `more_args` come after the program's own.
    pub fn run_keeping_stdout(
        &self,
        more_args: &[String],
        input: &str,
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Finished> {
        self.run_keeping(OUTPUT_LIMIT, more_args, input, limits, is_cancelled)
    }

    fn run_keeping(
        &self,
        kept_of_stdout: u64,
        more_args: &[String],
        input: &str,
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Finished> {
        if let Some(host) = &self.host
            && let Some(finished) =
                host.run((self, more_args), input, limits, kept_of_stdout, is_cancelled)?
        {
            return Ok(finished);
        }
        let mut spec = self.spec(&self.argv[1..], limits);
        spec.argv.extend(more_args.iter().map(Into::into));
        Ok(spec.run(input, kept_of_stdout, is_cancelled)?.0)
    }

    /// The same program, with a process of its own for each run. `None` if it has that already.
    pub fn without_its_host(&self) -> Option<Program> {
        self.host.as_ref().map(|_| Program { host: None, ..self.clone() })
    }

    fn tool(&self) -> String {
        self.argv[0].to_string_lossy().into()
    }

    /// Also returns the whole of standard error, unless that was over the limit.
    pub fn run_keeping_stderr(
        &self,
        input: &str,
        limits: Limits,
    ) -> Result<(Finished, Option<File>)> {
        self.spec(&self.argv[1..], limits).run(input, KEPT_BYTES, &|| false)
    }

    /// An error if its interpreter fails under these limits even with no program to run.
    pub fn ensure_runtime_starts(&self, limits: Limits) -> Result<()> {
        let Some(args) = self.language().and_then(Language::empty_run) else { return Ok(()) };
        // Node does not crash when it lacks memory, but hangs.
        let spec = self.spec(args, Limits { time: SLOWEST_START, ..limits });
        let (finished, _) = spec.run("", KEPT_BYTES, &|| false)?;
        let said = [finished.stderr.head.trim(), finished.stdout.head.trim()].join("\n");
        ensure!(
            finished.succeeded(),
            "`{}` cannot start, even with no program to run. If it lacks memory, raise --memory-limit.\n{}",
            finished.tool,
            said.trim()
        );
        Ok(())
    }

    /// Java reserves far more than it uses, so it is told the memory limit and keeps it itself.
    fn spec(&self, args: &[impl AsRef<OsStr>], limits: Limits) -> RunSpec<'_> {
        let heap = limits.memory_bytes.filter(|_| self.language() == Some(Language::Java));
        let mut argv = vec![self.argv[0].clone()];
        argv.extend(heap.map(|bytes| format!("-Xmx{bytes}").into()));
        argv.extend(args.iter().map(Into::into));
        // Python would otherwise add `__pycache__` to the learner's folder.
        let env = [self.env.clone(), vec![("PYTHONDONTWRITEBYTECODE", "1".into())]].concat();
        let memory_bytes = limits.memory_bytes.filter(|_| heap.is_none());
        RunSpec { argv, env, limits: Limits { memory_bytes, ..limits }, folder: self.folder() }
    }

    /// A compiler's or a crash's message, speaking of the learner's file and not of our copy.
    pub fn as_learner_sees(&self, message: &str) -> String {
        let Some((source, copy_name, scratch)) = &self.built_from else {
            return message.to_string();
        };
        let folders =
            [scratch.path().canonicalize().unwrap_or_default(), PathBuf::from(scratch.path())];
        let mut message = message.to_string();
        for folder in folders.iter().filter(|folder| folder.is_absolute()) {
            message =
                message.replace(&format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR), "");
        }
        message.replace(copy_name, &source.name)
    }
}
