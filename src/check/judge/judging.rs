//! The runs of one program so far, and what they add up to.

use anyhow::Result;

use super::runs::{Judged, Observation};
use super::{Note, Verdict, note, run_in_order};
use crate::check::program::{Limits, Program, check_interrupt};
use crate::game::Game;

/// What the caller may want to show while it waits.
pub enum Progress {
    /// About to run up to this many games.
    Starting(usize),
    Ran,
    /// Told once, as soon as it is known.
    Slow(Note),
}

pub struct Judging<'a> {
    pub program: &'a Program,
    pub limits: Limits,
    pub runs: Vec<Judged>,
    pub slowness: Option<Note>,
    tell: &'a dyn Fn(Progress),
}

impl<'a> Judging<'a> {
    pub fn new(program: &'a Program, limits: Limits, tell: &'a dyn Fn(Progress)) -> Judging<'a> {
        Judging { program, limits, runs: Vec::new(), slowness: None, tell }
    }

    /// Runs the games that have not been run yet, until one fails. Returns its place in `runs`.
    pub fn until_failure(&mut self, games: &[Game]) -> Result<Option<usize>> {
        let before = self.runs.len();
        self.run(&self.not_yet_run(games), Judged::failed)?;
        Ok((before..self.runs.len()).find(|&index| self.runs[index].failed()))
    }

    /// What the program printed for each game, or `None` if a run hit a limit.
    pub fn observe(&mut self, games: &[Game]) -> Result<Option<Vec<Observation>>> {
        let before = self.runs.len();
        self.run(games, Judged::hit_a_limit)?;
        let new = self.runs[before..].iter().map(Judged::observation);
        Ok((!self.is_cut_off()).then(|| new.collect()))
    }

    pub fn not_yet_run(&self, games: &[Game]) -> Vec<Game> {
        games.iter().copied().filter(|&game| self.runs.iter().all(|run| run.game != game)).collect()
    }

    fn run(&mut self, games: &[Game], is_last: fn(&Judged) -> bool) -> Result<()> {
        check_interrupt()?;
        (self.tell)(Progress::Starting(games.len()));
        let inputs: Vec<String> = games.iter().map(|game| format!("{game}\n")).collect();
        run_in_order(self.program, self.limits, &inputs, &mut |index, finished| {
            let run = Judged::new(games[index], finished);
            (self.tell)(Progress::Ran);
            if self.slowness.is_none() {
                self.slowness = note::on_slowness(&run, self.program);
                self.slowness.iter().for_each(|note| (self.tell)(Progress::Slow(note.clone())));
            }
            let goes_on = !is_last(&run);
            self.runs.push(run);
            Ok(goes_on)
        })
    }

    pub fn is_cut_off(&self) -> bool {
        self.runs.last().is_some_and(Judged::hit_a_limit)
    }

    /// Whether the samples have been run, and all runs crashed in one way.
    pub fn always_crashes_alike(&self) -> bool {
        let last_words = |run: &Judged| run.finished.stderr.tail.lines().last().map(String::from);
        let is_alike = |run: &Judged| {
            run.verdict == Verdict::RuntimeError
                && run.number.is_none()
                && last_words(run) == last_words(&self.runs[0])
        };
        self.runs.len() >= Game::samples().len() && self.runs.iter().all(is_alike)
    }

    /// The run that decides the verdict. `None` means accepted.
    pub fn deciding(&self) -> Option<&Judged> {
        let failed = self.runs.iter().find(|run| run.failed());
        failed.or_else(|| self.runs.iter().find(|run| run.verdict != Verdict::Accepted))
    }

    /// Why `run` earned its verdict.
    pub fn notes_on(&self, run: &Judged) -> Vec<Note> {
        note::on_the_verdict(run, self)
    }

    /// What did not decide the verdict, but is worth knowing.
    pub fn side_notes(&self) -> Vec<Note> {
        note::on_the_side(self)
    }
}
