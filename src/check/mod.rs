//! One whole check of a learner's program: the verdict first, and then the cause.

pub mod judge;
mod other_problem;
pub mod problems;
pub mod program;
mod syntax;
pub mod yut;

use anyhow::Result;

use crate::check::judge::{Counterexample, Judged, Judging, Note, Progress, Verdict};
use crate::check::problems::ProblemName;
use crate::check::program::{Built, Limits, Program, check_interrupt};
use crate::check::yut::games;
use crate::check::yut::naming::clues::{self, Clue};
use crate::check::yut::naming::{Naming, diagnose};
use crate::check::yut::step::{Step, Watched, Watcher, rebinding_in};
use crate::game::Game;
pub use other_problem::Mismatch;

/// How many failing games are watched, in search of one that leaves a single reading.
const MOST_WATCHED: usize = 4;

#[derive(Clone, Copy)]
pub struct Options {
    pub problem: ProblemName,
    pub limits: Limits,
    pub is_thorough: bool,
    /// Without this, the check ends at the first failure and names nothing.
    pub names_mistakes: bool,
    pub watches: bool,
}

pub struct Findings {
    pub verdict: Verdict,
    pub runs: usize,
    pub counterexample: Option<Counterexample>,
    /// What stands for the counterexample in another problem.
    pub mismatch: Option<Mismatch>,
    /// Why it earned that verdict.
    pub notes: Vec<Note>,
    pub watched: Option<Watched>,
    pub naming: Option<Naming>,
    pub clue: Option<Clue>,
    pub side_notes: Vec<Note>,
}

impl Findings {
    pub fn new(verdict: Verdict, notes: Vec<Note>) -> Findings {
        let (counterexample, watched, naming, clue) = (None, None, None, None);
        Findings {
            verdict,
            runs: 0,
            mismatch: None,
            counterexample,
            notes,
            watched,
            naming,
            clue,
            side_notes: Vec::new(),
        }
    }

    pub fn step(&self) -> Option<&Step> {
        self.watched.as_ref()?.as_ref().ok()
    }

    pub fn names(&self) -> Vec<&'static str> {
        self.naming.as_ref().map_or(Vec::new(), Naming::names)
    }
}

/// `settled` is called once, as soon as the verdict is known. The naming comes after it.
pub fn examine(
    built: &Built,
    options: Options,
    tell: &dyn Fn(Progress),
    settled: &dyn Fn(&Findings) -> Result<()>,
) -> Result<Findings> {
    let findings = match (built, options.problem.problem()) {
        (Built::Ready(program), None) => return examine_yut(program, options, tell, settled),
        (Built::Ready(program), Some(problem)) => {
            other_problem::judge(problem, program, options.limits, tell)?
        }
        (Built::CompileError(message), _) => {
            Findings::new(Verdict::CompileError, vec![Note::DoesNotCompile(message.clone())])
        }
        (Built::CompilerTooSlow, _) => {
            Findings::new(Verdict::CompileError, vec![Note::CompilerTooSlow])
        }
    };
    settled(&findings).map(|()| findings)
}

fn examine_yut(
    program: &Program,
    options: Options,
    tell: &dyn Fn(Progress),
    settled: &dyn Fn(&Findings) -> Result<()>,
) -> Result<Findings> {
    let mut judging = Judging::new(program, options.limits, tell);
    if judging.until_failure(&games::chosen())?.is_none() && options.is_thorough {
        judging.until_failure(&games::thorough())?;
    }
    let watched = if options.watches { watch(&mut judging)? } else { None };
    let has_a_step =
        watched.as_ref().is_some_and(|(_, step)| step.as_ref().is_ok_and(Step::is_certain));
    // Such a program is not playing the game that it was given, so nothing more can be learnt.
    let first = &judging.runs[0];
    let is_odd = options.watches || first.number.is_none() || first.is_decorated;
    let reads_a_count = first.failed()
        && is_odd
        && !has_a_step
        && !judging.is_cut_off()
        && judging.reads_a_count()?;
    let watched = watched.filter(|_| !reads_a_count);
    let shown = watched.as_ref().map(|(index, _)| &judging.runs[*index]).or(judging.deciding());
    let (games, is_thorough) = (judging.runs.len(), options.is_thorough);
    let mut findings =
        Findings::new(Verdict::Accepted, vec![Note::Accepted { games, is_thorough }]);
    if let Some(run) = shown {
        findings = Findings {
            watched: watched.map(|(_, watched)| watched),
            counterexample: Some(run.counterexample()),
            ..Findings::new(run.verdict, judging.notes_on(run))
        };
        let is_suspicious = options.watches && run.failed() && !has_a_step;
        if reads_a_count {
            findings.notes.insert(0, Note::ReadsACount);
        } else if is_suspicious || run.verdict == Verdict::RuntimeError {
            findings.notes.extend(judging.instability(run)?);
        }
    }
    let is_erratic =
        findings.notes.iter().any(|note| matches!(note, Note::Varies { .. } | Note::Sanitized(..)));
    settled(&findings)?;
    let has_wrong_answer = !judging.runs.iter().all(Judged::has_right_number);
    if options.names_mistakes
        && has_wrong_answer
        && !(judging.is_cut_off() || reads_a_count || is_erratic)
    {
        name_the_mistake(&mut judging, &mut findings)?;
    }
    check_interrupt()?;
    let mut side_notes = judging.side_notes();
    let source = program.source().filter(|_| !has_wrong_answer);
    side_notes.extend(source.and_then(rebinding_in).map(Note::Rebinds));
    Ok(Findings { runs: judging.runs.len(), side_notes, ..findings })
}

/// Watches the first failure, and later ones like it while the step is in doubt. Returns the
/// place in `runs` of the one to show.
fn watch(judging: &mut Judging) -> Result<Option<(usize, Watched)>> {
    let has_wrong_answer = |run: &Judged| {
        run.failed()
            && !run.has_right_number()
            && (run.number.is_some() || run.verdict == Verdict::RuntimeError)
    };
    let first = judging.runs.iter().position(Judged::failed);
    let Some(first) = first.filter(|&index| has_wrong_answer(&judging.runs[index])) else {
        return Ok(None);
    };
    let mut watcher = Watcher::new(judging.program, judging.limits);
    let mut best = (first, watcher.watch(&judging.runs[first])?);
    let clarity = |watched: &Watched| {
        watched.as_ref().ok().map(|step| (step.is_certain(), step.kind().is_some()))
    };
    for _ in 1..MOST_WATCHED {
        if !matches!(clarity(&best.1), Some((false, _))) || judging.is_cut_off() {
            break;
        }
        let Some(next) = judging.until_failure(&games::chosen())? else { break };
        let run = &judging.runs[next];
        if run.verdict == judging.runs[first].verdict && has_wrong_answer(run) {
            let watched = watcher.watch(run)?;
            if clarity(&watched) > clarity(&best.1) {
                best = (next, watched);
            }
        }
    }
    Ok(Some(best))
}

fn name_the_mistake(judging: &mut Judging, findings: &mut Findings) -> Result<()> {
    if judging.observe(&judging.not_yet_run(&Game::samples()))?.is_none()
        || judging.always_crashes_alike()
    {
        return Ok(());
    }
    let mut seen = judging.runs.iter().map(Judged::observation).collect();
    let due = judging.not_yet_run(&games::chosen());
    findings.naming = diagnose(&mut seen, &due, &mut |games| judging.observe(games))?;
    // Answers alone can fit the wrong mistake. What was seen comes first.
    if let (Some(naming), Some(seen)) = (&findings.naming, findings.step().and_then(Step::kind))
        && !naming.can_cause(seen)
    {
        findings.naming = None;
    }
    let reads_its_input = seen.iter().any(|one| one.number != seen[0].number);
    if findings.naming.is_none() && findings.step().is_none() && reads_its_input {
        findings.clue = clues::from_answers(&seen);
    }
    Ok(())
}
