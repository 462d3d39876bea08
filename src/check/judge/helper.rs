//! A generator, a right program or a checker. Whatever goes wrong with one is no verdict on the learner's.

use std::fmt;
use std::ops::RangeInclusive;
use std::path::Path;
use std::process::ExitStatus;

use anyhow::{Context, Result};

use super::{IsCancelled, Note};
use crate::check::program::{
    self, Built, Ending, Finished, Language, Limits, OUTPUT_LIMIT, Program, Source, SpooledText,
};

#[derive(Clone)]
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
    /// What may be the cause.
    pub notes: Vec<Note>,
}

impl HelperFailed {
    pub fn new(what: String) -> HelperFailed {
        HelperFailed { what, quotes: Vec::new(), stderr: String::new(), notes: Vec::new() }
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
    /// `source` is that of `path`.
    pub fn build(
        role: &'static str,
        path: &Path,
        source: Source,
        limits: Limits,
    ) -> Result<Helper> {
        let name = path.display().to_string();
        let failure = match program::build(source)? {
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

    /// For a checker, which is often handed out already built.
    pub fn build_or_find(role: &'static str, path: &Path, limits: Limits) -> Result<Helper> {
        if Language::of(path).is_some() {
            return Helper::build(role, path, Source::read(path)?, limits);
        }
        let program = Program::from_command(vec![Path::new(".").join(path).into()])?;
        Ok(Helper { name: path.display().to_string(), role, program, limits })
    }

    /// `when` ends a sentence about this run.
    pub fn output(
        &self,
        args: &[String],
        input: &SpooledText,
        when: &str,
        is_cancelled: IsCancelled,
    ) -> Result<SpooledText> {
        let finished = self.run(args, input, when, 0..=0, is_cancelled)?;
        finished.whole_stdout.context("its output was not kept")
    }

    /// An error unless it exits with one of `codes`.
    pub fn run(
        &self,
        args: &[String],
        input: &SpooledText,
        when: &str,
        codes: RangeInclusive<i32>,
        is_cancelled: IsCancelled,
    ) -> Result<Finished> {
        let is_allowed =
            |status: ExitStatus| status.code().is_some_and(|code| codes.contains(&code));
        let run =
            |program: &Program| program.run_keeping_stdout(args, input, self.limits, is_cancelled);
        let mut finished = run(&self.program)?;
        // A host keeps no error message, and may itself be the cause.
        if matches!(finished.ending, Ending::Exited(status) if !is_allowed(status))
            && let Some(alone) = self.program.without_its_host()
        {
            finished = run(&alone)?;
        }
        let what = match finished.ending {
            Ending::Exited(status) if is_allowed(status) => return Ok(finished),
            Ending::Exited(status) => format!("crashed {when}, and ended with {status}"),
            Ending::TooMuchOutput => format!("printed over {} MiB {when}", OUTPUT_LIMIT >> 20),
            Ending::OverQuota => format!("wrote over {} MiB {when}", OUTPUT_LIMIT >> 20),
            Ending::TimedOut | Ending::Cancelled => format!(
                "was stopped after {} s {when}. Use smaller inputs, or allow more with --time-limit SECONDS",
                self.limits.time.as_secs_f64()
            ),
        };
        let stderr = self.program.last_words(&finished);
        let caught =
            self.program.caught(&finished).map(|found| Note::on_undefined(found, self.limits));
        let notes = self
            .program
            .refused_line(&finished)
            .map(Note::Refused)
            .into_iter()
            .chain(caught)
            .collect();
        Err(HelperFailed { stderr, notes, ..self.failure(&what).on(input)? }.into())
    }

    pub fn failure(&self, what: &str) -> HelperFailed {
        HelperFailed::new(format!("{} {} {what}", self.role, self.name))
    }
}
