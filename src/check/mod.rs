//! One whole check of a learner's program: the verdict first, and then the cause.

pub mod judge;
pub mod problems;
pub mod program;
pub mod syntax;
pub mod yut;

use anyhow::Result;

use judge::{Judging, Note, Progress, Ruling, Verdict};
use problems::{Problem, ProblemName};
use program::{Built, Limits, Program, check_interrupt};
use yut::{Cause, GameList, Inquiry};

#[derive(Clone, Copy)]
pub struct Options {
    pub problem: ProblemName,
    pub limits: Limits,
    pub games: GameList,
    pub depth: Depth,
}

/// How far a check goes. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Verdict,
    Step,
    Name,
}

pub struct Findings {
    pub ruling: Ruling,
    /// Empty on any problem but Yut.
    pub cause: Cause,
}

/// `settled` is called once, as soon as the verdict is known. The naming comes after it.
pub fn examine(
    built: &Built,
    options: Options,
    tell: &dyn Fn(Progress),
    settled: &dyn Fn(&Findings) -> Result<()>,
) -> Result<Findings> {
    let without_cause = |ruling| {
        let findings = Findings { ruling, cause: Cause::default() };
        settled(&findings).map(|()| findings)
    };
    let mut findings = match (built, options.problem.problem()) {
        (Built::Ready(program), None) => on_yut(program, options, tell, settled),
        (Built::Ready(program), Some(problem)) => {
            without_cause(on_another(problem, program, options, tell)?)
        }
        (Built::CompileError(message), _) => {
            without_cause(Ruling::not_built(Note::DoesNotCompile(message.clone())))
        }
        (Built::CompilerTooSlow, _) => without_cause(Ruling::not_built(Note::CompilerTooSlow)),
    }?;
    if matches!(findings.ruling.verdict, Verdict::Accepted | Verdict::ExtraOutput) {
        let rebinding = built.source().and_then(syntax::rebinding_in);
        findings.ruling.side_notes.extend(rebinding.map(Note::Rebinds));
    }
    check_interrupt().map(|()| findings)
}

fn on_yut(
    program: &Program,
    options: Options,
    tell: &dyn Fn(Progress),
    settled: &dyn Fn(&Findings) -> Result<()>,
) -> Result<Findings> {
    let findings =
        |inquiry: &Inquiry| Findings { ruling: inquiry.ruling(), cause: inquiry.cause() };
    let mut inquiry = Inquiry::judge(program, options.limits, options.games, tell)?;
    if options.depth >= Depth::Step {
        inquiry.find_the_step()?;
    }
    inquiry.look_outside_the_game()?;
    settled(&findings(&inquiry))?;
    if options.depth >= Depth::Name {
        inquiry.name_the_mistake()?;
    }
    Ok(findings(&inquiry))
}

fn on_another(
    problem: &Problem,
    program: &Program,
    options: Options,
    tell: &dyn Fn(Progress),
) -> Result<Ruling> {
    let samples = problem.solved(problem.samples());
    let mut judging = Judging::new(program, options.limits, samples.clone(), tell);
    // The smallest inputs come first, so the samples may be still to run.
    if judging.until_failure(&problem.solved(problem.inputs()))?.is_some() && !judging.is_cut_off()
    {
        judging.until_failure(&samples)?;
    }
    let mut ruling = judging.ruling(judging.deciding());
    match judging.deciding().map(|index| &judging.runs[index]) {
        None => ruling.notes.push(Note::Accepted { inputs: ruling.runs }),
        Some(run) if run.verdict == Verdict::RuntimeError => {
            ruling.notes.extend(judging.instability(run)?);
        }
        Some(_) => {}
    }
    Ok(ruling)
}
