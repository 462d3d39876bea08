//! From a program's tree of points to the step that cost it the answer.

use super::finding::{Finding, Step};
use super::legal::{BestPlays, Conduct};
use super::plays::{NodeId, Plays, ROOT};
use super::reading::{Deviation, Reader, Reading};
use super::trace::Moment;
use crate::check::yut::Counterexample;
use crate::game::Move;

/// A step, and the play along which to look for its lines.
pub struct Found {
    pub step: Step,
    pub totals: Vec<i32>,
    /// The move that ends that play, if it is the one behind the answer.
    pub last_move: Option<Moment>,
    /// Pieces that were not put back could leave the same evidence.
    pub could_be_a_leak: bool,
}

impl Found {
    /// For when the pieces themselves could not be seen.
    pub fn without_doubtful_readings(mut self) -> Step {
        if self.could_be_a_leak {
            self.step.finding = Finding::Forbidden(Vec::new());
        }
        self.step
    }
}

pub fn find(
    plays: &mut Plays,
    conduct: &Conduct,
    failure: &Counterexample,
    may_cache: bool,
) -> Option<Found> {
    let expected = failure.expected as i32;
    let is_too_high = failure.actual.is_some_and(|actual| actual > expected.into());
    let top = plays.kept.or(plays.highest).filter(|(_, last)| last.total > expected);
    let top = top.map(|(parent, last)| (plays.reach(parent, last.total), last.at));
    let reader = Reader { plays, rolls: failure.rolls.rolls(), conduct };
    let finder = Finder { reader, failure };
    if let Some((node, at)) = top {
        let deviation = finder.reader.first_deviation(&plays.path_to(node))?;
        return Some(Found { last_move: Some(at), ..finder.forbidden(node, deviation) });
    }

    let departure = BestPlays::departure(plays, finder.reader.rolls, conduct, may_cache);
    let (node, turn) = (departure.node, departure.turn);
    let Some(&missed) = departure.play.get(turn) else {
        let is_its_best = plays.highest.is_some_and(|(_, last)| last.total == expected);
        return (is_its_best && !may_cache)
            .then(|| finder.along(node, turn - 1, departure.play, Finding::NotKept));
    };
    let wrong_move = |call, is_telling: &dyn Fn(&Reading) -> bool| {
        let deviation =
            |child| Some((child, finder.reader.first_deviation(&plays.path_to(child))?));
        let extras = plays.children(call).filter_map(deviation);
        let extras = extras.filter(|(_, found)| {
            found.readings.is_empty() || found.readings.iter().any(is_telling)
        });
        extras.min_by_key(|(_, found)| found.readings.len().wrapping_sub(1))
    };
    // The move is not there. Is one of the moves that are there a wrong form of it?
    let is_about_it =
        |reading: &Reading| reading.step.from == missed.from || reading.earlier.len() < turn;
    // And if pieces go astray in an earlier call, the legal points so far may be mere chance.
    let mut calls = [ROOT].into_iter().chain(plays.path_to(node));
    let astray = || calls.find_map(|call| wrong_move(call, &Reading::blames_the_board));
    Some(match wrong_move(node, &is_about_it).or_else(astray) {
        Some((child, deviation)) => finder.forbidden(child, deviation),
        // A missed move cannot make an answer too high.
        None if is_too_high => return None,
        None => finder.along(node, turn, departure.play, Finding::Missed),
    })
}

struct Finder<'a> {
    reader: Reader<'a>,
    failure: &'a Counterexample,
}

impl Finder<'_> {
    /// A step in a legal play, of which the program made the part up to `node`.
    fn along(&self, node: NodeId, turn: usize, moves: Vec<Move>, finding: Finding) -> Found {
        let plays = self.reader.plays;
        let points = moves.iter().map(|step| step.points as i32).collect();
        let (pointers, variables) = (Vec::new(), Vec::new());
        let step =
            Step { game: self.failure.rolls, turn, points, moves, finding, pointers, variables };
        let totals = plays.path_to(node).into_iter().map(|id| plays.total(id)).collect();
        Found { step, totals, last_move: None, could_be_a_leak: false }
    }

    fn forbidden(&self, node: NodeId, Deviation { turn, earlier, readings }: Deviation) -> Found {
        let (plays, conduct) = (self.reader.plays, self.reader.conduct);
        let is_disorderly = conduct.made < 2 * (conduct.missing + conduct.extra);
        let could_be_a_leak = readings.iter().any(|reading| {
            self.reader.is_contradicted(reading) || (is_disorderly && reading.blames_the_board())
        });
        // A step that looked legal by its points can be the wrong one, if every reading says so.
        let (turn, moves) = match readings.first() {
            Some(first)
                if readings.iter().all(|other| other.earlier.len() == first.earlier.len()) =>
            {
                (first.earlier.len(), first.earlier.clone())
            }
            _ => (turn, earlier),
        };
        let mut found = self.along(node, turn, moves, Finding::Forbidden(readings));
        found.step.points = plays.path_to(node).into_iter().map(|id| plays.points(id)).collect();
        Found { could_be_a_leak, ..found }
    }
}
