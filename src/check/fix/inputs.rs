//! The inputs that the search uses, and those that it keeps back.

use std::collections::HashSet;
use std::sync::OnceLock;

use anyhow::Result;

use super::{Progress, Settings, Stage};
use crate::check::judge::{self, Case, IsCancelled, Judging, Note, Run, Verdict, in_order};
use crate::check::program::{Program, Stopwatch};

/// Fewer different inputs than these are no better than a few tests.
pub const ENOUGH_DIFFERENT: usize = 10;
/// Once a failure is known, the program as it is gets only this part of the budget.
const PARTS_OF_THE_BUDGET: u32 = 4;

/// Numbered inputs, each made when it is first needed.
pub struct Inputs<'a> {
    pub make: &'a (dyn Fn(usize, IsCancelled) -> Result<Case> + Sync),
    /// An error if the answer that a program has missed is itself in doubt.
    pub vet: &'a (dyn Fn(&Case) -> Result<Option<Note>> + Sync),
    /// How many of the first the search uses.
    pub for_search: usize,
    /// How many of the first a program must pass to need no fix.
    pub required: usize,
    pub all: usize,
    pub are_few: bool,
    /// Nobody said that the program is for their problem.
    pub is_assumed: bool,
}

/// What is known of the program as it is.
pub struct Baseline<'a> {
    inputs: &'a Inputs<'a>,
    made: Vec<OnceLock<Case>>,
    /// The inputs of the search. No two are the same.
    pub tried: Vec<Run>,
    /// The numbers of the other inputs.
    holdout: Vec<usize>,
}

impl<'a> Baseline<'a> {
    /// Takes `program` out of its host if it acts in another way there.
    pub fn of(
        program: &mut Program,
        inputs: &'a Inputs<'a>,
        clock: &Stopwatch,
        settings: Settings,
    ) -> Result<Self> {
        let made = (0..inputs.all).map(|_| OnceLock::new()).collect();
        let mut baseline = Baseline { inputs, made, tried: Vec::new(), holdout: Vec::new() };
        baseline.judge(program, clock, settings)?;
        let shown = baseline.deciding().unwrap_or(&baseline.tried[0]);
        if let Some(alone) = program.without_its_host().filter(|_| !shown.hit_a_limit())
            && Run::of(&alone, &shown.case, settings.limits, &|| false)?.verdict != shown.verdict
        {
            *program = alone;
            baseline.judge(program, clock, settings)?;
        }
        Ok(baseline)
    }

    fn case(&self, number: usize, is_cancelled: IsCancelled) -> Result<&Case> {
        if let Some(case) = self.made[number].get() {
            return Ok(case);
        }
        let case = (self.inputs.make)(number, is_cancelled)?;
        Ok(self.made[number].get_or_init(|| case))
    }

    /// Runs the inputs of the search, and then more until one fails.
    fn judge(&mut self, program: &Program, clock: &Stopwatch, settings: Settings) -> Result<()> {
        let Inputs { for_search, required, all, .. } = *self.inputs;
        let (mut made, mut has_failed, limits) = (0, false, settings.limits);
        (settings.tell)(Progress::Starting(Stage::Judging, for_search));
        let run = |number, is_cancelled: IsCancelled| {
            let run = Run::of(program, self.case(number, is_cancelled)?, limits, is_cancelled)?;
            Ok(run.without_output())
        };
        let mut judging =
            Judging { keeps_every_run: true, ..Judging::new(program, limits, &|_| ()) };
        judging.run_while(required, &run, &mut |run| {
            (settings.tell)(Progress::DidOne);
            (made, has_failed) = (made + 1, has_failed || !run.passed());
            if made == for_search && !has_failed {
                (settings.tell)(Progress::Starting(Stage::Judging, required - for_search));
            }
            let has_enough =
                made >= for_search || clock.elapsed() > settings.budget / PARTS_OF_THE_BUDGET;
            !(run.hit_a_limit() || (has_failed && has_enough))
        })?;
        let runs = judging.runs;
        let mut different = HashSet::new();
        (self.tried, self.holdout) = (Vec::new(), Vec::from_iter(runs.len()..all));
        for (number, run) in runs.into_iter().enumerate() {
            // No edit has been tried on it, so it is still fresh.
            if has_failed && number >= for_search && run.passed() {
                self.holdout.push(number);
            } else if different.insert(run.case.input.clone()) {
                self.tried.push(run);
            }
        }
        Ok(())
    }

    pub fn deciding(&self) -> Option<&Run> {
        judge::deciding(&self.tried).map(|index| &self.tried[index])
    }

    pub fn verdict(&self) -> Verdict {
        self.deciding().map_or(Verdict::Accepted, |one| one.verdict)
    }

    pub fn are_few(&self) -> bool {
        let has_run_all = self.holdout.iter().all(|&number| number >= self.inputs.for_search);
        let had_its_chance = has_run_all && self.inputs.for_search >= ENOUGH_DIFFERENT;
        self.inputs.are_few || (had_its_chance && self.tried.len() < ENOUGH_DIFFERENT)
    }

    /// Runs the inputs that were kept back. Gives how many were new, or else the first that failed.
    pub fn confirm(
        &self,
        edited: &Program,
        settings: Settings,
        is_late: &(dyn Fn() -> bool + Sync),
    ) -> Result<Result<usize, Case>> {
        let used: HashSet<_> = self.tried.iter().map(|one| &one.case.input).collect();
        let (mut fresh, mut failure, limits) = (HashSet::new(), None, settings.limits);
        (settings.tell)(Progress::Starting(Stage::Confirming, self.holdout.len()));
        let work = |place: usize, is_cancelled: IsCancelled| {
            let case = self.case(self.holdout[place], is_cancelled)?;
            let run = || Run::of(edited, case, limits, &|| is_cancelled() || is_late());
            (!used.contains(&case.input)).then(run).transpose()
        };
        in_order(self.holdout.len(), &work, &mut |run: Option<Run>| {
            (settings.tell)(Progress::DidOne);
            match run {
                Some(run) if run.passed() => drop(fresh.insert(run.case.input.clone())),
                run => failure = run.map(|run| run.case),
            }
            Ok(failure.is_none())
        })?;
        Ok(failure.map_or(Ok(fresh.len()), Err))
    }
}
