//! From the flags that name a problem and its inputs, to what a program is judged on.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};

use super::args::Sources;
use crate::check::judge::{Checker, Helper, Origin, SourceNote};
use crate::check::problems::{self, InputSet, Oracle, Problem, THOROUGH_TIMES};
use crate::check::program::{Hosts, Limits};
use crate::check::suite::{Generator, Suite, Test, tests_in};

/// Builds the helpers, if there are any. With `hosts`, they run there.
pub fn suite(
    sources: &Sources,
    programs: &[PathBuf],
    limits: Limits,
    hosts: Option<&mut Hosts>,
) -> Result<Suite> {
    let Sources {
        problem,
        against,
        inputs,
        tests,
        count,
        case,
        expect,
        any_order,
        checker,
        thorough,
    } = sources;
    if inputs.is_none() && tests.is_none() && case.is_none() {
        let given = [
            ("--against", against.is_some()),
            ("--any-order", *any_order),
            ("--checker", checker.is_some()),
        ];
        if let Some((flag, _)) = given.into_iter().find(|(_, is_given)| *is_given) {
            bail!(
                "{flag} needs inputs too: add --inputs GENERATOR, --tests DIR or --case TEXT.\nNext: yut read own-problem"
            );
        }
        let set = if *thorough { InputSet::Thorough } else { InputSet::Standard };
        let suite = Suite::built_in(problem.unwrap_or(problems::assumed()), set);
        return Ok(Suite { is_assumed: problem.is_none(), ..suite });
    }
    let has_answers = against.is_some() || problem.is_some();
    ensure!(
        inputs.is_none() || has_answers,
        "--inputs needs right answers too: add --against FILE, or --problem NAME for one of ours.\nNext: yut read own-problem"
    );
    ensure!(
        inputs.is_some() || !thorough,
        "--thorough makes more inputs, so with --tests or --case it needs --inputs too"
    );
    ensure!(
        case.is_none() || expect.is_some() || has_answers,
        "--case needs its answer too: add --expect TEXT, --against FILE, or --problem NAME for one of ours.\nNext: yut read own-problem"
    );
    let program =
        programs.first().filter(|_| programs.len() == 1).and_then(|path| path.file_name());
    let found =
        tests.as_deref().map(|folder| tests_in(folder, has_answers, program)).transpose()?;
    let (mut tests, unpaired) = found.unwrap_or_default();
    if let Some(input) = case {
        tests.insert(0, Test::given(Origin::CommandLine, input, expect.as_deref())?);
    }

    let build = |role, path: &Option<PathBuf>| {
        path.as_deref().map(|path| Helper::build(role, path, limits)).transpose()
    };
    let (generator, right) =
        rayon::join(|| build("the generator", inputs), || build("the right program", against));
    let checker = checker.as_deref().map(|path| Helper::build_or_find("the checker", path, limits));
    let mut helpers = [generator?, right?, checker.transpose()?];
    if let Some(hosts) = hosts {
        helpers.iter_mut().flatten().try_for_each(|helper| hosts.attach(&mut helper.program))?;
    }
    let [generator, right, checker] = helpers;
    let count =
        count.unwrap_or(Generator::DEFAULT_COUNT * if *thorough { THOROUGH_TIMES } else { 1 });
    let oracle = right.map(Arc::new).map(Oracle::Program);
    let checker = match checker {
        Some(helper) => Checker::Program(helper.into()),
        None if *any_order => Checker::AnyOrder,
        None => Checker::Text,
    };
    let problem = problem.cloned().unwrap_or(Problem { oracle, checker, ..Problem::default() });
    let mut suite = Suite::new(problem, tests, generator.map(|helper| Generator { helper, count }));
    suite.notes.extend((!unpaired.is_empty()).then_some(SourceNote::Unpaired(unpaired)));
    suite.notes.extend(suite.generator.as_ref().and_then(Generator::growth_with_the_seed));
    suite.ensure_some_answer().map_err(|error| suite.with_its_notes(error))?;
    Ok(suite)
}
