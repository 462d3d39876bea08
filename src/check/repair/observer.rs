//! Follows the calls of a program with and without an edit.

use std::cell::OnceCell;

use anyhow::Result;

use crate::check::fix::{self, Fix, SearchResult};
use crate::check::inspector::Inspector;
use crate::check::judge::{Case, Run, Verdict, as_shown};
use crate::check::program::{Finished, Limits, Program, SpooledText};
use crate::check::suite::Suite;
use crate::check::trace::inspection::{Rung, Work};
use crate::check::trace::{CallTree, Counts, Difference, Evidence, Recording, Trace, Tracer};

/// An edit for speed must leave no more than one call in this many.
const FAR_FEWER: usize = 5;

/// What a fix does to the search.
pub enum Effect {
    Differs(Box<Contrast>),
    Saves(Box<Savings>),
}

/// Each pair is the program as it is, and then with the fix.
pub struct Contrast {
    pub input: String,
    /// Alone, the call is right. So each trace begins with a call on this input.
    pub earlier: Option<String>,
    pub traces: [Trace; 2],
    pub runs: [Finished; 2],
    /// `None` if their calls are the same, from the first to the last.
    pub difference: Option<Difference>,
}

pub struct Savings {
    pub input: String,
    pub counts: [Counts; 2],
    /// If it was stopped at the time limit: that run, and one with the fix.
    pub runs: Option<[Finished; 2]>,
}

pub struct Observer<'a> {
    program: Program,
    suite: &'a Suite,
    limits: Limits,
    tracer: OnceCell<Option<Tracer>>,
    /// If the program is right, but wasteful.
    waste: OnceCell<Option<(Rung, String)>>,
}

impl<'a> Observer<'a> {
    pub fn new(program: Program, suite: &'a Suite, limits: Limits) -> Observer<'a> {
        Observer { program, suite, limits, tracer: OnceCell::new(), waste: OnceCell::new() }
    }

    fn inspector(&self) -> Inspector<'_> {
        let Observer { program, suite, limits, .. } = self;
        Inspector {
            program,
            problem: &suite.problem,
            limits: *limits,
            wants_a_tree: true,
            climbs: true,
        }
    }

    fn tracer(&self) -> Result<Option<&Tracer>> {
        if self.tracer.get().is_none() {
            self.tracer.set(Tracer::build(&self.program)?.ok()).ok();
        }
        Ok(self.tracer.get().and_then(Option::as_ref))
    }

    /// Builds the two at once.
    fn with_both_tracers<T>(
        &self,
        edited: &Program,
        then: impl FnOnce([&Tracer; 2]) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        let (ours, theirs) = std::thread::scope(|scope| {
            let theirs = scope.spawn(|| Tracer::build(edited));
            (self.tracer(), theirs.join().expect("a build does not panic"))
        });
        match (ours?, theirs?) {
            (Some(ours), Ok(theirs)) => then([ours, &theirs]),
            _ => Ok(None),
        }
    }

    pub fn effect(
        &self,
        SearchResult { fix, failure, .. }: &SearchResult,
    ) -> Result<Option<Effect>> {
        let Some(Fix { program: edited, changes, .. }) = fix else { return Ok(None) };
        let saves_time = changes.iter().all(|change| change.kind.saves_time());
        self.with_both_tracers(edited, |tracers| match (failure, self.waste.get()) {
            (Some(run), _) if run.verdict == Verdict::TimeLimit && saves_time => {
                let runs =
                    [run.finished.clone(), after(None, edited, &run.case, self.limits)?.finished];
                self.savings(tracers, &run.case.input.load()?, Some(runs))
            }
            (Some(run), _) => self.contrast(tracers, edited, &run.case),
            (None, Some(Some((_, input)))) => self.savings(tracers, input, None),
            (None, _) => Ok(None),
        })
    }

    fn savings(
        &self,
        tracers: [&Tracer; 2],
        input: &str,
        runs: Option<[Finished; 2]>,
    ) -> Result<Option<Effect>> {
        let [before, after] = tracers.map(|tracer| self.inspector().counts(tracer, input, false));
        let signature = self.suite.problem.signature.as_deref();
        let input = as_shown(&SpooledText::new(input)?, signature)?;
        let counts = [before?, after?];
        let is_seen = runs.is_some() || counts.iter().all(|counts| counts.calls > 0);
        Ok(is_seen.then(|| Effect::Saves(Savings { input, counts, runs }.into())))
    }

    /// A run that fails on `case`. If a function does so only after another call, that one's case too.
    fn failing_again(&self, case: &Case) -> Result<Option<(Option<Case>, Run)>> {
        let others = [case.clone()].into_iter().chain(self.suite.samples());
        let others = others.filter(|_| self.program.function().is_some()).map(Some);
        for earlier in [None].into_iter().chain(others) {
            let run = after(earlier.as_ref(), &self.program, case, self.inspector().limits())?;
            if !run.passed() {
                return Ok(Some((earlier, run)));
            }
        }
        Ok(None)
    }

    fn contrast(
        &self,
        tracers: [&Tracer; 2],
        edited: &Program,
        case: &Case,
    ) -> Result<Option<Effect>> {
        let limits = self.inspector().limits();
        let Some((earlier, failure)) = self.failing_again(case)? else { return Ok(None) };
        let runs = [failure, after(earlier.as_ref(), edited, case, limits)?];
        let inputs: Result<String> =
            earlier.iter().chain([case]).map(|it| it.input.load()).collect();
        let input = SpooledText::new(&inputs?)?;
        let trace = |side: usize| -> Result<Option<Trace>> {
            let trace = tracers[side].run(&input, limits, Recording::STEPS)?.ok();
            Ok(trace.filter(|trace| trace.ends_like(&runs[side].finished)))
        };
        let (Some(ours), Some(theirs)) = (trace(0)?, trace(1)?) else {
            return Ok(None);
        };
        let calls_before = |side: usize| match &earlier {
            Some(case) => self
                .inspector()
                .counts(tracers[side], &case.input.load()?, false)
                .map(|it| it.calls),
            None => Ok(0),
        };
        let difference =
            Difference::first([&ours.tree, &theirs.tree], [calls_before(0)?, calls_before(1)?]);
        let are_whole =
            [&ours.tree, &theirs.tree].iter().all(|CallTree { is_whole, calls, .. }| {
                *is_whole && !calls.is_empty() && calls.iter().all(|call| call.exit.is_some())
            });
        let contrast = Contrast {
            input: case.input_as_shown()?,
            earlier: earlier.map(|case| case.input_as_shown()).transpose()?,
            runs: runs.map(|run| run.finished),
            traces: [ours, theirs],
            difference,
        };
        Ok((are_whole || contrast.difference.is_some()).then(|| Effect::Differs(contrast.into())))
    }
}

/// Runs `case` in a new process, after `earlier`.
fn after(earlier: Option<&Case>, program: &Program, case: &Case, limits: Limits) -> Result<Run> {
    let lasting = program.in_lasting_processes();
    earlier.map(|earlier| Run::of(&lasting, earlier, limits, &|| false)).transpose()?;
    Run::of(&lasting, case, limits, &|| false)
}

impl fix::Observer for Observer<'_> {
    fn suspect_lines(&self, failure: &Case) -> Result<Vec<usize>> {
        // A problem with a diagnosis of its own gives its own advice.
        if self.suite.problem.diagnosis.is_some() {
            return Ok(Vec::new());
        }
        let Some(tracer) = self.tracer()? else { return Ok(Vec::new()) };
        let run = Run::of(&self.program, failure, self.inspector().limits(), &|| false)?;
        let shown = self.inspector().tree(tracer, &run.mismatch()?, false)?;
        let places = shown.iter().flat_map(|shown| &shown.evidence).flat_map(Evidence::places);
        Ok(places.map(|place| place.line).collect())
    }

    fn is_wasteful(&self) -> Result<bool> {
        if self.suite.built_in.is_none() || self.suite.problem.ladders.is_empty() {
            return Ok(false);
        }
        let work = self.tracer()?.map(|tracer| self.inspector().climb(tracer, false));
        let waste = work.transpose()?.flatten().and_then(|Work { rung, ladder, .. }| {
            let ((caption, _), rung) = ladder.zip(rung)?;
            let ladder = self.suite.problem.ladders.iter().find(|it| it.caption == caption)?;
            Some((rung, (ladder.input)(rung.size)))
        });
        Ok(self.waste.get_or_init(|| waste).is_some())
    }

    fn is_frugal(&self, edited: &Program) -> Result<bool> {
        let (Some(Some((rung, input))), Ok(tracer)) = (self.waste.get(), Tracer::build(edited)?)
        else {
            return Ok(false);
        };
        let Counts { calls, is_exact, .. } = self.inspector().counts(&tracer, input, false)?;
        Ok(is_exact && calls * FAR_FEWER <= rung.calls)
    }
}
