//! The order of a search: single edits, then a second edit on top of one that helps.
//!
//! Work is shared among the cores, but results are taken in the order of the edits. So only the
//! budget can make two machines differ.

mod queue;
mod screen;

use std::cmp::Reverse;

use anyhow::Result;

use super::builds::Build;
use super::inputs::Baseline;
use super::{Adviser, Change, Progress, Settings, Stage};
use crate::check::judge::{IsCancelled, Run, in_order};
use crate::check::program::{Limits, Program, Stopwatch, Undefined, sanitize};
use queue::{Candidate, Queue};

/// Other fixes are looked for among this many edits after the first fix.
const EDITS_FOR_OTHERS: usize = 48;
const MOST_OTHERS: usize = 2;
/// So many of the edits that help are run on every input, and so many are then built on.
const MOST_HELPERS: usize = 8;
const MOST_BASES: usize = 2;
/// An edit is built on if it fixes one in this many of the failures.
const MANY_IS_ONE_IN: usize = 3;

pub struct Search<'a, 'b> {
    original: &'a Program,
    baseline: &'a mut Baseline<'b>,
    adviser: &'a dyn Adviser,
    clock: &'a Stopwatch,
    settings: Settings<'a>,
    pub edits_tried: usize,
    pub was_cut_short: bool,
}

pub struct Found {
    pub changes: Vec<Change>,
    pub fresh: usize,
    pub others: Vec<Change>,
}

/// An edit that helps, the program with it, and that program's runs.
type Base = (Change, Program, Vec<Run>);

/// When a queue stops before its end.
#[derive(Clone, Copy, PartialEq)]
enum Until {
    /// Two thirds of the budget have gone, and there is an edit to build on.
    TimeForASecondEdit,
    Budget,
    /// As `Budget`, but even a proof that has begun is given up.
    BudgetStrictly,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(
        original: &'a Program,
        baseline: &'a mut Baseline<'b>,
        adviser: &'a dyn Adviser,
        clock: &'a Stopwatch,
        settings: Settings<'a>,
    ) -> Self {
        Search {
            original,
            baseline,
            adviser,
            clock,
            settings,
            edits_tried: 0,
            was_cut_short: false,
        }
    }

    pub fn run(&mut self) -> Result<Option<Found>> {
        let mut singles = self.queue(self.original.clone(), &self.baseline.tried)?;
        if let Some(found) = self.single(&mut singles, Until::TimeForASecondEdit)? {
            return Ok(Some(found));
        }
        for (first, base, tried) in self.bases(&singles)? {
            let mut seconds = self.queue(base, &tried)?;
            if let Some((second, fresh)) = self.next_fix(&mut seconds, Until::Budget)? {
                // The second may have written over the first, which is then no part of the fix.
                let changes = match singles.change_to(&second.change.text) {
                    Some(alone) => vec![alone],
                    None => vec![first, second.change],
                };
                return Ok(Some(Found { changes, fresh, others: Vec::new() }));
            }
        }
        self.was_cut_short |=
            self.clock.elapsed() > self.settings.budget && !singles.helpers.is_empty();
        self.single(&mut singles, Until::Budget)
    }

    fn queue(&self, base: Program, tried: &[Run]) -> Result<Queue> {
        let time_left = self.settings.budget.saturating_sub(self.clock.elapsed());
        let advice = self.adviser.advise(&base, tried, self.settings.limits, time_left)?;
        Ok(Queue::new(base, tried, advice, self.baseline.are_few(), self.settings.limits))
    }

    fn single(&mut self, queue: &mut Queue, until: Until) -> Result<Option<Found>> {
        let Some((first, mut fresh)) = self.next_fix(queue, until)? else { return Ok(None) };
        let mut others: Vec<Candidate> = Vec::new();
        let used = self.baseline.tried.len();
        queue.keep_only(EDITS_FOR_OTHERS);
        while others.len() < MOST_OTHERS {
            queue.drop_those_like(others.last().unwrap_or(&first));
            let Some((other, _)) = self.next_fix(queue, Until::BudgetStrictly)? else { break };
            others.push(other);
        }
        // The first fix has passed them, but they are now counted among those of the search.
        fresh -= self.baseline.tried.len() - used;
        let others = others.into_iter().map(|other| other.change).collect();
        Ok(Some(Found { changes: vec![first.change], fresh, others }))
    }

    /// The next edit that passes every input, and how many of those were fresh.
    fn next_fix(&mut self, queue: &mut Queue, until: Until) -> Result<Option<(Candidate, usize)>> {
        let (clock, budget, tell) = (self.clock, self.settings.budget, self.settings.tell);
        let is_late = &|| clock.elapsed() > budget;
        let should_pause = |helps: bool| {
            until == Until::TimeForASecondEdit && helps && clock.elapsed() > budget / 3 * 2
        };
        while !queue.is_empty() && !is_late() && !should_pause(!queue.helpers.is_empty()) {
            let (count, promising) = queue.screen_some(is_late, &should_pause, tell)?;
            self.edits_tried += count;
            let Some((candidate, build)) = promising else { continue };
            let gives_up = &|| until == Until::BudgetStrictly && is_late();
            match self.prove(queue, &candidate, &build, gives_up)? {
                Some(fresh) => return Ok(Some((candidate, fresh))),
                None => queue.helpers.push((usize::MAX, candidate.change)),
            }
        }
        self.was_cut_short |= is_late() && !queue.is_empty();
        Ok(None)
    }

    /// Runs every input, used or kept back. Gives how many were fresh, unless one failed.
    fn prove(
        &mut self,
        queue: &mut Queue,
        Candidate { change, .. }: &Candidate,
        build: &Build,
        gives_up: &(dyn Fn() -> bool + Sync),
    ) -> Result<Option<usize>> {
        let limits = queue.screen.wider_limits(change.kind);
        let real = Build::Alone(change.text.clone());
        let mut edited = None;
        for build in [build].into_iter().chain(build.is_a_stand_in().then_some(&real)) {
            let Some(program) = build.program(&queue.base)? else { return Ok(None) };
            let runs = self.run_all(&program, limits, &|_, run| run.passed(), gives_up)?;
            if let Some(failed) = runs.into_iter().find(|run| !run.passed()) {
                queue.screen.traps.push(failed.case);
                return Ok(None);
            }
            edited = Some(program);
        }
        let Some(edited) = edited else { return Ok(None) };
        if let Some(alone) = edited.without_its_host()
            && !Run::of(&alone, queue.screen.first_failure(), self.settings.limits, gives_up)?
                .passed()
        {
            return Ok(None);
        }
        if self.passes_by_luck(change, &edited, queue)? {
            return Ok(None);
        }
        match self.baseline.confirm(&edited, Settings { limits, ..self.settings }, gives_up)? {
            Ok(fresh) => return Ok(Some(fresh)),
            Err(_) if gives_up() => {}
            Err(case) => {
                self.baseline.tried.push(Run::of(
                    self.original,
                    &case,
                    self.settings.limits,
                    &|| false,
                )?);
                queue.screen.traps.push(case);
            }
        }
        Ok(None)
    }

    /// In C and C++, `i <= n` can pass by reading past the end of an array.
    fn passes_by_luck(&self, change: &Change, edited: &Program, queue: &Queue) -> Result<bool> {
        let input = &queue.screen.first_failure().input;
        let is_caught = |program: &Program| {
            let found =
                program.source().map(|source| sanitize(source, input, self.settings.limits));
            Ok::<_, anyhow::Error>(matches!(found.transpose()?, Some(Some(Undefined::Caught(..)))))
        };
        Ok(change.kind.is_a_plain_slip() && is_caught(edited)? && !is_caught(&queue.base)?)
    }

    /// Runs the inputs of the search for as long as `goes_on`, which is given the original's run too.
    fn run_all(
        &self,
        program: &Program,
        limits: Limits,
        goes_on: &dyn Fn(&Run, &Run) -> bool,
        gives_up: &(dyn Fn() -> bool + Sync),
    ) -> Result<Vec<Run>> {
        let (tried, mut runs) = (&self.baseline.tried, Vec::new());
        (self.settings.tell)(Progress::Starting(Stage::Confirming, tried.len()));
        let work = |place: usize, is_cancelled: IsCancelled| {
            Run::of(program, &tried[place].case, limits, &|| is_cancelled() || gives_up())
        };
        in_order(tried.len(), &work, &mut |run| {
            (self.settings.tell)(Progress::DidOne);
            let is_wanted = goes_on(&tried[runs.len()], &run);
            runs.push(run.without_output());
            Ok(is_wanted)
        })?;
        Ok(runs)
    }

    /// The edits that fix many failures and break nothing, the best first.
    fn bases(&self, singles: &Queue) -> Result<Vec<Base>> {
        let (clock, budget) = (self.clock, self.settings.budget);
        let is_late = &|| clock.elapsed() > budget;
        let failures = |runs: &[Run]| runs.iter().filter(|run| !run.passed()).count();
        let is_no_worse =
            |before: &Run, after: &Run| after.passed() || !(before.passed() || after.hit_a_limit());
        let mut helpers: Vec<_> =
            singles.helpers.iter().filter(|_| !self.baseline.are_few()).collect();
        helpers.sort_by_key(|(fixed, _)| Reverse(*fixed));
        let (before, mut bases) = (&self.baseline.tried, Vec::new());
        for (_, change) in helpers.into_iter().take(MOST_HELPERS).take_while(|_| !is_late()) {
            let Some(base) = Build::Alone(change.text.clone()).program(self.original)? else {
                continue;
            };
            let limits = singles.screen.wider_limits(change.kind);
            let runs = self.run_all(&base, limits, &is_no_worse, is_late)?;
            let breaks_nothing =
                before.iter().zip(&runs).all(|(before, after)| is_no_worse(before, after));
            let (had, has) = (failures(before), failures(&runs));
            let helps = breaks_nothing && has > 0 && (had - has) * MANY_IS_ONE_IN >= had;
            if helps && !self.passes_by_luck(change, &base, singles)? {
                bases.push((change.clone(), base, runs));
            }
        }
        bases.sort_by_cached_key(|(_, _, runs)| failures(runs));
        bases.truncate(MOST_BASES);
        Ok(bases)
    }
}
