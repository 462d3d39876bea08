//! The learner's program: built in a scratch folder, and run under limits.

mod build;
mod copies;
mod functions;
mod hash_seed;
mod hosts;
mod io_lines;
#[cfg(target_os = "linux")]
pub mod janitor;
mod languages;
mod launcher;
mod limits;
mod neighbours;
mod orphans;
mod patterns;
mod process;
mod run_spec;
mod running;
mod sandbox;
mod sanitize;
mod scratch;
mod signals;
mod source;
mod spool;

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, Mutex};

use anyhow::{Result, bail};

pub use build::{BUILD_QUOTA, Built, build, build_beside};
pub use functions::{Function, Parameter, Signature, Type};
pub use hash_seed::HASH_SEEDS;
use hash_seed::HashSeed;
pub use hosts::Hosts;
pub use languages::Language;
pub use limits::{Limits, TimeLimits};
pub use patterns::regex;
pub use process::{Ending, Excerpt, Finished, OUTPUT_LIMIT};
use run_spec::{Env, RunSpec, Stack};
use sandbox::Sandbox;
pub use sandbox::{is_enforced, stops_truncation};
pub use sanitize::{Undefined, sanitize};
use scratch::Scratch;
pub use signals::{Interrupted, Stopwatch, check_interrupt, supervise};
use source::real_path;
pub use source::{Line, Source};
pub use spool::{SpooledText, clipped, holding};

#[derive(Clone, Default)]
pub struct Program {
    argv: Vec<OsString>,
    env: Env,
    /// The source, and the name and folder of its copy. `None` for a command, which runs where
    /// `yut` was started.
    built_from: Option<(Arc<Source>, String, Arc<Scratch>)>,
    /// Which of its language's ways to compile worked.
    args_index: usize,
    host: Option<Arc<hosts::Host>>,
    /// The processes of a function, if they are kept.
    drivers: Option<Arc<hosts::Idle>>,
    is_sanitized: bool,
    is_terse: bool,
    /// Emptied after a run. To make and remove them costs more.
    spares: Arc<Mutex<Vec<(Scratch, run_spec::Harness)>>>,
    hash_seed: HashSeed,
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

    pub fn function(&self) -> Option<&Function> {
        self.source()?.function.as_deref()
    }

    /// The scratch folder that it was built in.
    pub fn folder(&self) -> Option<&Path> {
        self.built_from.as_ref().map(|(.., scratch)| scratch.path())
    }

    pub fn language(&self) -> Option<Language> {
        self.source().map(|source| source.language)
    }

    /// The same program, for when only verdicts matter. To word a crash takes longer than most runs.
    pub fn terse(self) -> Program {
        Program { is_terse: true, ..self }
    }

    pub fn is_sanitized(&self) -> bool {
        self.is_sanitized
    }

    /// The same program, with a process of its own for each run. `None` if it has that already.
    pub fn without_its_host(&self) -> Option<Program> {
        self.host.as_ref().map(|_| Program { host: None, ..self.clone() })
    }

    /// To open standard input again by its name does not move our place in it.
    pub fn may_have_ignored_stdin(&self, finished: &Finished) -> bool {
        let reopens = |source: &Source| source.mentions("/dev/stdin|/fd/0");
        finished.left_stdin_unread && !self.source().is_some_and(reopens)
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
        let message = languages::drivers::without_the_driver(&scratch::without_folders(message));
        message.replace(copy_name, &source.name)
    }
}
