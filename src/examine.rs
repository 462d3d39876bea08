//! One whole check of a learner's program: the verdict first, and then the cause.

use anyhow::Result;

use crate::diagnose::clues::{self, Clue};
use crate::diagnose::{Naming, diagnose};
use crate::judge::{Counterexample, Judged, Judging, Note, Progress, Verdict, inputs};
use crate::program::{Built, Limits, check_interrupt};

#[derive(Clone, Copy)]
pub struct Options {
    pub limits: Limits,
    pub is_thorough: bool,
    /// Without this, the check ends at the first failure and names nothing.
    pub names_mistakes: bool,
}

pub struct Findings {
    pub verdict: Verdict,
    pub runs: usize,
    pub counterexample: Option<Counterexample>,
    /// Why it earned that verdict.
    pub notes: Vec<Note>,
    pub naming: Option<Naming>,
    pub clue: Option<Clue>,
    pub side_notes: Vec<Note>,
}

impl Findings {
    fn new(verdict: Verdict, notes: Vec<Note>) -> Findings {
        let (counterexample, naming, clue) = (None, None, None);
        Findings { verdict, runs: 0, counterexample, notes, naming, clue, side_notes: Vec::new() }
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
    let not_built = |note| {
        let findings = Findings::new(Verdict::CompileError, vec![note]);
        settled(&findings).map(|()| findings)
    };
    let program = match built {
        Built::Ready(program) => program,
        Built::CompileError(message) => return not_built(Note::DoesNotCompile(message.clone())),
        Built::CompilerTooSlow => return not_built(Note::CompilerTooSlow),
    };
    let mut judging = Judging::new(program, options.limits, tell);
    if judging.until_failure(&inputs::chosen())?.is_none() && options.is_thorough {
        judging.until_failure(&inputs::thorough())?;
    }
    let mut findings = match judging.deciding() {
        Some(run) => Findings {
            counterexample: Some(run.counterexample()),
            ..Findings::new(run.verdict, judging.notes_on(run))
        },
        None => {
            let (games, is_thorough) = (judging.runs.len(), options.is_thorough);
            Findings::new(Verdict::Accepted, vec![Note::Accepted { games, is_thorough }])
        }
    };
    settled(&findings)?;
    let has_wrong_answer = !judging.runs.iter().all(Judged::has_right_number);
    if options.names_mistakes && has_wrong_answer && !judging.is_cut_off() {
        name_the_mistake(&mut judging, &mut findings)?;
    }
    check_interrupt()?;
    Ok(Findings { runs: judging.runs.len(), side_notes: judging.side_notes(), ..findings })
}

fn name_the_mistake(judging: &mut Judging, findings: &mut Findings) -> Result<()> {
    let mut seen = judging.runs.iter().map(Judged::observation).collect();
    let due = judging.not_yet_run(&inputs::chosen());
    findings.naming = diagnose(&mut seen, &due, &mut |games| judging.observe(games))?;
    let reads_its_input = seen.iter().any(|one| one.number != seen[0].number);
    if findings.naming.is_none() && reads_its_input {
        findings.clue = clues::from_answers(&seen);
    }
    Ok(())
}
