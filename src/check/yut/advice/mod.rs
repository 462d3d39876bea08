//! What knowing the game adds to a search for a fix: more edits, their order and names.

mod edits;
mod finished;

use std::time::Duration;

use anyhow::Result;
use rayon::prelude::*;

use super::inquiry::has_a_board;
use super::step::{Step, StepFinder};
use super::suspects::{Model, Suspect, with_mistakes};
use super::{Observation, TIME_LIMITS, games};
use crate::check::fix::code::Code;
use crate::check::fix::{Advice, Adviser, Kind, Repair};
use crate::check::judge::{Origin, Run};
use crate::check::program::{Limits, Program, Source};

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

pub struct Yut;

impl Adviser for Yut {
    fn most_inputs(&self) -> usize {
        games::FIRST_GAMES
    }

    fn wants_thorough_inputs(&self) -> bool {
        true
    }

    fn is_hopeless(&self, source: &Source, tried: &[Run]) -> bool {
        !has_a_board(source) && tried.iter().all(|run| !run.output.has_the_answer)
    }

    fn advise(
        &self,
        program: &Program,
        tried: &[Run],
        limits: Limits,
        time_left: Duration,
    ) -> Result<Advice> {
        let Some(source) = program.source() else { return Ok(Advice::default()) };
        let step = first_step(program, tried, limits, time_left)?;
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
        // A few games that were not chosen for it fit a mistake by chance.
        let can_name = tried.len() >= games::FIRST_GAMES || tried[0].case.origin == Origin::BuiltIn;
        Ok(Advice {
            lines: step
                .iter()
                .flat_map(|step| &step.pointers)
                .map(|pointer| pointer.line.number)
                .collect(),
            likely,
            possible,
            names: names.filter(|_| can_name).collect(),
            time_allowed: Some(TIME_LIMITS.of(program.language())),
        })
    }
}

fn first_step(
    program: &Program,
    tried: &[Run],
    limits: Limits,
    time_left: Duration,
) -> Result<Option<Step>> {
    let is_wrong = |run: &&Run| !run.output.has_the_answer && run.number.is_some();
    let is_quick = |run: &&Run| run.finished.elapsed * STEP_COSTS < time_left / 2;
    let Some(failure) = tried.iter().find(is_wrong).filter(is_quick) else { return Ok(None) };
    let run = Run::of(program, &failure.case, limits, &|| false)?;
    Ok(StepFinder::new(program, limits).find(&run)?.ok())
}

/// Whether some form of this mistake gives every one of the program's answers.
fn fits(name: &str, tried: &[Run]) -> bool {
    let mut seen: Vec<Observation> = tried.iter().map(Observation::of).collect();
    seen.sort_by_key(Observation::is_right);
    let gives_them = |suspect: &Suspect| {
        let model = Model::new(suspect);
        seen.iter().all(|one| one.matches(model.answer(&one.game)))
    };
    let mut forms = with_mistakes(1);
    forms.retain(|suspect| suspect.names() == [name]);
    seen.first().is_some_and(|one| !one.is_right()) && forms.par_iter().any(gives_them)
}
