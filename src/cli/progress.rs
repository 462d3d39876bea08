//! The long jobs, each behind a progress bar.

use anyhow::Result;

use super::output;
use crate::check::fix::{self, Stage};
use crate::check::judge::Progress;
use crate::check::program::Built;
use crate::check::{Findings, Options, examine};
use crate::report;

/// `settled` is called with the verdict, before the naming begins.
pub fn check(
    built: &Built,
    options: Options,
    settled: &dyn Fn(&Findings) -> Result<()>,
) -> Result<Findings> {
    let bar = output::progress_bar(0).with_message("judging");
    let tell = |progress| match progress {
        Progress::Starting(games) => bar.set_length(bar.position() + games as u64),
        Progress::Ran => bar.inc(1),
        Progress::Slow(note) => {
            bar.suspend(|| output::note(&report::check::at_once(&note).to_string()))
        }
    };
    examine(built, options, &tell, &|findings| {
        bar.set_message("naming the mistake");
        bar.suspend(|| settled(findings))
    })
}

pub fn search<T>(search: impl FnOnce(&dyn Fn(fix::Progress)) -> T) -> T {
    let bar = output::counter();
    let tried = std::cell::Cell::new(0);
    let is_searching = std::cell::Cell::new(false);
    search(&|progress| match progress {
        fix::Progress::Starting(stage, count) => {
            is_searching.set(matches!(stage, Stage::Searching));
            let done = if is_searching.get() { tried.get() } else { 0 };
            bar.set_message(report::fix::stage(stage));
            bar.set_length(done + count as u64);
            bar.set_position(done);
        }
        fix::Progress::DidOne => {
            tried.set(tried.get() + u64::from(is_searching.get()));
            bar.inc(1);
        }
    })
}
