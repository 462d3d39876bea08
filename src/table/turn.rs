//! One turn of every game at once: the moves from a set of positions, for all five rolls.

use rustc_hash::FxHashMap;

use crate::attempts::run::Codes;
use crate::game::Roll;

/// So far below zero that ten moves cannot raise it to a score.
pub const NO_ANSWER: i16 = -10_000;

/// A solver whose moves depend on the position alone.
pub trait Moves {
    /// Calls `found` with the next position and the points of each move.
    fn each(&self, position: Codes, roll: Roll, found: impl FnMut(Codes, i16));
}

pub struct Edge {
    /// An index into [`Turn::reached`].
    pub to: u32,
    pub points: i16,
}

pub struct Turn {
    /// The positions after this turn, each once.
    pub reached: Vec<Codes>,
    edges: Vec<Edge>,
    /// Where the edges of each (position, roll) begin.
    starts: Vec<u32>,
}

impl Turn {
    pub fn from(positions: &[Codes], moves: &impl Moves) -> Turn {
        let mut indexes = FxHashMap::default();
        indexes.reserve(positions.len() * 2);
        let mut reached = Vec::new();
        let mut edges = Vec::with_capacity(positions.len() * 20);
        let mut starts = vec![0];
        for &position in positions {
            for roll in Roll::ALL {
                moves.each(position, roll, |next, points| {
                    let to = *indexes.entry(u32::from_le_bytes(next)).or_insert_with(|| {
                        reached.push(next);
                        reached.len() as u32 - 1
                    });
                    edges.push(Edge { to, points });
                });
                starts.push(edges.len() as u32);
            }
        }
        Turn { reached, edges, starts }
    }

    /// The edges of the first position for rolls 1 to 5, then of the second, and so on.
    pub fn edges_in_order(&self) -> impl Iterator<Item = &[Edge]> {
        (0..self.starts.len() - 1).map(|slot| self.edges(slot))
    }

    fn edges(&self, slot: usize) -> &[Edge] {
        &self.edges[self.starts[slot] as usize..self.starts[slot + 1] as usize]
    }

    /// Plays `roll` after each (position, score), keeping the best score for each position.
    pub fn extend(&self, plays: &[(usize, i16)], roll: Roll) -> Vec<(usize, i16)> {
        let mut longer = Vec::new();
        for &(position, score) in plays {
            let edges = self.edges(position * 5 + roll.steps() - 1);
            longer.extend(edges.iter().map(|edge| (edge.to as usize, score + edge.points)));
        }
        longer.sort_unstable_by(|a, b| b.cmp(a));
        longer.dedup_by_key(|(position, _)| *position);
        longer
    }
}
