//! The edits of one program that are still to be tried, in order.

use std::collections::{HashSet, VecDeque};
use std::hash::BuildHasher;
use std::thread::available_parallelism;

use anyhow::Result;
use rustc_hash::FxBuildHasher;

use super::screen::{Screen, Screened};
use crate::check::fix::builds::{BATCH, Build, build_all};
use crate::check::fix::code::Code;
use crate::check::fix::{Advice, Change, Kind, Progress, Repair, Stage, edits, guard};
use crate::check::judge::{IsCancelled, Run, in_order};
use crate::check::program::{Limits, Program};

pub struct Candidate {
    pub change: Change,
    lines: Vec<usize>,
}

pub struct Queue {
    pub base: Program,
    pub screen: Screen,
    /// The edits that did some good and no harm, each with how much.
    pub helpers: Vec<(usize, Change)>,
    /// These come first.
    built: VecDeque<(Candidate, Build)>,
    waiting: VecDeque<Repair>,
    names: Vec<(Kind, &'static str)>,
}

fn text_of(program: &Program) -> &str {
    program.source().map_or("", |source| &source.text)
}

impl Queue {
    pub fn new(
        base: Program,
        tried: &[Run],
        advice: Advice,
        only_named: bool,
        limits: Limits,
    ) -> Self {
        let Advice { lines, likely, possible, names, time_allowed } = advice;
        let text = text_of(&base);
        let general = base.source().and_then(|source| Code::read(source, edits::all));
        let general =
            general.into_iter().flatten().filter(|one| !only_named || one.kind.mistake().is_some());
        let (taught, slips): (Vec<_>, Vec<_>) = general.partition(|one| one.kind.is_taught());
        let mut rest = [possible, slips].concat();
        let [mut likely, mut taught] = [likely, taught];
        for repairs in
            [&mut likely, &mut taught, &mut rest].into_iter().filter(|_| !lines.is_empty())
        {
            repairs.sort_by_cached_key(|one| {
                !one.lines_in(text).iter().any(|line| lines.contains(line))
            });
        }
        let mut seen = HashSet::new();
        let is_new = |one: &Repair| {
            one.applied_to(text).is_some_and(|edited| seen.insert(FxBuildHasher.hash_one(edited)))
        };
        let waiting = [likely, taught, rest].into_iter().flatten().filter(is_new).collect();
        let screen = Screen::new(tried, limits, time_allowed);
        Queue { base, screen, helpers: Vec::new(), built: VecDeque::new(), waiting, names }
    }

    pub fn is_empty(&self) -> bool {
        self.built.is_empty() && self.waiting.is_empty()
    }

    pub fn keep_only(&mut self, count: usize) {
        self.built.truncate(count);
        self.waiting.truncate(count - self.built.len());
    }

    /// Drops the edits of the same kind as `found`, and those at its place.
    pub fn drop_those_like(&mut self, found: &Candidate) {
        // Beside a memo, an undo passes only by switching it off.
        let is_a_memo = matches!(found.change.kind, Kind::MemoForgets | Kind::VisitedCutsTooMuch);
        let is_like = |kind: Kind, lines: &[usize]| {
            kind == found.change.kind
                || (is_a_memo && kind == Kind::NoUndo)
                || lines.iter().any(|line| found.lines.contains(line))
        };
        self.built.retain(|(candidate, _)| !is_like(candidate.change.kind, &candidate.lines));
        self.waiting.retain(|repair| !is_like(repair.kind, &repair.lines_in(text_of(&self.base))));
    }

    fn candidate(&self, repair: &Repair) -> Option<Candidate> {
        let (kind, text) = (repair.kind, text_of(&self.base));
        let advised = self.names.iter().find(|(named_kind, _)| *named_kind == kind);
        let mistake = advised.map(|&(_, name)| name).or(kind.mistake());
        let source = self.base.source()?;
        let edited = repair.applied_to(text).filter(|edited| guard::allows(source, edited))?;
        let change = Change { kind, mistake, text: edited };
        Some(Candidate { change, lines: repair.lines_in(text) })
    }

    /// The edit, not yet tried, that gives this text.
    pub fn change_to(&self, text: &str) -> Option<Change> {
        let built = self.built.iter().map(|(candidate, _)| candidate.change.clone());
        let waiting = self.waiting.iter().filter_map(|one| Some(self.candidate(one)?.change));
        built.chain(waiting).find(|change| change.text == text)
    }

    /// Builds a batch for each core.
    fn build_more(&mut self, is_late: &(dyn Fn() -> bool + Sync)) -> Result<()> {
        let count = self.waiting.len().min(BATCH * available_parallelism().map_or(1, usize::from));
        let repairs: Vec<Repair> = self.waiting.drain(..count).collect();
        let candidates = Vec::from_iter(repairs.iter().filter_map(|one| self.candidate(one)));
        let texts: Vec<String> =
            candidates.iter().map(|candidate| candidate.change.text.clone()).collect();
        let control = (self.screen.sample(), self.screen.wider_limits(Kind::NoUndo));
        self.built
            .extend(candidates.into_iter().zip(build_all(&self.base, control, &texts, is_late)?));
        Ok(())
    }

    /// Screens edits until one is promising, or a build's are done. Also gives how many that was.
    pub fn screen_some(
        &mut self,
        is_late: &(dyn Fn() -> bool + Sync),
        should_pause: &dyn Fn(bool) -> bool,
        tell: &dyn Fn(Progress),
    ) -> Result<(usize, Option<(Candidate, Build)>)> {
        tell(Progress::Starting(Stage::Searching, self.built.len() + self.waiting.len()));
        if self.built.is_empty() {
            self.build_more(is_late)?;
        }
        let Queue { base, screen, built, helpers, .. } = self;
        let work = |place: usize, is_cancelled: IsCancelled| {
            let (Candidate { change, .. }, build) = &built[place];
            let Some(edited) = build.program(base)? else { return Ok(Screened::Useless) };
            screen.run(&edited, change.kind, &|| is_cancelled() || is_late())
        };
        let (mut done, mut is_promising) = (0, false);
        in_order(built.len(), &work, &mut |screened| {
            match screened {
                Screened::Promising => is_promising = true,
                // Its runs may have been cut off.
                _ if is_late() => return Ok(false),
                Screened::Helps(fixed) => helpers.push((fixed, built[done].0.change.clone())),
                Screened::Useless => {}
            }
            done += 1;
            tell(Progress::DidOne);
            Ok(!is_promising && !should_pause(!helpers.is_empty()))
        })?;
        Ok((done, built.drain(..done).next_back().filter(|_| is_promising)))
    }
}
