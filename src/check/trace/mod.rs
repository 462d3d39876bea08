//! Runs a copy of a learner's program that logs its search, and gives that as a tree of calls.
//!
//! `search` finds the functions that recurse, `plan` decides what to record, and `instrument`
//! writes the copy. `log` turns what it wrote into a `tree` and its `counts`, and `evidence` finds
//! the calls that bear on a failure. `difference` compares two trees. None of it knows any problem.

mod counts;
mod difference;
mod evidence;
mod gate;
pub mod inspection;
mod instrument;
mod log;
mod plan;
mod search;
mod tree;
mod value;

use std::fs::{self, File};
use std::io::BufReader;
use std::sync::Arc;

use anyhow::Result;

use crate::check::program::{
    Ending, Finished, Language, Limits, OUTPUT_LIMIT, Program, Source, SpooledText, regex,
};
pub use counts::{Commonest, Copying, Counts};
pub use difference::{Difference, Event};
pub use evidence::{Answers, Evidence, Place, Trend};
pub use gate::Refusal;
use inspection::Shown;
pub use instrument::Untraced;
use plan::Plan;
pub use plan::Role;
pub use tree::{CallTree, Refused};
pub use value::{Change, Value};

/// Stepping stops at the first of these two, or sooner if the variables are large.
const MOST_STEPPED: usize = 5000;
const MOST_STEPS: usize = 50_000;
pub const MOST_KEYED: usize = 30_000;
/// For each phase. The runtimes weigh their work so that this takes under half a second.
const MOST_WORK: usize = 10_000_000;
/// A variable that once has more values than this is unknown from then on.
const MOST_VALUES: usize = 2500;

pub struct Tracer {
    source: Arc<Source>,
    copy: Program,
    plan: Arc<Plan>,
}

/// What a run records. The copy ends itself after `most_calls`.
#[derive(Clone, Copy)]
pub struct Recording {
    pub has_steps: bool,
    pub has_keys: bool,
    pub most_calls: usize,
}

impl Recording {
    pub const ALL: Recording = Recording { has_steps: true, has_keys: true, most_calls: 1 << 50 };
    pub const STEPS: Recording =
        Recording { has_steps: true, has_keys: false, most_calls: 10 * MOST_STEPPED };
}

pub struct Trace {
    pub source: Arc<Source>,
    pub tree: CallTree,
    pub counts: Counts,
    /// `None` if the copy ended itself.
    finished: Option<Finished>,
}

impl Tracer {
    pub fn build(program: &Program) -> Result<Result<Tracer, Untraced>> {
        let Some(source) = program.source() else { return Ok(Err(Untraced::OtherLanguage)) };
        for is_thorough in [true, false] {
            let instrumented = match instrument::instrument(source, is_thorough) {
                Ok(instrumented) => instrumented,
                Err(reason) => return Ok(Err(reason)),
            };
            if let Some(copy) = program.with_probes(&instrumented.text, &instrumented.beside)? {
                let (source, plan) = (source.clone().into(), instrumented.plan.into());
                return Ok(Ok(Tracer { source, copy, plan }));
            }
        }
        Ok(Err(Untraced::DoesNotBuild))
    }

    pub fn run(
        &self,
        input: &SpooledText,
        limits: Limits,
        recording: Recording,
    ) -> Result<Result<Trace, Untraced>> {
        let file = |name| self.copy.folder().unwrap_or(".".as_ref()).join(name);
        let Recording { has_steps, has_keys, most_calls } = recording;
        let stepped = if has_steps { MOST_STEPPED } else { 0 };
        let keyed = if has_keys { MOST_KEYED } else { stepped };
        let prints = usize::from(self.plan.prints);
        let numbers = [stepped, MOST_STEPS, keyed, most_calls, MOST_WORK, MOST_VALUES, prints];
        fs::write(file("yut_limits.txt"), numbers.map(|number| number.to_string()).join(" "))?;
        fs::write(file("yut_log.txt"), "")?;
        let finished = self.copy.run_where_it_was_built(input, limits, 2 * OUTPUT_LIMIT)?;
        let log = BufReader::new(File::open(file("yut_log.txt"))?);
        let read = log::read(log, self.plan.clone(), &finished.stdout.head)?;
        Ok(read.ok_or(Untraced::WentAnotherWay).map(|(mut tree, mut counts)| {
            let has_crashed = matches!(finished.ending, Ending::Exited(_)) && !finished.succeeded();
            counts.is_exact |= has_crashed && has_steps && tree.is_whole;
            tree.was_stopped = tree.is_whole && !matches!(finished.ending, Ending::Exited(_));
            tree.is_whole &= !tree.was_stopped;
            let finished = (counts.calls <= most_calls).then_some(finished);
            counts.calls = counts.calls.min(most_calls);
            Trace { source: self.source.clone(), tree, counts, finished }
        }))
    }
}

impl Trace {
    /// With its evidence. `answers` is `None` if nothing is known to be wrong with the result.
    pub fn explained(
        mut self,
        plain: &Finished,
        answers: Option<&Answers>,
    ) -> Result<Shown, Untraced> {
        if !self.ends_like(plain) {
            return Err(Untraced::WentAnotherWay);
        }
        // An exception may leave the search, be caught, and have nothing to do with the crash.
        let is_in = |function: &str| {
            let stack = self.finished.iter().flat_map(|run| [&run.stderr.head, &run.stderr.tail]);
            let has_a_stack = matches!(self.source.language, Language::Python | Language::Java);
            let names_it =
                regex(&format!(r"(?m)(, in |\.)({}|<lambda>)(\(|$)", regex_lite::escape(function)));
            !has_a_stack || stack.into_iter().any(|text| names_it.is_match(text))
        };
        let evidence = match plain.succeeded() {
            true => Evidence::of_a_finished_run(&self.tree, answers),
            false => Vec::from_iter(Evidence::of_an_unfinished_run(&self.tree, &is_in)),
        };
        if let [Evidence::Endless { .. } | Evidence::Stuck(..)] = evidence[..] {
            // The probes use up some of the stack, and no remedy for slowness would help.
            self.counts = Counts { calls: self.counts.calls, ..Counts::default() };
        }
        Ok(Shown { trace: self, evidence })
    }

    /// Probes can change what a bad index or a variable with no value does. So a trace counts only
    /// if its run ended as the plain one did, as far as both got.
    pub fn ends_like(&self, plain: &Finished) -> bool {
        let Some(traced) = &self.finished else { return true };
        match (traced.ending, plain.ending) {
            (Ending::Exited(_), Ending::Exited(_)) if plain.succeeded() => {
                let [ours, theirs] = [traced, plain].map(|run| run.stdout.tail.trim());
                // Only a function's result is kept of a plain run, and not its prints.
                traced.succeeded()
                    && (ours == theirs
                        || (self.source.function.is_some() && ours.ends_with(theirs)))
            }
            (Ending::Exited(_), Ending::Exited(_)) => !traced.succeeded(),
            _ => true,
        }
    }
}
