//! Finds the wrong step inside a learner's own run, by following its running score.
//!
//! `code` puts probes into a copy, and `trace` runs it. `score` turns the records into moves,
//! `plays` gathers those into a tree, and `find` holds the tree against the rules. `scene`,
//! `lines` and `restore` then go back to the step for its lines and variables.

mod find;
mod finding;
mod follow;
mod guess;
mod legal;
mod lines;
mod plays;
mod printed;
mod reading;
mod restore;
mod scene;
mod score;
mod trace;

use std::time::Duration;

use anyhow::Result;

use crate::check::judge::Verdict;
use crate::check::program::{self, Built, Limits, Program, Source};
use crate::check::syntax as code;
use crate::check::yut::{Counterexample, Run};
pub use code::Word;
pub use finding::{Finding, Part, Pointer, Step, Unwatched};
use legal::Conduct;
pub use reading::Reading;
use trace::Traced;

/// The step, or why there is none to show.
pub type Watched = Result<Step, Unwatched>;

pub struct Watcher<'a> {
    program: &'a Program,
    limits: Limits,
    /// The probed copy, built when it is first needed.
    traced: Option<Result<Traced, Unwatched>>,
}

impl<'a> Watcher<'a> {
    pub fn new(program: &'a Program, limits: Limits) -> Watcher<'a> {
        Watcher { program, limits, traced: None }
    }

    /// Runs the game of `plain` again, watched.
    pub fn watch(&mut self, plain: &Run) -> Result<Watched> {
        // Probes slow a program down, which must not count against it.
        let time = (plain.finished.elapsed * 30).max(Duration::from_secs(20));
        let limits = Limits { time, ..self.limits };
        if printed::is_in(&plain.finished.stderr.head)
            || printed::is_in(&plain.finished.stderr.tail)
        {
            return self.by_its_prints(plain, limits);
        }
        let Some(source) = self.program.source() else { return Ok(Err(Unwatched::NoProbes)) };
        let traced = match &mut self.traced {
            Some(traced) => traced,
            unbuilt => unbuilt.insert(build(source)?),
        };
        let traced = match traced {
            Ok(traced) => traced,
            Err(reason) => return Ok(Err(*reason)),
        };
        let watched = Run::new(plain.case, traced.run(&plain.case, limits)?);
        if watched.hit_a_limit() || traced.is_cut_short()? {
            return Ok(Err(Unwatched::TooLong));
        }
        if (watched.verdict, watched.number) != (plain.verdict, plain.number) {
            return Ok(Err(Unwatched::AnswersDifferently));
        }
        follow::wrong_step(traced, source, plain, limits)
    }

    fn by_its_prints(&self, plain: &Run, limits: Limits) -> Result<Watched> {
        let input = format!("{}\n", plain.case);
        let (finished, stderr) = self.program.run_keeping_stderr(&input, limits)?;
        let watched = Run::new(plain.case, finished);
        let Some(stderr) = stderr.filter(|_| !watched.hit_a_limit()) else {
            return Ok(Err(Unwatched::TooLong));
        };
        if (watched.verdict, watched.number) != (plain.verdict, plain.number) {
            return Ok(Err(Unwatched::AnswersDifferently));
        }
        // Prints cannot show whether the search had ended by then.
        if plain.verdict == Verdict::RuntimeError && plain.number.is_none() {
            return Ok(Err(Unwatched::CrashedInTheSearch));
        }
        let mut plays = printed::plays(stderr, follow::answer_of(plain))?;
        let conduct = Conduct::of(&plays, plain.case.rolls());
        let found = follow::is_the_score(&plays, &conduct, plain)
            .then(|| find::find(&mut plays, &conduct, &Counterexample::of(plain), false));
        Ok(found
            .flatten()
            .map(find::Found::without_doubtful_readings)
            .ok_or(Unwatched::NoScoreFound))
    }
}

fn build(source: &Source) -> Result<Result<Traced, Unwatched>> {
    for shows_variables in [true, false] {
        let Some((plan, probed)) = code::plan(source, shows_variables) else {
            return Ok(Err(Unwatched::NoProbes));
        };
        let copy = Source { text: probed.text, ..source.clone() };
        if let Built::Ready(program) = program::build_beside(copy, &probed.beside)? {
            return Ok(Ok(Traced { program, plan }));
        }
    }
    Ok(Err(Unwatched::ProbesDoNotBuild))
}
