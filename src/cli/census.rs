//! `yut census`

use anyhow::Result;

use super::{Status, args, output};
use crate::attempts;
use crate::report::census as words;
use crate::table::census::{self};

/// Fine enough that the smallest batch of games still moves the bar.
const TICKS_AN_ATTEMPT: f64 = 1e9;

pub fn run(args: &args::Census) -> Result<Status> {
    let attempts = match args.names.as_slice() {
        [] => attempts::all().iter().collect(),
        names => names.to_vec(),
    };
    let bar = output::progress_bar(attempts.len() as u64 * TICKS_AN_ATTEMPT as u64);
    let mut results = Vec::new();
    for attempt in attempts {
        bar.set_message(attempt.name());
        let census = census::take(attempt, args.exhaustive, &|share| {
            bar.inc((share * TICKS_AN_ATTEMPT) as u64);
        });
        if !args.json {
            bar.suspend(|| output::report(&words::describe(&census)))?;
        }
        results.push(census);
    }
    bar.finish_and_clear();
    match results.iter().find(|census| census.shortest.is_some()) {
        _ if args.json => output::json(&results)?,
        Some(census) => output::report(&words::next_step(census))?,
        None => {}
    }
    Ok(Status::Success)
}
