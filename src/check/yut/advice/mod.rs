//! What knowing the game adds to a search for a fix: its inputs, more edits, their order and names.

mod edits;

use std::time::Duration;

use anyhow::Result;
use rayon::prelude::*;

use super::inquiry::has_a_board;
use super::step::{Step, StepFinder};
use super::suspects::{Model, Suspect, with_mistakes};
use super::{Observation, Run, games};
use crate::check::fix::code::Code;
use crate::check::fix::{Advice, Adviser, Inputs, Kind, Repair, Tried};
use crate::check::judge::Verdict;
use crate::check::program::{Limits, Program, Source};
use crate::game::Game;

/// Random games that confirm a fix, besides all of the judge's.
const FRESH_GAMES: usize = 30;
const FRESH_SEED: u64 = 2019;
/// Finding the wrong step takes about this many times as long as a plain run.
const STEP_COSTS: u32 = 20;

/// The kinds of edit that can repair each mistake of this board. The first is the usual one.
const REPAIRS: [(&str, &[Kind]); 7] = [
    (
        "finished-piece-plays",
        &[
            Kind::Guard,
            Kind::WrongJump,
            Kind::Opposite,
            Kind::StatementTooMany,
            Kind::ConditionTooMany,
        ],
    ),
    (
        "blocked-skips-roll",
        &[Kind::StatementTooMany, Kind::WrongJump, Kind::Opposite, Kind::ConditionTooMany],
    ),
    ("finish-collision", &[Kind::Exception, Kind::Comparison]),
    ("centre-thirty-blue", &[Kind::Exception]),
    ("same-score-collision", &[Kind::ValueForPlace]),
    ("skipped-forty", &[Kind::TableEntry, Kind::Comparison, Kind::OneOff]),
    ("passing-thirty-turns", &[Kind::TableEntry]),
];

pub fn inputs(is_thorough: bool) -> Inputs<'static, Game> {
    let mut all = games::chosen();
    all.extend(if is_thorough { games::thorough() } else { Vec::new() });
    let required = all.len();
    all.extend(Game::random(FRESH_SEED).take(FRESH_GAMES));
    let count = all.len();
    let make = Box::new(move |number: usize, _: &dyn Fn() -> bool| Ok(all[number]));
    Inputs { make, for_search: games::FIRST_GAMES, required, all: count, are_few: false }
}

pub struct Yut {
    /// Nobody said that the problem is Yut.
    pub is_assumed: bool,
    pub limits: Limits,
}

impl Adviser<Game> for Yut {
    fn is_hopeless(&self, source: &Source, tried: &[Tried<Game>]) -> bool {
        self.is_assumed && !has_a_board(source) && tried.iter().all(|one| !one.has_the_answer)
    }

    fn advise(
        &self,
        program: &Program,
        tried: &[Tried<Game>],
        time_left: Duration,
    ) -> Result<Advice> {
        let Some(source) = program.source() else { return Ok(Advice::default()) };
        let step = self.step(program, tried, time_left)?;
        let fitting: Vec<_> = REPAIRS.into_iter().filter(|(name, _)| fits(name, tried)).collect();
        let repairs =
            Code::read(source, |code| edits::all(code, step.as_ref())).unwrap_or_default();
        let is_likely = |one: &Repair| fitting.iter().any(|(_, kinds)| kinds[0] == one.kind);
        let (likely, possible) = repairs.into_iter().partition(is_likely);
        // If two mistakes give the same answers and share a kind of edit, neither is named.
        let is_its_own =
            |kind: &&Kind| fitting.iter().filter(|(_, kinds)| kinds.contains(kind)).count() == 1;
        let names = fitting.iter().flat_map(|&(name, kinds)| {
            kinds.iter().filter(is_its_own).map(move |&kind| (kind, name))
        });
        Ok(Advice {
            lines: step
                .iter()
                .flat_map(|step| &step.pointers)
                .map(|pointer| pointer.line.number)
                .collect(),
            likely,
            possible,
            names: names.collect(),
            time_allowed: Some(source.language.time_allowed()),
        })
    }
}

impl Yut {
    fn step(
        &self,
        program: &Program,
        tried: &[Tried<Game>],
        time_left: Duration,
    ) -> Result<Option<Step>> {
        let is_wrong = |one: &&Tried<Game>| !one.has_the_answer && one.number.is_some();
        let is_quick = |one: &&Tried<Game>| one.elapsed * STEP_COSTS < time_left / 2;
        let Some(failure) = tried.iter().find(is_wrong).filter(is_quick) else { return Ok(None) };
        let run = Run::run(program, failure.case, self.limits, &|| false)?;
        Ok(StepFinder::new(program, self.limits).find(&run)?.ok())
    }
}

/// Whether some form of this mistake gives every one of the program's answers.
fn fits(name: &str, tried: &[Tried<Game>]) -> bool {
    let observed = |one: &Tried<Game>| Observation {
        game: one.case,
        number: one.number,
        crashed: one.verdict == Verdict::RuntimeError,
    };
    let mut seen: Vec<Observation> = tried.iter().map(observed).collect();
    seen.sort_by_key(Observation::is_right);
    let gives_them = |suspect: &Suspect| {
        let model = Model::new(suspect);
        seen.iter().all(|one| one.matches(model.answer(&one.game)))
    };
    let mut forms = with_mistakes(1);
    forms.retain(|suspect| suspect.names() == [name]);
    seen.first().is_some_and(|one| !one.is_right()) && forms.par_iter().any(gives_them)
}
