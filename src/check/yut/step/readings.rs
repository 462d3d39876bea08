//! Reads a play as moves, and finds the first that the rules forbid.
//!
//! The points are *seen*. Which rule was broken is a *reading* of them, and there may be several: 0
//! may be a finished piece using the roll, or a piece sent to the finish too soon. A reading is
//! dropped when the program's variables or its later moves speak against it.

use super::finding::{Forbidden, Reading, Sight, Support};
use super::foresight::{Foresight, Prediction};
use super::pieces::{Encoding, Mover, Roster};
use super::plays::{NodeId, ROOT};
use crate::explain::fault::Fault;
use crate::game::{Move, Pieces, START_POSITION, Square, after, is_taken, legal_move};

/// What was seen of one move.
#[derive(Clone)]
pub struct Observed {
    pub points: i32,
    pub mover: Mover,
    /// The moved piece's new code.
    pub code: Option<Encoding>,
    /// If nobody moved, the piece that was tried.
    pub tried: Option<usize>,
}

/// One way to read the moves so far, in which at most one broke a rule.
#[derive(Clone)]
struct Version {
    moves: Vec<Move>,
    pieces: Pieces,
    broken: Option<(Reading, Support)>,
}

impl Version {
    fn then(&self, made: Move, broken: Option<(Reading, Support)>) -> Version {
        let moves = [&self.moves[..], &[made]].concat();
        Version { moves, pieces: after(self.pieces, &made), broken: broken.or(self.broken.clone()) }
    }
}

pub enum Read {
    /// Each way in which all the moves can be legal.
    Legal(Vec<Vec<Move>>),
    /// It holds the legal moves before the one that is in doubt.
    Forbidden(Forbidden, Vec<Move>),
}

pub struct Reader<'a> {
    pub foresight: Foresight<'a>,
    pub roster: &'a Roster,
    /// Whether points can stand in for a mover that is not known.
    pub is_orderly: bool,
}

impl Reader<'_> {
    pub fn read(&self, play: &[Observed]) -> Read {
        let mut versions =
            vec![Version { moves: Vec::new(), pieces: START_POSITION, broken: None }];
        let mut node = Some(ROOT);
        for (turn, seen) in play.iter().enumerate() {
            let child = node.and_then(|node| self.foresight.plays.child_scoring(node, seen.points));
            let mut onward = Vec::new();
            for version in &versions {
                onward.extend(self.onward(version, seen, node.zip(child)));
            }
            let identity = |one: &Version| {
                (one.pieces, one.broken.as_ref().map(|(reading, _)| reading.identity()))
            };
            let mut distinct: Vec<Version> = Vec::new();
            for version in onward {
                if distinct.iter().all(|known| identity(known) != identity(&version)) {
                    distinct.push(version);
                }
            }
            if distinct.iter().all(|version| version.broken.is_some()) {
                let sound = versions.into_iter().find(|version| version.broken.is_none());
                return self.conclude(
                    play,
                    turn,
                    distinct,
                    sound.map_or(Vec::new(), |sound| sound.moves),
                );
            }
            // Behind legal points, only a move that scores the same as the right one can hide.
            let can_hide = |(reading, _): &(Reading, Support)| {
                reading.earlier.len() < turn
                    || !reading.blames_the_board()
                    || reading.step.points as i32 == seen.points
            };
            distinct.retain(|version| version.broken.as_ref().is_none_or(can_hide));
            (versions, node) = (distinct, child);
        }
        Read::Legal(
            versions.into_iter().filter(|one| one.broken.is_none()).map(|one| one.moves).collect(),
        )
    }

    /// Each way in which `version` can go on with this move.
    fn onward(
        &self,
        version: &Version,
        seen: &Observed,
        nodes: Option<(NodeId, NodeId)>,
    ) -> Vec<Version> {
        let (turn, pieces) = (version.moves.len(), version.pieces);
        let roll = self.foresight.rolls[turn];
        let mut onward = Vec::new();
        for piece in 0..4 {
            let could_be_it = match seen.mover {
                Mover::Piece(mover) => mover == piece,
                Mover::Several => false,
                Mover::Nobody => seen.tried.is_none_or(|tried| tried == piece),
                Mover::Unknown | Mover::Reordered => true,
            };
            if !could_be_it {
                continue;
            }
            let step = Move::new(&pieces, piece, roll);
            let is_legal = legal_move(&pieces, piece, roll).is_some()
                && step.points as i32 == seen.points
                && seen.mover != Mover::Nobody;
            let faults = if version.broken.is_none() {
                self.faults(version, step, seen, nodes)
            } else {
                Vec::new()
            };
            let has_a_better_twin = faults
                .iter()
                .any(|&(fault, support)| is_a_twin(fault, &step) && support >= Support::Foretold);
            onward.extend((is_legal && !has_a_better_twin).then(|| version.then(step, None)));
            for (fault, support) in faults
                .into_iter()
                .filter(|&(fault, _)| !has_a_better_twin || is_a_twin(fault, &step))
            {
                let reading = Reading { earlier: version.moves.clone(), step, fault };
                onward.push(version.then(reading.made(), Some((reading, support))));
            }
        }
        onward
    }

    /// The broken rules by which `step`'s piece could have scored what was seen.
    fn faults(
        &self,
        version: &Version,
        step: Move,
        seen: &Observed,
        nodes: Option<(NodeId, NodeId)>,
    ) -> Vec<(Fault, Support)> {
        let Ok(points) = u32::try_from(seen.points) else { return Vec::new() };
        let is_blocked = is_taken(&version.pieces, step.to);
        let is_known = matches!(seen.mover, Mover::Piece(_)) || seen.tried.is_some();
        let support = if is_known { Support::Seen } else { Support::Foretold };
        let mut faults = Vec::new();
        match (points, seen.mover) {
            (0, _) if step.from == Square::Finish => {
                return vec![(Fault::FinishedPieceChosen, support)];
            }
            _ if step.from == Square::Finish => return Vec::new(),
            (0, Mover::Nobody | Mover::Unknown) if is_blocked => {
                faults.push((Fault::BlockedPieceChosen, support))
            }
            _ if is_blocked && points == step.points => {
                faults.push((Fault::LandedOnPiece, support))
            }
            _ => {}
        }
        // A piece makes one move on a turn. If its right move is there too, this was not its move.
        let made_its_own = nodes.is_some_and(|(node, _)| {
            points != step.points
                && !is_blocked
                && self.foresight.plays.child_scoring(node, step.points as i32).is_some()
        });
        if seen.mover == Mover::Nobody
            || (seen.mover == Mover::Unknown
                && (made_its_own || (is_blocked && !faults.is_empty())))
        {
            return faults;
        }
        faults.extend(self.board_faults(version, step, seen, nodes.map(|(_, child)| child)));
        faults
    }

    fn board_faults(
        &self,
        version: &Version,
        step: Move,
        seen: &Observed,
        child: Option<NodeId>,
    ) -> Vec<(Fault, Support)> {
        let (turn, points) = (version.moves.len(), seen.points as u32);
        let labels = seen.code.as_ref().map_or(Vec::new(), |code| self.roster.squares_of(code));
        let outcome = |to| {
            let pieces = after(version.pieces, &Move { to, ..step });
            child.map_or(Prediction::Open, |child| {
                self.foresight.of(child, pieces, step.piece, turn + 1)
            })
        };
        let is_doubly_sure = |to| {
            let pieces = after(version.pieces, &Move { to, ..step });
            child.is_some_and(|child| {
                self.foresight.is_doubly_sure(child, pieces, step.piece, turn + 1)
            })
        };
        let is_labelled = |square| labels.contains(&square);
        let could_be = |&to: &Square| {
            to.points() == points && to != step.to && (to != Square::Start || is_labelled(to))
        };
        let elsewhere = Square::ALL.into_iter().filter(could_be);
        if points == step.points {
            // Only the shortcut from 20 runs beside squares with the same numbers, so only there is
            // a twin a rival without evidence for it.
            let judge = |landed| {
                let is_refuted = seen.code.is_some()
                    && self.roster.has_label_for(landed)
                    && !is_labelled(landed);
                let is_preferred = (outcome(landed), outcome(step.to))
                    == (Prediction::CameTrue, Prediction::Failed)
                    && !is_taken(&version.pieces, landed)
                    && self.foresight.prefers(child?, version.pieces, step, landed, turn + 1);
                // A route and an index can name one square in two ways. A plain number does not.
                let has_one_code =
                    self.roster.columns.len() == 1 && self.roster.confirmed.contains(&landed);
                match (is_preferred, is_refuted) {
                    (_, true) if has_one_code => None,
                    (true, false) if is_doubly_sure(landed) => Some(Support::Foretold),
                    (true, _) => Some(Support::Open),
                    (false, true) => None,
                    (false, false) => (matches!(points, 22 | 24)
                        && outcome(landed) != Prediction::Failed)
                        .then_some(Support::Open),
                }
            };
            return elsewhere
                .filter_map(|landed| Some((Fault::WrongSquare { landed }, judge(landed)?)))
                .collect();
        }
        let before: u32 = version.moves.iter().map(|made| made.points).sum();
        let wrong_score = Fault::WrongScore { counted: before + points, due: before + step.points };
        let all = elsewhere
            .map(|landed| (Fault::WrongSquare { landed }, landed))
            .chain([(wrong_score, step.to)]);
        let mut all: Vec<(Fault, Square)> = all.collect();
        if all.iter().any(|&(_, square)| is_labelled(square)) {
            all.retain(|&(_, square)| is_labelled(square));
        }
        let twins = || all.iter().filter(|(fault, _)| *fault != wrong_score);
        let are_twins_open = twins().count() > 1 && !twins().any(|&(_, to)| is_doubly_sure(to));
        // A piece that never moves again may have finished, or be stuck on a square that is new to us.
        let may_be_stuck =
            step.to == Square::Finish && twins().any(|&(_, to)| !self.roster.has_label_for(to));
        let judge = |(fault, square)| match outcome(square) {
            _ if may_be_stuck && fault == wrong_score && !is_labelled(square) => {
                Some((fault, Support::Open))
            }
            _ if are_twins_open && fault != wrong_score && !is_labelled(square) => {
                Some((fault, Support::Open))
            }
            Prediction::Failed if !is_labelled(square) => None,
            Prediction::Failed => Some((fault, Support::Open)),
            _ if is_labelled(square) => Some((fault, Support::Seen)),
            // Pieces that were not put back could have foretold it by chance.
            Prediction::CameTrue if seen.mover != Mover::Unknown => {
                Some((fault, Support::Foretold))
            }
            _ => Some((fault, Support::Open)),
        };
        let mut judged: Vec<(Fault, Support)> = all.iter().copied().filter_map(judge).collect();
        match judged.iter().map(|&(_, support)| support).max() {
            Some(Support::Seen) => judged.retain(|&(_, support)| support == Support::Seen),
            // The fault may have spoilt the later moves too, so they rule out none of its readings.
            Some(Support::Open) => {
                judged = all.iter().map(|&(fault, _)| (fault, Support::Open)).collect()
            }
            _ => {}
        }
        judged
    }

    fn conclude(
        &self,
        play: &[Observed],
        turn: usize,
        versions: Vec<Version>,
        mut legal: Vec<Move>,
    ) -> Read {
        let (mut readings, mut support) = (Vec::<Reading>::new(), Support::Seen);
        for (reading, its_support) in versions.into_iter().filter_map(|version| version.broken) {
            if readings.iter().all(|known| known.identity() != reading.identity()) {
                readings.push(reading);
                support = support.min(its_support);
            }
        }
        if play[..turn].iter().any(|seen| !matches!(seen.mover, Mover::Piece(_))) {
            support = support.min(Support::Foretold);
        }
        if !self.is_orderly && play[..=turn].iter().any(|seen| seen.mover == Mover::Unknown) {
            support = Support::Open;
        }
        if let Some(earliest) = readings.iter().min_by_key(|reading| reading.earlier.len()) {
            legal = earliest.earlier.clone();
        }
        let points: Vec<i32> = play.iter().map(|seen| seen.points).collect();
        let sight = Sight::of(&points, self.foresight.rolls);
        Read::Forbidden(Forbidden { turn, sight, readings, support }, legal)
    }
}

/// A landing on the other square that has the same number.
fn is_a_twin(fault: Fault, step: &Move) -> bool {
    matches!(fault, Fault::WrongSquare { landed } if landed.points() == step.points)
}
