//! Judges a program on any problem: the cases until one fails, and then a smaller failure.

use std::time::Duration;

use anyhow::Result;

use super::variety::Variety;
use super::{Suite, minimise, one_process};
use crate::check::judge::{Case, IsCancelled, Judging, Note, Origin, Progress, Run};
use crate::check::judge::{SourceNote, Verdict, in_order};
use crate::check::problems::InputSet;
use crate::check::program::{HASH_SEEDS, Limits, Program, Stopwatch};

/// So many different inputs are taken to have met every hash seed.
const INPUTS_FOR_EVERY_SEED: usize = 32;
const TIME_FOR_OTHER_SEEDS: Duration = Duration::from_secs(3);

impl Suite {
    pub fn judge<'a>(
        &self,
        program: &'a Program,
        limits: Limits,
        tell: &'a dyn Fn(Progress),
    ) -> Result<Judging<'a>> {
        let mut judging = Judging {
            samples: self.samples(),
            time_allowed: self.problem.time_limits.map(|allowed| allowed.of(program.language())),
            ..Judging::new(program, limits, tell)
        };
        let mut variety = Variety::default();
        let needs_an_earlier_call = match self.problem.signature {
            Some(_) => one_process::run(self, &mut judging, &mut |case| variety.see(case))?,
            None => self.each_in_its_own_process(&mut judging, &mut variety).map(|()| false)?,
        };
        if self.built_in.is_some() && judging.failure.is_none() {
            judging.until_failure(
                &self.problem.cases(&self.problem.ladder_inputs(), &Origin::BuiltIn),
            )?;
        }
        // Minimising makes each run in a process of its own, where such a failure would vanish.
        if !needs_an_earlier_call {
            minimise::by_generating(self, &mut judging, &mut variety)?;
        }
        let mut notes = variety.notes(self, &judging);
        if !needs_an_earlier_call {
            with_the_samples(&mut judging)?;
            minimise::by_shrinking(&self.problem, &mut judging)?;
        }

        let shown = judging.shown();
        let is_unanswered =
            shown.is_some_and(|run| run.failed() && run.case.answer.text.is_empty());
        let silent = self.problem.right_program().filter(|_| is_unanswered);
        notes.extend(silent.map(|right| SourceNote::Silent(right.name.clone())));
        match shown {
            None => judging.notes.push(self.acceptance(&judging, &variety)),
            Some(run) if run.verdict == Verdict::WrongAnswer => {
                judging.notes.extend(self.vet(&run.case)?)
            }
            Some(_) => {}
        }
        judging.side_notes.extend(notes.into_iter().chain(self.notes.clone()).map(Note::Source));
        Ok(judging)
    }

    /// Makes its failure the smallest among its runs, or the smallest that those lead to.
    pub fn minimise(&self, judging: &mut Judging) -> Result<()> {
        if self.problem.shrinker.is_none() {
            let runs = judging.runs.iter().enumerate().filter(|(_, run)| run.failed());
            judging.failure = runs.min_by_key(|(_, run)| run.case.input.len()).map(|(at, _)| at);
        }
        minimise::by_shrinking(&self.problem, judging)
    }

    fn each_in_its_own_process(&self, judging: &mut Judging, variety: &mut Variety) -> Result<()> {
        let (program, limits, mut first_cases) =
            (judging.program, judging.limits, Vec::<Case>::new());
        let run = |index: usize, is_cancelled: IsCancelled| match self.tests.get(index) {
            Some(test) => test.run(&self.problem, (program, limits), is_cancelled),
            None => {
                let case = self.generated(index - self.tests.len(), is_cancelled)?;
                Run::of(program, &case, limits, is_cancelled)
            }
        };
        judging.run_while(self.count(), &run, &mut |run| {
            variety.see(&run.case);
            let is_new = first_cases.iter().all(|case| case.input != run.case.input);
            if is_new && first_cases.len() < INPUTS_FOR_EVERY_SEED {
                first_cases.push(run.case.clone());
            }
            !run.failed()
        })?;
        let has_no_fault = judging.shown().is_none_or(|run| run.verdict == Verdict::ExtraOutput);
        if has_no_fault && first_cases.len() < INPUTS_FOR_EVERY_SEED {
            with_other_hash_seeds(judging, &first_cases)?;
        }
        Ok(())
    }

    fn acceptance(&self, judging: &Judging, variety: &Variety) -> Note {
        let (tests, generated) = (self.tests.len(), variety.inputs);
        match self.built_in {
            Some(_) if self.problem.is_exhaustive => Note::AcceptedOnAll { inputs: tests },
            Some(set) => Note::Accepted {
                inputs: judging.runs.len(),
                is_thorough: set == InputSet::Thorough,
            },
            None => {
                let is_typed = self.tests.iter().all(|test| test.origin == Origin::CommandLine);
                let with = self.problem.oracle_name().or(is_typed.then(|| "--expect".into()));
                Note::Agreed { tests, generated, with }
            }
        }
    }
}

/// The hash seed goes by the input, so a few inputs must be run again to meet the other seeds.
fn with_other_hash_seeds(judging: &mut Judging, cases: &[Case]) -> Result<()> {
    let (program, limits, clock) = (judging.program, judging.limits, Stopwatch::start());
    let work = |index: usize, is_cancelled: IsCancelled| {
        let (round, case) = (1 + index / cases.len(), &cases[index % cases.len()]);
        let seeded = program.with_hash_seed(program.hash_seed_for(&case.input) + round as u64);
        seeded.map(|seeded| Run::of(&seeded, case, limits, is_cancelled)).transpose()
    };
    let mut failure = None;
    in_order(cases.len() * (HASH_SEEDS as usize - 1), &work, &mut |run| {
        failure =
            run.filter(|run| matches!(run.verdict, Verdict::WrongAnswer | Verdict::RuntimeError));
        Ok(failure.is_none() && clock.elapsed() < TIME_FOR_OTHER_SEEDS)
    })?;
    failure.map_or(Ok(()), |run| judging.record(run))
}

/// After a failure on another input, it is worth knowing whether they pass.
fn with_the_samples(judging: &mut Judging) -> Result<()> {
    let samples = judging.samples.clone();
    let is_a_sample = |run: &Run| samples.iter().any(|sample| sample.input == run.case.input);
    if judging.shown().is_some_and(|run| run.failed() && !is_a_sample(run)) && !judging.is_cut_off()
    {
        judging.until_failure(&samples)?;
    }
    Ok(())
}
