//! `yut fix`

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::suite::{Suites, Target};
use super::{Status, args, output, progress};
use crate::check::fix::{LARGEST_FILE, Settings, can_edit, diff, first_hazard};
use crate::check::judge::Verdict;
use crate::check::program::{self, Built, Hosts, Language, Source};
use crate::check::repair::{MOST_GENERATED, find_a_fix};
use crate::check::{Depth, Options};
use crate::report::{check as check_words, explorer, fix as words};

const BUDGET: Duration = Duration::from_secs(60);

pub fn run(args: &args::Fix) -> Result<Status> {
    let _supervision = program::supervise(super::exit_interrupted)?;
    let (source, target, saved) = read(args)?;
    if let Some(line) = first_hazard(&source) {
        output::note(&words::declined(&line, program::is_enforced()).to_string());
        return Ok(Status::NotJudged);
    }
    let limits = args.limits.limits();
    let hosts = &mut Hosts::default();
    let mut suites = Suites::new(&args.sources, std::slice::from_ref(&args.file), limits);
    let suite = suites.of(&target, Some(hosts))?;
    let program = match program::build(source.clone())? {
        Built::Ready(program) => program,
        not_built => {
            let options = Options { suite, limits, depth: Depth::Verdict };
            let findings = progress::check(&not_built, options, &|_| Ok(()))?;
            output::even_if_closed(match args.json {
                true => output::json(&words::not_built_as_json()),
                false => output::report(&words::not_built(check_words::verdict(&findings))),
            })?;
            return Ok(Status::Failure);
        }
    };
    let budget = args.budget.unwrap_or(BUDGET);
    let outcome = progress::search(|tell| {
        find_a_fix(program, hosts, suite, Settings { limits, budget, tell })
    })?;
    let given = words::Given {
        answers: suite.problem.oracle.is_some(),
        generator: suite.generator.is_some(),
        budget: args.budget.is_some(),
    };
    output::even_if_closed(match args.json {
        true => output::json(&words::as_json(&source, &outcome)),
        false => output::report(&words::report(&source, &outcome, given)),
    })?;
    if let Some(path) = &args.html {
        output::write_story(path, explorer::of_a_fix(&outcome), "first difference")?;
    }
    let outcome = outcome.search;
    match (&args.output, &outcome.fix) {
        (Some(path), Some(fix)) => {
            let written = diff::as_saved(&saved, &source.text, fix.text())
                .and_then(|bytes| Ok(File::create_new(path)?.write_all(&bytes)?));
            written.with_context(|| format!("cannot write {}", path.display()))?;
            output::note(&format!("The edited copy is in {}.", path.display()));
        }
        (Some(_), None) => output::note("There is no edit to show, so no copy was written."),
        (None, _) => {}
    }
    let is_well = outcome.fix.is_some() || outcome.verdict == Verdict::Accepted;
    Ok(if is_well { Status::Success } else { Status::Failure })
}

/// The program's text and its bytes. Whatever can be refused is refused here, before the long wait.
fn read(args: &args::Fix) -> Result<(Source, Target, Vec<u8>)> {
    let shown = args.file.display();
    ensure!(
        args.file.is_dir() || Language::of(&args.file).is_some_and(can_edit),
        "yut fix edits Python, C, C++ and Java files, and {shown} is none of these. To judge it: yut check"
    );
    let (source, target) = Target::read(&args.file, &args.sources)?;
    ensure!(
        source.text.len() <= LARGEST_FILE,
        "{shown} is over {} KiB, which is too large to search",
        LARGEST_FILE >> 10
    );
    ensure!(
        args.sources.count.is_none_or(|count| count <= MOST_GENERATED),
        "yut fix takes a --count of at most {MOST_GENERATED}"
    );
    if let Some(path) = &args.html {
        output::check_page_path(path)?;
        ensure!(args.output.as_ref() != Some(path), "give --html and --output two different files");
    }
    if let Some(path) = &args.output {
        // A link that leads nowhere is taken too.
        ensure!(
            path.symlink_metadata().is_err(),
            "{} exists, and yut fix never replaces a file: give --output a new name",
            path.display()
        );
        ensure!(
            folder_of(path).is_dir(),
            "cannot write {}: there is no such folder",
            path.display()
        );
    }
    Ok((source, target, fs::read(&args.file)?))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}
