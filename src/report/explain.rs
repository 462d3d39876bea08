//! The referee's findings in words.

use std::fmt;

use super::fault::fault;
use super::words::{a_list, a_move, listed};
use super::{Text, board, pages, tree};
use crate::attempts::listing::bugs;
use crate::attempts::{DependsOn, Kind};
use crate::explain::leak::Leak;
use crate::explain::{Explanation, Outcome};
use crate::game::{FaultKind, piece_name, show_answer};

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

fn leak(leak: &Leak) -> String {
    let (before, after) = (a_list(&leak.before), a_list(&leak.after));
    let follows = leak
        .impossible
        .as_ref()
        .map(|found| (a_move(&found.step), piece_name(found.step.piece), found.stands_on));
    match (leak.call.as_ref().map(a_move), follows) {
        (Some(call), Some((step, piece, square))) => format!(
            "pieces were not put back: {before} before the call for {call}, {after} after it; so it later moves {step}, though in that play {piece} is on {square}"
        ),
        (Some(call), None) => format!(
            "pieces were not put back: {before} before the call for {call}, {after} after it"
        ),
        (None, Some((step, ..))) => format!(
            "pieces came back changed: {before} before the call, {after} after it; searching that list again would move {step}"
        ),
        (None, None) => {
            format!("pieces came back changed: {before} before the call, {after} after it")
        }
    }
}

impl Explanation {
    /// What went wrong, in one sentence.
    pub fn reason(&self) -> String {
        if let Some(found) = &self.leak {
            return leak(found);
        }
        if let Some((wrong, node)) = self.blamed() {
            let what = fault(wrong.fault, &wrong.step, &node.pieces);
            return match wrong.fault.kind() {
                FaultKind::IdleRoll | FaultKind::Occupied => {
                    format!("an illegal move was made: {what}")
                }
                _ => what,
            };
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

    /// When it happened, what happened, and what that cost.
    pub(crate) fn story(&self) -> String {
        let reason = self.reason();
        let (expected, actual) = (self.expected(), show_answer(self.actual()));
        let Some((wrong, _)) = self.blamed() else {
            return match self.outcome() {
                Outcome::LeaksState => format!("The answer is right, but {reason}."),
                _ => format!("Here, {reason}."),
            };
        };
        let (turn, roll) = (wrong.path.len() + 1, wrong.step.roll);
        let what = match self.points_before().as_slice() {
            [] => format!("On turn {turn} (roll {roll}), {reason}."),
            points => {
                format!("On turn {turn} (roll {roll}), after scoring {}, {reason}.", listed(points))
            }
        };
        let cost = match self.outcome() {
            Outcome::RightByLuck => {
                "This time it cost nothing, which is how a sample can pass.".to_string()
            }
            _ if self.actual() > Some(expected) => {
                format!("Its best play needs that step, so it gives {actual}, not {expected}.")
            }
            _ => format!("The best play is lost there, so it gives {actual}, not {expected}."),
        };
        format!("{what} {cost}")
    }

    pub(crate) fn text(&self) -> Text {
        let (attempt, mut text) = (self.attempt, Text::default());
        text.heading(&format!("{} on {}: {}", attempt.name(), self.game, self.outcome()))
            .paragraph(&format!("expected  {}", self.expected()))
            .paragraph(&format!("actual    {}", show_answer(self.actual())))
            .heading("Why")
            .paragraph(&self.story());
        if let Some((pieces, marked)) = self.scene() {
            text.heading("Its board at that point").append(board::with_legend(&pieces, marked));
        }
        if let Some(outline) = self.outline() {
            text.heading("Its search (A to D are pieces[0] to pieces[3])");
            text.append(tree::draw(&outline));
        }
        text.heading("A best legal play").verbatim("  ", &self.best_play.to_string());
        add_faulty_lines(&mut text, &attempt.path(), attempt.source());
        match attempt.kind() {
            Kind::Yours => text.heading(&format!("Next: edit {}", attempt.path())),
            _ => text.heading(&format!("Next: {}", pages::command_for(attempt))),
        }
        .done()
    }
}

pub(super) fn add_faulty_lines(text: &mut Text, path: &str, source: &'static str) {
    for bug in bugs(source) {
        text.heading(&format!("Faulty line ({path}:{})", bug.line_number));
        text.paragraph(&format!("BUG: {}", bug.why));
        for (sign, line) in bug.diff() {
            text.change(sign, line);
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(f)
    }
}
