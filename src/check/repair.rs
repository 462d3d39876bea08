//! One whole search for a fix: which inputs it uses on each sort of problem.

use anyhow::Result;

use super::fix::{self, Adviser, Inputs, NoAdviser, SearchResult, Settings};
use super::problems::{Problem, ProblemName, Solved};
use super::program::{Hosts, Limits, Program};
use super::suite::{Generator, OwnProblem};
use super::{Task, yut};

/// With fewer tests than these and no generator, a passing edit proves little.
const ENOUGH_TESTS: usize = 30;
/// With no generator, one test in this many is kept back.
const KEPT_BACK_IS_ONE_IN: usize = 3;
/// Every input is kept until the search ends, so a larger `--count` is refused.
pub const MOST_GENERATED: usize = 5000;

pub fn find_a_fix(program: Program, task: &mut Task, settings: Settings) -> Result<SearchResult> {
    let hosts = &mut Hosts::default();
    match task {
        Task::Own(own) => {
            own.helpers().try_for_each(|helper| hosts.attach(helper))?;
            let mut original = program.clone();
            hosts.attach(&mut original)?;
            let inputs = of_their_own(own, &original, settings.limits);
            let outcome = fix::find(program, hosts, (inputs, &**own), settings)?;
            own.ensure_tests_unchanged().map(|()| outcome)
        }
        &mut Task::BuiltIn { problem, is_thorough } => match problem.and_then(ProblemName::problem)
        {
            Some(other) => {
                fix::find(program, hosts, (of_ours(other, is_thorough), &NoAdviser), settings)
            }
            None => {
                let adviser =
                    yut::advice::Yut { is_assumed: problem.is_none(), limits: settings.limits };
                fix::find(program, hosts, (yut::advice::inputs(is_thorough), &adviser), settings)
            }
        },
    }
}

impl Adviser<Solved> for OwnProblem {
    fn vet(&self, failed: &Solved) -> Result<()> {
        self.ensure_one_answer(failed)
    }
}

fn of_ours(problem: &'static Problem, is_thorough: bool) -> Inputs<'static, Solved> {
    let mut texts = problem.inputs(is_thorough);
    let required = texts.len();
    texts.extend(problem.fresh_inputs());
    let all = texts.len();
    let make = Box::new(move |number: usize, _: &dyn Fn() -> bool| {
        Solved::by(problem.solve, texts[number].as_str().into())
    });
    Inputs { make, for_search: required, required, all, are_few: false }
}

/// The tests come first. Then the generator's usual inputs, and as many again from later seeds.
fn of_their_own<'a>(
    own: &'a OwnProblem,
    program: &'a Program,
    limits: Limits,
) -> Inputs<'a, Solved> {
    let (tests, generated) = (own.tests().len(), own.generator.as_ref().map_or(0, |own| own.count));
    let keeps_tests_back = generated == 0 && tests >= ENOUGH_TESTS;
    let is_kept_back =
        |place: &usize| keeps_tests_back && (place + 1).is_multiple_of(KEPT_BACK_IS_ONE_IN);
    let (kept_back, used): (Vec<usize>, Vec<usize>) = (0..tests).partition(is_kept_back);
    let for_search = used.len() + generated;
    let order = [used, kept_back].concat();
    let fresh = if generated == 0 { 0 } else { generated.max(Generator::USUAL_COUNT) };
    let make =
        Box::new(move |number: usize, is_cancelled: &dyn Fn() -> bool| match order.get(number) {
            Some(&place) => own.test_for(program, place, limits, is_cancelled),
            None => own.generated(number - tests, is_cancelled),
        });
    let required = tests + generated;
    Inputs {
        make,
        for_search,
        required,
        all: required + fresh,
        are_few: generated == 0 && !keeps_tests_back,
    }
}
