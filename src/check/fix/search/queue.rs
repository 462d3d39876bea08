//! The edits of one program that are still to be tried, in order.

use std::collections::{HashSet, VecDeque};
use std::hash::BuildHasher;
use std::thread::available_parallelism;

use anyhow::Result;
use rustc_hash::FxBuildHasher;

use super::screen::{Screen, Screened};
use crate::check::fix::budget::Budget;
use crate::check::fix::builds::{Build, build_all};
use crate::check::fix::code::Code;
use crate::check::fix::{Advice, Change, Kind, Progress, Repair, Stage, edits, guard};
use crate::check::judge::{IsCancelled, Run, Verdict, in_order};
use crate::check::program::{Limits, Program};

/// How many copies go into one build. It is fixed, so that every machine makes the same builds.
const NAMED_BATCH: usize = 24;
const BATCH_OF_SLIPS: usize = 128;

#[derive(Clone)]
pub struct Candidate {
    pub change: Change,
    pub lines: Vec<usize>,
    repair: Repair,
}

pub struct Queue {
    pub base: Program,
    pub screen: Screen,
    /// The edits that did some good and no harm, each with how much.
    pub helpers: Vec<(usize, Candidate, Build)>,
    /// These come first.
    built: VecDeque<(Candidate, Build)>,
    waiting: VecDeque<Repair>,
    /// Held back until the mistakes with a name have been tried.
    slips: Vec<Repair>,
    batch_size: usize,
    names: Vec<(Kind, &'static str)>,
}

fn text_of(program: &Program) -> &str {
    program.source().map_or("", |source| &source.text)
}

impl Queue {
    pub fn new(base: Program, tried: &[Run], advice: Advice, limits: Limits) -> Self {
        let Advice { lines, mut likely, possible, names, time_allowed } = advice;
        let text = text_of(&base);
        let is_slow = tried.iter().any(|run| run.verdict == Verdict::TimeLimit);
        // Our own inputs reach the limits of their problem. A number that fits them is right.
        let reach_the_limits = tried[0].case.is_stated;
        let general = |code: &Code| {
            let (mut named, mut slips) = (edits::named(code), edits::slips(code));
            if is_slow {
                named.extend(edits::for_speed(code));
            }
            if reach_the_limits {
                named.retain(|one| !one.kind.is_a_probe());
                slips = [edits::one_more(code), slips].concat();
            }
            (named, slips)
        };
        let general = base.source().and_then(|source| Code::read(source, general));
        let (mut named, slips) = general.unwrap_or_default();
        let mut slips = [possible, slips].concat();
        for repairs in
            [&mut likely, &mut named, &mut slips].into_iter().filter(|_| !lines.is_empty())
        {
            repairs.sort_by_cached_key(|one| !one.touches(text, &lines));
        }
        let mut seen = HashSet::new();
        let mut is_new = |one: &Repair| {
            one.applied_to(text).is_some_and(|edited| seen.insert(FxBuildHasher.hash_one(edited)))
        };
        let waiting = likely.into_iter().chain(named).filter(&mut is_new).collect();
        slips.retain(is_new);
        Queue {
            screen: Screen::new(&base, tried, limits, time_allowed),
            base,
            helpers: Vec::new(),
            built: VecDeque::new(),
            waiting,
            slips,
            batch_size: NAMED_BATCH,
            names,
        }
    }

    /// Of the slight ones, which are many, those on `suspect_lines` come first.
    pub fn add_the_slips(&mut self, suspect_lines: &[usize]) {
        let text = text_of(&self.base);
        if !suspect_lines.is_empty() {
            self.slips.sort_by_cached_key(|one| {
                one.kind.is_slight().then(|| !one.touches(text, suspect_lines))
            });
        }
        self.waiting.extend(self.slips.drain(..));
        self.batch_size = BATCH_OF_SLIPS;
    }

    pub fn is_empty(&self) -> bool {
        self.built.is_empty() && self.waiting.is_empty()
    }

    pub fn keep_the_first(&mut self, count: usize) {
        self.built.truncate(count);
        self.waiting.truncate(count - self.built.len());
    }

    /// `is_wanted` is given the kind and the lines of each edit.
    pub fn keep(&mut self, is_wanted: impl Fn(Kind, &[usize]) -> bool) {
        let is_kept = |one: &Repair| is_wanted(one.kind, &one.lines_in(text_of(&self.base)));
        self.built.retain(|(one, _)| is_wanted(one.change.kind, &one.lines));
        self.waiting.retain(is_kept);
        self.slips.retain(is_kept);
    }

    /// Drops the edits of the same kind as `found`, and those at its place.
    pub fn drop_those_like(&mut self, found: &Candidate) {
        // Beside a memo, these pass only by switching it off.
        use Kind::{LeftFromLastCase, MemoForgets, NoUndo, VisitedCutsTooMuch};
        let is_a_memo =
            matches!(found.change.kind, MemoForgets | VisitedCutsTooMuch | LeftFromLastCase);
        let mistake = found.change.kind.mistake();
        self.keep(|kind, lines| {
            kind != found.change.kind
                && (mistake.is_none() || kind.mistake() != mistake)
                && !(is_a_memo && matches!(kind, NoUndo | VisitedCutsTooMuch))
                && !found.shares_a_line_with(lines)
        });
    }

    /// Once a probe has passed, drops the edits that would only make room for the inputs at hand.
    pub fn narrow_to_the_limit(&mut self, probe: &Candidate) {
        // A larger array may only hide a bad index, whose cause is on another line.
        let may_be_elsewhere = probe.change.kind == Kind::ArrayEnlarged;
        self.keep(|kind, lines| match probe.shares_a_line_with(lines) {
            true => does_without_the_number(kind),
            false => may_be_elsewhere && !kind.is_a_probe(),
        });
        self.helpers.clear();
        self.built.drain(..).rev().for_each(|(one, _)| self.waiting.push_front(one.repair));
        let number = &probe.repair.edits[0].span;
        for repair in self.waiting.iter_mut().chain(&mut self.slips).filter(|_| !may_be_elsewhere) {
            repair.kind = match repair.kind {
                Kind::ConditionTooMany => Kind::LimitRemoved,
                _ if repair.edits[0].span == *number => Kind::SizeTypedIn,
                kind => kind,
            };
        }
    }

    fn candidate(&self, repair: &Repair) -> Option<Candidate> {
        let advised = self.names.iter().find(|(named_kind, _)| *named_kind == repair.kind);
        let mut candidate = Candidate::of(repair, &self.base)?;
        candidate.change.mistake = advised.map(|&(_, name)| name).or(candidate.change.mistake);
        Some(candidate)
    }

    /// The edit, not yet tried, that gives this text.
    pub fn change_to(&self, text: &str) -> Option<Change> {
        let built = self.built.iter().map(|(candidate, _)| candidate.change.clone());
        let waiting = self.waiting.iter().filter_map(|one| Some(self.candidate(one)?.change));
        built.chain(waiting).find(|change| change.text == text)
    }

    /// Builds a batch for each core.
    fn build_more(&mut self, budget: &Budget) -> Result<()> {
        let room = self.batch_size * available_parallelism().map_or(1, usize::from);
        let repairs = Vec::from_iter(self.waiting.drain(..room.min(self.waiting.len())));
        let candidates = Vec::from_iter(repairs.iter().filter_map(|one| self.candidate(one)));
        let texts = Vec::from_iter(candidates.iter().map(|one| one.change.text.clone()));
        let control = (self.screen.sample(), self.screen.widest_limits());
        let builds =
            build_all(&self.base, control, (&texts, self.batch_size), &|| budget.is_spent())?;
        self.built.extend(candidates.into_iter().zip(builds));
        Ok(())
    }

    /// Screens edits until one is promising, or those that are built are done.
    pub fn screen_some(
        &mut self,
        budget: &Budget,
        should_pause: &dyn Fn(bool) -> bool,
        tell: &dyn Fn(Progress),
    ) -> Result<Option<(Candidate, Build)>> {
        let left = self.built.len() + self.waiting.len() + self.slips.len();
        tell(Progress::Starting(Stage::Searching, left));
        if self.built.is_empty() {
            self.build_more(budget)?;
        }
        let Queue { base, screen, built, helpers, .. } = self;
        let work = |place: usize, is_cancelled: IsCancelled| {
            let (Candidate { change, .. }, build) = &built[place];
            let Some(edited) = build.program(base)? else { return Ok(Screened::Useless) };
            screen.run(&edited, change.kind, &|| is_cancelled() || budget.is_spent())
        };
        let (mut done, mut is_promising) = (0, false);
        in_order(built.len(), &work, &mut |screened| {
            match screened {
                Screened::Promising => is_promising = true,
                // Its runs may have been cut off.
                _ if budget.is_spent() => return Ok(false),
                Screened::Helps(fixed) => {
                    helpers.push((fixed, built[done].0.clone(), built[done].1.clone()))
                }
                Screened::Useless => {}
            }
            done += 1;
            budget.count_an_edit();
            tell(Progress::DidOne);
            Ok(!is_promising && !should_pause(!helpers.is_empty()))
        })?;
        Ok(built.drain(..done).next_back().filter(|_| is_promising))
    }
}

/// Whether such an edit, on the line of a limit, puts a variable there or takes the limit away.
pub fn does_without_the_number(kind: Kind) -> bool {
    use Kind::*;
    matches!(
        kind,
        SizeTypedIn
            | TableOfAnySize
            | ConditionTooMany
            | UnusedVariable
            | OtherVariable
            | BestStartsWrong
    )
}

impl Candidate {
    /// `None` if it changes nothing, or is not safe to run.
    pub fn of(repair: &Repair, base: &Program) -> Option<Candidate> {
        let (kind, source) = (repair.kind, base.source()?);
        let text = repair.applied_to(&source.text).filter(|text| guard::allows(source, text))?;
        let change = Change { kind, mistake: kind.mistake(), text };
        Some(Candidate { change, lines: repair.lines_in(&source.text), repair: repair.clone() })
    }

    pub fn shares_a_line_with(&self, lines: &[usize]) -> bool {
        lines.iter().any(|line| self.lines.contains(line))
    }
}
