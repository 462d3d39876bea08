//! From the flags that name a problem and its inputs, to what a program is judged on.

use anyhow::{Result, ensure};

use super::args::Sources;
use crate::check::problems::{ProblemName, THOROUGH_TIMES};
use crate::check::program::Limits;
use crate::check::suite::{Answers, Generator, Helper, OwnProblem, TestFiles};
use crate::check::{Task, solver_of};

/// Builds the generator and the right program, if there are any.
pub fn task(sources: &Sources, limits: Limits) -> Result<Task> {
    let Sources { problem, against, inputs, tests, count, thorough } = sources;
    if inputs.is_none() && tests.is_none() {
        ensure!(
            against.is_none(),
            "--against needs inputs too: add --inputs GENERATOR or --tests DIR.\nNext: yut read own-problem"
        );
        return Ok(Task::BuiltIn { problem: *problem, is_thorough: *thorough });
    }
    let has_answers = against.is_some() || problem.is_some();
    ensure!(
        inputs.is_none() || has_answers,
        "--inputs needs right answers too: add --against FILE, or --problem NAME for one of ours.\nNext: yut read own-problem"
    );
    ensure!(
        inputs.is_some() || !thorough,
        "--thorough makes more inputs, so with --tests it needs --inputs too"
    );
    let tests = tests.as_deref().map(|folder| TestFiles::find(folder, has_answers)).transpose()?;
    let build = |part, path| Helper::build(part, path, limits);
    let (generator, right) = rayon::join(
        || inputs.as_deref().map(|path| build("the generator", path)).transpose(),
        || against.as_deref().map(|path| build("the right program", path)).transpose(),
    );
    let usual = Generator::USUAL_COUNT * if *thorough { THOROUGH_TIMES } else { 1 };
    let generator = generator?.map(|helper| Generator { helper, count: count.unwrap_or(usual) });
    let built_in = problem.map(|name: ProblemName| Answers::Solver(name.name(), solver_of(name)));
    let answers = right?.map(Box::new).map(Answers::Program).or(built_in);
    let problem = OwnProblem { tests, generator, answers };
    problem.ensure_some_answer()?;
    Ok(Task::Own(Box::new(problem)))
}
