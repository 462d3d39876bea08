//! One whole search for a fix: which cases it uses, and which it holds out.

use anyhow::Result;

use super::fix::{self, Inputs, SearchResult, Settings};
use super::judge::{IsCancelled, Note};
use super::program::{Hosts, Program};
use super::suite::{Generator, Suite, Test};

/// With fewer tests than these and no other inputs, a passing edit proves little.
const ENOUGH_TESTS: usize = 30;
/// With no other inputs, one test in this many is held out.
const HELD_OUT_IS_ONE_IN: usize = 3;
/// Every input is kept until the search ends, so a larger `--count` is refused.
pub const MOST_GENERATED: usize = 5000;

pub fn find_a_fix(
    mut program: Program,
    hosts: &mut Hosts,
    suite: &Suite,
    settings: Settings,
) -> Result<SearchResult> {
    hosts.attach(&mut program)?;
    let program = program.in_lasting_processes();
    let Suite { problem, tests, .. } = suite;
    let (generated, holdout) = (suite.count() - tests.len(), suite.holdout());
    let has_only_tests = generated == 0 && holdout.is_empty();
    let splits_the_tests = has_only_tests && tests.len() >= ENOUGH_TESTS;
    let (held_out, used): (Vec<_>, Vec<_>) = (1_usize..)
        .zip(tests)
        .partition(|(number, _)| splits_the_tests && number.is_multiple_of(HELD_OUT_IS_ONE_IN));
    let for_search = (used.len() + generated).min(problem.adviser.most_inputs());

    // The suite's tests and generated inputs, the problem's holdout, and then later seeds.
    let later = if generated == 0 { 0 } else { generated.max(Generator::DEFAULT_COUNT) };
    let order = Vec::from_iter(
        (used.iter().chain(&held_out).map(|&(_, test)| Source::Test(test)))
            .chain((0..generated).map(Source::Generated))
            .chain(holdout.iter().map(Source::Test))
            .chain((generated..generated + later).map(Source::Generated)),
    );
    let original = (&program.clone(), settings.limits);
    let inputs = Inputs {
        make: &|number: usize, is_cancelled: IsCancelled| match order[number] {
            Source::Test(test) => test.case_for(problem, original, is_cancelled),
            Source::Generated(number) => suite.generated(number, is_cancelled),
        },
        vet: &|case| suite.vet(case),
        for_search,
        required: suite.count(),
        all: order.len(),
        are_few: has_only_tests && !splits_the_tests,
        is_assumed: suite.is_assumed,
    };
    let result = fix::find(program, &inputs, problem.adviser, settings);
    let mut result = result.map_err(|error| suite.with_its_notes(error))?;
    result.notes.extend(suite.notes.iter().cloned().map(Note::Source));
    suite.ensure_tests_unchanged().map(|()| result)
}

enum Source<'a> {
    Test(&'a Test),
    Generated(usize),
}
