//! `yut check`

use anyhow::Result;

use super::{Status, args, output};
use crate::examine::{Findings, Options, examine};
use crate::judge::{Progress, Verdict};
use crate::program::{self, Built, Program, Source};
use crate::report::check as words;

pub fn run(args: args::Check) -> Result<Status> {
    program::take_charge()?;
    let built = match &args.file {
        Some(path) => program::build(Source::read(path)?)?,
        None => Built::Ready(Program::from_command(args.command)),
    };
    let language = built.source().map(|source| source.language);
    let options = Options {
        limits: args.limits.limits(),
        is_thorough: args.thorough,
        names_mistakes: !args.quick,
        watches: true,
    };
    let findings = with_progress(&built, options, &|findings| match args.json {
        true => Ok(()),
        false => output::even_if_closed(output::report(&words::verdict_and_step(findings))),
    })?;
    output::even_if_closed(match args.json {
        true => output::json(&words::as_json(&findings)),
        false => output::report(&words::cause(&findings, language)),
    })?;
    Ok(status(findings.verdict))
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
    };
    examine(built, options, &tell, &|findings| {
        bar.set_message("naming the mistake");
        bar.suspend(|| settled(findings))
    })
}
