//! For an answer that is too low: says why the program left a best play.

use super::{Finder, points};
use crate::check::syntax::Role;
use crate::check::yut::step::decode::Stage;
use crate::check::yut::step::finding::{Finding, Part, Reading, Step};
use crate::check::yut::step::gate::DecodedRun;
use crate::check::yut::step::legal::{Departure, unchecked_points};
use crate::check::yut::step::lines::Quote;
use crate::check::yut::step::pieces::Mover;
use crate::check::yut::step::readings::{Observed, Read};
use crate::check::yut::step::restore::Cause;
use crate::check::yut::step::visits::Visit;
use crate::game::{
    Game, Move, Pieces, START_POSITION, Square, after, legal_moves, played_out, sorted,
};

impl Finder<'_> {
    pub(super) fn at_a_departure(&self, departure: &Departure, visits: &[Visit]) -> Option<Step> {
        let Some(missed) = departure.missed else { return Some(self.not_kept(&departure.made)) };
        // Plays with the same points may still have put the pieces elsewhere.
        let position = sorted(position_of(&departure.made));
        let arrived = visits.iter().filter_map(|visit| {
            let Read::Legal(ways) = self.reader.read(&self.inside.observe(&visit.play)) else {
                return None;
            };
            let is_there = |moves: &Vec<Move>| sorted(position_of(moves)) == position;
            Some((visit, ways.iter().all(is_there).then(|| ways[0].clone())?))
        });
        let mut arrived: Vec<(&Visit, Vec<Move>)> = arrived.collect();
        let onward = |visit: &Visit| {
            visit
                .onward
                .iter()
                .map(|&stage| [&visit.play[..], &[stage]].concat())
                .collect::<Vec<_>>()
        };
        if arrived.is_empty() {
            return visits
                .iter()
                .filter_map(|visit| self.in_a_play(&visit.play))
                .find(|step| could_cost(step, None));
        }
        arrived.retain(|(visit, _)| !self.may_be_cached(visit, departure));
        // The move may be there in a wrong form, or the pieces may not be where they should be.
        let mut wrong: Vec<Step> = arrived
            .iter()
            .flat_map(|(visit, _)| onward(visit))
            .filter_map(|play| self.in_a_play(&play))
            .collect();
        wrong.retain(|step| could_cost(step, Some(missed.from)));
        wrong
            .into_iter()
            .min_by_key(|step| (!matches!(step.finding, Finding::NotRestored(_)), !step.is_clear()))
            .or_else(|| self.missed(departure, missed, &arrived))
    }

    /// A call that a cache has answered makes no move, and is not to blame for that.
    fn may_be_cached(&self, visit: &Visit, departure: &Departure) -> bool {
        let (DecodedRun { plays, status, tally }, turn) = (self.search, departure.made.len());
        let work = self.inside.work(&visit.play[turn]);
        status.may_cache
            && plays.is_leaf(departure.node)
            && tally.deepest > turn
            && work.iter().all(|one| one.site.role != Role::Choice)
    }

    fn missed(
        &self,
        departure: &Departure,
        missed: Move,
        arrived: &[(&Visit, Vec<Move>)],
    ) -> Option<Step> {
        let (plays, turn) = (&self.search.plays, departure.made.len());
        let tried = arrived.iter().find_map(|(visit, moves)| {
            let is_its_own = |piece: usize| position_of(moves)[piece] == missed.from;
            let tries = self.inside.tries(&visit.play[turn]);
            let attempt = tries.into_iter().find(|one| {
                one.piece.is_some_and(is_its_own) && self.knows_the_movers(&visit.play)
            })?;
            Some((*visit, moves, attempt))
        });
        let (visit, moves) = tried
            .as_ref()
            .map(|&(visit, moves, _)| (visit, moves))
            .or(arrived.first().map(|(visit, moves)| (*visit, moves)))?;
        let refusal =
            tried.as_ref().map(|(_, _, attempt)| self.inside.before_the_move(&attempt.ran));
        let cause = refusal.as_ref().map_or(Cause::Unknown, Cause::Refused);
        if let Some(found) = self.restoring(&visit.play).first_unrestored(turn, cause) {
            return Some(self.not_restored(found, &visit.play));
        }
        if arrived.iter().any(|(visit, moves)| self.may_have_made(visit, moves, missed, departure))
        {
            return None;
        }
        // A last move leads to no call, so it may have been made with nothing to show for it.
        let has_stored = tried
            .as_ref()
            .is_none_or(|(_, _, attempt)| self.inside.storing(&attempt.ran).is_some());
        if turn + 1 == Game::FULL_LENGTH
            && plays.highest.is_none()
            && has_stored
            && self.inside.moves_before_choosing
        {
            return None;
        }
        let piece = tried.as_ref().and_then(|(_, _, attempt)| attempt.piece);
        let lost_move =
            legal_moves(position_of(moves), missed.roll).find(|step| step.from == missed.from)?;
        let lost_move = Move { piece: piece.unwrap_or(lost_move.piece), ..lost_move };
        let best = played_out(&self.game, [&moves[..], &[lost_move]].concat());
        let quotes = match &refusal {
            Some(ran) => {
                let link = self
                    .tables(&visit.play[turn], ran.clone())
                    .and_then(|tables| tables.wrong_link(&lost_move, None));
                link.into_iter()
                    .flatten()
                    .flatten()
                    .take(1)
                    .chain(self.inside.turned_away(ran, lost_move.to))
                    .collect()
            }
            None => self.inside.never_tried(&visit.play[turn], self.knows_the_movers(&visit.play)),
        };
        Some(self.step(turn, points(&best), best, Finding::Missed, quotes))
    }

    /// Whether some move of this visit may be the missed one, with a wrong landing or wrong points.
    fn may_have_made(&self, visit: &Visit, moves: &[Move], missed: Move, from: &Departure) -> bool {
        let (DecodedRun { plays, tally, .. }, pieces) = (self.search, position_of(moves));
        let observe = |&stage| self.inside.observe(&[&visit.play[..], &[stage]].concat()).pop();
        let made: Vec<Observed> = visit.onward.iter().filter_map(observe).collect();
        let is_known = |seen: &Observed| matches!(seen.mover, Mover::Piece(_) | Mover::Nobody);
        if made.iter().all(is_known) && self.knows_the_movers(&visit.play) {
            return made.iter().any(
                |seen| matches!(seen.mover, Mover::Piece(mover) if pieces[mover] == missed.from),
            );
        }
        // Only the points are left to go by. Each must have a piece of its own to account for it.
        let mut unclaimed = unchecked_points(&pieces, missed.roll);
        let has_a_surplus = made.iter().any(|seen| {
            let index = unclaimed.iter().position(|&points| points == seen.points);
            index.map(|index| unclaimed.remove(index)).is_none()
        });
        let may_score_nothing =
            !tally.scored.contains(&missed.to) && plays.child_scoring(from.node, 0).is_some();
        has_a_surplus || may_score_nothing || !tally.is_orderly()
    }

    /// Only then do the pieces of a reading have the program's own indexes.
    fn knows_the_movers(&self, play: &[Stage]) -> bool {
        let observed = self.inside.observe(play);
        !self.inside.roster.keys.is_empty()
            && observed.iter().all(|seen| matches!(seen.mover, Mover::Piece(_)))
    }

    fn not_kept(&self, best: &[Move]) -> Step {
        let sites = self.probes.iter().flat_map(|probes| &probes.probed.plan.sites);
        let keeps = sites.filter(|site| site.role == Role::Keep);
        let quotes = keeps.map(|site| Quote::at(site.line, Part::KeepsTheBest)).collect();
        self.step(best.len() - 1, points(best), best.to_vec(), Finding::NotKept, quotes)
    }
}

fn position_of(moves: &[Move]) -> Pieces {
    moves.iter().fold(START_POSITION, after)
}

/// Whether `step` could be why a move was missed, which is `from` there if that is given. A move
/// that a check should have stopped only adds plays, so it cannot.
fn could_cost(step: &Step, from: Option<Square>) -> bool {
    let Finding::Forbidden(forbidden) = &step.finding else { return true };
    let could_be_it = |reading: &Reading| {
        reading.blames_the_board()
            && (from.is_none_or(|from| reading.step.from == from)
                || reading.earlier.len() < forbidden.turn)
    };
    forbidden.readings.is_empty() || forbidden.readings.iter().any(could_be_it)
}
