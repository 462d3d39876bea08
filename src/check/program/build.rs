//! Compiles a copy of the learner's file in a scratch folder.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};

use super::languages::Recipe;
use super::process::Keep;
use super::{
    Ending, Finished, HashSeed, Language, Limits, Program, RunSpec, Sandbox, Scratch, Source, Stack,
};

const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory_bytes: None };
/// A large table with a first value lies whole in the object file, and again in the program.
pub const BUILD_QUOTA: u64 = 512 << 20;
/// With its cache on, a compiler would write outside its folder.
const BUILD_ENV: [(&str, &str); 3] =
    [("CCACHE_DISABLE", "1"), ("PYTHONPYCACHEPREFIX", ""), ("PYTHONUTF8", "1")];

pub enum Built {
    Ready(Program),
    /// What the compiler said.
    CompileError(String),
    CompilerTooSlow,
    TooLarge,
}

impl Built {
    pub fn source(&self) -> Option<&Source> {
        if let Built::Ready(program) = self { program.source() } else { None }
    }
}

pub fn build(source: Source) -> Result<Built> {
    build_beside(source, &[])
}

pub fn build_beside(source: Source, beside: &[(&str, String)]) -> Result<Built> {
    build_by(Recipe::for_source(&source).with_files(beside), source)
}

pub(super) fn build_by(recipe: Recipe, source: Source) -> Result<Built> {
    let scratch = lay_out(&recipe)?;
    let mut program = Program {
        env: (recipe.env)(&source, &scratch),
        hash_seed: HashSeed::of(&source),
        uses_shared_memory: source.language == Language::Python
            && source.mentions(r"\b(multiprocessing|ProcessPoolExecutor)\b"),
        built_from: Some((source.into(), recipe.file_name.clone(), scratch.clone())),
        stood_in_for: recipe.stood_in_for.clone(),
        ..Program::default()
    };
    let mut messages = Vec::new();
    for (args_index, args) in recipe.compiler_args.iter().enumerate() {
        let (finished, _) = compile(&recipe, args, scratch.path(), &|| false)?;
        let message = program.as_learner_sees(&finished.stderr.head);
        match finished.ending {
            Ending::TimedOut => return Ok(Built::CompilerTooSlow),
            Ending::OverQuota => return Ok(Built::TooLarge),
            _ if !finished.succeeded()
                && args_index > 0
                && refuses_the_standard(&message, args) => {}
            _ if !finished.succeeded() => messages.push(message),
            _ => {
                (program.argv, program.warnings) = ((recipe.command)(&scratch, &finished), message);
                program.is_sanitized =
                    args.iter().any(|arg| arg.display().to_string().starts_with("-fsanitize"));
                return Ok(Built::Ready(Program { args_index, ..program }));
            }
        }
    }
    // Some errors may come from a way that does not suit this file, and not from the file.
    let fewest_errors = messages.into_iter().min_by_key(|message| message.matches("error").count());
    Ok(Built::CompileError(fewest_errors.unwrap_or_default()))
}

/// Whether the compiler is too old for this way, and so has not read the file.
fn refuses_the_standard(message: &str, args: &[OsString]) -> bool {
    let mut standards =
        args.iter().filter_map(|arg| arg.to_str()).filter(|arg| arg.starts_with("-std="));
    standards.any(|flag| message.lines().next().is_some_and(|first| first.contains(flag)))
}

/// Writes its files into a new folder.
pub(super) fn lay_out(recipe: &Recipe) -> Result<Arc<Scratch>> {
    let scratch = Scratch::new()?;
    let copy = (recipe.file_name.clone(), recipe.text.clone());
    for (name, text) in recipe.beside.iter().chain([&copy]) {
        let path = scratch.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(scratch.path()))?;
        fs::write(path, text)?;
    }
    Ok(Arc::new(scratch))
}

/// Runs the first of the language's tools that works. Also returns all that it said.
pub(super) fn compile(
    recipe: &Recipe,
    args: &[OsString],
    folder: &Path,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<(Finished, Option<File>)> {
    let mut refusals = String::new();
    for tool in recipe.tools.iter().filter(|tool| which::which(tool).is_ok()) {
        let start = |args: &[OsString]| {
            let spec = RunSpec {
                argv: [&[tool.into()], args].concat(),
                env: BUILD_ENV.map(|(name, value)| (name, value.into())).into(),
                limits: BUILD_LIMITS,
                stack: Stack::Inherited,
                sandbox: Some(Sandbox::new(folder, BUILD_QUOTA)),
            };
            spec.run(&"".into(), Keep::Ends, is_cancelled)
        };
        let (finished, said) = start(args)?;
        if finished.succeeded() || matches!(finished.ending, Ending::OverQuota) {
            return Ok((finished, said));
        }
        // A tool that is too old, or a stub that only offers to install the real one, is not the
        // learner's compile error.
        let (version, _) = start(&recipe.version_args)?;
        if version.succeeded() || is_cancelled() {
            return Ok((finished, said));
        }
        let first_line = version.stderr.head.lines().find(|line| !line.trim().is_empty());
        refusals.extend(first_line.map(|line| format!("\n`{tool}` said: {line}")));
    }
    bail!(
        "cannot run `{}`: install {}, and make sure that it is on PATH{refusals}",
        recipe.tools[0],
        recipe.what_to_install
    )
}
