//! Two ways from a failure to a smaller one.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::Suite;
use super::generator::LARGEST_SIZE;
use super::variety::Variety;
use crate::check::judge::{Arguments, HelperFailed, IsCancelled, Judging, Note, Origin};
use crate::check::judge::{Progress, Run, SourceNote, in_order};
use crate::check::problems::Problem;
use crate::check::program::SpooledText;

/// This many more inputs are generated, unless the time is up first.
const MORE_INPUTS: usize = 40;
const MORE_TIME: Duration = Duration::from_millis(700);
/// Shrinking stops after about this many runs.
const MOST_SHRINKING_RUNS: usize = 300;

/// Asks the generator for more inputs, and runs those that are shorter.
pub fn by_generating(suite: &Suite, judging: &mut Judging, variety: &mut Variety) -> Result<()> {
    let failure = judging.shown().filter(|run| run.failed() && !run.hit_a_limit());
    let Some((generator, failure)) = suite.generator.as_ref().zip(failure) else { return Ok(()) };
    let (longest, largest) = match failure.case.origin {
        Origin::Generated { arguments, .. } => (failure.case.input.len(), arguments.size),
        _ => (failure.case.input.len(), LARGEST_SIZE),
    };
    let (program, limits, started) = (judging.program, judging.limits, Instant::now());
    let is_late = || started.elapsed() > MORE_TIME;
    // The size that failed is the likeliest to fail again.
    let size =
        |index: usize| if index.is_multiple_of(2) { largest } else { 1 + index / 2 % largest };
    let work = |index: usize, is_cancelled: IsCancelled| {
        let is_cancelled = &|| is_cancelled() || is_late();
        let arguments = Arguments { seed: generator.count + 1 + index, size: size(index) };
        let (input, origin) = generator.input_for(&suite.problem, arguments, is_cancelled)?;
        let run = |input| {
            let case = suite.problem.case(input, origin, is_cancelled)?;
            Run::of(program, &case, limits, is_cancelled)
        };
        Ok((input.clone(), (input.len() < longest).then(|| run(input)).transpose()?))
    };
    (judging.tell)(Progress::Starting(MORE_INPUTS));
    let mut shortest = longest;
    let searched = in_order(MORE_INPUTS, &work, &mut |(input, run): (SpooledText, Option<Run>)| {
        if let Some(run) = run.filter(|run| !run.hit_a_limit()) {
            variety.see(&run.case);
            if run.failed() && input.len() < shortest {
                (shortest, judging.failure) = (input.len(), Some(judging.runs.len()));
            }
            judging.record(run)?;
        } else {
            variety.see_input(&input);
            (judging.tell)(Progress::Ran);
        }
        Ok(!is_late())
    });
    match searched.map_err(anyhow::Error::downcast::<HelperFailed>) {
        Err(Ok(failed)) if !is_late() => {
            judging.side_notes.push(Note::Source(SourceNote::HelperFailedLater(failed.what)))
        }
        Err(Err(error)) => return Err(error),
        _ => {}
    }
    Ok(())
}

/// Goes to simpler inputs that fail in the same way, for as long as it can. Only a problem that
/// knows its rules can do this: an edited input may break them.
pub fn by_shrinking(problem: &Problem, judging: &mut Judging) -> Result<()> {
    let Some((shrinker, first)) = problem.shrinker.zip(judging.failure) else { return Ok(()) };
    let (verdict, origin) = (judging.runs[first].verdict, judging.runs[first].case.origin.shrunk());
    let simpler_than =
        |run: &Run| run.case.input.with(shrinker).map(|inputs| problem.cases(&inputs, &origin));
    let made = |judging: &Judging| judging.runs.len() + judging.forgotten;
    let most_runs = made(judging) + MOST_SHRINKING_RUNS;
    let mut simpler = simpler_than(&judging.runs[first])?;
    while made(judging) < most_runs && !judging.is_cut_off() {
        simpler.retain(|case| !judging.has_run(&case.input));
        simpler.truncate(most_runs - made(judging));
        let Some(next) = judging.until_failure(&simpler)? else { break };
        if judging.runs[next].verdict == verdict {
            judging.failure = Some(next);
            simpler = simpler_than(&judging.runs[next])?;
        }
    }
    Ok(())
}
