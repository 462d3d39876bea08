//! `yut check`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::{Status, args, output, task};
use crate::check::judge::{Progress, Verdict};
use crate::check::problems::own::{self, HelperFailed};
use crate::check::program::{self, Built, Interrupted, Language, Program, Source};
use crate::check::{Depth, Findings, Options, examine};
use crate::report::{check as words, explorer, group};

pub fn run(args: &args::Check) -> Result<Status> {
    let _supervision = program::supervise(super::exit_interrupted)?;
    args.html.as_deref().map(output::check_page_path).transpose()?;
    if let Some(folder) = args.save.as_deref().filter(|folder| folder.exists()) {
        ensure!(folder.is_dir(), "--save takes a folder, and {} is not one", folder.display());
    }
    let limits = args.limits.limits();
    let options = Options {
        task: &task::task(&args.sources, limits)?,
        limits,
        depth: if args.quick { Depth::Step } else { Depth::Name },
    };
    match args.files.as_slice() {
        [] => one(&Built::Ready(Program::from_command(args.command.clone())?), args, options),
        [path] if !path.is_dir() => one(&program::build(Source::read(path)?)?, args, options),
        _ => several(args, options),
    }
}

fn several(args: &args::Check, options: Options) -> Result<Status> {
    ensure!(args.html.is_none(), "--html shows one program, so give one file");
    let real = |path: &PathBuf| path.canonicalize().ok();
    let helpers = Vec::from_iter(args.sources.inputs.iter().chain(&args.sources.against).map(real));
    // The generator and the right program often lie in the folder too.
    let is_to_be_judged =
        |path: &PathBuf| args.files.contains(path) || !helpers.contains(&real(path));
    let paths = args.files.iter().flat_map(|path| sources_in(path));
    let paths: Vec<PathBuf> = paths.filter(is_to_be_judged).collect();
    ensure!(!paths.is_empty(), "there are no {} files in that folder", Language::EXTENSIONS);
    if !args.json {
        output::even_if_closed(output::report(&group::header(options.task)))?;
    }
    let mut all = Vec::new();
    for path in paths {
        let built = Source::read(&path).and_then(program::build);
        let mut findings = match built.and_then(|built| with_progress(&built, options, &|_| Ok(())))
        {
            Err(error) if error.is::<Interrupted>() || error.is::<HelperFailed>() => {
                return Err(error);
            }
            findings => findings,
        };
        output::even_if_closed(match args.json {
            true => output::json(&group::as_json(&path, &findings)),
            false => output::report(&group::row(&path, &findings)),
        })?;
        let mut failures = findings.iter().filter(|findings| findings.ruling.mismatch.is_some());
        failures.try_for_each(|findings| save(args, findings))?;
        // The summary needs none of these texts, which may be large.
        findings.iter_mut().for_each(|findings| findings.ruling.mismatch = None);
        all.push(findings);
    }
    if !args.json {
        output::even_if_closed(output::report(&group::summary(&all)))?;
    }
    let each = all
        .iter()
        .map(|one| one.as_ref().map_or(Status::NotJudged, |one| status(one.ruling.verdict)));
    Ok(each.max().unwrap_or(Status::Success))
}

/// The file itself, or the programs at any depth of a folder, outside hidden and build folders.
fn sources_in(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.into()];
    }
    let entries = WalkDir::new(path).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| entry.depth() == 0 || is_wanted(entry.path()));
    let paths = entries.filter_map(|entry| match entry {
        Ok(entry) => {
            Some(entry.into_path()).filter(|path| !path.is_dir() && Language::of(path).is_some())
        }
        // It gets a row, which says why it cannot be read.
        Err(error) => error.path().map(Into::into),
    });
    paths.collect()
}

/// A learner's own folder can look like a tool's, so none is left out silently.
fn is_wanted(path: &Path) -> bool {
    if path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.')) {
        return false;
    }
    let is_left_out = path.is_dir() && is_a_tools_own(path);
    if is_left_out {
        output::note(&group::passed_over(path));
    }
    !is_left_out
}

/// Whether a build tool or an environment made this folder.
fn is_a_tools_own(path: &Path) -> bool {
    const NAMES: [&str; 6] =
        ["target", "node_modules", "venv", "env", "CMakeFiles", "site-packages"];
    const TELLTALES: [&str; 4] = ["pyvenv.cfg", "conda-meta", "CMakeCache.txt", "CACHEDIR.TAG"];
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with("cmake-build-")
        || NAMES.contains(&&*name)
        || TELLTALES.iter().any(|telltale| path.join(telltale).exists())
}

fn one(built: &Built, args: &args::Check, options: Options) -> Result<Status> {
    let language = built.source().map(|source| source.language);
    let findings = with_progress(built, options, &|findings| match args.json {
        true => Ok(()),
        false => output::even_if_closed(output::report(&words::verdict_and_step(findings))),
    })?;
    output::even_if_closed(match args.json {
        true => output::json(&words::as_json(&findings)),
        false => output::report(&words::cause(&findings, language)),
    })?;
    save(args, &findings)?;
    match (&args.html, findings.cause.step().zip(findings.cause.counterexample)) {
        (Some(path), Some((step, failure))) => {
            let story = explorer::of_a_learner(step, &failure, built.source());
            output::write_page(path, &explorer::page(&[story]))?;
        }
        (Some(_), None) => {
            output::note("No page was written, because there is no wrong step to show.")
        }
        (None, _) => {}
    }
    Ok(status(findings.ruling.verdict))
}

fn save(args: &args::Check, findings: &Findings) -> Result<()> {
    let Some(folder) = &args.save else { return Ok(()) };
    let mismatch = findings.ruling.mismatch.as_ref();
    let Some(mismatch) = mismatch.filter(|_| !findings.cause.seems_another_problem) else {
        output::note("No test was saved, because no input of its problem was found to fail.");
        return Ok(());
    };
    let saved = own::save(folder, mismatch);
    let path = saved.with_context(|| format!("cannot save the test in {}", folder.display()))?;
    output::note(&format!(
        "The failing input is in {}, and its answer is beside it.",
        path.display()
    ));
    Ok(())
}

pub fn status(verdict: Verdict) -> Status {
    if verdict == Verdict::Accepted { Status::Success } else { Status::Failure }
}

/// `settled` is called with the verdict, before the naming begins.
pub fn with_progress(
    built: &Built,
    options: Options,
    settled: &dyn Fn(&Findings) -> Result<()>,
) -> Result<Findings> {
    let bar = output::progress_bar(0).with_message("judging");
    let tell = |progress| match progress {
        Progress::Starting(games) => bar.set_length(bar.position() + games as u64),
        Progress::Ran => bar.inc(1),
        Progress::Slow(note) => bar.suspend(|| output::note(&words::at_once(&note).to_string())),
    };
    examine(built, options, &tell, &|findings| {
        bar.set_message("naming the mistake");
        bar.suspend(|| settled(findings))
    })
}
