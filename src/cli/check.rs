//! `yut check`

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::suite::{Suites, Target};
use super::{Status, args, output, progress, walk};
use crate::check::judge::HelperFailed;
use crate::check::problems::classic_in_a_program;
use crate::check::program::{self, Built, Interrupted, Language, Program};
use crate::check::suite::{self, Suite};
use crate::check::{Depth, Findings, Options, inspect};
use crate::report::{check as words, explorer, group};

pub fn run(args: &args::Check) -> Result<Status> {
    let _supervision = program::supervise(super::exit_interrupted)?;
    args.html.as_deref().map(output::check_page_path).transpose()?;
    if let Some(folder) = args.save.as_deref().filter(|folder| folder.exists()) {
        ensure!(folder.is_dir(), "--save takes a folder, and {} is not one", folder.display());
    }
    let limits = args.limits.limits();
    let suites = &mut Suites::new(&args.sources, &args.files, limits);
    match args.files.as_slice() {
        [] => {
            let suite = suites.of(&Target::of_a_command(&args.sources), None)?;
            one(&Built::Ready(Program::from_command(args.command.clone())?), args, suite)
        }
        [path] if !path.is_dir() => {
            let (source, target) = Target::read(path, &args.sources)?;
            let suite = suites.of(&target, None)?;
            if let Some(name) = classic_in_a_program(&source).filter(|_| suite.is_assumed) {
                output::note(&words::judged_as_a_whole(&source.name, &name).to_string());
            }
            one(&program::build(source)?, args, suite)
        }
        _ => several(args, suites),
    }
}

fn options<'a>(args: &args::Check, suite: &'a Suite) -> Options<'a> {
    let depth = if args.quick { Depth::Step } else { Depth::Name };
    Options { suite, limits: args.limits.limits(), depth }
}

fn several(args: &args::Check, suites: &mut Suites) -> Result<Status> {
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
    let files = Vec::from_iter(paths.iter().map(|path| Target::read(path, &args.sources)));
    // Flags that no whole program can be judged with are an error before any row.
    let whole = files.iter().flatten().find(|(_, target)| !target.is_a_function());
    let suite =
        whole.filter(|_| args.sources.problem.is_none_or(|problem| problem.signature.is_none()));
    let suite = suite.map(|(_, target)| suites.of(target, None)).transpose()?;
    if !args.json {
        let has_causes = suite.is_some_and(|suite| suite.problem.diagnosis.is_some());
        output::even_if_closed(output::report(&group::header(has_causes)))?;
    }
    let mut all = Vec::new();
    for (path, file) in paths.into_iter().zip(files) {
        let judged = file.and_then(|(source, target)| {
            let suite = suites.of(&target, None)?;
            let (built, options) = (program::build(source)?, options(args, suite));
            let mut findings = progress::check(&built, options, &|_| Ok(()))?;
            // A row of the table has no room for the work.
            if args.json {
                findings.inspection = inspect(&built, options, &findings.ruling, false)?;
            }
            Ok(findings)
        });
        let mut findings = match judged {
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
        findings
            .iter_mut()
            .for_each(|findings| (findings.ruling.mismatch, findings.inspection) = (None, None));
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

fn one(built: &Built, args: &args::Check, suite: &Suite) -> Result<Status> {
    let language = built.source().map(|source| source.language);
    let mut findings = progress::check(built, options(args, suite), &|findings| match args.json {
        true => Ok(()),
        false => output::even_if_closed(output::report(&words::verdict_and_step(findings))),
    })?;
    let wants_a_tree = !args.json || args.html.is_some();
    findings.inspection = inspect(built, options(args, suite), &findings.ruling, wants_a_tree)?;
    output::even_if_closed(match args.json {
        true => output::json(&words::as_json(&findings)),
        false => output::report(&words::cause(&findings, language, args.all)),
    })?;
    save(args, &findings)?;
    match (&args.html, &findings.inspection) {
        (Some(path), Some(inspection)) => {
            let shown = inspection.tree.iter().flatten().zip(&findings.ruling.mismatch).next();
            let story =
                shown.and_then(|(shown, failure)| explorer::of_a_search(shown, &failure.input));
            output::write_story(path, story, "tree of calls")?;
        }
        (Some(path), None) => {
            let found = findings.cause.step().zip(findings.cause.counterexample);
            let story =
                found.map(|(step, failure)| explorer::of_a_learner(step, &failure, built.source()));
            output::write_story(path, story, "wrong step")?;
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
    let saved = suite::save(folder, mismatch);
    let path = saved.with_context(|| format!("cannot save the test in {}", folder.display()))?;
    output::note(&format!(
        "The failing input is in {}, and its answer is beside it.",
        path.display()
    ));
    Ok(())
}
