//! The runs of one program so far, and what they add up to.

use anyhow::Result;

use super::{Case, Judged, Note, Ruling, Verdict, in_order, note, set_order};
use crate::check::program::{Limits, Program, check_interrupt, sanitize};

const KEPT_OF_A_KIND: usize = 4;

/// What the caller may want to show while it waits.
pub enum Progress {
    /// About to run up to this many cases.
    Starting(usize),
    Ran,
    /// Told once, as soon as it is known.
    Slow(Note),
}

pub struct Judging<'a, C> {
    pub program: &'a Program,
    pub limits: Limits,
    pub samples: Vec<C>,
    pub runs: Vec<Judged<C>>,
    /// How many runs were counted, and then dropped to save memory.
    pub forgotten: usize,
    pub slowness: Option<Note>,
    pub tell: &'a dyn Fn(Progress),
}

impl<'a, C: Case> Judging<'a, C> {
    pub fn new(
        program: &'a Program,
        limits: Limits,
        samples: Vec<C>,
        tell: &'a dyn Fn(Progress),
    ) -> Self {
        Judging { program, limits, samples, runs: Vec::new(), forgotten: 0, slowness: None, tell }
    }

    /// Runs the cases that have not been run yet, until one fails. Returns its place in `runs`.
    pub fn until_failure(&mut self, cases: &[C]) -> Result<Option<usize>> {
        let before = self.runs.len();
        self.run(&self.not_yet_run(cases), Judged::failed)?;
        Ok((before..self.runs.len()).find(|&index| self.runs[index].failed()))
    }

    /// Runs every case, and gives those runs, or `None` if one hit a limit.
    pub fn run_all(&mut self, cases: &[C]) -> Result<Option<&[Judged<C>]>> {
        let before = self.runs.len();
        self.run(cases, Judged::hit_a_limit)?;
        Ok((!self.is_cut_off()).then(|| &self.runs[before..]))
    }

    pub fn not_yet_run(&self, cases: &[C]) -> Vec<C> {
        let is_new = |case: &&C| self.runs.iter().all(|run| run.case != **case);
        cases.iter().filter(is_new).cloned().collect()
    }

    fn run(&mut self, cases: &[C], is_last: fn(&Judged<C>) -> bool) -> Result<()> {
        check_interrupt()?;
        (self.tell)(Progress::Starting(cases.len()));
        let (program, limits) = (self.program, self.limits);
        in_order(
            cases.len(),
            &|index, is_cancelled| Judged::run(program, cases[index].clone(), limits, is_cancelled),
            &mut |run| {
                let goes_on = !is_last(&run);
                self.record(run).map(|()| goes_on)
            },
        )
    }

    /// Counts a run toward the verdict.
    pub fn record(&mut self, run: Judged<C>) -> Result<()> {
        (self.tell)(Progress::Ran);
        let has_not_answered = matches!(run.verdict, Verdict::RuntimeError | Verdict::TimeLimit);
        if self.runs.is_empty() && has_not_answered {
            self.program.ensure_runtime_starts(self.limits)?;
        }
        if self.slowness.is_none() {
            self.slowness = note::on_slowness(&run, self.program);
            self.slowness.iter().for_each(|note| (self.tell)(Progress::Slow(note.clone())));
        }
        self.runs.push(run);
        Ok(())
    }

    /// Keeps only the count of the last run, if it did not fail and a few like it are kept.
    pub fn forget_if_nothing_new(&mut self) {
        let Some(last) = self.runs.last().filter(|last| !last.failed()) else { return };
        if self.runs.iter().filter(|run| run.verdict == last.verdict).count() > KEPT_OF_A_KIND {
            self.runs.pop();
            self.forgotten += 1;
        }
    }

    /// One more run, which does not count toward the verdict.
    pub fn run_again(&self, case: &C) -> Result<Judged<C>> {
        Judged::run(self.program, case.clone(), self.limits, &|| false)
    }

    pub fn is_cut_off(&self) -> bool {
        self.runs.last().is_some_and(Judged::hit_a_limit)
    }

    /// Whether the samples have been run, and all runs crashed in one way.
    pub fn always_crashes_alike(&self) -> bool {
        let last_words =
            |run: &Judged<C>| run.finished.stderr.tail.lines().last().map(String::from);
        let is_alike = |run: &Judged<C>| {
            run.verdict == Verdict::RuntimeError
                && run.number.is_none()
                && last_words(run) == last_words(&self.runs[0])
        };
        self.runs.len() >= self.samples.len() && self.runs.iter().all(is_alike)
    }

    /// The place in `runs` of the one that decides the verdict. `None` means accepted.
    pub fn deciding(&self) -> Option<usize> {
        let failed = self.runs.iter().position(Judged::failed);
        failed.or_else(|| self.runs.iter().position(|run| run.verdict != Verdict::Accepted))
    }

    /// Looks for an answer that changes, and for undefined behaviour in C or C++.
    pub fn instability(&self, run: &Judged<C>) -> Result<Vec<Note>> {
        if let Some(found) = set_order(self.program, &run.case, self.limits)? {
            return Ok(vec![Note::SetOrder(found)]);
        }
        let mut notes = Vec::new();
        if let Some(first) = run.number.filter(|_| run.verdict == Verdict::WrongAnswer) {
            let second = self.run_again(&run.case)?.number.filter(|&second| second != first);
            notes.extend(second.map(|second| Note::Varies { first, second }));
        }
        if let Some(source) = self.program.source().filter(|_| run.failed()) {
            let found = sanitize(source, &run.case.input(), self.limits)?;
            notes.extend(found.map(|found| Note::on_undefined(found, self.limits)));
        }
        Ok(notes)
    }

    /// The ruling so far, told by the run at `shown`.
    pub fn ruling(&self, shown: Option<usize>) -> Result<Ruling> {
        let shown = shown.map(|index| &self.runs[index]);
        Ok(Ruling {
            verdict: shown.map_or(Verdict::Accepted, |run| run.verdict),
            runs: self.runs.len() + self.forgotten,
            mismatch: shown.map(Judged::mismatch).transpose()?,
            notes: shown.map_or(Vec::new(), |run| note::verdict_notes(run, self)),
            side_notes: note::side_notes(self, shown.map(|run| run.verdict)),
        })
    }
}
