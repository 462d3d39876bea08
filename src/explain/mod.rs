//! Why an attempt gave its answer, worked out by watching it search.
//!
//! `record` turns the trace lines into a tree, `referee` holds that tree against the rules,
//! and the other files put the result into words and pictures. None of them knows which
//! attempt it is looking at.

pub(crate) mod board;
mod fault;
mod record;
mod referee;
mod report;
pub(crate) mod tree;

use std::fmt;

use crate::attempts::{Attempt, DependsOn};
use crate::game::{Answer, Game, Move, Pieces, Play, START_POSITION, best_play};
use record::Node;
use referee::WrongStep;

/// How an attempt did on one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The right answer, by right steps.
    Right,
    /// The right answer, though a step was wrong: it happened to cost nothing.
    RightByLuck,
    /// The right answer by right steps, but the pieces came back changed.
    LeaksState,
    /// Another number.
    Wrong,
    /// No complete play.
    NoAnswer,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Outcome::Right => "right",
            Outcome::RightByLuck => "right by luck",
            Outcome::LeaksState => "right but leaks state",
            Outcome::Wrong => "wrong",
            Outcome::NoAnswer => "no answer",
        })
    }
}

/// The referee's findings on one game. It displays as the full report of `yut explain`.
pub struct Explanation {
    attempt: &'static Attempt,
    game: Game,
    best_play: Play,
    actual: Answer,
    left_pieces: Pieces,
    /// `None` for a solver that caches.
    tree: Option<Node>,
    wrong_step: Option<WrongStep>,
}

/// Runs `attempt` on `game` with the referee watching.
pub fn explain(attempt: &'static Attempt, game: &Game) -> Explanation {
    let best_play = best_play(game);
    let (tree, actual, left_pieces) = record::record(attempt, game);
    let tree = tree.filter(|_| attempt.depends_on != DependsOn::Cache);
    let wrong_step =
        tree.as_ref().and_then(|tree| referee::wrong_step(tree, game, &best_play, actual));
    Explanation { attempt, game: *game, best_play, actual, left_pieces, tree, wrong_step }
}

impl Explanation {
    /// The right answer.
    pub fn expected(&self) -> u32 {
        self.best_play.score()
    }

    /// The attempt's answer.
    pub fn actual(&self) -> Answer {
        self.actual
    }

    /// The play behind the attempt's own answer, legal or not.
    pub(crate) fn own_best_play(&self) -> Play {
        let Some(mut node) = self.tree.as_ref() else {
            return self.best_play.clone();
        };
        let mut moves = Vec::new();
        for (turn, &roll) in self.game.rolls().iter().enumerate() {
            let rolls_left = self.game.rolls().len() - turn - 1;
            let Some((_, tried, child)) = node.child_reaching(self.actual, rolls_left) else {
                break;
            };
            let piece = tried.piece;
            moves.push(Move {
                piece,
                roll,
                from: tried.seen[piece],
                to: child.pieces[piece],
                points: child.score.saturating_sub(node.score),
            });
            node = child;
        }
        Play::new(moves)
    }

    /// Which of the five outcomes this is.
    pub fn outcome(&self) -> Outcome {
        match self.actual {
            None => Outcome::NoAnswer,
            Some(actual) if actual != self.expected() => Outcome::Wrong,
            _ if self.wrong_step.is_some() => Outcome::RightByLuck,
            _ if self.left_pieces != START_POSITION => Outcome::LeaksState,
            _ => Outcome::Right,
        }
    }
}
