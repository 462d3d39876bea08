//! The part of a search tree that is worth drawing.

use super::fault::Fault;
use super::record::{Node, Try};
use super::referee::{WrongStep, fault_of};
use crate::game::Square::Finish;
use crate::game::{Roll, is_taken, landing, piece_name};

/// A tree of up to this many moves is drawn whole.
const SMALL_TREE: usize = 24;
/// A larger one is drawn from this many turns before the wrong step.
const TURNS_BEFORE: usize = 2;

/// One line of the drawing, with those below it.
pub struct Branch {
    pub text: String,
    /// Set on the step that the referee blames.
    pub mark: Option<&'static str>,
    pub branches: Vec<Branch>,
}

impl Branch {
    fn leaf(text: String) -> Branch {
        Branch { text, mark: None, branches: Vec::new() }
    }

    pub fn draw(&self) -> String {
        let mut lines = vec![self.text.clone()];
        self.draw_below("", &mut lines);
        lines.join("\n")
    }

    fn draw_below(&self, indent: &str, lines: &mut Vec<String>) {
        for (index, branch) in self.branches.iter().enumerate() {
            let is_last = index + 1 == self.branches.len();
            let (corner, rail) = if is_last { ("`- ", "   ") } else { ("|- ", "|  ") };
            let mark = branch.mark.map_or(String::new(), |mark| format!("  <== {mark}"));
            lines.push(format!("{indent}{corner}{}{mark}", branch.text));
            branch.draw_below(&format!("{indent}{rail}"), lines);
        }
    }
}

pub(super) fn outline(root: &Node, rolls: &[Roll], wrong: Option<&WrongStep>) -> Branch {
    let is_whole = moves_below(root) <= SMALL_TREE;
    let path = wrong.map_or(&[][..], |wrong| &wrong.path);
    let skipped = if is_whole { 0 } else { path.len().saturating_sub(TURNS_BEFORE) };
    let top = root.follow(&path[..skipped]);
    let text = match skipped {
        0 => "start".to_string(),
        1 => format!("after 1 turn, score {}", top.score),
        _ => format!("after {skipped} turns, score {}", top.score),
    };
    let branches = Outline { rolls, is_whole }.below(top, skipped, wrong);
    Branch { text, mark: None, branches }
}

fn moves_below(node: &Node) -> usize {
    node.children().map(|(_, _, child)| 1 + moves_below(child)).sum()
}

struct Outline<'a> {
    rolls: &'a [Roll],
    is_whole: bool,
}

impl Outline<'_> {
    /// `wrong` is given only while `node` is on the way to the wrong step.
    fn below(&self, node: &Node, turn: usize, wrong: Option<&WrongStep>) -> Vec<Branch> {
        let wrong_here = wrong.filter(|wrong| wrong.path.len() == turn);
        let mut branches = Vec::new();
        for (index, tried) in node.tries.iter().enumerate() {
            let blamed = wrong_here.filter(|wrong| wrong.tried == Some(index));
            let onward = wrong.filter(|wrong| wrong.path.get(turn) == Some(&index));
            let branch = match &tried.child {
                Some(child) => Some(self.moved(node, tried, child, turn, onward)),
                None => self.passed_over(tried, turn, blamed.is_some()),
            };
            let mark = blamed.map(|wrong| wrong.fault.label());
            branches.extend(branch.map(|branch| Branch { mark, ..branch }));
        }
        if let Some(WrongStep { step, fault, tried: None, .. }) = wrong_here {
            let text = format!(
                "roll {}: {} {} -> {}",
                step.roll,
                piece_name(step.piece),
                step.from,
                step.to
            );
            branches.push(Branch { mark: Some(fault.label()), ..Branch::leaf(text) });
        }
        branches
    }

    fn moved(
        &self,
        node: &Node,
        tried: &Try,
        child: &Node,
        turn: usize,
        onward: Option<&WrongStep>,
    ) -> Branch {
        let (roll, piece) = (self.rolls[turn], tried.piece);
        let (from, to) = (tried.seen[piece], child.pieces[piece]);
        let mut text =
            format!("roll {roll}: {} {from} -> {to}, score {}", piece_name(piece), child.score);
        if matches!(fault_of(node, tried, roll), Some(Fault::NotPutBack { .. })) {
            text += " (from a changed position)";
        }
        let rolls_left = self.rolls.len() - turn - 1;
        if self.is_whole || onward.is_some() || rolls_left == 0 {
            let branches = self.below(child, turn + 1, onward);
            return Branch { text, mark: None, branches };
        }
        Branch::leaf(match child.best(rolls_left) {
            Some(best) => format!("{text} ... best {best}"),
            None => format!("{text} ... no complete play"),
        })
    }

    /// Finished pieces and the guard's skips would only crowd the picture.
    fn passed_over(&self, tried: &Try, turn: usize, is_blamed: bool) -> Option<Branch> {
        let (roll, from) = (self.rolls[turn], tried.seen[tried.piece]);
        let to = landing(from, roll);
        let is_repeat = tried.seen[..tried.piece].contains(&from);
        let is_blocked = from != Finish && !is_repeat && is_taken(&tried.seen, to);
        let blocked = if is_blocked { ", blocked" } else { "" };
        let text = format!("roll {roll}: {} {from} -> {to}{blocked}", piece_name(tried.piece));
        (is_blamed || is_blocked).then(|| Branch::leaf(text))
    }
}
