//! From the flags that name a problem and its inputs, to what a program is judged on.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail, ensure};

use super::args::Sources;
use crate::check::judge::{Checker, Helper, Origin, SourceNote};
use crate::check::problems::{
    self, InputSet, Oracle, Problem, THOROUGH_TIMES, arguments, recognise,
};
use crate::check::program::{Hosts, Limits, Signature, Source};
use crate::check::suite::{Generator, Suite, Test, tests_in};

/// What a file solves: one of our problems, a function that we do not know, or neither.
#[derive(Clone, Default)]
pub struct Target {
    problem: Option<&'static Problem>,
    signature: Option<Signature>,
}

impl Target {
    pub fn of_a_command(sources: &Sources) -> Target {
        Target { problem: sources.problem, signature: None }
    }

    /// The source gets its function, if it is one.
    pub fn read(path: &Path, sources: &Sources) -> Result<(Source, Target)> {
        let mut source = Source::read(path)?;
        let problem = recognise(&mut source, sources.problem)?;
        let signature = source.function.as_ref().map(|function| function.signature.clone());
        Ok((source, Target { problem, signature }))
    }

    pub fn is_a_function(&self) -> bool {
        self.signature.is_some()
    }
}

/// One for each target, because a folder may mix problems.
pub struct Suites<'a> {
    pub sources: &'a Sources,
    pub programs: &'a [PathBuf],
    pub limits: Limits,
    built: HashMap<Option<Signature>, Suite>,
}

impl<'a> Suites<'a> {
    pub fn new(sources: &'a Sources, programs: &'a [PathBuf], limits: Limits) -> Suites<'a> {
        Suites { sources, programs, limits, built: HashMap::new() }
    }

    /// Builds the helpers, if there are any. With `hosts`, they run there.
    pub fn of(&mut self, target: &Target, hosts: Option<&mut Hosts>) -> Result<&Suite> {
        let program = self.programs.first().filter(|_| self.programs.len() == 1);
        Ok(match self.built.entry(target.signature.clone()) {
            Entry::Occupied(built) => built.into_mut(),
            Entry::Vacant(place) => {
                ensure_it_can_be_judged(self.sources, target)?;
                place.insert(suite(self.sources, target, program, self.limits, hosts)?)
            }
        })
    }
}

impl Sources {
    fn has_inputs(&self) -> bool {
        self.inputs.is_some() || self.tests.is_some() || self.case.is_some()
    }

    fn expected(&self, target: &Target) -> Option<&str> {
        let copied = self
            .case
            .as_deref()
            .filter(|_| target.is_a_function())
            .and_then(arguments::expected_in);
        self.expect.as_deref().or(copied)
    }
}

fn ensure_it_can_be_judged(sources: &Sources, target: &Target) -> Result<()> {
    let page = if target.is_a_function() { "functions" } else { "own-problem" };
    let more_answers =
        format!("--against FILE, or --problem NAME for one of ours.\nNext: yut read {page}");
    let Sources { against, inputs, case, any_order, checker, thorough, .. } = sources;
    let given = [
        ("--against", against.is_some()),
        ("--any-order", *any_order),
        ("--checker", checker.is_some()),
    ];
    let flag = given.into_iter().find(|(_, is_given)| *is_given).map(|(flag, _)| flag);
    match (target.problem, &target.signature, flag) {
        (Some(Problem { name, signature: Some(stated), .. }), None, _) => bail!(
            "{name} is for a function such as `{}`, in a file that has no `main` and does not read standard input.\nNext: yut read {name}",
            stated.name
        ),
        (Some(problem), None, Some(flag)) => {
            bail!("{flag} cannot be used with {}, which has its own rules", problem.name)
        }
        (None, Some(Signature { name, .. }), None) if !sources.has_inputs() => bail!(
            "`{name}` is not the function of a problem that we have, so it needs inputs and answers. Add one of these:\n  \
            --case 'ARGUMENTS' --expect 'RESULT'\n  --against RIGHT_FILE --inputs GENERATOR\n  \
            --problem NAME, if it is in `yut list --problems`\nNext: yut read functions"
        ),
        (None, _, Some(flag)) if !sources.has_inputs() => bail!(
            "{flag} needs inputs too: add --inputs GENERATOR, --tests DIR or --case TEXT.\nNext: yut read {page}"
        ),
        _ => {}
    }
    let has_answers = against.is_some() || target.problem.is_some();
    ensure!(
        inputs.is_none() || has_answers,
        "--inputs needs right answers too: add {more_answers}"
    );
    ensure!(
        inputs.is_some() || !thorough || !sources.has_inputs(),
        "--thorough makes more inputs, so with --tests or --case it needs --inputs too"
    );
    ensure!(
        case.is_none() || sources.expected(target).is_some() || has_answers,
        "--case needs its answer too: add --expect TEXT, {more_answers}"
    );
    Ok(())
}

fn suite(
    sources: &Sources,
    target: &Target,
    program: Option<&PathBuf>,
    limits: Limits,
    hosts: Option<&mut Hosts>,
) -> Result<Suite> {
    let [generator, right, checker] = helpers(sources, target, limits, hosts)?;
    let problem = problem(sources, target, right, checker);
    if !sources.has_inputs() {
        let set = if sources.thorough { InputSet::Thorough } else { InputSet::Standard };
        return Ok(Suite {
            is_assumed: target.problem.is_none(),
            ..Suite::built_in(&problem, set)
        });
    }
    let program = program.and_then(|path| path.file_name());
    let found =
        sources.tests.as_deref().map(|folder| tests_in(folder, problem.oracle.is_some(), program));
    let (mut tests, unpaired) = found.transpose()?.unwrap_or_default();
    if let Some(input) = &sources.case {
        tests.insert(0, Test::given(Origin::CommandLine, input, sources.expected(target))?);
    }
    let count = sources
        .count
        .unwrap_or(Generator::DEFAULT_COUNT * if sources.thorough { THOROUGH_TIMES } else { 1 });
    let mut suite = Suite::new(problem, tests, generator.map(|helper| Generator { helper, count }));
    suite.notes.extend((!unpaired.is_empty()).then_some(SourceNote::Unpaired(unpaired)));
    suite.notes.extend(suite.generator.as_ref().and_then(Generator::growth_with_the_seed));
    suite.ensure_some_answer().map_err(|error| suite.with_its_notes(error))?;
    Ok(suite)
}

/// The generator, the right program and the checker.
fn helpers(
    sources: &Sources,
    target: &Target,
    limits: Limits,
    hosts: Option<&mut Hosts>,
) -> Result<[Option<Helper>; 3]> {
    let generator = |path: &Path| Helper::build("the generator", path, Source::read(path)?, limits);
    let right = |path: &Path| {
        let mut source = Source::read(path)?;
        if let Some(signature) = &target.signature {
            recognise(&mut source, target.problem)?;
            ensure!(
                source
                    .function
                    .as_ref()
                    .is_none_or(|right| right.signature.takes_the_arguments_of(signature)),
                "the function in {} takes other arguments than `{}` does",
                path.display(),
                signature.name
            );
        }
        Helper::build("the right program", path, source, limits)
    };
    let (generator, right) = rayon::join(
        || sources.inputs.as_deref().map(generator).transpose(),
        || sources.against.as_deref().map(right).transpose(),
    );
    let checker =
        sources.checker.as_deref().map(|path| Helper::build_or_find("the checker", path, limits));
    let mut helpers = [generator?, right?, checker.transpose()?];
    if let Some(hosts) = hosts {
        helpers.iter_mut().flatten().try_for_each(|helper| hosts.attach(&mut helper.program))?;
    }
    Ok(helpers)
}

fn problem(
    sources: &Sources,
    target: &Target,
    right: Option<Helper>,
    checker: Option<Helper>,
) -> Problem {
    let mut problem = match (target.problem, &target.signature) {
        (Some(ours), _) => ours.clone(),
        (None, Some(signature)) => {
            let signature = Some(Arc::new(signature.clone()));
            Problem { signature, checker: Checker::Values { free: 0 }, ..Problem::default() }
        }
        (None, None) if sources.has_inputs() => Problem::default(),
        (None, None) => problems::assumed().clone(),
    };
    if let Some(right) = right {
        // Only our solver knows which smaller inputs are allowed.
        (problem.oracle, problem.shrinker) = (Some(Oracle::Program(right.into())), None);
    }
    problem.checker = match (checker, problem.checker) {
        (Some(helper), _) => Checker::Program(helper.into()),
        (None, Checker::Text) if sources.any_order => Checker::AnyOrder,
        (None, Checker::Values { free: 0 }) if sources.any_order && target.problem.is_none() => {
            Checker::Values { free: 1 }
        }
        (None, checker) => checker,
    };
    problem
}
