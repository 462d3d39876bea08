//! Finds which guess at the score is right, and follows it to the step and its lines.

use std::cmp::Reverse;

use anyhow::Result;

use super::Watched;
use super::find::{Found, find};
use super::finding::{Finding, Part, Pointer, Step, Unwatched};
use super::guess::{Clock, Guess, Holds, guesses};
use super::legal::{Conduct, after, legal_moves};
use super::lines::{Lines, behind_a_miss, behind_a_move};
use super::plays::Plays;
use super::restore::{self, Unrestored};
use super::scene::{Gatherer, Scene};
use super::score::{Beat, Follower, Scored};
use super::trace::{Moment, Record, Traced};
use crate::check::judge::Verdict;
use crate::check::program::{Limits, Source};
use crate::check::syntax::rebinding_in;
use crate::check::yut::{Counterexample, Run};
use crate::game::START_POSITION;

/// Every guess is tried on this many records, and the likeliest few on all of them.
const SAMPLE: usize = 60_000;
const LIKELIEST: usize = 4;
const MOST_LINES: usize = 6;
const MOST_VARIABLES: usize = 8;
const WIDEST_VALUE: usize = 56;

pub fn answer_of(run: &Run) -> Option<i32> {
    run.number.and_then(|number| number.try_into().ok()).filter(|&number| number > 0)
}

/// The score is what reaches the printed answer, or failing that, follows legal plays far.
pub fn is_the_score(plays: &Plays, conduct: &Conduct, run: &Run) -> bool {
    let highest = plays.highest.map(|(_, last)| last.total);
    let enough_turns = match answer_of(run) {
        answer @ Some(_) if highest == answer || (highest.is_some() && plays.kept.is_some()) => 1,
        Some(_) if plays.kept.is_some() => 5,
        None if highest.is_none() => 3,
        _ => 9,
    };
    !plays.is_broken && conduct.deepest >= enough_turns
}

pub fn wrong_step(traced: &Traced, source: &Source, run: &Run, limits: Limits) -> Result<Watched> {
    let rolls = run.case.rolls();
    for guess in likeliest(traced, run)? {
        let mut plays = Plays::new(answer_of(run));
        let was_interrupted = replay(traced, guess, |beat| {
            plays.hear(beat);
            !plays.is_broken
        })?;
        let conduct = Conduct::of(&plays, rolls);
        let has_crashed = run.verdict == Verdict::RuntimeError;
        if has_crashed && was_interrupted && conduct.deepest > 0 {
            return Ok(Err(Unwatched::CrashedInTheSearch));
        }
        // With a cache, the play behind the answer need never be made from start to end.
        let is_summand = matches!(guess.clock, Clock::Summand { .. }) && conduct.deepest > 0;
        if (is_the_score(&plays, &conduct, run) || (is_summand && !plays.is_broken))
            && let Some(found) =
                find(&mut plays, &conduct, &Counterexample::of(run), guess.holds == Holds::Points)
        {
            return Ok(Ok(with_lines(traced, guess, source, found, limits)?));
        }
    }
    Ok(Err(Unwatched::NoScoreFound))
}

fn likeliest(traced: &Traced, run: &Run) -> Result<Vec<Guess>> {
    let mut sample: Vec<Record> = Vec::new();
    traced.read(|record| {
        sample.push(record);
        sample.len() < SAMPLE
    })?;
    let mut guesses = guesses(&traced.plan);
    guesses.sort_by_cached_key(|&guess| {
        let (mut plays, mut follower) = (Plays::new(None), Follower::new(&traced.plan, guess));
        sample.iter().for_each(|&record| follower.follow(record, &mut |beat| plays.hear(beat)));
        let conduct = Conduct::of(&plays, run.case.rolls());
        let is_complete = plays.highest.is_some();
        // Where the callee moves, entering a call is not yet a move.
        let is_callee = matches!(guess.clock, Clock::Callee { .. });
        Reverse((
            conduct.deepest,
            conduct.made as isize - conduct.extra as isize,
            is_complete,
            is_callee,
        ))
    });
    guesses.truncate(LIKELIEST);
    Ok(guesses)
}

/// Hands over beats while `hear` returns true. Returns whether the search was interrupted.
fn replay(traced: &Traced, guess: Guess, mut hear: impl FnMut(Beat) -> bool) -> Result<bool> {
    let (mut follower, mut goes_on) = (Follower::new(&traced.plan, guess), true);
    traced.read(|record| {
        follower.follow(record, &mut |beat| goes_on = goes_on && hear(beat));
        goes_on
    })?;
    if goes_on {
        follower.finish(&mut |beat| _ = hear(beat));
    }
    Ok(follower.was_interrupted())
}

fn with_lines(
    traced: &Traced,
    guess: Guess,
    source: &Source,
    mut found: Found,
    limits: Limits,
) -> Result<Step> {
    let is_spread = matches!(guess.clock, Clock::Loop(_));
    let mut gatherer = Gatherer::new(&found.totals, found.last_move, is_spread);
    replay(traced, guess, |beat| {
        gatherer.hear(beat);
        !gatherer.is_done()
    })?;
    let mut scenes = gatherer.scenes();
    blame_a_carried_score(&scenes, &mut found);
    scenes.truncate(found.step.turn + 1);
    let (mut lines, moment) = lines_of(traced, &scenes, &found.step, is_spread);

    let calls = if is_spread { &[][..] } else { &scenes };
    let moments = restore::moments(calls).into_iter().chain(moment).collect();
    let mut values = traced.values_at(moments, &found.step.game, limits)?;
    found.could_be_a_leak &= !is_spread && !restore::has_seen_the_pieces(&values);
    let mut step = found.without_doubtful_readings();
    if let Some(Unrestored { turn, name, before, after, call }) =
        restore::first_unrestored(calls, &values)
    {
        lines = vec![(traced.plan.sites[call.site].line, Part::LeftThemChanged)];
        lines.extend(rebinding_in(source).map(|line| (line.number, Part::RebindsAName)));
        (step.turn, step.finding) = (turn, Finding::NotRestored { name, before, after });
    } else if let Some(values) = moment.and_then(|at| values.remove(&at)) {
        let mut values: Vec<_> =
            values.into_iter().filter(|(_, value)| value.len() <= WIDEST_VALUE).collect();
        values.sort_by_key(|(shown, value)| !(shown.is_shared && value.starts_with('[')));
        step.variables = values
            .into_iter()
            .take(MOST_VARIABLES)
            .map(|(shown, value)| (shown.name, value))
            .collect();
    }
    for (number, part) in lines {
        if step.pointers.len() < MOST_LINES
            && step.pointers.iter().all(|known| known.line.number != number)
        {
            step.pointers.push(Pointer { line: source.line(number), part });
        }
    }
    Ok(step)
}

fn move_in(scene: &Scene) -> Option<Scored> {
    scene.last()?.moved
}

/// A score that kept another play's points is seen directly, and needs no reading.
fn blame_a_carried_score(scenes: &[Scene], found: &mut Found) {
    let (step, mut pieces) = (&mut found.step, START_POSITION);
    if !matches!(step.finding, Finding::Forbidden(_)) {
        return;
    }
    for (turn, scored) in scenes.iter().take(step.turn + 1).map_while(move_in).enumerate() {
        let own = step.points[turn] - scored.carried;
        let legal = legal_moves(&pieces, step.game.rolls()[turn]);
        if let Some(&made) =
            legal.iter().find(|made| scored.carried != 0 && made.points as i32 == own)
        {
            (step.turn, step.finding) =
                (turn, Finding::ScoreCarried { step: made, carried: scored.carried });
            step.moves.truncate(turn);
            found.could_be_a_leak = false;
            return;
        }
        pieces = step.moves.get(turn).map_or(pieces, |made| after(pieces, made));
    }
}

fn lines_of(
    traced: &Traced,
    scenes: &[Scene],
    step: &Step,
    is_spread: bool,
) -> (Lines, Option<Moment>) {
    let (plan, scored) = (&traced.plan, scenes.get(step.turn).and_then(move_in));
    match (&step.finding, scored) {
        (Finding::Missed, _) => {
            behind_a_miss(plan, scenes, &step.moves[..step.turn], &step.moves[step.turn], is_spread)
        }
        (Finding::Forbidden(readings), Some(scored)) => {
            let fault =
                readings.first().filter(|_| step.kind().is_some()).map(|reading| reading.fault);
            (behind_a_move(plan, &scored, fault), Some(scored.at))
        }
        (Finding::ScoreCarried { .. }, Some(scored)) => {
            let line = plan.sites[scored.added_at.unwrap_or(scored.at).site].line;
            (vec![(line, Part::AddedThePoints)], Some(scored.at))
        }
        _ => (Vec::new(), None),
    }
}
