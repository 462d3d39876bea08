//! Judges a program on a problem other than Yut. It gives a verdict and the smallest failing input.

use anyhow::Result;
use serde::Serialize;

use super::Findings;
use crate::check::judge::{Note, Progress, Verdict, run_in_order};
use crate::check::problems::Problem;
use crate::check::program::{Finished, Limits, Program, sanitize};

/// The field names are JSON.
#[derive(Serialize)]
pub struct Mismatch {
    pub input: String,
    pub expected: String,
    pub actual: String,
}

pub fn judge(
    problem: &Problem,
    program: &Program,
    limits: Limits,
    tell: &dyn Fn(Progress),
) -> Result<Findings> {
    let mut runs = 0;
    let mut first_failure = |inputs: &[String]| -> Result<Option<(Verdict, Mismatch, Finished)>> {
        let mut failure = None;
        tell(Progress::Starting(inputs.len()));
        run_in_order(program, limits, inputs, &mut |index, finished| {
            tell(Progress::Ran);
            runs += 1;
            let expected: Vec<String> =
                (problem.solve)(&inputs[index]).iter().map(i32::to_string).collect();
            let verdict = verdict(&expected, &finished);
            let (input, actual) = (inputs[index].clone(), finished.stdout.tail.trim().to_string());
            let mismatch = Mismatch { input, expected: expected.join("\n"), actual };
            // A debug print is the verdict only if nothing worse turns up.
            if verdict != Verdict::Accepted
                && (verdict != Verdict::ExtraOutput || failure.is_none())
            {
                failure = Some((verdict, mismatch, finished));
            }
            Ok(matches!(verdict, Verdict::Accepted | Verdict::ExtraOutput))
        })?;
        Ok(failure)
    };
    let Some((verdict, mismatch, finished)) = first_failure(&problem.inputs())? else {
        return Ok(Findings {
            runs,
            ..Findings::new(Verdict::Accepted, vec![Note::AcceptedOn { inputs: runs }])
        });
    };
    let passes_samples =
        verdict != Verdict::TimeLimit && first_failure(&problem.samples())?.is_none();
    let mut notes = Vec::from_iter(Note::on_the_ending(&finished, program, limits));
    if let Some(source) = program.source().filter(|_| verdict == Verdict::RuntimeError) {
        notes.extend(
            sanitize(source, &mismatch.input, limits)?
                .map(|found| Note::on_undefined(found, limits)),
        );
    }
    let side_notes = Vec::from_iter(passes_samples.then_some(Note::PassesItsSamples));
    Ok(Findings { runs, mismatch: Some(mismatch), side_notes, ..Findings::new(verdict, notes) })
}

fn verdict(expected: &[String], finished: &Finished) -> Verdict {
    let lines: Vec<&str> =
        finished.stdout.tail.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let last_lines = &lines[lines.len().saturating_sub(expected.len())..];
    Verdict::of_the_ending(finished).unwrap_or(match last_lines == expected {
        true if lines.len() == expected.len() => Verdict::Accepted,
        true => Verdict::ExtraOutput,
        false => Verdict::WrongAnswer,
    })
}
