//! The inputs that the search uses, those that it keeps back, and what passing them shows.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::OnceLock;

use anyhow::Result;

use super::runs::{Cases, GivesUp};
use super::{Change, Progress, Settings, Stage, budget};
use crate::check::judge::{self, Case, IsCancelled, Judging, Note, Run, Verdict};
use crate::check::program::{Limits, Program, SpooledText, Stopwatch};

/// Fewer different inputs than these are no better than a few tests.
pub const ENOUGH_DIFFERENT: usize = 10;
/// A function's calls take turns, and a crash costs a new process. So they stop after this many fail.
const ENOUGH_FAILURES: usize = 12;
/// With more inputs than these, every third failure is kept back: the fresh ones may have none.
const ENOUGH_TO_SPARE_SOME: usize = 30;

/// Numbered inputs, each made when it is first needed.
pub struct Inputs<'a> {
    pub make: &'a (dyn Fn(usize, IsCancelled) -> Result<Case> + Sync),
    /// An error if the answer that a program has missed is itself in doubt.
    pub vet: &'a (dyn Fn(&Case) -> Result<Option<Note>> + Sync),
    /// Makes its failure the smallest that can be found.
    pub minimise: &'a (dyn Fn(&mut Judging) -> Result<()> + Sync),
    /// How many of the first the search uses.
    pub for_search: usize,
    /// How many of the first a program must pass to need no fix.
    pub required: usize,
    /// The largest. They are left out once an answer is wrong: to be slow too is another fault.
    pub ladder: Range<usize>,
    /// How many of the first every edit must pass. One with no name must pass `all`.
    pub usual: usize,
    pub all: usize,
    pub are_few: bool,
    /// The problem has no others.
    pub are_all: bool,
    /// Nobody said that the program is for their problem.
    pub is_assumed: bool,
}

/// What an edit that passes has been shown to be.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    /// It passes fresh inputs, and the program as it is fails one of them.
    Confirmed,
    /// It passes every input that there is.
    Proved,
    Candidate(Doubt),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    FewFresh,
    NoFreshFailure,
    OutOfTime,
}

/// The inputs that an edit has passed, besides those of the search.
pub struct Passed {
    fresh: Vec<Case>,
    is_whole: bool,
}

/// What is known of the program as it is.
pub struct Baseline<'a> {
    inputs: &'a Inputs<'a>,
    made: Vec<OnceLock<Case>>,
    /// The inputs of the search. The first that failed is the smallest.
    pub tried: Vec<Run>,
    /// The numbers of the other inputs.
    holdout: Vec<usize>,
    /// Those of them that it has been seen to fail.
    known_failures: Vec<Case>,
    /// Some inputs that it would have been judged on were not run.
    pub has_stopped_early: bool,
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
        let (tried, holdout, known_failures) = Default::default();
        let mut baseline =
            Baseline { inputs, made, tried, holdout, known_failures, has_stopped_early: false };
        baseline.judge(program, clock, settings)?;
        let shown = baseline.deciding().unwrap_or(&baseline.tried[0]);
        if let Some(alone) = program.without_its_host().filter(|_| !shown.hit_a_limit())
            && Run::of(&alone, &shown.case, settings.limits, &|| false)?.verdict != shown.verdict
        {
            *program = alone;
            baseline.judge(program, clock, settings)?;
        }
        baseline.minimise(program, settings.limits)?;
        Ok(baseline)
    }

    fn case(&self, number: usize, is_cancelled: IsCancelled) -> Result<Case> {
        if let Some(case) = self.made[number].get() {
            return Ok(case.clone());
        }
        let case = (self.inputs.make)(number, is_cancelled)?;
        Ok(self.made[number].get_or_init(|| case).clone())
    }

    /// Runs the inputs of the search, and then more until one fails.
    fn judge(&mut self, program: &Program, clock: &Stopwatch, settings: Settings) -> Result<()> {
        let Inputs { for_search, required, all, .. } = *self.inputs;
        let (mut failures, limits) = (0, settings.limits);
        let most_failures = program.function().map_or(usize::MAX, |_| ENOUGH_FAILURES);
        (settings.tell)(Progress::Starting(Stage::Judging, for_search));
        let mut judging =
            Judging { keeps_every_run: true, ..Judging::new(program, limits, &|_| ()) };
        let make = &|number, is_cancelled: IsCancelled| self.case(number, is_cancelled).map(Some);
        Cases { count: required, make }.run((program, limits), &|| false, &mut |run| {
            (settings.tell)(Progress::DidOne);
            failures += usize::from(!run.passed());
            judging.record(run)?;
            if judging.runs.len() == for_search && failures == 0 {
                (settings.tell)(Progress::Starting(Stage::Judging, required - for_search));
            }
            let has_enough = judging.runs.len() >= for_search
                || failures >= most_failures
                || clock.elapsed() > settings.budget / budget::PARTS;
            Ok(!(judging.is_cut_off() || (failures > 0 && has_enough)))
        })?;
        // A function may pass an input, and fail it on a later call.
        let mut different = HashSet::new();
        (self.tried, self.holdout) = (Vec::new(), Vec::from_iter(judging.runs.len()..all));
        (self.known_failures, self.has_stopped_early) =
            (Vec::new(), judging.runs.len() < for_search);
        let is_wrong = |run: &Run| !run.passed() && !run.hit_a_limit();
        if judging.runs.iter().take(self.inputs.ladder.start).any(is_wrong) {
            self.holdout.retain(|number| !self.inputs.ladder.contains(number));
        }
        let (can_spare_some, mut failed) = (for_search > ENOUGH_TO_SPARE_SOME, 0_usize);
        for (number, run) in judging.runs.into_iter().enumerate() {
            if !different.insert((run.case.input.clone(), run.passed())) {
                continue;
            }
            failed += usize::from(!run.passed());
            // No edit has been tried on it, so it is still fresh.
            let is_kept_back = match run.passed() {
                true => failures > 0 && number >= for_search,
                false => can_spare_some && failed.is_multiple_of(3) && !run.hit_a_limit(),
            };
            self.known_failures.extend((is_kept_back && !run.passed()).then(|| run.case.clone()));
            if is_kept_back { self.holdout.push(number) } else { self.tried.push(run) }
        }
        self.holdout.sort();
        Ok(())
    }

    /// Puts the smallest failure first.
    fn minimise(&mut self, program: &Program, limits: Limits) -> Result<()> {
        let Some(first) = self.tried.iter().position(Run::failed) else { return Ok(()) };
        let failure = &self.tried[first];
        let alone = || Run::of(&program.in_lasting_processes(), &failure.case, limits, &|| false);
        if failure.hit_a_limit() || (program.function().is_some() && !alone()?.failed()) {
            return Ok(());
        }
        let mut judging = Judging {
            runs: self.tried.iter().filter(|run| !run.hit_a_limit()).cloned().collect(),
            failure: Some(first),
            ..Judging::new(program, limits, &|_| ())
        };
        (self.inputs.minimise)(&mut judging)?;
        if let Some(smallest) = judging.shown() {
            self.tried.retain(|run| run.case.input != smallest.case.input);
            self.tried.insert(0, smallest.clone().without_output());
        }
        Ok(())
    }

    pub fn deciding(&self) -> Option<&Run> {
        judge::deciding(&self.tried).map(|index| &self.tried[index])
    }

    pub fn verdict(&self) -> Verdict {
        self.deciding().map_or(Verdict::Accepted, |one| one.verdict)
    }

    /// Each once, though a function may have been called twice with it.
    pub fn inputs_used(&self) -> HashSet<&SpooledText> {
        self.tried.iter().map(|run| &run.case.input).collect()
    }

    /// How many inputs it is known to fail, besides those of the search.
    pub fn failures_kept_back(&self) -> usize {
        let used = self.inputs_used();
        self.known_failures.iter().filter(|case| !used.contains(&case.input)).count()
    }

    /// So few that a wrong edit may well pass them.
    pub fn are_few(&self) -> bool {
        let Inputs { for_search, are_few, are_all, .. } = *self.inputs;
        let untried = self.holdout.partition_point(|&number| number < for_search);
        let are_alike =
            for_search >= ENOUGH_DIFFERENT && self.tried.len() + untried < ENOUGH_DIFFERENT;
        !are_all && (are_few || are_alike)
    }

    /// Runs the inputs that were kept back, and gives the first that fails, if one does.
    /// Those past the usual ones have a budget of their own.
    pub fn run_the_holdout(
        &self,
        (edited, change): (&Program, &Change),
        settings: Settings,
        gives_up: GivesUp,
    ) -> Result<Result<Passed, Case>> {
        let usual = self.holdout.partition_point(|&number| number < self.inputs.usual);
        let mut passed = Passed { fresh: Vec::new(), is_whole: true };
        let (mut seen, mut failure) = (HashSet::new(), None);
        let used = self.inputs_used();
        let (first, more) = self.holdout.split_at(usual);
        let more = if change.mistake.is_some() { &[] } else { more };
        (settings.tell)(Progress::Starting(Stage::Confirming, first.len() + more.len()));
        for (numbers, time) in [(first, None), (more, Some(settings.budget))] {
            let clock = Stopwatch::start();
            let make = &|place: usize, is_cancelled: IsCancelled| {
                let case = self.case(numbers[place], is_cancelled)?;
                Ok(Some(case).filter(|case| !used.contains(&case.input)))
            };
            let cases = Cases { count: numbers.len(), make };
            cases.run((edited, settings.limits), gives_up, &mut |run| {
                (settings.tell)(Progress::DidOne);
                if !run.passed() {
                    failure = Some(run.case);
                } else if seen.insert(run.case.input.clone()) {
                    passed.fresh.push(run.case);
                }
                passed.is_whole = time.is_none_or(|time| clock.elapsed() < time);
                Ok(failure.is_none() && passed.is_whole)
            })?;
            if let Some(case) = failure {
                return Ok(Err(case));
            }
        }
        Ok(Ok(passed))
    }

    /// How many inputs an edit has passed that the program as it is was not judged on, and what it all shows.
    pub fn standing(
        &self,
        original: &Program,
        Passed { mut fresh, is_whole }: Passed,
        settings: Settings,
    ) -> Result<(usize, Standing)> {
        let used = self.inputs_used();
        fresh.retain(|case| !used.contains(&case.input));
        let fails_one = || -> Result<bool> {
            let (clock, mut has_failed) = (Stopwatch::start(), false);
            (settings.tell)(Progress::Starting(Stage::Judging, fresh.len()));
            let make = &|place: usize, _: IsCancelled| Ok(Some(fresh[place].clone()));
            let cases = Cases { count: fresh.len(), make };
            cases.run((original, settings.limits), &|| false, &mut |run| {
                (settings.tell)(Progress::DidOne);
                has_failed = !run.passed();
                Ok(!has_failed && clock.elapsed() < settings.budget)
            })?;
            Ok(has_failed)
        };
        let standing = match () {
            _ if self.inputs.are_all => Standing::Proved,
            _ if !is_whole => Standing::Candidate(Doubt::OutOfTime),
            _ if fresh.len() < ENOUGH_DIFFERENT => Standing::Candidate(Doubt::FewFresh),
            // An edit for speed has no failure to mend.
            _ if self.deciding().is_none() || fails_one()? => Standing::Confirmed,
            _ => Standing::Candidate(Doubt::NoFreshFailure),
        };
        Ok((fresh.len().saturating_sub(self.failures_kept_back()), standing))
    }
}
