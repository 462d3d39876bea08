//! The lines of the learner's file that a scene points at.

use super::finding::Part;
use super::scene::{Pass, Scene};
use super::score::Scored;
use super::trace::Moment;
use crate::check::syntax::{Plan, Role, Site, Word};
use crate::explain::fault::Fault;
use crate::game::{Game, Move, START_POSITION};

/// Lines, each with its part in the step.
pub type Lines = Vec<(usize, Part)>;

fn all(lines: &[usize], most: usize, part: Part) -> Lines {
    lines.iter().take(most).map(|&line| (line, part)).collect()
}

/// The lines that made a forbidden move, or let it through.
pub fn behind_a_move(plan: &Plan, scored: &Scored, fault: Option<Fault>) -> Lines {
    let site = &plan.sites[scored.at.site];
    let added = scored.added_at.map_or(site, |at| &plan.sites[at.site]);
    let part = if matches!(site.role, Role::Set { .. }) {
        Part::AddedThePoints
    } else {
        Part::MadeTheMove
    };
    let (made, checks) = (vec![(site.line, part)], all(&site.checks, 3, Part::LetItThrough));
    match fault {
        // A `continue` skipped the addition, so its condition is all that there is to show.
        _ if matches!(site.role, Role::Jump { .. }) => with_condition(site, Part::MadeTheMove),
        Some(Fault::LandedOnPiece) => {
            let (nearest, others) = checks.split_at(checks.len().min(1));
            [nearest, &all(&site.parts_of_check, 3, Part::BelongsToTheCheck), &made, others]
                .concat()
        }
        Some(Fault::BlockedPieceChosen) => {
            [made, all(site.condition.as_slice(), 1, Part::Decided)].concat()
        }
        Some(Fault::FinishedPieceChosen) => [made, checks].concat(),
        Some(Fault::WrongSquare { .. }) => {
            let later_tables =
                added.tables.get(1..).filter(|later| !later.is_empty()).unwrap_or(&added.tables);
            [
                all(&added.computed_by, 4, Part::WorksItOut),
                all(later_tables, 2, Part::IsATable),
                made,
            ]
            .concat()
        }
        _ => {
            let code = all(&added.computed_by, 2, Part::WorksItOut);
            [vec![(added.line, Part::AddedThePoints)], all(&added.tables, 1, Part::IsATable), code]
                .concat()
        }
    }
}

/// The pass in which the call after `earlier` met the piece of `missed`, or `Some(None)` if its
/// loop ended first. `None` if the passes do not go through the pieces in one fixed order.
fn pass_for<'a>(scenes: &'a [Scene], earlier: &[Move], missed: &Move) -> Option<Option<&'a Pass>> {
    let mut pieces = START_POSITION;
    for (scene, step) in scenes.iter().zip(earlier) {
        let piece =
            pieces.get_mut(scene.len().saturating_sub(2)).filter(|square| **square == step.from)?;
        *piece = step.to;
    }
    let (passes, total) =
        (&scenes.get(earlier.len())?[1..], earlier.iter().map(|step| step.points).sum::<u32>());
    for (piece, pass) in passes
        .iter()
        .enumerate()
        .filter(|(_, pass)| pass.moved.is_some_and(|scored| !scored.is_abandoned))
    {
        let due = total + Move::new(&pieces, (piece < 4).then_some(piece)?, missed.roll).points;
        pass.moved.filter(|scored| scored.total == due as i32)?;
    }
    Some(passes.get(pieces.iter().position(|&square| square == missed.from)?))
}

/// The lines that turned a legal move away, and the moment at which they did.
pub fn behind_a_miss(
    plan: &Plan,
    scenes: &[Scene],
    earlier: &[Move],
    missed: &Move,
    is_spread: bool,
) -> (Lines, Option<Moment>) {
    let Some(scene) = scenes.get(earlier.len()) else { return (Vec::new(), None) };
    let site = |at: &Moment| &plan.sites[at.site];
    let has_moved = |pass: &Pass| pass.moved.is_some_and(|scored| !scored.is_abandoned);
    if scene.len() == 1 && !has_moved(&scene[0]) && !is_spread {
        let jump = scene[0].jumps.last();
        return (
            jump.map_or(Vec::new(), |at| with_condition(site(at), Part::EndedTheCall)),
            jump.copied(),
        );
    }
    let refusals: Vec<&Pass> = scene[1..].iter().filter(|pass| !has_moved(pass)).collect();
    let own_pass = match refusals[..] {
        [only] if is_spread => Some(Some(only)),
        _ if is_spread => None,
        _ => pass_for(scenes, earlier, missed),
    };
    let header = |scene: &Scene| {
        scene.last()?.began.map(|at| (vec![(site(&at).line, Part::LoopsTooLittle)], Some(at)))
    };
    match own_pass {
        Some(Some(pass)) => refused_in(plan, pass),
        Some(None) => match scene.last().and_then(|pass| ending_jump(plan, pass)) {
            Some((at, word, true)) => {
                (with_condition(site(&at), Part::EndedTheLoop(word)), Some(at))
            }
            _ => header(scene).unwrap_or_default(),
        },
        // No play got as far as this turn.
        None if is_spread && refusals.is_empty() => {
            let is_last = earlier.len() + 1 == Game::FULL_LENGTH;
            scenes
                .first()
                .and_then(header)
                .filter(|_| is_last)
                .map(|(lines, _)| (lines, None))
                .unwrap_or_default()
        }
        None => {
            let lines = refusals.iter().rev().flat_map(|pass| refused_in(plan, pass).0);
            (
                lines.map(|(line, _)| (line, Part::MayHaveTurnedItAway)).collect(),
                scene.last().and_then(|pass| pass.began),
            )
        }
    }
}

/// The jump that ended a pass, and whether it ended the loop too.
fn ending_jump(plan: &Plan, pass: &Pass) -> Option<(Moment, Word, bool)> {
    let Role::Pass { of } = plan.sites[pass.began?.site].role else { return None };
    let bytes = &plan.loops[of].bytes;
    pass.jumps.iter().rev().find_map(|&at| {
        let site = &plan.sites[at.site];
        let Role::Jump { word, leaves } = site.role else { return None };
        let ends_loop = leaves.is_some_and(|start| start <= bytes.start);
        // A callee that makes the move refuses it with a `return` of its own.
        let is_callee =
            pass.moved.is_some_and(|scored| scored.is_abandoned) && !bytes.contains(&site.byte);
        let is_own = bytes.contains(&site.byte) && (ends_loop || word == Word::Continue);
        (is_own || is_callee).then_some((at, word, ends_loop && is_own))
    })
}

fn refused_in(plan: &Plan, pass: &Pass) -> (Lines, Option<Moment>) {
    let ending = ending_jump(plan, pass);
    let mut lines = match ending {
        Some((at, word, _)) => with_condition(&plan.sites[at.site], Part::TurnedItAway(word)),
        // No jump ran, so an `if` around the call kept it from being made.
        None => {
            let function = pass.began.and_then(|at| plan.sites[at.site].function);
            let calls = plan
                .sites
                .iter()
                .filter(|site| matches!(site.role, Role::Call { .. }) && site.function == function);
            calls.flat_map(|call| all(&call.checks, 2, Part::MayHaveTurnedItAway)).collect()
        }
    };
    // The jump just before, in a helper or an inner loop, is what the check went by.
    let inner = pass.jumps.iter().rfind(|&&at| ending.is_none_or(|(end, ..)| at < end));
    if let Some(inner) = inner.map(|at| &plan.sites[at.site]) {
        let checked =
            |site: &Site| site.parts_of_check.contains(&inner.condition.unwrap_or(inner.line));
        if plan.sites.iter().any(checked) {
            lines.push((inner.condition.unwrap_or(inner.line), Part::BelongsToTheCheck));
        }
    }
    (lines, ending.map(|(at, ..)| at).or(pass.began))
}

fn with_condition(jump: &Site, part: Part) -> Lines {
    [vec![(jump.line, part)], all(jump.condition.as_slice(), 1, Part::Decided)].concat()
}
