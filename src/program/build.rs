//! Compiles a copy of the learner's file in a scratch folder.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use anyhow::{Context, Result, bail};

use super::{Ending, Finished, Language, Limits, Program, Source, WorkingCopy, headers, run};

const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory_bytes: None };

/// Checks the syntax, and says where the real interpreter is: a version manager's stand-in
/// can take longer to start than the whole program.
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0\n\
    compile(open('solution.py', 'rb').read(), 'solution.py', 'exec'); print(sys.executable)";

pub enum Built {
    Ready(Program),
    /// What the compiler said.
    CompileError(String),
    CompilerTooSlow,
}

impl Built {
    pub fn source(&self) -> Option<&Source> {
        if let Built::Ready(program) = self { program.source() } else { None }
    }
}

pub fn build(source: Source) -> Result<Built> {
    build_beside(source, &[])
}

/// `beside` holds the name and text of more files. Those in C are compiled in.
pub fn build_beside(source: Source, beside: &[(&str, &str)]) -> Result<Built> {
    let scratch = tempfile::Builder::new()
        .prefix("yut-")
        .tempdir()
        .context("cannot make a scratch folder")?;
    let folder = std::path::absolute(scratch.path())?;
    let mut program = Program::from_command(Vec::new());
    program.env.push(("PYTHONUTF8", "1".into()));
    let copy = WorkingCopy::of(&source);
    fs::write(folder.join(&copy.file_name), &copy.text)?;
    beside.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
    let in_c = beside.iter().map(|(name, _)| *name).filter(|name| name.ends_with(".c"));
    let files = in_c.chain([copy.file_name.as_str()]).collect::<Vec<_>>().join(" ");
    if matches!(source.language, Language::C | Language::Cpp) {
        program.stood_in_for = headers::write_stand_ins(&source, &folder)?;
    }

    let mut first_failure = None;
    let mut compiled = None;
    for args in ways_to_compile(&source, &files) {
        let finished = compile(source.language, &args, &folder)?;
        if finished.succeeded() {
            compiled = Some(finished);
            break;
        }
        first_failure.get_or_insert(finished);
    }
    if let Some(finished) = &compiled {
        program.argv = run_command(source.language, &copy, &folder, finished);
        if source.language == Language::Python {
            // Only the one file is copied, and it may import others that lie beside it.
            program.env.push(("PYTHONPATH", source.folder.clone().into()));
        }
    }
    program.built_from = Some((source, copy.file_name, scratch));
    Ok(match first_failure.filter(|_| compiled.is_none()) {
        None => Built::Ready(program),
        Some(Finished { ending: Ending::TimedOut, .. }) => Built::CompilerTooSlow,
        Some(failure) => Built::CompileError(program.as_learner_sees(&failure.stderr.head)),
    })
}

/// The compiler's arguments. A later list is tried only if the earlier ones fail.
fn ways_to_compile(source: &Source, copy: &str) -> Vec<Vec<OsString>> {
    let words = |text: &str| text.split(' ').map(OsString::from).collect::<Vec<_>>();
    let native = |standard: &str, headers: &str| {
        let mut args = words(&format!(
            "-O2 -w -std={standard} -DONLINE_JUDGE -Dscanf_s=scanf -o solution.exe {copy} -lm -idirafter spare -iquote {headers} -I"
        ));
        args.push(source.folder.clone().into());
        args
    };
    let every_header_set = |standard| {
        let folders = headers::folders_to_try(source).iter();
        folders.map(|folder| native(standard, folder)).collect::<Vec<_>>()
    };
    match source.language {
        Language::Python => {
            vec![vec!["-X".into(), "utf8".into(), "-c".into(), PYTHON_CHECK.into()]]
        }
        Language::C => every_header_set("gnu11"),
        Language::Cpp => [every_header_set("gnu++17"), vec![native("gnu++20", "large")]].concat(),
        Language::Java => {
            vec![words(&format!(
                "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Dfile.encoding=UTF-8 -encoding UTF-8 -nowarn -cp . {copy}"
            ))]
        }
        Language::Rust => ["2021", "2024"]
            .map(|edition| {
                words(&format!("-O -A warnings --edition {edition} -o solution.exe {copy}"))
            })
            .into(),
        Language::JavaScript => vec![words(&format!("--check {copy}"))],
    }
}

/// Runs the first of the language's tools that works.
fn compile(language: Language, args: &[OsString], folder: &Path) -> Result<Finished> {
    for tool in language.tools() {
        let start = |args: &[OsString]| {
            let mut command = Command::new(tool);
            command.args(args).current_dir(folder).env("TMPDIR", folder);
            run(command, "", BUILD_LIMITS, &|| false)
        };
        let finished = match start(args) {
            Err(error) if is_not_found(&error) => continue,
            result => result?,
        };
        // A stub that only offers to install the real tool is not the learner's compile error.
        if finished.succeeded() || start(&[language.version_flag().into()])?.succeeded() {
            return Ok(finished);
        }
    }
    bail!(
        "cannot run `{}`: install {}, and make sure that it is on PATH",
        language.tools()[0],
        language.what_to_install()
    )
}

fn is_not_found(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::NotFound)
}

fn run_command(
    language: Language,
    copy: &WorkingCopy,
    folder: &Path,
    compiled: &Finished,
) -> Vec<OsString> {
    match language {
        Language::Python => vec![
            compiled.stdout.tail.lines().last().unwrap_or(&compiled.tool).into(),
            copy.file_name.clone().into(),
        ],
        Language::JavaScript => vec![compiled.tool.clone().into(), copy.file_name.clone().into()],
        Language::Java => {
            let options = "java -Xmx512m -Xss64m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -cp .";
            options.split(' ').chain(copy.main_class.as_deref()).map(OsString::from).collect()
        }
        Language::C | Language::Cpp | Language::Rust => vec![folder.join("solution.exe").into()],
    }
}
