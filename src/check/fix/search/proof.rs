//! Runs an edit that looks right on every input, used or kept back.

use anyhow::Result;

use super::Search;
use super::queue::{Candidate, Queue};
use crate::check::fix::builds::Build;
use crate::check::fix::inputs::Passed;
use crate::check::fix::runs::{Cases, GivesUp};
use crate::check::fix::{Change, Progress, Settings, Stage};
use crate::check::judge::{IsCancelled, Run};
use crate::check::program::{Limits, Program, Undefined, sanitize};

pub struct Proved {
    pub candidate: Candidate,
    pub program: Program,
    pub passed: Passed,
}

impl Search<'_, '_> {
    /// An input that it fails becomes a trap for the edits after it.
    pub(super) fn prove(
        &mut self,
        queue: &mut Queue,
        candidate: &Candidate,
        build: &Build,
        gives_up: GivesUp,
    ) -> Result<Option<Proved>> {
        let change = &candidate.change;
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
        let Some(program) = edited else { return Ok(None) };
        if let Some(alone) = program.without_its_host()
            && !Run::of(&alone, queue.screen.first_failure(), self.settings.limits, gives_up)?
                .passed()
        {
            return Ok(None);
        }
        if self.passes_by_luck(change, &program, queue)? {
            return Ok(None);
        }
        let settings = Settings { limits, ..self.settings };
        match self.baseline.run_the_holdout((&program, change), settings, gives_up)? {
            Ok(passed) => {
                return Ok(Some(Proved { candidate: candidate.clone(), program, passed }));
            }
            Err(_) if gives_up() => {}
            Err(case) => {
                let before = Run::of(self.original, &case, self.settings.limits, &|| false)?;
                self.baseline.tried.push(before.without_output());
                queue.screen.traps.push(case);
            }
        }
        Ok(None)
    }

    /// For an edit of a right program, which must stay right and do far less.
    pub(super) fn prove_quicker(&self, candidate: Candidate) -> Result<Option<Proved>> {
        let (change, is_late) = (&candidate.change, &|| self.budget.is_spent());
        let built = Build::Alone(change.text.clone()).program(self.original)?;
        let Some(program) = built else { return Ok(None) };
        let runs = self.run_all(&program, self.settings.limits, &|_, run| run.passed(), is_late)?;
        if !runs.iter().all(Run::passed) || !self.observer.is_frugal(&program)? {
            return Ok(None);
        }
        let passed = self.baseline.run_the_holdout((&program, change), self.settings, &|| false)?;
        Ok(passed.ok().map(|passed| Proved { candidate, program, passed }))
    }

    /// In C and C++, `i <= n` can pass by reading past the end of an array.
    pub(super) fn passes_by_luck(
        &self,
        change: &Change,
        edited: &Program,
        queue: &Queue,
    ) -> Result<bool> {
        let input = &queue.screen.first_failure().input;
        let is_caught = |program: &Program| {
            let found =
                program.source().map(|source| sanitize(source, input, self.settings.limits));
            Ok::<_, anyhow::Error>(matches!(found.transpose()?, Some(Some(Undefined::Caught(..)))))
        };
        Ok(change.kind.is_a_plain_slip() && is_caught(edited)? && !is_caught(&queue.base)?)
    }

    /// Runs the inputs of the search for as long as `goes_on`, which is given the original's run too.
    pub(super) fn run_all(
        &self,
        program: &Program,
        limits: Limits,
        goes_on: &dyn Fn(&Run, &Run) -> bool,
        gives_up: GivesUp,
    ) -> Result<Vec<Run>> {
        let (tried, mut runs) = (&self.baseline.tried, Vec::new());
        (self.settings.tell)(Progress::Starting(Stage::Confirming, tried.len()));
        let make = &|place: usize, _: IsCancelled| Ok(Some(tried[place].case.clone()));
        Cases { count: tried.len(), make }.run((program, limits), gives_up, &mut |run| {
            (self.settings.tell)(Progress::DidOne);
            let is_wanted = goes_on(&tried[runs.len()], &run);
            runs.push(run);
            Ok(is_wanted)
        })?;
        Ok(runs)
    }
}
