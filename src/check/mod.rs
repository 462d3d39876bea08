//! One whole check of a learner's program: the verdict first, and then the cause.

pub mod fix;
mod inspector;
pub mod judge;
pub mod problems;
pub mod program;
pub mod repair;
pub mod suite;
pub mod syntax;
pub mod trace;
pub mod yut;

use anyhow::Result;

use inspector::Inspector;
use judge::{Note, Progress, Ruling, Verdict};
pub use problems::{Depth, Findings};
use problems::{Request, Subject, general_diagnosis};
use program::{Built, Limits, check_interrupt};
use suite::Suite;
use trace::inspection::Inspection;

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
    let diagnose = suite.problem.diagnosis.unwrap_or(general_diagnosis);
    let mut findings = match built {
        Built::Ready(program) => {
            let judging = suite.judge(program, limits, tell);
            diagnose(judging.map_err(|error| suite.with_its_notes(error))?, request)
        }
        _ => request.without_cause(Ruling::not_built(Note::on_the_build(built))),
    }?;
    if matches!(findings.ruling.verdict, Verdict::Accepted | Verdict::ExtraOutput) {
        let rebinding = built.source().and_then(syntax::rebinding_in);
        findings.ruling.side_notes.extend(rebinding.map(Note::Rebinds));
    }
    check_interrupt().map(|()| findings)
}

/// `None` if the problem has a diagnosis of its own, which shows more.
pub fn inspect(
    built: &Built,
    options: Options,
    ruling: &Ruling,
    wants_a_tree: bool,
) -> Result<Option<Inspection>> {
    let Options { suite, limits, .. } = options;
    let (Built::Ready(program), None) = (built, suite.problem.diagnosis) else { return Ok(None) };
    let (problem, climbs) = (&suite.problem, suite.built_in.is_some());
    let inspection =
        Inspector { program, problem, limits, wants_a_tree, climbs }.inspect(ruling)?;
    suite.ensure_tests_unchanged().and_then(|()| check_interrupt()).map(|()| Some(inspection))
}
