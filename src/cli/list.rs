//! `yut list`

use std::io::{self, IsTerminal};

use anyhow::Result;
use serde_json::json;

use super::{Status, output};
use crate::attempts;
use crate::check::problems::{self, Problem};
use crate::report::{Text, Tone};

pub fn run(as_json: bool) -> Result<Status> {
    let attempts = attempts::all().iter();
    if as_json {
        let objects = attempts.map(|attempt| {
            json!({
                "name": attempt.name(),
                "kind": attempt.kind(),
                "group": attempt.group(),
                "summary": attempt.summary(),
                "page": attempt.page(),
            })
        });
        output::json(&objects.collect::<Vec<_>>())?;
    } else {
        let mut group = "";
        for attempt in attempts {
            // A script still gets one attempt a line.
            if std::mem::replace(&mut group, attempt.group()) != attempt.group()
                && io::stdout().is_terminal()
            {
                output::report(Text::default().line("").hang(Tone::Heading, "", "", group))?;
            }
            output::plain(&format!("{:<22}{}", attempt.name(), attempt.summary()))?;
        }
        if io::stdout().is_terminal() {
            output::plain("\nNext: yut read mistakes, which has those of other problems too")?;
        }
    }
    Ok(Status::Success)
}

pub fn problems(as_json: bool) -> Result<Status> {
    let function =
        |problem: &Problem| problem.signature.as_ref().map(|signature| signature.name.clone());
    if as_json {
        let object = |problem| json!({ "function": function(problem), "name": problem.name, "number": problem.number });
        output::json(&Vec::from_iter(problems::all().map(object)))?;
        return Ok(Status::Success);
    }
    for problem in problems::all() {
        let number = problem.number.map_or(String::new(), |number| number.to_string());
        let function = function(problem).unwrap_or("(reads standard input)".into());
        output::plain(&format!("{:<39}{number:>3}  {function}", problem.name))?;
    }
    Ok(Status::Success)
}
