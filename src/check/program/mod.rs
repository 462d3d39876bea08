//! The learner's program: built in a scratch folder, and run under limits.

mod build;
mod copies;
mod hosts;
mod io_lines;
#[cfg(target_os = "linux")]
pub mod janitor;
mod languages;
mod limits;
mod neighbours;
mod orphans;
mod process;
mod run_spec;
mod sandbox;
mod sanitize;
mod scratch;
mod signals;
mod source;
mod spool;

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

pub use build::{BUILD_QUOTA, Built, build, build_beside};
pub use hosts::Hosts;
pub use languages::Language;
pub use limits::Limits;
use process::Keep;
pub use process::{Ending, Finished, OUTPUT_LIMIT};
use run_spec::{Env, RunSpec};
use sandbox::Sandbox;
pub use sandbox::{is_enforced, stops_truncation};
pub use sanitize::{Undefined, sanitize};
use scratch::Scratch;
pub use signals::{Interrupted, Stopwatch, check_interrupt, supervise};
use source::real_path;
pub(crate) use source::regex;
pub use source::{Line, Source, descendants};
pub use spool::{SpooledText, clipped, holding};

/// An interpreter that takes longer than this to do nothing will never start.
const SLOWEST_START: Duration = Duration::from_secs(10);

#[derive(Clone, Default)]
pub struct Program {
    argv: Vec<OsString>,
    env: Env,
    /// The source, and the name and folder of its copy. `None` for a command, which runs where
    /// `yut` was started.
    built_from: Option<(Arc<Source>, String, Arc<Scratch>)>,
    /// Which of its language's ways to compile worked.
    way: usize,
    host: Option<Arc<hosts::Host>>,
    uses_shared_memory: bool,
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
        self.built_from.as_ref().map(|(source, ..)| &**source)
    }

    /// The scratch folder that it was built in.
    pub fn folder(&self) -> Option<&Path> {
        self.built_from.as_ref().map(|(.., scratch)| scratch.path())
    }

    pub fn language(&self) -> Option<Language> {
        self.source().map(|source| source.language)
    }

    pub fn run(
        &self,
        input: &SpooledText,
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Finished> {
        self.run_keeping(Keep::Ends, &[], input, limits, is_cancelled)
    }

    /// For an output of any length. `more_args` come after the program's own.
    pub fn run_keeping_stdout(
        &self,
        more_args: &[String],
        input: &SpooledText,
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Finished> {
        self.run_keeping(Keep::Whole, more_args, input, limits, is_cancelled)
    }

    fn run_keeping(
        &self,
        keep: Keep,
        more_args: &[String],
        input: &SpooledText,
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Finished> {
        if let Some(host) = &self.host
            && let Some(finished) =
                host.run((self, more_args), input, limits, keep, is_cancelled)?
        {
            return Ok(finished);
        }
        self.in_a_new_folder(limits, |mut spec| {
            spec.argv.extend(more_args.iter().map(Into::into));
            Ok(spec.run(input, keep, is_cancelled)?.0)
        })
    }

    /// For a program that we have given files to read and write there. Such runs must take turns.
    pub fn run_where_it_was_built(
        &self,
        input: &SpooledText,
        limits: Limits,
        quota: u64,
    ) -> Result<Finished> {
        let spec = self.spec(
            &self.argv[1..],
            limits,
            self.folder().map(|folder| Sandbox::new(folder, quota)),
        );
        Ok(spec.run(input, Keep::Ends, &|| false)?.0)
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
        input: &SpooledText,
        limits: Limits,
    ) -> Result<(Finished, Option<File>)> {
        self.in_a_new_folder(limits, |spec| spec.run(input, Keep::Ends, &|| false))
    }

    /// An error if its interpreter fails under these limits even with no program to run.
    pub fn ensure_runtime_starts(&self, limits: Limits) -> Result<()> {
        let Some(args) = self.language().and_then(Language::empty_run) else { return Ok(()) };
        // Node does not crash when it lacks memory, but hangs.
        let folder = Scratch::new()?;
        let sandbox = Sandbox::new(folder.path(), OUTPUT_LIMIT);
        let spec = self.spec(args, Limits { time: SLOWEST_START, ..limits }, Some(sandbox));
        let (finished, _) = spec.run(&"".into(), Keep::Ends, &|| false)?;
        let said = [finished.stderr.head.trim(), finished.stdout.head.trim()].join("\n");
        ensure!(
            finished.succeeded(),
            "`{}` cannot start, even with no program to run. If it lacks memory, raise --memory-limit.\n{}",
            finished.tool,
            said.trim()
        );
        Ok(())
    }

    /// Gives `run` the spec of an ordinary run, which no other run can disturb.
    fn in_a_new_folder<T>(
        &self,
        limits: Limits,
        run: impl FnOnce(RunSpec) -> Result<T>,
    ) -> Result<T> {
        let folder = self.new_folder()?;
        let sandbox = folder.as_ref().map(|folder| Sandbox::new(folder.path(), OUTPUT_LIMIT));
        run(self.spec(&self.argv[1..], limits, sandbox))
    }

    /// A script is copied in, so that it may write beside itself. `None` for a command.
    fn new_folder(&self) -> Result<Option<Scratch>> {
        let Some(built_in) = self.folder() else { return Ok(None) };
        let folder = Scratch::new()?;
        let is_a_script = matches!(self.language(), Some(Language::Python | Language::JavaScript));
        if let Some(script) = self.argv.last().filter(|_| is_a_script) {
            fs::copy(built_in.join(script), folder.path().join(script))?;
        }
        Ok(Some(folder))
    }

    /// Java reserves far more than it uses, so it is told the memory limit and keeps it itself.
    fn spec<'a>(
        &self,
        args: &[impl AsRef<OsStr>],
        limits: Limits,
        sandbox: Option<Sandbox<'a>>,
    ) -> RunSpec<'a> {
        let heap = limits.memory_bytes.filter(|_| self.language() == Some(Language::Java));
        let mut argv = vec![self.argv[0].clone()];
        argv.extend(heap.map(|bytes| format!("-Xmx{bytes}").into()));
        argv.extend(args.iter().map(Into::into));
        // Python would otherwise add `__pycache__` to the learner's folder.
        let env = [self.env.clone(), vec![("PYTHONDONTWRITEBYTECODE", "1".into())]].concat();
        let memory_bytes = limits.memory_bytes.filter(|_| heap.is_none());
        let has_shared_memory = self.uses_shared_memory;
        let sandbox = sandbox.map(|sandbox| Sandbox { has_shared_memory, ..sandbox });
        RunSpec { argv, env, limits: Limits { memory_bytes, ..limits }, sandbox }
    }

    /// The line at which a confined run crashed because something was not permitted.
    pub fn refused_line(&self, finished: &Finished) -> Option<Line> {
        let source = self.source().filter(|_| is_enforced() && !finished.succeeded())?;
        let said = self.as_learner_sees(&finished.stderr.tail);
        let refusal = regex(r"Permission(Error|Denied| denied)|EACCES|AccessDeniedException");
        refusal.is_match(&said).then(|| source.line_in(&said)).flatten()
    }

    /// A compiler's or a crash's message, speaking of the learner's file and not of our copy.
    pub fn as_learner_sees(&self, message: &str) -> String {
        let Some((source, copy_name, _)) = &self.built_from else { return message.to_string() };
        scratch::without_folders(message).replace(copy_name, &source.name)
    }
}
