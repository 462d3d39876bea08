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
use problems::{About, Effort, Outcome, ProblemName, Solver};
use program::{Built, Limits, check_interrupt};
use suite::OwnProblem;
use yut::{Cause, GameList, Inquiry};

/// What a program is judged on.
pub enum Task {
    /// With no problem named, Yut is assumed.
    BuiltIn {
        problem: Option<ProblemName>,
        is_thorough: bool,
    },
    Own(Box<OwnProblem>),
}

impl Task {
    pub fn is_on_the_chosen_games(&self) -> bool {
        matches!(self, Task::BuiltIn { problem: None | Some(ProblemName::Yut), .. })
    }
}

pub fn solver_of(name: ProblemName) -> Solver {
    name.problem().map_or(yut::solve, |problem| problem.solve)
}

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub task: &'a Task,
    pub limits: Limits,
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
    /// Empty on Yut's chosen games.
    pub about: About,
}

/// `settled` is called once, as soon as the verdict is known. The naming comes after it.
pub fn examine(
    built: &Built,
    options: Options,
    tell: &dyn Fn(Progress),
    settled: &dyn Fn(&Findings) -> Result<()>,
) -> Result<Findings> {
    let without_cause = |Outcome { ruling, about }| {
        let findings = Findings { ruling, cause: Cause::default(), about };
        settled(&findings).map(|()| findings)
    };
    let not_built =
        |note| without_cause(Outcome { ruling: Ruling::not_built(note), about: About::default() });
    let Options { task, limits, depth } = options;
    let mut findings = match (built, task) {
        (Built::Ready(program), Task::Own(own)) => without_cause(own.judge(program, limits, tell)?),
        (Built::Ready(program), &Task::BuiltIn { problem, is_thorough }) => {
            match problem.and_then(ProblemName::problem) {
                Some(other) => {
                    let effort = Effort { is_thorough, looks_closer: depth > Depth::Verdict };
                    without_cause(other.judge(program, limits, effort, tell)?)
                }
                None => {
                    let games = if is_thorough { GameList::Thorough } else { GameList::Chosen };
                    let inquiry = Inquiry::judge(program, limits, games, tell)?;
                    on_yut(inquiry, depth, problem.is_none(), settled)
                }
            }
        }
        (Built::CompileError(message), _) => not_built(Note::DoesNotCompile(message.clone())),
        (Built::CompilerTooSlow, _) => not_built(Note::CompilerTooSlow),
        (Built::TooLarge, _) => not_built(Note::BuildTooLarge),
    }?;
    if matches!(findings.ruling.verdict, Verdict::Accepted | Verdict::ExtraOutput) {
        let rebinding = built.source().and_then(syntax::rebinding_in);
        findings.ruling.side_notes.extend(rebinding.map(Note::Rebinds));
    }
    check_interrupt().map(|()| findings)
}

fn on_yut(
    mut inquiry: Inquiry,
    depth: Depth,
    is_assumed: bool,
    settled: &dyn Fn(&Findings) -> Result<()>,
) -> Result<Findings> {
    let findings = |inquiry: &Inquiry| {
        let cause = Cause {
            seems_another_problem: is_assumed && inquiry.knows_no_yut(),
            ..inquiry.cause()
        };
        inquiry.ruling().map(|ruling| Findings { ruling, cause, about: About::default() })
    };
    if depth >= Depth::Step {
        inquiry.find_the_step()?;
    }
    inquiry.look_outside_the_game()?;
    settled(&findings(&inquiry)?)?;
    if depth >= Depth::Name {
        inquiry.name_the_mistake()?;
    }
    findings(&inquiry)
}
