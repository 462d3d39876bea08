//! A generator or a right program. Whatever goes wrong with one is no verdict on the learner's.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result};

use super::{IsCancelled, Note};
use crate::check::program::{
    self, Built, Ending, Limits, OUTPUT_LIMIT, Program, Source, SpooledText,
};

pub struct Helper {
    /// Its path, as it was given.
    pub name: String,
    /// Such as `the generator`.
    role: &'static str,
    pub program: Program,
    pub limits: Limits,
}

/// Why nothing can be judged, with the texts that show it.
#[derive(Debug)]
pub struct HelperFailed {
    pub what: String,
    pub quotes: Vec<(&'static str, String)>,
    pub stderr: String,
    /// One of its lines that may be the cause.
    pub note: Option<Note>,
}

impl HelperFailed {
    pub fn new(what: String) -> HelperFailed {
        HelperFailed { what, quotes: Vec::new(), stderr: String::new(), note: None }
    }

    pub fn quoting(mut self, title: &'static str, text: String) -> HelperFailed {
        self.quotes.extend((!text.trim().is_empty()).then_some((title, text)));
        self
    }

    pub fn on(self, input: &SpooledText) -> Result<HelperFailed> {
        Ok(self.quoting("The input:", input.load()?))
    }
}

impl fmt::Display for HelperFailed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.what)
    }
}

impl std::error::Error for HelperFailed {}

impl Helper {
    pub fn build(role: &'static str, path: &Path, limits: Limits) -> Result<Helper> {
        let name = path.display().to_string();
        let failure = match program::build(Source::read(path)?)? {
            Built::Ready(program) => {
                // Were its order to change in step with the learner's, both could be wrong unseen.
                let program = program.with_hash_seed(0).unwrap_or(program);
                return Ok(Helper { name, role, program, limits });
            }
            Built::CompileError(message) => {
                HelperFailed::new(format!("{role} {name} does not compile"))
                    .quoting("The compiler said:", message)
            }
            Built::TooLarge => HelperFailed::new(format!("{role} {name} is too large to compile")),
            Built::CompilerTooSlow => {
                HelperFailed::new(format!("{role} {name} took too long to compile"))
            }
        };
        Err(failure.into())
    }

    /// `when` ends a sentence about this run.
    pub fn output(
        &self,
        args: &[String],
        input: &SpooledText,
        when: &str,
        is_cancelled: IsCancelled,
    ) -> Result<SpooledText> {
        let run =
            |program: &Program| program.run_keeping_stdout(args, input, self.limits, is_cancelled);
        let mut finished = run(&self.program)?;
        // A host keeps no error message, and may itself be the cause.
        if matches!(finished.ending, Ending::Exited(status) if !status.success())
            && let Some(alone) = self.program.without_its_host()
        {
            finished = run(&alone)?;
        }
        let what = match finished.ending {
            Ending::Exited(status) if status.success() => {
                return finished.whole_stdout.context("its output was not kept");
            }
            Ending::Exited(status) => format!("crashed {when}, and ended with {status}"),
            Ending::TooMuchOutput => format!("printed over {} MiB {when}", OUTPUT_LIMIT >> 20),
            Ending::OverQuota => format!("wrote over {} MiB {when}", OUTPUT_LIMIT >> 20),
            Ending::TimedOut | Ending::Cancelled => format!(
                "was stopped after {} s {when}. Use smaller inputs, or allow more with --time-limit SECONDS",
                self.limits.time.as_secs_f64()
            ),
        };
        let stderr = self.program.as_learner_sees(finished.stderr.tail.trim());
        let note = self.program.refused_line(&finished).map(Note::Refused);
        Err(HelperFailed { stderr, note, ..self.failure(&what).on(input)? }.into())
    }

    pub fn failure(&self, what: &str) -> HelperFailed {
        HelperFailed::new(format!("{} {} {what}", self.role, self.name))
    }
}
