//! The inputs that the search uses, and those that it keeps back.

use std::collections::HashSet;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Result;

use super::{Progress, Settings, Stage};
use crate::check::judge::{Case, IsCancelled, Judged, Verdict, in_order};
use crate::check::program::{Limits, Program, Stopwatch};

/// Fewer different inputs than these are no better than a few tests.
pub const ENOUGH_DIFFERENT: usize = 10;
/// Once a failure is known, the program as it is gets only this part of the budget.
const PARTS_OF_THE_BUDGET: u32 = 4;

pub type Make<'a, C> = Box<dyn Fn(usize, IsCancelled) -> Result<C> + Sync + 'a>;

/// Numbered inputs, each made when it is first needed.
pub struct Inputs<'a, C> {
    pub make: Make<'a, C>,
    /// How many of the first the search uses.
    pub for_search: usize,
    /// How many of the first a program must pass to need no fix.
    pub required: usize,
    pub all: usize,
    pub are_few: bool,
}

/// What a program did on one input.
#[derive(Clone)]
pub struct Tried<C> {
    pub case: C,
    pub verdict: Verdict,
    pub has_the_answer: bool,
    /// The whole number on its last line.
    pub number: Option<i64>,
    pub elapsed: Duration,
}

impl<C: Case> Tried<C> {
    pub fn by(
        program: &Program,
        case: &C,
        limits: Limits,
        is_cancelled: IsCancelled,
    ) -> Result<Self> {
        let Judged { case, verdict, number, output, finished, .. } =
            Judged::run(program, case.clone(), limits, is_cancelled)?;
        Ok(Tried {
            case,
            verdict,
            has_the_answer: output.has_the_answer,
            number,
            elapsed: finished.elapsed,
        })
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn hit_a_limit(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::OutputLimit)
    }
}

/// What is known of the program as it is.
pub struct Baseline<'a, C> {
    inputs: &'a Inputs<'a, C>,
    made: Vec<OnceLock<C>>,
    /// The inputs of the search. No two are the same.
    pub tried: Vec<Tried<C>>,
    /// The numbers of the other inputs.
    holdout: Vec<usize>,
}

impl<'a, C: Case> Baseline<'a, C> {
    /// Takes `program` out of its host if it acts in another way there.
    pub fn of(
        program: &mut Program,
        inputs: &'a Inputs<'a, C>,
        clock: &Stopwatch,
        settings: Settings,
    ) -> Result<Self> {
        let made = (0..inputs.all).map(|_| OnceLock::new()).collect();
        let mut baseline = Baseline { inputs, made, tried: Vec::new(), holdout: Vec::new() };
        baseline.judge(program, clock, settings)?;
        let shown = baseline.deciding().unwrap_or(&baseline.tried[0]);
        if let Some(alone) = program.without_its_host().filter(|_| !shown.hit_a_limit())
            && Tried::by(&alone, &shown.case, settings.limits, &|| false)?.verdict != shown.verdict
        {
            *program = alone;
            baseline.judge(program, clock, settings)?;
        }
        if matches!(baseline.tried[0].verdict, Verdict::RuntimeError | Verdict::TimeLimit) {
            program.ensure_runtime_starts(settings.limits)?;
        }
        Ok(baseline)
    }

    fn case(&self, number: usize, is_cancelled: IsCancelled) -> Result<&C> {
        if let Some(case) = self.made[number].get() {
            return Ok(case);
        }
        let case = (self.inputs.make)(number, is_cancelled)?;
        Ok(self.made[number].get_or_init(|| case))
    }

    /// Runs the inputs of the search, and then more until one fails.
    fn judge(&mut self, program: &Program, clock: &Stopwatch, settings: Settings) -> Result<()> {
        let Inputs { for_search, required, all, .. } = *self.inputs;
        let (mut runs, mut has_failed) = (Vec::new(), false);
        (settings.tell)(Progress::Starting(Stage::Judging, for_search));
        let limits = settings.limits;
        let work = |number, is_cancelled: IsCancelled| {
            Tried::by(program, self.case(number, is_cancelled)?, limits, is_cancelled)
        };
        in_order(required, &work, &mut |run: Tried<C>| {
            (settings.tell)(Progress::DidOne);
            has_failed |= !run.passed();
            let is_cut_off = run.hit_a_limit();
            runs.push(run);
            if runs.len() == for_search && !has_failed {
                (settings.tell)(Progress::Starting(Stage::Judging, required - for_search));
            }
            let has_enough =
                runs.len() >= for_search || clock.elapsed() > settings.budget / PARTS_OF_THE_BUDGET;
            Ok(!(is_cut_off || (has_failed && has_enough)))
        })?;
        let mut different = HashSet::new();
        (self.tried, self.holdout) = (Vec::new(), Vec::from_iter(runs.len()..all));
        for (number, run) in runs.into_iter().enumerate() {
            // No edit has been tried on it, so it is still fresh.
            if has_failed && number >= for_search && run.passed() {
                self.holdout.push(number);
            } else if different.insert(run.case.input()) {
                self.tried.push(run);
            }
        }
        Ok(())
    }

    /// A wrong answer counts before a debug print, as it does in a check.
    pub fn deciding(&self) -> Option<&Tried<C>> {
        let failed = || self.tried.iter().filter(|one| !one.passed());
        let is_only_its_form =
            |one: &&Tried<C>| one.has_the_answer && one.verdict != Verdict::RuntimeError;
        failed().find(|one| !is_only_its_form(one)).or(failed().next())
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
    ) -> Result<Result<usize, C>> {
        let used: HashSet<_> = self.tried.iter().map(|one| one.case.input()).collect();
        let (mut fresh, mut failure, limits) = (HashSet::new(), None, settings.limits);
        (settings.tell)(Progress::Starting(Stage::Confirming, self.holdout.len()));
        let work = |place: usize, is_cancelled: IsCancelled| {
            let case = self.case(self.holdout[place], is_cancelled)?;
            let run = || Tried::by(edited, case, limits, &|| is_cancelled() || is_late());
            (!used.contains(&case.input())).then(run).transpose()
        };
        in_order(self.holdout.len(), &work, &mut |run: Option<Tried<C>>| {
            (settings.tell)(Progress::DidOne);
            match run {
                Some(run) if run.passed() => drop(fresh.insert(run.case.input())),
                run => failure = run.map(|run| run.case),
            }
            Ok(failure.is_none())
        })?;
        Ok(failure.map_or(Ok(fresh.len()), Err))
    }
}
