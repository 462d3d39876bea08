//! The one loop that judges a program: its runs so far, and what they add up to.

use std::time::Duration;

use anyhow::Result;

use super::{Case, IsCancelled, Note, Origin, Ruling, Run, Verdict};
use super::{deciding, in_order, note, set_order};
use crate::check::program::{Limits, Program, SpooledText, check_interrupt, sanitize};

const KEPT_OF_A_KIND: usize = 4;

/// What the caller may want to show while it waits.
pub enum Progress {
    /// About to run up to this many cases.
    Starting(usize),
    Ran,
    /// Told once, as soon as it is known.
    Slow(Note),
}

pub struct Judging<'a> {
    pub program: &'a Program,
    pub limits: Limits,
    /// A longer run gets a note.
    pub time_allowed: Option<Duration>,
    pub samples: Vec<Case>,
    pub runs: Vec<Run>,
    /// The place among them of the failure to show: the first, until a better one is found.
    pub failure: Option<usize>,
    pub keeps_every_run: bool,
    /// How many runs were counted, and then dropped to save memory.
    pub forgotten: usize,
    /// What the ruling says besides what the runs show.
    pub notes: Vec<Note>,
    pub side_notes: Vec<Note>,
    pub slowness: Option<Note>,
    pub tell: &'a dyn Fn(Progress),
}

impl<'a> Judging<'a> {
    pub fn new(program: &'a Program, limits: Limits, tell: &'a dyn Fn(Progress)) -> Self {
        Judging {
            program,
            limits,
            time_allowed: None,
            samples: Vec::new(),
            runs: Vec::new(),
            failure: None,
            keeps_every_run: false,
            forgotten: 0,
            notes: Vec::new(),
            side_notes: Vec::new(),
            slowness: None,
            tell,
        }
    }

    /// Makes up to `count` runs on all cores, and records them in order for as long as `goes_on`.
    pub fn run_while(
        &mut self,
        count: usize,
        run: &(dyn Fn(usize, IsCancelled) -> Result<Run> + Sync),
        goes_on: &mut dyn FnMut(&Run) -> bool,
    ) -> Result<()> {
        check_interrupt()?;
        (self.tell)(Progress::Starting(count));
        in_order(count, run, &mut |run| {
            let goes_on = goes_on(&run);
            self.record(run).map(|()| goes_on)
        })
    }

    /// Runs the cases that have not been run yet, until one fails. Returns its place in `runs`.
    pub fn until_failure(&mut self, cases: &[Case]) -> Result<Option<usize>> {
        let before = self.runs.len();
        let cases = Vec::from_iter(cases.iter().filter(|case| !self.has_run(&case.input)).cloned());
        self.run_until(&cases, Run::failed)?;
        Ok((before..self.runs.len()).find(|&index| self.runs[index].failed()))
    }

    /// Runs every case, and gives those runs, or `None` if one hit a limit.
    pub fn run_all(&mut self, cases: &[Case]) -> Result<Option<&[Run]>> {
        let before = self.runs.len();
        self.run_until(cases, Run::hit_a_limit)?;
        Ok((!self.is_cut_off()).then(|| &self.runs[before..]))
    }

    pub fn has_run(&self, input: &SpooledText) -> bool {
        self.runs.iter().any(|run| run.case.input == *input)
    }

    fn run_until(&mut self, cases: &[Case], is_last: fn(&Run) -> bool) -> Result<()> {
        let (program, limits) = (self.program, self.limits);
        self.run_while(
            cases.len(),
            &|index, is_cancelled| Run::of(program, &cases[index], limits, is_cancelled),
            &mut |run| !is_last(run),
        )
    }

    /// Counts a run toward the verdict.
    pub fn record(&mut self, run: Run) -> Result<()> {
        (self.tell)(Progress::Ran);
        let has_not_answered = matches!(run.verdict, Verdict::RuntimeError | Verdict::TimeLimit);
        if self.runs.is_empty() && has_not_answered {
            self.program.ensure_runtime_starts(self.limits)?;
        }
        if self.slowness.is_none() {
            self.slowness = self.time_allowed.and_then(|allowed| note::on_slowness(&run, allowed));
            self.slowness.iter().for_each(|note| (self.tell)(Progress::Slow(note.clone())));
        }
        if run.failed() {
            self.failure.get_or_insert(self.runs.len());
        }
        if !self.keeps_every_run && self.is_nothing_new(&run) {
            self.forgotten += 1;
        } else {
            self.runs.push(run);
        }
        Ok(())
    }

    /// A learner may ask for a million inputs, so only a few of those that did not fail are kept.
    fn is_nothing_new(&self, run: &Run) -> bool {
        let kind = |run: &Run| (run.verdict, run.output.variation, run.case.has_a_tolerance());
        let alike = self.runs.iter().filter(|other| kind(other) == kind(run));
        run.case.origin != Origin::BuiltIn && !run.failed() && alike.count() >= KEPT_OF_A_KIND
    }

    /// One more run, which does not count toward the verdict.
    pub fn run_again(&self, case: &Case) -> Result<Run> {
        Run::of(self.program, case, self.limits, &|| false)
    }

    pub fn is_cut_off(&self) -> bool {
        self.runs.last().is_some_and(Run::hit_a_limit)
    }

    /// Whether the samples have been run, and all runs crashed in one way.
    pub fn always_crashes_alike(&self) -> bool {
        let last_words = |run: &Run| run.finished.stderr.tail.lines().last().map(String::from);
        let is_alike = |run: &Run| {
            run.verdict == Verdict::RuntimeError
                && run.number.is_none()
                && last_words(run) == last_words(&self.runs[0])
        };
        self.runs.len() >= self.samples.len() && self.runs.iter().all(is_alike)
    }

    /// The run that the ruling tells of. `None` means accepted.
    pub fn shown(&self) -> Option<&Run> {
        self.failure.or_else(|| deciding(&self.runs)).map(|index| &self.runs[index])
    }

    /// Looks for an answer that changes, and for undefined behaviour in C or C++.
    pub fn instability(&self, run: &Run) -> Result<Vec<Note>> {
        if let Some(found) = set_order(self.program, &run.case, self.limits)? {
            return Ok(vec![Note::SetOrder(found)]);
        }
        let mut notes = Vec::new();
        if let Some(first) = run.number.filter(|_| run.verdict == Verdict::WrongAnswer) {
            let second = self.run_again(&run.case)?.number.filter(|&second| second != first);
            notes.extend(second.map(|second| Note::Unsteady { first, second }));
        }
        if let Some(source) = self.program.source().filter(|_| run.failed()) {
            let found = sanitize(source, &run.case.input, self.limits)?;
            notes.extend(found.map(|found| Note::on_undefined(found, self.limits)));
        }
        Ok(notes)
    }

    /// The ruling so far. It loads texts that may be large.
    pub fn ruling(&self) -> Result<Ruling> {
        let shown = self.shown();
        let notes = shown.map_or(Vec::new(), |run| note::verdict_notes(run, self));
        let side_notes = note::side_notes(self, shown.map(|run| run.verdict));
        let comparing = note::on_the_comparing(&self.runs, shown);
        Ok(Ruling {
            verdict: shown.map_or(Verdict::Accepted, |run| run.verdict),
            runs: self.runs.len() + self.forgotten,
            mismatch: shown.map(Run::mismatch).transpose()?,
            notes: [notes, self.notes.clone()].concat(),
            side_notes: [side_notes, comparing, self.side_notes.clone()].concat(),
        })
    }
}
