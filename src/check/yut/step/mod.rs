//! Finds the wrong step inside a learner's own run, by following its running score.
//!
//! | Stage | Modules |
//! |---|---|
//! | Read the records as plays | `decode`, `plays`, `legal` |
//! | Establish that the value followed is the score | `gate` |
//! | Go back to a few plays for their variables | `visits`, `pieces`, `inside` |
//! | Say what was wrong | `find`, `readings`, `foresight`, `restore` |
//! | Say where | `lines`, `entries` |

mod decode;
mod entries;
mod find;
mod finding;
mod foresight;
mod gate;
mod inside;
mod legal;
mod lines;
mod pieces;
mod plays;
mod readings;
mod restore;
mod visits;

use std::time::Duration;

use anyhow::Result;

use crate::check::judge::{Run, Verdict};
use crate::check::program::{Language, Limits, Program, Source};
use crate::check::syntax::{NotProbed, Probed};
use crate::check::yut::Counterexample;
use decode::{Holds, printed};
use find::{Probes, find};
pub use finding::{Finding, Forbidden, Leftover, NoStep, Part, Pointer, Reading, Step, Support};
use gate::DecodedRun;
use plays::Plays;

/// Probes slow a program down, which must not count against it.
const SLOWDOWN: u32 = 30;
const LEAST_TIME: Duration = Duration::from_secs(20);
const QUICK_IN_PYTHON: u64 = 600_000;
const QUICK_IN_THE_REST: u64 = 6_000_000;

/// The step, or why there is none to show.
pub type StepResult = Result<Step, NoStep>;

pub struct StepFinder<'a> {
    program: &'a Program,
    limits: Limits,
    /// The probed copy, built when it is first needed.
    probed: Option<Result<Probed, NotProbed>>,
}

impl<'a> StepFinder<'a> {
    pub fn new(program: &'a Program, limits: Limits) -> StepFinder<'a> {
        StepFinder { program, limits, probed: None }
    }

    /// Whether the last game took a fraction of a second to probe. This counts records and not
    /// time, so that a report is the same on every machine.
    pub fn is_quick(&self) -> Result<bool> {
        let Some(Ok(probed)) = &self.probed else { return Ok(false) };
        let is_python =
            self.program.source().is_some_and(|source| source.language == Language::Python);
        let most = if is_python { QUICK_IN_PYTHON } else { QUICK_IN_THE_REST };
        Ok(probed.records()?.is_some_and(|records| records <= most))
    }

    /// Runs the game of `plain` again, to see inside it.
    pub fn find(&mut self, plain: &Run) -> Result<StepResult> {
        let limits =
            Limits { time: (plain.finished.elapsed * SLOWDOWN).max(LEAST_TIME), ..self.limits };
        let stderr = &plain.finished.stderr;
        if printed::is_in(&stderr.head) || printed::is_in(&stderr.tail) {
            return by_its_prints(self.program, plain, limits);
        }
        let Some(source) = self.program.source() else { return Ok(Err(NoStep::NoProbes)) };
        let probed = match &mut self.probed {
            Some(probed) => probed,
            unbuilt => unbuilt.insert(Probed::build(source)?),
        };
        match probed {
            Ok(probed) => by_probes(probed, source, plain, limits),
            Err(NotProbed::Unsupported) => Ok(Err(NoStep::NoProbes)),
            Err(NotProbed::DoesNotBuild) => Ok(Err(NoStep::ProbesDoNotBuild)),
        }
    }
}

/// Why `again` cannot stand for `plain`.
fn difference(again: &Run, plain: &Run) -> Option<NoStep> {
    let differs = (again.verdict, again.number) != (plain.verdict, plain.number);
    again.hit_a_limit().then_some(NoStep::TooLong).or(differs.then_some(NoStep::AnswersDifferently))
}

fn by_probes(probed: &Probed, source: &Source, plain: &Run, limits: Limits) -> Result<StepResult> {
    let again = Run::new(&plain.case, probed.record(&plain.case.input, limits)?)?;
    if let Some(reason) =
        difference(&again, plain).or(probed.records()?.is_none().then_some(NoStep::TooLong))
    {
        return Ok(Err(reason));
    }
    let (failure, mut reason) = (Counterexample::of(plain), NoStep::NoScoreFound);
    for guess in gate::likeliest(probed, &failure)? {
        let search = DecodedRun::by_guess(probed, guess, &failure)?;
        if plain.verdict == Verdict::RuntimeError && !search.status.has_ended {
            return Ok(Err(NoStep::CrashedInTheSearch));
        }
        let Some(proof) = search.proof(&failure) else { continue };
        reason = NoStep::NoMoveFound;
        let step = find(&search, proof, &failure, Some(Probes { probed, source, guess, limits }))?;
        // What is added says nothing of what else happens to the total. The next guess sees that.
        if guess.holds != Holds::Subtotal
            || step.as_ref().is_some_and(|step| !matches!(step.finding, Finding::NotKept))
        {
            return Ok(step.ok_or(reason));
        }
    }
    Ok(Err(reason))
}

fn by_its_prints(program: &Program, plain: &Run, limits: Limits) -> Result<StepResult> {
    let (finished, stderr) = program.run_keeping_stderr(&plain.case.input, limits)?;
    if let Some(reason) = difference(&Run::new(&plain.case, finished)?, plain) {
        return Ok(Err(reason));
    }
    let Some(stderr) = stderr else { return Ok(Err(NoStep::TooLong)) };
    // Prints cannot show whether the search had ended by then.
    if plain.verdict == Verdict::RuntimeError {
        return Ok(Err(NoStep::CrashedInTheSearch));
    }
    let failure = Counterexample::of(plain);
    let mut plays = Plays::new(failure.actual);
    let status = printed::decode(stderr, &mut |event| plays.hear(event))?;
    if status.is_broken {
        return Ok(Err(NoStep::PrintsOutOfOrder));
    }
    let search = DecodedRun::new(plays, status, &failure);
    let Some(proof) = search.proof(&failure) else { return Ok(Err(NoStep::NoScoreFound)) };
    Ok(find(&search, proof, &failure, None)?.ok_or(NoStep::NoMoveFound))
}
