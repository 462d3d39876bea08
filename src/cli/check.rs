//! `yut check`

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::{Status, args, output, progress, suite, walk};
use crate::check::judge::HelperFailed;
use crate::check::program::{self, Built, Interrupted, Language, Program, Source};
use crate::check::suite::save as save_as_a_test;
use crate::check::{Depth, Findings, Options};
use crate::report::{check as words, explorer, group};

pub fn run(args: &args::Check) -> Result<Status> {
    let _supervision = program::supervise(super::exit_interrupted)?;
    args.html.as_deref().map(output::check_page_path).transpose()?;
    if let Some(folder) = args.save.as_deref().filter(|folder| folder.exists()) {
        ensure!(folder.is_dir(), "--save takes a folder, and {} is not one", folder.display());
    }
    let limits = args.limits.limits();
    let options = Options {
        suite: &suite::suite(&args.sources, &args.files, limits, None)?,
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
    let args::Sources { inputs, against, checker, .. } = &args.sources;
    let helpers = Vec::from_iter([inputs, against, checker].into_iter().flatten().map(real));
    // The helpers often lie in the folder too.
    let is_to_be_judged =
        |path: &PathBuf| args.files.contains(path) || !helpers.contains(&real(path));
    let paths = args.files.iter().flat_map(|path| walk::sources_in(path));
    let paths: Vec<PathBuf> = paths.filter(is_to_be_judged).collect();
    ensure!(!paths.is_empty(), "there are no {} files in that folder", Language::EXTENSIONS);
    if !args.json {
        output::even_if_closed(output::report(&group::header(&options.suite.problem)))?;
    }
    let mut all = Vec::new();
    for path in paths {
        let built = Source::read(&path).and_then(program::build);
        let mut findings =
            match built.and_then(|built| progress::check(&built, options, &|_| Ok(()))) {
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
        .map(|one| one.as_ref().map_or(Status::NotJudged, |one| Status::of(one.ruling.verdict)));
    Ok(each.max().unwrap_or(Status::Success))
}

fn one(built: &Built, args: &args::Check, options: Options) -> Result<Status> {
    let language = built.source().map(|source| source.language);
    let findings = progress::check(built, options, &|findings| match args.json {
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
    Ok(Status::of(findings.ruling.verdict))
}

fn save(args: &args::Check, findings: &Findings) -> Result<()> {
    let Some(folder) = &args.save else { return Ok(()) };
    let mismatch = findings.ruling.mismatch.as_ref();
    let Some(mismatch) = mismatch.filter(|_| !findings.cause.seems_another_problem) else {
        output::note("No test was saved, because no input of its problem was found to fail.");
        return Ok(());
    };
    let saved = save_as_a_test(folder, mismatch);
    let path = saved.with_context(|| format!("cannot save the test in {}", folder.display()))?;
    output::note(&format!(
        "The failing input is in {}, and its answer is beside it.",
        path.display()
    ));
    Ok(())
}
