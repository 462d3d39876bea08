//! One whole check of a learner's program: the verdict first, and then the cause.

pub mod fix;
pub mod judge;
pub mod problems;
pub mod program;
pub mod repair;
pub mod suite;
pub mod syntax;
pub mod yut;

use anyhow::Result;

use judge::{Note, Progress, Ruling, Verdict};
pub use problems::{Depth, Findings};
use problems::{Request, Subject, general_diagnosis};
use program::{Built, Limits, check_interrupt};
use suite::Suite;

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub suite: &'a Suite,
    pub limits: Limits,
    pub depth: Depth,
}

/// `settled` is called once, as soon as the verdict is known. The naming comes after it.
pub fn examine(
    built: &Built,
    Options { suite, limits, depth }: Options,
    tell: &dyn Fn(Progress),
    settled: &dyn Fn(&Findings) -> Result<()>,
) -> Result<Findings> {
    let settled =
        &|findings: &Findings| suite.ensure_tests_unchanged().and_then(|()| settled(findings));
    let problem = Some(suite.problem.name).filter(|name| !name.is_empty());
    let function = suite.problem.signature.as_ref().map(|signature| signature.name.clone());
    let request = Request {
        subject: Subject { problem, function },
        depth,
        is_assumed: suite.is_assumed,
        settled,
    };
    let not_built = |note| request.without_cause(Ruling::not_built(note));
    let diagnose = suite.problem.diagnosis.unwrap_or(general_diagnosis);
    let mut findings = match built {
        Built::Ready(program) => {
            let judging = suite.judge(program, limits, tell);
            diagnose(judging.map_err(|error| suite.with_its_notes(error))?, request)
        }
        Built::CompileError(message) => not_built(Note::DoesNotCompile(message.clone())),
        Built::CompilerTooSlow => not_built(Note::CompilerTooSlow),
        Built::TooLarge => not_built(Note::BuildTooLarge),
    }?;
    if matches!(findings.ruling.verdict, Verdict::Accepted | Verdict::ExtraOutput) {
        let rebinding = built.source().and_then(syntax::rebinding_in);
        findings.ruling.side_notes.extend(rebinding.map(Note::Rebinds));
    }
    check_interrupt().map(|()| findings)
}
