//! The order of a search: named edits, then slips, then a second edit on top of one that helps.
//!
//! Work is shared among the cores, but results are taken in the order of the edits. So only the
//! budget can make two machines differ.

mod proof;
mod queue;
mod screen;

use std::cmp::Reverse;

use anyhow::Result;

use super::budget::Budget;
use super::builds::Build;
use super::code::Code;
use super::inputs::Baseline;
use super::{Adviser, Change, Fix, Kind, Observer, Progress, Settings, Stage, edits};
use crate::check::judge::Run;
use crate::check::program::Program;
use proof::Proved;
use queue::{Candidate, Queue, does_without_the_number};

/// Other fixes are looked for among this many edits after the first fix.
const EDITS_FOR_OTHERS: usize = 48;
const MOST_OTHERS: usize = 2;
/// So many of the edits that help are run on every input, and so many are then built on.
const MOST_HELPERS: usize = 8;
const MOST_BASES: usize = 2;
/// An edit is built on if it fixes one in this many of the failures.
const MANY_IS_ONE_IN: usize = 3;
/// How much an edit helps that passed the screen, and failed only later.
const ALL_OF_THE_SCREEN: usize = usize::MAX;

pub struct Search<'a, 'b> {
    original: &'a Program,
    baseline: &'a mut Baseline<'b>,
    adviser: &'a dyn Adviser,
    observer: &'a dyn Observer,
    budget: &'a Budget,
    settings: Settings<'a>,
    pub was_cut_short: bool,
    /// The first probe that passed.
    pub raised: Option<Change>,
}

/// An edit that helps, the program with it, and that program's runs.
type Base = (Change, Program, Vec<Run>);

/// When a queue stops before its end.
#[derive(Clone, Copy, PartialEq)]
enum Until {
    /// Most of the budget has gone, and there is an edit to build on.
    TimeForASecondEdit,
    Budget,
    /// As `Budget`, but even a proof that has begun is given up.
    BudgetStrictly,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(
        original: &'a Program,
        baseline: &'a mut Baseline<'b>,
        (adviser, observer): (&'a dyn Adviser, &'a dyn Observer),
        budget: &'a Budget,
        settings: Settings<'a>,
    ) -> Self {
        let (was_cut_short, raised) = (false, None);
        Search { original, baseline, adviser, observer, budget, settings, was_cut_short, raised }
    }

    pub fn run(&mut self) -> Result<Option<Fix>> {
        let mut singles = self.queue(self.original.clone(), &self.baseline.tried)?;
        if let Some(fix) = self.single(&mut singles, Until::TimeForASecondEdit)? {
            return Ok(Some(fix));
        }
        let lines = match self.budget.is_spent() {
            true => Vec::new(),
            false => self.observer.suspect_lines(singles.screen.first_failure())?,
        };
        singles.add_the_slips(&lines);
        if let Some(fix) = self.single(&mut singles, Until::TimeForASecondEdit)? {
            return Ok(Some(fix));
        }
        for (first, base, tried) in self.bases(&singles)? {
            let mut seconds = self.queue(base, &tried)?;
            seconds.add_the_slips(&[]);
            let raised = self.raised.clone();
            let second = self.next_fix(&mut seconds, Until::Budget)?;
            // That probe passes only on top of an edit which is not shown.
            self.raised = raised;
            if let Some(second) = second {
                // The second may have written over the first, which is then no part of the fix.
                let changes = match singles.change_to(&second.candidate.change.text) {
                    Some(alone) => vec![alone],
                    None => vec![first, second.candidate.change.clone()],
                };
                return self.fix(changes, second, Vec::new()).map(Some);
            }
        }
        self.was_cut_short |= self.budget.is_spent() && !singles.helpers.is_empty();
        self.single(&mut singles, Until::Budget)
    }

    /// For a program that is right, but wasteful.
    pub fn run_for_speed(&mut self) -> Result<Option<Fix>> {
        let repairs = self.original.source().and_then(|it| Code::read(it, edits::for_speed));
        let candidates = repairs.iter().flatten().filter_map(|it| Candidate::of(it, self.original));
        // Without its copies, a search makes as many calls as before.
        for candidate in
            Vec::from_iter(candidates.filter(|it| it.change.kind != Kind::NeedlessCopy))
        {
            if self.budget.is_spent() {
                self.was_cut_short = true;
                break;
            }
            self.budget.count_an_edit();
            (self.settings.tell)(Progress::Starting(Stage::Searching, 0));
            if let Some(proved) = self.prove_quicker(candidate)? {
                return self
                    .fix(vec![proved.candidate.change.clone()], proved, Vec::new())
                    .map(Some);
            }
        }
        Ok(None)
    }

    fn queue(&self, base: Program, tried: &[Run]) -> Result<Queue> {
        let advice = self.adviser.advise(&base, tried, self.settings.limits, self.budget.left())?;
        Ok(Queue::new(base, tried, advice, self.settings.limits))
    }

    fn fix(&self, changes: Vec<Change>, proved: Proved, others: Vec<Change>) -> Result<Fix> {
        let (fresh, standing) =
            self.baseline.standing(self.original, proved.passed, self.settings)?;
        Ok(Fix { changes, program: proved.program, fresh, standing, others })
    }

    fn single(&mut self, queue: &mut Queue, until: Until) -> Result<Option<Fix>> {
        let Some(first) = self.next_fix(queue, until)? else { return Ok(None) };
        let mut others: Vec<Candidate> = Vec::new();
        let used = self.baseline.tried.len();
        // The first edit to pass a few inputs is often not the right one.
        match self.baseline.are_few() {
            true => queue.add_the_slips(&[]),
            false => queue.keep_the_first(EDITS_FOR_OTHERS),
        }
        while others.len() < MOST_OTHERS {
            queue.drop_those_like(others.last().unwrap_or(&first.candidate));
            let Some(other) = self.next_fix(queue, Until::BudgetStrictly)? else { break };
            others.push(other.candidate);
        }
        // An input that exposed another edit had no part in choosing the first.
        self.baseline.tried.truncate(used);
        let others = others.into_iter().map(|other| other.change).collect();
        self.fix(vec![first.candidate.change.clone()], first, others).map(Some)
    }

    /// The next edit that passes every input.
    fn next_fix(&mut self, queue: &mut Queue, until: Until) -> Result<Option<Proved>> {
        let (budget, tell) = (self.budget, self.settings.tell);
        let should_pause =
            |helps: bool| until == Until::TimeForASecondEdit && helps && budget.is_mostly_spent();
        while !queue.is_empty() && !budget.is_spent() && !should_pause(!queue.helpers.is_empty()) {
            let Some((candidate, build)) = queue.screen_some(budget, &should_pause, tell)? else {
                continue;
            };
            let gives_up = &|| until == Until::BudgetStrictly && budget.is_spent();
            match self.prove(queue, &candidate, &build, gives_up)? {
                Some(_) if candidate.change.kind.is_a_probe() => {
                    queue.narrow_to_the_limit(&candidate);
                    self.raised.get_or_insert(candidate.change);
                }
                Some(proved) => return Ok(Some(proved)),
                None => queue.helpers.push((ALL_OF_THE_SCREEN, candidate, build)),
            }
        }
        self.was_cut_short |= budget.is_spent() && !queue.is_empty();
        Ok(None)
    }

    /// The edits that fix many failures and break nothing, the best first.
    fn bases(&self, singles: &Queue) -> Result<Vec<Base>> {
        let is_late = &|| self.budget.is_spent();
        let failures = |runs: &[Run]| runs.iter().filter(|run| !run.passed()).count();
        let is_no_worse =
            |before: &Run, after: &Run| after.passed() || !(before.passed() || after.hit_a_limit());
        let only_raises_a_limit = |one: &Candidate| {
            let mut probes =
                singles.helpers.iter().filter(|(_, it, _)| it.change.kind.is_a_probe());
            !does_without_the_number(one.change.kind)
                && probes.any(|(_, probe, _)| probe.shares_a_line_with(&one.lines))
        };
        let mut helpers = Vec::from_iter(&singles.helpers);
        helpers.retain(|(_, one, _)| !self.baseline.are_few() && !only_raises_a_limit(one));
        helpers.sort_by_key(|(fixed, ..)| Reverse(*fixed));
        let (before, mut helping) = (&self.baseline.tried, Vec::new());
        let helpers = helpers.into_iter().take(MOST_HELPERS).take_while(|_| !is_late());
        for (_, Candidate { change, .. }, build) in helpers {
            let Some(edited) = build.program(self.original)? else { continue };
            let limits = singles.screen.wider_limits(change.kind);
            let runs = self.run_all(&edited, limits, &is_no_worse, is_late)?;
            let breaks_nothing =
                before.iter().zip(&runs).all(|(before, after)| is_no_worse(before, after));
            let (had, has) = (failures(before), failures(&runs));
            if breaks_nothing && has > 0 && (had - has) * MANY_IS_ONE_IN >= had {
                helping.push((change, runs));
            }
        }
        helping.sort_by_cached_key(|(_, runs)| failures(runs));
        let mut bases = Vec::new();
        for (change, runs) in helping {
            if bases.len() < MOST_BASES
                && !is_late()
                && let Some(base) = Build::Alone(change.text.clone()).program(self.original)?
                && !self.passes_by_luck(change, &base, singles)?
            {
                bases.push((change.clone(), base, runs));
            }
        }
        Ok(bases)
    }
}
