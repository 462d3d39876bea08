//! An explanation in words.

use std::fmt;

use super::fault::{Fault, changes};
use super::record::Node;
use super::referee::WrongStep;
use super::tree::{Branch, outline};
use super::{Explanation, Outcome, board};
use crate::attempts::listing::bugs;
use crate::attempts::{DependsOn, Kind};
use crate::game::{Pieces, START_POSITION, Square, show_answer};
use crate::text::{indent, wrap};

impl Explanation {
    /// What went wrong, in one sentence.
    pub fn reason(&self) -> String {
        if let Some((wrong, node)) = self.blamed() {
            return wrong.fault.describe(&wrong.step, &node.pieces);
        }
        if self.outcome() == Outcome::LeaksState {
            return format!(
                "pieces came back changed: {}",
                changes(&START_POSITION, &self.left_pieces)
            );
        }
        match (&self.tree, self.outcome()) {
            (None, _) if self.attempt.depends_on == DependsOn::Cache => {
                "this solver caches, so the referee does not watch it"
            }
            (None, _) => {
                "the referee saw no search: put the two trace lines where correct.rs has them"
            }
            (_, Outcome::Right) => {
                "every move was legal, none was missed, and the pieces were put back"
            }
            _ => {
                "its answer is not the best score among its complete plays: check how that is kept"
            }
        }
        .to_string()
    }

    fn blamed(&self) -> Option<(&WrongStep, &Node)> {
        let wrong = self.wrong_step.as_ref()?;
        Some((wrong, self.tree.as_ref()?.follow(&wrong.path)))
    }

    /// Where the search had the pieces when it went wrong, and the square at issue, if one is.
    pub(crate) fn scene(&self) -> Option<(Pieces, Option<Square>)> {
        if self.outcome() == Outcome::LeaksState {
            return Some((self.left_pieces, None));
        }
        let (wrong, node) = self.blamed()?;
        Some(match wrong.fault {
            Fault::NotPutBack { seen } => (seen, None),
            Fault::FinishedPieceChosen => (node.pieces, None),
            _ => (node.pieces, Some(wrong.step.to)),
        })
    }

    pub(crate) fn outline(&self) -> Option<Branch> {
        Some(outline(self.tree.as_ref()?, self.game.rolls(), self.wrong_step.as_ref()))
    }

    /// When it happened, what happened, and what that cost.
    pub(crate) fn story(&self) -> String {
        let reason = self.reason();
        let Some((wrong, _)) = self.blamed() else {
            return format!("{}{}.", reason[..1].to_uppercase(), &reason[1..]);
        };
        let (turn, roll) = (wrong.path.len() + 1, wrong.step.roll);
        let (expected, actual) = (self.expected(), show_answer(self.actual));
        let cost = match self.outcome() {
            Outcome::RightByLuck => {
                "This time it cost nothing, which is how a sample can pass.".to_string()
            }
            _ if self.actual > Some(expected) => {
                format!("Its best play needs that step, so it gives {actual}, not {expected}.")
            }
            _ => format!("The best play is lost there, so it gives {actual}, not {expected}."),
        };
        format!("On turn {turn} (roll {roll}){}, {reason}. {cost}", self.scores_before(wrong))
    }

    /// Such as ", after scoring 2 and 10".
    fn scores_before(&self, wrong: &WrongStep) -> String {
        let score =
            |turns| self.tree.as_ref().map_or(0, |root| root.follow(&wrong.path[..turns]).score);
        let gains = (0..wrong.path.len()).map(|turn| score(turn + 1).saturating_sub(score(turn)));
        match gains.map(|gain| gain.to_string()).collect::<Vec<_>>().as_slice() {
            [] => String::new(),
            [only] => format!(", after scoring {only}"),
            [earlier @ .., last] => format!(", after scoring {} and {last}", earlier.join(", ")),
        }
    }

    fn write_bugs(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for bug in bugs(self.attempt.source()) {
            writeln!(f, "\nFaulty line ({}:{})", self.attempt.path(), bug.line_number)?;
            writeln!(f, "  // BUG: {}\n  - {}", bug.why, bug.line)?;
            for line in bug.fix {
                writeln!(f, "  + {line}")?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} on {}: {}", self.attempt.name(), self.game, self.outcome())?;
        writeln!(f, "  expected  {}", self.expected())?;
        writeln!(f, "  actual    {}", show_answer(self.actual))?;
        writeln!(f, "\nWhy\n{}", indent(&wrap(&self.story())))?;
        if let Some((pieces, marked)) = self.scene() {
            let legend = marked.map_or("", |_| "; * is where the roll leads");
            writeln!(f, "\nIts board at that point (pieces in [ ], blue squares in ( ){legend})")?;
            writeln!(f, "{}", board::draw(&pieces, marked))?;
        }
        if let Some(outline) = self.outline() {
            writeln!(
                f,
                "\nIts search (A to D are pieces[0] to pieces[3])\n{}",
                indent(&outline.draw())
            )?;
        }
        writeln!(f, "\nA best legal play\n{}", indent(&self.best_play.to_string()))?;
        self.write_bugs(f)?;
        match self.attempt.kind() {
            Kind::Yours => write!(f, "\nNext: edit {}", self.attempt.path()),
            _ => write!(f, "\nNext: read {}", self.attempt.page()),
        }
    }
}
