//! Calls a function on all cases in one process, as LeetCode does. So state that one call leaves
//! for the next is a fault, and is told from the others.

use anyhow::Result;

use super::Suite;
use crate::check::judge::{Case, IsCancelled, Judging, Note, Progress, Run, in_order};

/// So many of the earlier cases are tried, each as the only call before a failure.
const MOST_SUSPECTS: usize = 12;

/// `see` is given each case that is counted. Returns whether a failure needs an earlier call.
pub fn run(suite: &Suite, judging: &mut Judging, see: &mut dyn FnMut(&Case)) -> Result<bool> {
    let (program, limits, count) = (judging.program, judging.limits, suite.count());
    // The first comes again at the end, so that even a single case follows another call.
    let make = |number: usize, is_cancelled: IsCancelled| match suite.tests.get(number % count) {
        Some(test) => test.case_for(&suite.problem, (program, limits), is_cancelled),
        None => suite.generated(number % count - suite.tests.len(), is_cancelled),
    };
    let (lasting, mut earlier) = (program.in_lasting_processes(), Vec::new());
    let (mut calls, mut needs_another) = (0, false);
    (judging.tell)(Progress::Starting(count));
    in_order(count + 1, &make, &mut |case| {
        let mut run = Run::of(&lasting, &case, limits, &|| false)?;
        if run.failed() && calls > 0 && !run.hit_a_limit() {
            let alone = judging.run_again(&case)?;
            needs_another = !alone.failed();
            run =
                if needs_another { after_one_call(judging, run, &earlier, calls)? } else { alone };
        }
        let has_failed = run.failed();
        if calls < count || has_failed {
            see(&case);
            judging.record(run)?;
        }
        // The first few, and the last.
        earlier.truncate(MOST_SUSPECTS - 1);
        earlier.push(case);
        calls += 1;
        Ok(!has_failed)
    })?;
    Ok(needs_another)
}

/// Looks for one earlier case after which `failure` happens again.
fn after_one_call(
    judging: &mut Judging,
    failure: Run,
    earlier: &[Case],
    calls: usize,
) -> Result<Run> {
    let (program, limits) = (judging.program, judging.limits);
    let after = |first: &Case| {
        let lasting = program.in_lasting_processes();
        Run::of(&lasting, first, limits, &|| false)?;
        Run::of(&lasting, &failure.case, limits, &|| false)
    };
    for first in earlier.iter().rev() {
        let run = after(first)?;
        // A function that uses chance could do this once.
        if run.failed() && after(first)?.failed() && !judging.run_again(&failure.case)?.failed() {
            judging.notes.push(Note::LeftFromLastCall(first.input_as_shown()?));
            return Ok(run);
        }
    }
    judging.notes.push(Note::FailsOnlyAfter(calls));
    Ok(failure)
}
