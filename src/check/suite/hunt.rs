//! Runs a program on the tests and the generated inputs until one fails, then looks for a shorter one.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::{Duration, Instant};

use anyhow::Result;
use rustc_hash::FxBuildHasher;

use super::test_folder::Test;
use super::{Agreed, Answers, Arguments, Generator, HelperFailed, Origin, OwnProblem, SourceNote};
use crate::check::judge::{Answer, IsCancelled, Judged, Judging, Progress, Verdict, in_order};
use crate::check::problems::{Outcome, Solved};
use crate::check::program::{HASH_SEEDS, Limits, Program, SpooledText, Stopwatch};

/// After a failure, this many more inputs are made, unless the time is up first.
const MORE_INPUTS: usize = 40;
const MORE_TIME: Duration = Duration::from_millis(700);
/// Different inputs are counted up to this many, so that memory does not grow.
const MANY_INPUTS: usize = 1000;
/// Fewer inputs than these can be alike by chance.
const ENOUGH_INPUTS: usize = 10;
/// So many different inputs are taken to have met every hash seed.
const INPUTS_FOR_EVERY_SEED: usize = 32;
const TIME_FOR_OTHER_SEEDS: Duration = Duration::from_secs(3);

type Run = Judged<Solved>;

/// How varied the generated inputs and their answers were.
#[derive(Default)]
struct Variety {
    inputs: usize,
    different: HashSet<u64>,
    answered: usize,
    first_answer: Option<Answer>,
    answers_differ: bool,
}

impl Variety {
    fn see_input(&mut self, input: &SpooledText) {
        self.inputs += 1;
        if self.different.len() < MANY_INPUTS {
            self.different.insert(FxBuildHasher.hash_one(input));
        }
    }

    fn see_answer(&mut self, answer: &Answer) {
        self.answered += 1;
        self.answers_differ |= self.first_answer.get_or_insert_with(|| answer.clone()) != answer;
    }
}

struct Hunt<'a> {
    problem: &'a OwnProblem,
    judging: Judging<'a, Solved>,
    /// The place among the runs of the shortest failure so far.
    failure: Option<usize>,
    /// The first of the different inputs that were run.
    first_cases: Vec<Solved>,
    variety: Variety,
    notes: Vec<SourceNote>,
}

impl OwnProblem {
    pub fn judge(
        &self,
        program: &Program,
        limits: Limits,
        tell: &dyn Fn(Progress),
    ) -> Result<Outcome> {
        let judging = Judging::new(program, limits, Vec::new(), tell);
        let mut hunt = Hunt {
            problem: self,
            judging,
            failure: None,
            first_cases: Vec::new(),
            variety: Variety::default(),
            notes: Vec::new(),
        };
        hunt.until_failure()?;
        hunt.with_other_hash_seeds()?;
        if let Some(generator) = &self.generator {
            hunt.look_for_a_shorter_input(generator)?;
            hunt.look_at_the_generator(generator);
        }
        if let Some(failure) = hunt.failure().filter(|run| run.verdict == Verdict::WrongAnswer) {
            self.ensure_one_answer(&failure.case)?;
        }
        let outcome = hunt.outcome()?;
        self.ensure_tests_unchanged().map(|()| outcome)
    }

    pub fn tests(&self) -> &[Test] {
        self.tests.as_ref().map_or(&[], |files| &files.tests)
    }

    /// A test, in the form in which a check would judge `program` on it.
    pub fn test_for(
        &self,
        program: &Program,
        place: usize,
        limits: Limits,
        is_cancelled: IsCancelled,
    ) -> Result<Solved> {
        let test = &self.tests()[place];
        if let (only, None) = test.inputs()? {
            return self.test(only, test, is_cancelled);
        }
        let run = |case| Judged::run(program, case, limits, is_cancelled);
        Ok(self.on_a_test(test, &run, is_cancelled)?.case)
    }

    /// A blank last line or a last space can be a part of an input. So a program fails only if it
    /// fails on the tidied input, and on the file as it was saved.
    fn on_a_test(
        &self,
        test: &Test,
        run: &dyn Fn(Solved) -> Result<Run>,
        is_cancelled: IsCancelled,
    ) -> Result<Run> {
        let run_on = |input| run(self.test(input, test, is_cancelled)?);
        let (tidied, as_saved) = test.inputs()?;
        let first = run_on(tidied);
        let is_settled = first.as_ref().is_ok_and(|run| !run.failed() || run.hit_a_limit());
        let Some(as_saved) = as_saved.filter(|_| !is_settled) else { return first };
        match (first, run_on(as_saved)) {
            (Ok(first), Ok(second)) if second.verdict == Verdict::RuntimeError => Ok(first),
            (first, second) => second.or(first),
        }
    }
}

impl Hunt<'_> {
    fn until_failure(&mut self) -> Result<()> {
        let (problem, program, limits) = (self.problem, self.judging.program, self.judging.limits);
        let (tests, count) = (problem.tests(), problem.count());
        (self.judging.tell)(Progress::Starting(count));
        let work = |index: usize, is_cancelled: IsCancelled| {
            let run = |case| Judged::run(program, case, limits, is_cancelled);
            match tests.get(index) {
                Some(test) => problem.on_a_test(test, &run, is_cancelled),
                None => run(problem.generated(index - tests.len(), is_cancelled)?),
            }
        };
        in_order(count, &work, &mut |run| {
            if matches!(run.case.origin, Some(Origin::Generated(..))) {
                self.variety.see_input(&run.case.input);
            }
            let is_new = self.first_cases.iter().all(|case| case.input != run.case.input);
            if is_new && self.first_cases.len() < INPUTS_FOR_EVERY_SEED {
                self.first_cases.push(run.case.clone());
            }
            self.record(run).map(|()| self.failure.is_none())
        })
    }

    /// The hash seed goes by the input, so a few inputs must be run again to meet the other seeds.
    fn with_other_hash_seeds(&mut self) -> Result<()> {
        let (cases, Judging { program, limits, .. }) = (&self.first_cases, &self.judging);
        if self.failure.is_some() || cases.len() == INPUTS_FOR_EVERY_SEED {
            return Ok(());
        }
        let (program, limits, clock) = (*program, *limits, Stopwatch::start());
        let work = |index: usize, is_cancelled: IsCancelled| {
            let (round, case) = (1 + index / cases.len(), &cases[index % cases.len()]);
            let seeded = program.with_hash_seed(program.hash_seed_for(&case.input) + round as u64);
            seeded
                .map(|seeded| Judged::run(&seeded, case.clone(), limits, is_cancelled))
                .transpose()
        };
        let mut failure = None;
        in_order(cases.len() * (HASH_SEEDS as usize - 1), &work, &mut |run| {
            failure = run.filter(|run| run.failed() && !run.hit_a_limit());
            Ok(failure.is_none() && clock.elapsed() < TIME_FOR_OTHER_SEEDS)
        })?;
        failure.map_or(Ok(()), |run| self.record(run))
    }

    fn record(&mut self, run: Run) -> Result<()> {
        if matches!(run.case.origin, Some(Origin::Generated(..))) {
            self.variety.see_answer(&run.answer);
        }
        if run.failed()
            && self.failure().is_none_or(|known| run.case.input.len() < known.case.input.len())
        {
            self.failure = Some(self.judging.runs.len());
        }
        self.judging.record(run)?;
        self.judging.forget_if_nothing_new();
        Ok(())
    }

    fn failure(&self) -> Option<&Run> {
        self.failure.map(|index| &self.judging.runs[index])
    }

    /// An edited input could break the problem's rules, so this only asks the generator for more.
    fn look_for_a_shorter_input(&mut self, generator: &Generator) -> Result<()> {
        let Some(failure) = self.failure().filter(|run| !run.hit_a_limit()) else { return Ok(()) };
        let (longest, largest) = match failure.case.origin {
            Some(Origin::Generated(_, arguments)) => (failure.case.input.len(), arguments.size),
            _ => (failure.case.input.len(), Arguments::LARGEST),
        };
        let (problem, program, limits) = (self.problem, self.judging.program, self.judging.limits);
        let started = Instant::now();
        let is_late = || started.elapsed() > MORE_TIME;
        // The size that failed is the likeliest to fail again.
        let size =
            |index: usize| if index.is_multiple_of(2) { largest } else { 1 + index / 2 % largest };
        let work = |index: usize, is_cancelled: IsCancelled| {
            let is_cancelled = &|| is_cancelled() || is_late();
            let arguments = Arguments { seed: generator.count + 1 + index, size: size(index) };
            let (input, origin) = generator.input(arguments, is_cancelled)?;
            let run = |input| {
                Judged::run(
                    program,
                    problem.answered(input, origin, is_cancelled)?,
                    limits,
                    is_cancelled,
                )
            };
            Ok((input.clone(), (input.len() < longest).then(|| run(input)).transpose()?))
        };
        (self.judging.tell)(Progress::Starting(MORE_INPUTS));
        let searched =
            in_order(MORE_INPUTS, &work, &mut |(input, run): (SpooledText, Option<Run>)| {
                self.variety.see_input(&input);
                match run.filter(|run| !run.hit_a_limit()) {
                    Some(run) => self.record(run)?,
                    None => (self.judging.tell)(Progress::Ran),
                }
                Ok(!is_late())
            });
        match searched.map_err(anyhow::Error::downcast::<HelperFailed>) {
            Err(Ok(failed)) if !is_late() => {
                self.notes.push(SourceNote::HelperFailedLater(failed.what))
            }
            Err(Err(error)) => return Err(error),
            _ => {}
        }
        Ok(())
    }

    fn look_at_the_generator(&mut self, generator: &Generator) {
        let Variety { inputs, answered, .. } = self.variety;
        let (name, different) = (generator.helper.name.clone(), self.variety.different.len());
        // A failure may come so soon that few inputs say little, unless they are all one.
        let are_few =
            self.failure.is_none() && different < ENOUGH_INPUTS && inputs >= 10 * different;
        if are_few || (different == 1 && inputs > 1) {
            self.notes.push(SourceNote::FewDifferentInputs { generator: name.clone(), different });
        }
        if let (Some(answers), Some(answer)) = (&self.problem.answers, &self.variety.first_answer)
            && !self.variety.answers_differ
            && different > 1
            && answered >= ENOUGH_INPUTS
        {
            let (by, answer) = (answers.name(), answer.text().beginning().into());
            self.notes.push(SourceNote::OneAnswer { by, answer, inputs: answered });
        }
        if let Some(Solved { input, origin: Some(Origin::Generated(_, arguments)), .. }) =
            self.failure().map(|run| &run.case)
            && generator.input(*arguments, &|| false).is_ok_and(|(again, _)| again != *input)
        {
            self.notes.push(SourceNote::IgnoresItsSeed(name));
        }
    }

    fn outcome(mut self) -> Result<Outcome> {
        let shown = self.failure.or(self.judging.deciding());
        let mut outcome = Outcome::of(&self.judging, shown, true)?;
        if shown.is_none() {
            let with = self.problem.answers.as_ref().map(Answers::name);
            let (tests, generated) = (self.problem.tests().len(), self.variety.inputs);
            outcome.about.agreed = Some(Agreed { tests, generated, with });
        }
        if let Some(Answers::Program(right)) = &self.problem.answers
            && self.failure().is_some_and(|run| run.answer.text().is_empty())
        {
            outcome.about.silent = Some(right.name.clone());
        }
        let unpaired = self.problem.tests.as_ref().map(|files| files.unpaired.clone());
        self.notes.extend(unpaired.filter(|files| !files.is_empty()).map(SourceNote::Unpaired));
        outcome.about.sources = self.notes;
        Ok(outcome)
    }
}
