//! One judging, from the first run to the report.

use anyhow::Result;

use super::runs::{Judged, run_in_order};
use super::{Counterexample, Options, Report, THOROUGH_GAMES, Verdict, inputs, notes};
use crate::diagnose::{Observation, clues, diagnose};
use crate::game::Game;
use crate::program::{Program, check_interrupt};

const THOROUGH_SEED: u64 = 2;

/// What the caller may want to show while it waits.
pub enum Progress {
    /// About to run this many more games.
    Starting(usize),
    Ran,
    /// The verdict is settled, though the diagnosis is still to come.
    Failed(Verdict, Counterexample),
}

struct Judging<'a> {
    program: &'a Program,
    options: Options,
    tell: &'a mut dyn FnMut(Progress) -> Result<()>,
    runs: Vec<Judged>,
}

pub fn judge(
    program: &Program,
    options: Options,
    tell: &mut dyn FnMut(Progress) -> Result<()>,
) -> Result<Report> {
    let mut judging = Judging { program, options, tell, runs: Vec::new() };
    judging.run(&inputs::chosen(), !options.diagnoses)?;
    if options.thorough && !judging.runs.iter().any(Judged::failed) {
        judging.run(&Game::random(THOROUGH_SEED).take(THOROUGH_GAMES).collect::<Vec<_>>(), true)?;
    }
    let (mistakes, findings) = judging.find_the_cause()?;
    check_interrupt()?;

    let runs = &judging.runs;
    let shown = runs.iter().find(|run| run.failed());
    let shown = shown.or_else(|| runs.iter().find(|run| run.verdict == Verdict::ExtraOutput));
    let notes = [
        notes::on_the_verdict(shown, runs, program, options),
        findings,
        notes::on_the_side(shown, runs),
        program.notes.clone(),
    ];
    Ok(Report {
        verdict: shown.map_or(Verdict::Accepted, |run| run.verdict),
        runs: runs.len(),
        counterexample: shown.map(counterexample),
        mistakes,
        notes: notes.concat(),
    })
}

fn counterexample(run: &Judged) -> Counterexample {
    Counterexample { rolls: run.game, expected: run.expected, actual: run.number }
}

impl Judging<'_> {
    /// What the program printed for each game, or `None` if a run hit a limit.
    fn run(&mut self, games: &[Game], stops_at_failure: bool) -> Result<Option<Vec<Observation>>> {
        check_interrupt()?;
        let before = self.runs.len();
        (self.tell)(Progress::Starting(games.len()))?;
        run_in_order(self.program, self.options.limits, games, &mut |run| {
            (self.tell)(Progress::Ran)?;
            if run.failed() && !self.runs.iter().any(Judged::failed) {
                (self.tell)(Progress::Failed(run.verdict, counterexample(&run)))?;
            }
            let stops = run.hit_a_limit() || (stops_at_failure && run.failed());
            self.runs.push(run);
            Ok(!stops)
        })?;
        let new = &self.runs[before..];
        Ok((!self.is_cut_off()).then(|| new.iter().map(Judged::observation).collect()))
    }

    fn is_cut_off(&self) -> bool {
        self.runs.last().is_some_and(Judged::hit_a_limit)
    }

    /// The names of the mistakes, and the notes that go with them or stand in for them.
    fn find_the_cause(&mut self) -> Result<(Vec<&'static str>, Vec<String>)> {
        let unnamed = |notes| Ok((Vec::new(), notes));
        let mut seen: Vec<Observation> = self.runs.iter().map(Judged::observation).collect();
        let file_note = self.program.source().and_then(notes::reads_a_file);
        let is_never_right = !self.runs.iter().any(Judged::has_right_number);
        if self.is_cut_off() || !self.options.diagnoses {
            return unnamed(file_note.filter(|_| is_never_right).into_iter().collect());
        }
        if self.runs.iter().all(Judged::has_right_number) {
            return unnamed(Vec::new());
        }
        if seen.iter().all(|one| one.number == seen[0].number) {
            return unnamed(vec![file_note.unwrap_or_else(|| notes::ignores_input(&self.runs))]);
        }
        if let Some(diagnosis) = diagnose(&mut seen, &mut |games| self.run(games, false))? {
            return Ok(notes::on_the_diagnosis(&diagnosis, &seen));
        }
        if self.is_cut_off() {
            return unnamed(Vec::new());
        }
        if let Some(note) = file_note.filter(|_| is_never_right) {
            return unnamed(vec![note]);
        }
        let mut found = clues::from_answers(&seen);
        found.extend(clues::simplest_failure(&seen, &mut |games| self.run(games, false))?);
        unnamed(found)
    }
}
