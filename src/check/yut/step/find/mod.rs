//! From a program's plays to the step that cost it the answer.
//!
//! An answer that is too high has a play behind it, and that play has a first wrong move. For any
//! other, a best play is followed for as long as the program made it.

mod departure;

use anyhow::Result;

use super::decode::{Guess, Stage, Turns};
use super::entries::Tables;
use super::finding::{Finding, Part, Pointer, Step};
use super::foresight::Foresight;
use super::gate::{DecodedRun, Proof};
use super::inside::{Inside, Ran};
use super::legal::Departure;
use super::lines::Quote;
use super::pieces::{Mover, Roster};
use super::plays::{ROOT, points_of};
use super::readings::{Observed, Read, Reader};
use super::restore::{Cause, Restoring, Unrestored};
use super::visits::{Closeup, Visit, visits_to};
use crate::check::program::{Limits, Source};
use crate::check::syntax::{Probed, rebinding_in, wrapped};
use crate::check::yut::Counterexample;
use crate::check::yut::runs::input_of;
use crate::explain::fault::Fault;
use crate::game::{Game, Move};

/// More than these hide the one that matters.
const MOST_LINES: usize = 3;

/// The way into a program that has probes.
#[derive(Clone, Copy)]
pub struct Probes<'a> {
    pub probed: &'a Probed,
    pub source: &'a Source,
    pub guess: Guess,
    pub limits: Limits,
}

/// Where to look.
enum Lead<'a> {
    Play(&'a [Stage]),
    Departure(Departure),
}

pub fn find(
    search: &DecodedRun,
    proof: Proof,
    failure: &Counterexample,
    probes: Option<Probes>,
) -> Result<Option<Step>> {
    let Some(lead) = lead(search, proof, failure) else { return Ok(None) };
    let visits = match (&lead, probes) {
        (Lead::Play(play), _) => vec![Visit { play: play.to_vec(), onward: Vec::new() }],
        (Lead::Departure(departure), Some(probes)) => {
            visits_to(probes.probed, probes.guess, &points(&departure.made))?
        }
        (Lead::Departure(departure), None) => {
            vec![Visit::from_points(&search.plays, &points(&departure.made), departure.node)]
        }
    };
    // After a first play that spoils all others, no later one gets as far as the departure.
    let starts = match (&lead, probes) {
        (Lead::Departure(_), Some(probes)) if matches!(probes.guess.turns, Turns::Replay(..)) => {
            visits_to(probes.probed, probes.guess, &[])?
        }
        _ => Vec::new(),
    };
    let examples = search.tally.first_moves.iter().chain(&search.tally.landings);
    let moments = examples.flat_map(|one| [one.before, one.after]).chain(search.plays.shown(ROOT));
    let closeup = match probes {
        Some(Probes { probed, guess, limits, .. }) => Closeup::take(
            probed,
            guess.turns,
            &[&visits[..], &starts].concat(),
            moments.collect(),
            (&input_of(&failure.rolls), limits),
        )?,
        None => Closeup::default(),
    };
    let roster = Roster::find(&closeup, &search.tally).unwrap_or_default();
    let turns = Game::FULL_LENGTH - usize::from(search.status.hides_the_last_turn);
    let foresight = Foresight { plays: &search.plays, turns, rolls: failure.rolls.rolls() };
    let finder = Finder {
        search,
        game: failure.rolls,
        probes,
        reader: Reader { foresight, roster: &roster, is_orderly: search.tally.is_orderly() },
        inside: &Inside::new(&closeup, &roster, probes.map(|probes| probes.guess.turns), &visits),
    };
    Ok(match lead {
        Lead::Play(play) => finder.in_a_play(play),
        Lead::Departure(departure) => {
            let step = finder.at_a_departure(&departure, &visits);
            let has_no_line = step.as_ref().is_some_and(|step| {
                matches!(step.finding, Finding::Missed) && step.pointers.is_empty()
            });
            starts
                .iter()
                .filter(|start| has_no_line && start.onward.is_empty())
                .find_map(|start| finder.never_reset(&start.play))
                .or(step)
        }
    })
}

fn lead<'a>(
    search: &'a DecodedRun,
    proof: Proof<'a>,
    failure: &Counterexample,
) -> Option<Lead<'a>> {
    let DecodedRun { plays, status, .. } = search;
    let (expected, actual) = (i64::from(failure.expected), failure.actual.unwrap_or(0));
    match proof {
        // The totals of that play are too large to have been recorded whole.
        Proof::Answer(_) if i64::from(wrapped(actual)) != actual => {
            return plays.first_carried.as_deref().map(Lead::Play);
        }
        Proof::Answer(play) if actual > expected => return Some(Lead::Play(play)),
        Proof::Cached if actual > expected => return plays.highest.as_deref().map(Lead::Play),
        _ if plays.is_cut => return plays.first_carried.as_deref().map(Lead::Play),
        _ => {}
    }
    let departure = Departure::of(plays, failure.rolls.rolls());
    let turn = departure.made.len();
    let is_hidden = (status.hides_the_last_turn && turn + 1 == Game::FULL_LENGTH)
        || status.first_turn_left_waiting.is_some_and(|first| first <= turn);
    let can_be_shown = match departure.missed {
        None => !status.may_cache && plays.highest_total().map(i64::from) == Some(expected),
        Some(_) => actual < expected && !is_hidden,
    };
    can_be_shown.then_some(Lead::Departure(departure))
}

fn points(moves: &[Move]) -> Vec<i32> {
    moves.iter().map(|step| step.points as i32).collect()
}

struct Finder<'a> {
    search: &'a DecodedRun,
    game: Game,
    probes: Option<Probes<'a>>,
    reader: Reader<'a>,
    inside: &'a Inside<'a>,
}

impl<'a> Finder<'a> {
    /// The first thing that is wrong with a play that the program made.
    fn in_a_play(&self, play: &[Stage]) -> Option<Step> {
        let observed = self.inside.observe(play);
        let Read::Forbidden(forbidden, moves) = self.reader.read(&observed) else { return None };
        let may_have_collided =
            forbidden.readings.iter().any(|reading| reading.fault == Fault::LandedOnPiece);
        let cause = if may_have_collided { Cause::Collided } else { Cause::Unknown };
        if let Some(found) = self.restoring(play).first_unrestored(forbidden.turn, cause) {
            return Some(self.not_restored(found, play));
        }
        let turn = forbidden.agreed().map_or(forbidden.turn, |reading| reading.earlier.len());
        let carried = (0..=forbidden.turn).find(|&turn| play[turn + 1].carried != 0);
        let (turn, finding) = match carried {
            Some(turn) => (turn, Finding::ScoreCarried(play[turn + 1].carried)),
            None if forbidden.agreed().is_none() && forbidden.sight.is_none() => return None,
            None if forbidden.agreed().is_none() => {
                (forbidden.sight.as_ref()?.turn, Finding::Forbidden(forbidden))
            }
            None => (turn, Finding::Forbidden(forbidden)),
        };
        let quotes = self.behind_a_move(&finding, &play[turn..], &observed[turn]);
        Some(self.step(turn, points_of(play), moves, finding, quotes))
    }

    /// What an earlier play left, and the first turn of this one read.
    fn never_reset(&self, play: &[Stage]) -> Option<Step> {
        let ran = self.inside.work(&play[0]);
        let found = self.restoring(play).first_unrestored(0, Cause::Refused(&ran))?;
        Some(self.not_restored(found, play))
    }

    fn tables(&self, stage: &Stage, ran: Ran<'a>) -> Option<Tables<'a>> {
        let Probes { probed, source, guess, .. } = self.probes?;
        let before = self.inside.closeup.variables(stage.shown)?;
        Some(Tables {
            inside: self.inside,
            source,
            plan: &probed.plan,
            score: guess.variable,
            ran,
            before,
        })
    }

    fn behind_a_move(&self, finding: &Finding, play: &[Stage], seen: &Observed) -> Vec<Quote<'_>> {
        let piece = if let Mover::Piece(piece) = seen.mover { Some(piece) } else { None };
        let ran = self.inside.behind(&play[0], &play[1], piece);
        let Some(tables) = self.tables(&play[0], ran) else { return Vec::new() };
        match finding {
            Finding::Forbidden(forbidden) => match forbidden.agreed() {
                Some(reading) if !reading.blames_the_board() => {
                    self.inside.let_through(&tables.ran, tables.before, reading)
                }
                Some(reading) => self
                    .inside
                    .stored_for_another(&tables.ran, tables.before, reading)
                    .into_iter()
                    .chain(tables.quotes(forbidden, seen))
                    .collect(),
                None => tables.quotes(forbidden, seen),
            },
            _ => Vec::from_iter(
                tables.adding().map(|index| Quote::of(tables.ran[index], Part::AddedThePoints)),
            ),
        }
    }

    fn restoring<'b>(&'b self, play: &'b [Stage]) -> Restoring<'b> {
        let score =
            self.probes.map(|probes| &probes.probed.plan.variables[probes.guess.variable].name);
        Restoring { inside: self.inside, play, first_start: self.search.plays.shown(ROOT), score }
    }

    fn not_restored(
        &self,
        Unrestored { turn, leftover, mut quotes }: Unrestored,
        play: &[Stage],
    ) -> Step {
        let rebinding = self.probes.and_then(|probes| rebinding_in(probes.source));
        for quote in quotes
            .iter_mut()
            .filter(|quote| rebinding.as_ref().is_some_and(|line| line.number == quote.line))
        {
            quote.part = Part::RebindsAName;
        }
        let moves = match self.reader.read(&self.inside.observe(&play[..=turn])) {
            Read::Legal(mut ways) => ways.swap_remove(0),
            Read::Forbidden(_, moves) => moves,
        };
        self.step(turn, points_of(play), moves, Finding::NotRestored(leftover), quotes)
    }

    fn step(
        &self,
        turn: usize,
        points: Vec<i32>,
        mut moves: Vec<Move>,
        finding: Finding,
        quotes: Vec<Quote>,
    ) -> Step {
        if !matches!(finding, Finding::Missed | Finding::NotKept) {
            moves.truncate(turn);
        }
        let language = self.probes.map(|probes| probes.source.language);
        let mut step = Step {
            game: self.game,
            turn,
            points,
            moves,
            finding,
            pointers: Vec::new(),
            variables: None,
            language,
        };
        let Some(Probes { source, .. }) =
            self.probes.filter(|probes| !probes.probed.plan.has_unread_code)
        else {
            return step;
        };
        for quote in quotes {
            let is_new = step.pointers.iter().all(|known| known.line.number != quote.line);
            if is_new && step.pointers.len() == MOST_LINES {
                break;
            }
            let variables =
                Some((quote.line, quote.variables())).filter(|(_, all)| !all.is_empty());
            step.variables = step.variables.or(variables);
            if is_new {
                step.pointers.push(Pointer { line: source.line(quote.line), part: quote.part });
            }
        }
        step
    }
}
