//! Which function of a file is the solution, and which of our problems it is for.

use std::sync::Arc;

use anyhow::{Result, bail, ensure};

use super::Problem;
use crate::check::program::{Function, Language, Signature, Source, Type, regex};

/// Gives `source` its function, unless it is a whole program. `named` is from `--problem`.
pub fn recognise(
    source: &mut Source,
    named: Option<&'static Problem>,
) -> Result<Option<&'static Problem>> {
    let Some((mut function, problem)) = solution_in(source, named)? else { return Ok(named) };
    let name = &function.signature.name;
    ensure!(
        source.language != Language::C,
        "{} has no `main`, and LeetCode's form for C is not supported. Write it in C++, or add a `main` that reads standard input",
        source.name
    );
    ensure!(
        function.is_supported(),
        "`{name}` takes or gives a tree, a linked list or another type that is not supported. Only numbers, booleans, characters, strings and lists of those are"
    );
    let Signature { returns, .. } = &function.signature;
    ensure!(
        *returns != Type::Nothing
            || function.signature.changed_argument().is_some()
            || is_dynamic(source),
        "`{name}` returns nothing and takes no list, so it has no result to judge"
    );
    if let Some(problem) = problem {
        let Some(stated) = &problem.signature else {
            bail!(
                "{} is for a program that reads standard input, and {} has only the function `{name}`",
                problem.name,
                source.name
            );
        };
        ensure!(
            fits(&function.signature, stated, source),
            "`{name}` does not take and give what {0} asks for.\nNext: yut read {0}",
            problem.name
        );
        if is_dynamic(source) {
            function.signature.returns = stated.returns.clone();
        }
    }
    source.function = Some(Arc::new(function));
    Ok(problem)
}

/// The name of a classic's function in a file that is a whole program.
pub fn classic_in_a_program(source: &Source) -> Option<String> {
    let mut functions = source.functions().into_iter().filter(|_| source.function.is_none());
    functions
        .find(|function| classic_of(function, source).is_some())
        .map(|function| function.signature.name)
}

fn solution_in(
    source: &Source,
    named: Option<&'static Problem>,
) -> Result<Option<(Function, Option<&'static Problem>)>> {
    let all = if source.is_a_whole_program() { Vec::new() } else { source.functions() };
    let has_the_class = || regex(r"\b(class|impl)\s+Solution\b").is_match(&source.code_only(false));
    ensure!(
        !all.is_empty()
            || source.is_a_whole_program()
            || source.has_statements()
            || !has_the_class(),
        "{} has a `Solution`, but no method of it was found that takes an argument.{}",
        source.name,
        if source.language == Language::Python {
            " A method's first parameter must be `self`"
        } else {
            ""
        }
    );
    let is_usual = |function: &Function| {
        function.signature.name == "solution" || function.class.as_deref() == Some("Solution")
    };
    let is_marked =
        |function: &Function| is_usual(function) || classic_of(function, source).is_some();
    if all.is_empty() || (source.has_statements() && !all.iter().any(is_marked)) {
        return Ok(None);
    }
    let stated = named.and_then(|problem| problem.signature.as_deref());
    // Each test that some of them pass leaves only those.
    let tests: [&dyn Fn(&Function) -> bool; 7] = [
        &|function| {
            stated.is_some_and(|stated| {
                function.signature.has_the_name_of(stated)
                    && fits(&function.signature, stated, source)
            })
        },
        &|function| function.signature.name == "solution",
        &|function| !all.iter().any(|other| function.is_called_by(other)),
        &|function| classic_of(function, source).is_some(),
        &|function| !function.is_private,
        &|function| stated.is_some_and(|stated| fits(&function.signature, stated, source)),
        &|function| !all.iter().any(|other| is_a_longer_overload(function, other)),
    ];
    let mut likely = Vec::from_iter(&all);
    for test in tests {
        if likely.iter().any(|function| test(function)) {
            likely.retain(|function| test(function));
        }
    }
    let [only] = likely[..] else {
        let names =
            Vec::from_iter(likely.iter().map(|function| format!("`{}`", function.signature.name)));
        bail!(
            "{} has several functions that could be the solution: {}. Keep one, or give --problem NAME",
            source.name,
            names.join(", ")
        );
    };
    Ok(Some((only.clone(), named.or_else(|| classic_of(only, source)))))
}

fn is_a_longer_overload(
    Function { signature: ours, .. }: &Function,
    Function { signature: theirs, .. }: &Function,
) -> bool {
    ours.name == theirs.name && ours.parameters.len() > theirs.parameters.len()
}

fn classic_of(function: &Function, source: &Source) -> Option<&'static Problem> {
    let signature = &function.signature;
    let is_it =
        |stated: &Signature| signature.has_the_name_of(stated) && fits(signature, stated, source);
    let problem = super::all().find(|problem| problem.signature.as_deref().is_some_and(is_it))?;
    let has_its_sign = |sign| regex(sign).is_match(&source.code_only(true));
    (signature.returns != Type::Unknown || problem.sign.is_none_or(has_its_sign)).then_some(problem)
}

fn is_dynamic(source: &Source) -> bool {
    matches!(source.language, Language::Python | Language::JavaScript)
}

/// With no types, a function that returns nothing may only have forgotten to.
fn fits(signature: &Signature, stated: &Signature, source: &Source) -> bool {
    let may_have_forgotten = signature.returns == Type::Nothing && is_dynamic(source);
    signature.takes_the_arguments_of(stated)
        && (may_have_forgotten || signature.returns.is_like(&stated.returns))
}
