//! Why an attempt gave its answer, worked out by watching it search.
//!
//! `record` turns a stream of events into a tree, `referee` holds that tree against the rules,
//! and `leak` follows up pieces that were not put back. None of them knows whom it is watching.
//! Off the board there are no rules to go by, so `small` holds a search against its right version.

pub(crate) mod fault;
pub(crate) mod leak;
pub(crate) mod record;
pub(crate) mod referee;
pub(crate) mod small;
pub(crate) mod tree;

use crate::attempts::{Attempt, DependsOn};
use crate::game::{Answer, Game, Pieces, Play, Square, best_play};
use fault::Fault;
use leak::Leak;
use record::{Node, record};
use referee::WrongStep;
pub use small::{SmallExplanation, explain_small};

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

/// The referee's findings on one game. It displays as the full report of `yut explain`.
pub struct Explanation {
    pub(crate) attempt: &'static Attempt,
    pub(crate) game: Game,
    pub(crate) best_play: Play,
    actual: Answer,
    /// What the list that the search was given held afterwards.
    pub(crate) left: Pieces,
    /// `None` for a solver that caches, or whose trace lines are out of place.
    pub(crate) tree: Option<Node>,
    pub(crate) wrong_step: Option<WrongStep>,
    pub(crate) leak: Option<Leak>,
}

/// Runs `attempt` on `game` with the referee watching.
pub fn explain(attempt: &'static Attempt, game: &Game) -> Explanation {
    let (rolls, best_play) = (game.rolls(), best_play(game));
    let (tree, left) = record(attempt.traced(), rolls);
    let actual = left.answer;
    let tree = tree.filter(|_| attempt.depends_on != DependsOn::Cache);
    let wrong_step =
        tree.as_ref().and_then(|tree| referee::wrong_step(tree, game, &best_play, actual));
    let too_high = actual.filter(|&score| score > best_play.score());
    let leak = match tree.as_ref().zip(wrong_step.as_ref()) {
        Some((tree, wrong)) => leak::inside(tree, rolls, wrong, too_high),
        None if actual == Some(best_play.score()) => leak::at_the_end(attempt, rolls[0], &left),
        None => None,
    };
    Explanation {
        attempt,
        game: *game,
        best_play,
        actual,
        left: left.pieces,
        tree,
        wrong_step,
        leak,
    }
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
            moves.extend(tried.made(node, roll));
            node = child;
        }
        Play::new(moves)
    }

    /// The wrong step, and the call in which it happened.
    pub(crate) fn blamed(&self) -> Option<(&WrongStep, &Node)> {
        let wrong = self.wrong_step.as_ref()?;
        Some((wrong, self.tree.as_ref()?.follow(&wrong.path)))
    }

    /// What each turn before the wrong step scored.
    pub(crate) fn points_before(&self) -> Vec<u32> {
        let (Some(root), Some(wrong)) = (&self.tree, &self.wrong_step) else {
            return Vec::new();
        };
        let score = |turns| root.follow(&wrong.path[..turns]).score;
        (0..wrong.path.len()).map(|turn| score(turn + 1).saturating_sub(score(turn))).collect()
    }

    /// Where the search had the pieces when it went wrong, and the square at issue, if one is.
    pub(crate) fn scene(&self) -> Option<(Pieces, Option<Square>)> {
        let Some((wrong, node)) = self.blamed() else {
            return Some((self.leak.as_ref()?.after, None));
        };
        Some(match wrong.fault {
            Fault::NotPutBack { seen } => (seen, None),
            Fault::FinishedPieceChosen => (node.pieces, None),
            _ => (node.pieces, Some(wrong.step.to)),
        })
    }

    pub(crate) fn outline(&self) -> Option<tree::Branch> {
        let (wrong, leak) = (self.wrong_step.as_ref(), self.leak.as_ref());
        Some(tree::outline(self.tree.as_ref()?, self.game.rolls(), wrong, leak))
    }

    /// Which of the five outcomes this is.
    pub fn outcome(&self) -> Outcome {
        match self.actual {
            None => Outcome::NoAnswer,
            Some(actual) if actual != self.expected() => Outcome::Wrong,
            _ if self.wrong_step.is_some() => Outcome::RightByLuck,
            _ if self.leak.is_some() => Outcome::LeaksState,
            _ => Outcome::Right,
        }
    }
}

#[cfg(test)]
mod tests;
