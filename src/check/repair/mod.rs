//! One whole search for a fix: which cases it uses, which it holds out, and what the fix changes.

mod observer;

use anyhow::Result;

use super::fix::{self, Inputs, SearchResult, Settings};
use super::judge::{IsCancelled, Note};
use super::problems::InputSet;
use super::program::{Hosts, Program};
use super::suite::{Generator, Suite, Test};
use observer::Observer;
pub use observer::{Contrast, Effect, Savings};

/// With fewer tests than these and no other inputs, a passing edit proves little.
const ENOUGH_TESTS: usize = 30;
/// With no other inputs, one test in this many is held out.
const HELD_OUT_IS_ONE_IN: usize = 3;
/// Every input is kept until the search ends, so a larger `--count` is refused.
pub const MOST_GENERATED: usize = 5000;

pub struct Outcome {
    pub search: SearchResult,
    /// Of the fix, if there is one and the calls can be followed.
    pub effect: Option<Effect>,
}

enum Source<'a> {
    Test(&'a Test),
    Generated(usize),
}

pub fn find_a_fix(
    mut program: Program,
    hosts: &mut Hosts,
    suite: &Suite,
    settings: Settings,
) -> Result<Outcome> {
    let observer = Observer::new(program.clone(), suite, settings.limits);
    hosts.attach(&mut program)?;
    let search = search(program.in_lasting_processes().terse(), suite, &observer, settings);
    let mut search = search.map_err(|error| suite.with_its_notes(error))?;
    search.notes.extend(suite.notes.iter().cloned().map(Note::Source));
    let effect = observer.effect(&search)?;
    suite.ensure_tests_unchanged().map(|()| Outcome { search, effect })
}

fn search(
    program: Program,
    suite: &Suite,
    observer: &Observer,
    settings: Settings,
) -> Result<SearchResult> {
    let Suite { problem, tests, .. } = suite;
    let mut sets = vec![InputSet::Standard, InputSet::Holdout];
    sets.extend(problem.adviser.wants_thorough_inputs().then_some(InputSet::Thorough));
    let more = suite.more_inputs(&sets);
    let (holdout, thorough) = more.split_at(2);
    let ladder = Test::built_in(&suite.built_in.map_or(Vec::new(), |_| problem.ladder_inputs()));
    let generated = suite.count() - tests.len();
    let has_only_tests =
        generated == 0 && suite.built_in.is_none() && more.iter().all(Vec::is_empty);
    let splits_the_tests = has_only_tests && tests.len() >= ENOUGH_TESTS;
    let (held_out, used): (Vec<_>, Vec<_>) = (1_usize..)
        .zip(tests)
        .partition(|(number, _)| splits_the_tests && number.is_multiple_of(HELD_OUT_IS_ONE_IN));

    let mut order = Vec::from_iter(used.iter().map(|&(_, test)| Source::Test(test)));
    order.extend((0..generated).map(Source::Generated));
    // So that even the single case of a function follows another call.
    order.extend(tests.first().filter(|_| program.function().is_some()).map(Source::Test));
    let for_search = order.len().min(problem.adviser.most_inputs());
    order.extend(held_out.iter().map(|&(_, test)| Source::Test(test)));
    let first_rung = order.len();
    order.extend(ladder.iter().map(Source::Test));
    let required = order.len();
    order.extend(holdout.iter().flatten().map(Source::Test));
    let later_seeds = if generated == 0 { 0 } else { generated.max(Generator::DEFAULT_COUNT) };
    order.extend((generated..generated + later_seeds).map(Source::Generated));
    let usual = order.len();
    order.extend(thorough.iter().flatten().map(Source::Test));

    let original = (&program.clone(), settings.limits);
    let inputs = Inputs {
        make: &|number: usize, is_cancelled: IsCancelled| match order[number] {
            Source::Test(test) => test.case_for(problem, original, is_cancelled),
            Source::Generated(number) => suite.generated(number, is_cancelled),
        },
        vet: &|case| suite.vet(case),
        minimise: &|judging| suite.minimise(judging),
        for_search,
        required,
        ladder: first_rung..required,
        usual,
        all: order.len(),
        are_few: has_only_tests && !splits_the_tests,
        are_all: problem.is_exhaustive,
        is_assumed: suite.is_assumed,
    };
    fix::find(program, &inputs, (problem.adviser, observer), settings)
}
