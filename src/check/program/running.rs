//! The ways to run a program that has been built.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::sync::{MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Result, ensure};

use super::process::Keep;
use super::run_spec::Harness;
use super::{
    Finished, Language, Limits, OUTPUT_LIMIT, Program, RunSpec, Sandbox, Scratch, SpooledText,
    Stack,
};

/// An interpreter that takes longer than this to do nothing will never start.
pub const SLOWEST_START: Duration = Duration::from_secs(10);

impl Program {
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
        if self.function().is_some() {
            return self.call(input, limits, is_cancelled);
        }
        if let Some(host) = &self.host
            && let Some(finished) =
                host.run((self, more_args), input, limits, keep, is_cancelled)?
        {
            return Ok(finished);
        }
        let (folder, harness) = self.spares().pop().unzip();
        let folder = self.folder_for_a_run(folder)?;
        let mut spec = self.spec(self.args(), limits, self.hash_seed_for(input), folder.as_ref());
        spec.argv.extend(more_args.iter().map(Into::into));
        let mut harness = harness.map_or_else(|| Harness::new(spec.sandbox), Ok)?;
        let (finished, _) = spec.run_in(&mut harness, input, keep, is_cancelled)?;
        let cleared = folder.filter(|folder| folder.clear().is_ok() && harness.clear().is_ok());
        self.spares().extend(cleared.map(|folder| (folder, harness)));
        Ok(finished)
    }

    /// Also returns the whole of standard error, unless that was over the limit.
    pub fn run_keeping_stderr(
        &self,
        input: &SpooledText,
        limits: Limits,
    ) -> Result<(Finished, Option<File>)> {
        let folder = self.folder_for_a_run(None)?;
        let spec = self.spec(self.args(), limits, self.hash_seed_for(input), folder.as_ref());
        spec.run(input, Keep::Ends, &|| false)
    }

    /// For a program that we have given files to read and write there. Such runs must take turns.
    pub fn run_where_it_was_built(
        &self,
        input: &SpooledText,
        limits: Limits,
        quota: u64,
    ) -> Result<Finished> {
        let folder = self.built_from.as_ref().map(|(.., scratch)| &**scratch);
        let mut spec = self.spec(self.args(), limits, self.hash_seed_for(input), folder);
        spec.sandbox = spec.sandbox.map(|sandbox| Sandbox { quota, ..sandbox });
        Ok(spec.run(input, Keep::Ends, &|| false)?.0)
    }

    /// Writes these texts, and gives the path of each for a run. They go with the folder.
    pub fn files_to_read(&self, files: &[(&str, &SpooledText)]) -> Result<(Scratch, Vec<String>)> {
        let (scratch, mut paths) = (Scratch::new()?, Vec::new());
        // A command does not run in a scratch folder.
        let folder = match self.folder() {
            Some(_) => scratch.relative_path(),
            None => scratch.path().display().to_string(),
        };
        for (name, text) in files {
            text.write_to(&mut File::create(scratch.path().join(name))?)?;
            paths.push(format!("{folder}/{name}"));
        }
        Ok((scratch, paths))
    }

    /// An error if its interpreter fails under these limits even with no program to run.
    pub fn ensure_runtime_starts(&self, limits: Limits) -> Result<()> {
        let Some(args) = self.language().and_then(Language::empty_run) else { return Ok(()) };
        // Node does not crash when it lacks memory, but hangs.
        let (limits, folder) = (Limits { time: SLOWEST_START, ..limits }, Scratch::new()?);
        let spec = self.spec(args, limits, 0, Some(&folder));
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

    pub(super) fn tool(&self) -> String {
        self.argv[0].to_string_lossy().into()
    }

    pub(super) fn args(&self) -> &[OsString] {
        &self.argv[1..]
    }

    /// For one run alone. A script is copied in, so that it may write beside itself. `None` for a
    /// command.
    pub(super) fn folder_for_a_run(&self, spare: Option<Scratch>) -> Result<Option<Scratch>> {
        let Some(built_in) = self.folder() else { return Ok(None) };
        let folder = spare.map_or_else(Scratch::new, Ok)?;
        let is_a_script = matches!(self.language(), Some(Language::Python | Language::JavaScript));
        if let Some(script) = self.argv.last().filter(|_| is_a_script) {
            fs::copy(built_in.join(script), folder.path().join(script))?;
        }
        Ok(Some(folder))
    }

    fn spares(&self) -> MutexGuard<'_, Vec<(Scratch, Harness)>> {
        self.spares.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn spec<'a>(
        &self,
        args: &[impl AsRef<OsStr>],
        limits: Limits,
        hash_seed: u64,
        folder: Option<&'a Scratch>,
    ) -> RunSpec<'a> {
        // Java reserves far more than it uses, so it is told the memory limit and keeps it itself.
        let heap = limits.memory_bytes.filter(|_| self.language() == Some(Language::Java));
        let memory_bytes = limits.memory_bytes.filter(|_| heap.is_none() && !self.is_sanitized);
        let mut argv = vec![self.argv[0].clone()];
        argv.extend(heap.map(|bytes| format!("-Xmx{bytes}").into()));
        argv.extend(args.iter().map(Into::into));
        let mut env = self.env.clone();
        if self.is_sanitized {
            // The sanitizer reserves terabytes that it never uses, so it keeps the cap itself.
            let cap = limits.memory_bytes.unwrap_or(0) >> 20;
            let symbols = format!("symbolize={}", u8::from(!self.is_terse));
            let options = format!(
                "detect_leaks=0:handle_abort=1:hard_rss_limit_mb={cap}:max_allocation_size_mb={cap}:{symbols}"
            );
            env.extend([
                ("ASAN_OPTIONS", options.into()),
                ("UBSAN_OPTIONS", format!("print_stacktrace=1:{symbols}").into()),
            ]);
        }
        env.extend(self.is_terse.then(|| ("YUT_TERSE", "1".into())));
        // Python would otherwise add `__pycache__` to the learner's folder.
        env.push(("PYTHONDONTWRITEBYTECODE", "1".into()));
        env.extend(folder.map(|_| ("PYTHONHASHSEED", hash_seed.to_string().into())));
        let sandbox = folder.map(|folder| Sandbox {
            has_shared_memory: self.uses_shared_memory,
            ..Sandbox::new(folder.path(), OUTPUT_LIMIT)
        });
        let stack = self.language().map_or(Stack::Inherited, Language::stack);
        RunSpec { argv, env, limits: Limits { memory_bytes, ..limits }, stack, sandbox }
    }
}
