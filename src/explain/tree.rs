//! The part of a search tree that is worth drawing.

use super::fault::Fault;
use super::leak::Leak;
use super::record::{Node, Try};
use super::referee::WrongStep;
use crate::game::Square::{self, Finish};
use crate::game::{Answer, Move, Pieces, Roll, is_taken};

/// A tree of up to this many moves is drawn whole.
const SMALL_TREE: usize = 24;
/// A larger one is drawn from this many turns before the wrong step.
const TURNS_BEFORE: usize = 2;

/// One line of the drawing, with those below it.
pub struct Branch {
    pub row: Row,
    pub mark: Option<Mark>,
    pub branches: Vec<Branch>,
}

pub enum Row {
    /// Where the drawing begins.
    Top {
        turns: usize,
        score: u32,
    },
    Moved {
        step: Move,
        score: u32,
    },
    /// A move whose branch is not drawn, with the most that the search scored in it.
    Folded {
        step: Move,
        score: u32,
        best: Answer,
    },
    Blocked(Move),
    NotMoved(Move),
    ListBefore(Pieces),
    ListAfter(Pieces),
    SecondSearch,
}

#[derive(Clone, Copy)]
pub enum Mark {
    Fault(Fault),
    Impossible { piece: usize, stands_on: Square },
}

impl Branch {
    fn leaf(row: Row) -> Branch {
        Branch { row, mark: None, branches: Vec::new() }
    }
}

pub(super) fn outline(
    root: &Node,
    rolls: &[Roll],
    wrong: Option<&WrongStep>,
    leak: Option<&Leak>,
) -> Branch {
    let is_whole = moves_below(root) <= SMALL_TREE;
    let to_wrong = wrong.map_or(&[][..], |wrong| &wrong.path);
    let turns = if is_whole { 0 } else { to_wrong.len().saturating_sub(TURNS_BEFORE) };
    let impossible = leak.and_then(|leak| leak.impossible.as_ref());
    let mark = impossible
        .map(|found| Mark::Impossible { piece: found.step.piece, stands_on: found.stands_on });
    let path = impossible.map_or(to_wrong, |found| &found.path);
    let top = root.follow(&to_wrong[..turns]);
    let outline = Outline { rolls, is_whole, path, wrong, impossible: mark };
    let mut branches = outline.below(top, turns, true);
    if let Some(Leak { call: None, before, after, .. }) = leak {
        branches.insert(0, Branch::leaf(Row::ListBefore(*before)));
        branches.push(Branch::leaf(Row::ListAfter(*after)));
        branches.extend(impossible.map(|found| {
            let row = Row::Moved { step: found.step, score: found.step.points };
            let branches = vec![Branch { mark, ..Branch::leaf(row) }];
            Branch { row: Row::SecondSearch, mark: None, branches }
        }));
    }
    Branch { row: Row::Top { turns, score: top.score }, mark: None, branches }
}

fn moves_below(node: &Node) -> usize {
    node.children().map(|(_, _, child)| 1 + moves_below(child)).sum()
}

struct Outline<'a> {
    rolls: &'a [Roll],
    is_whole: bool,
    /// The tries that are always unfolded. They end with the impossible move, if there is one.
    path: &'a [usize],
    wrong: Option<&'a WrongStep>,
    impossible: Option<Mark>,
}

impl Outline<'_> {
    fn below(&self, node: &Node, turn: usize, is_on_path: bool) -> Vec<Branch> {
        let wrong_here = self.wrong.filter(|wrong| is_on_path && wrong.path.len() == turn);
        let mut branches = Vec::new();
        for (index, tried) in node.tries.iter().enumerate() {
            let is_onward = is_on_path && self.path.get(turn) == Some(&index);
            let mark = match self.impossible {
                Some(mark) => (is_onward && turn + 1 == self.path.len()).then_some(mark),
                None => wrong_here
                    .filter(|wrong| wrong.tried == Some(index))
                    .map(|wrong| Mark::Fault(wrong.fault)),
            };
            let branch = self
                .moved(node, tried, turn, is_onward && mark.is_none())
                .or_else(|| self.passed_over(tried, turn, mark.is_some()));
            let after = node.tries.get(index + 1).map(|next| next.seen).filter(|&after| {
                after != tried.seen && wrong_here.is_some_and(|wrong| wrong.tried > Some(index))
            });
            branches.extend(after.map(|_| Branch::leaf(Row::ListBefore(tried.seen))));
            branches.extend(branch.map(|branch| Branch { mark, ..branch }));
            branches.extend(after.map(|after| Branch::leaf(Row::ListAfter(after))));
        }
        if let Some(&WrongStep { step, fault, tried: None, .. }) = wrong_here {
            let mark = Some(Mark::Fault(fault));
            branches.push(Branch { mark, ..Branch::leaf(Row::NotMoved(step)) });
        }
        branches
    }

    fn moved(&self, node: &Node, tried: &Try, turn: usize, is_onward: bool) -> Option<Branch> {
        let (step, child) = (tried.made(node, self.rolls[turn])?, tried.child.as_ref()?);
        let (score, rolls_left) = (child.score, self.rolls.len() - turn - 1);
        Some(if self.is_whole || is_onward || rolls_left == 0 {
            let branches = self.below(child, turn + 1, is_onward);
            Branch { row: Row::Moved { step, score }, mark: None, branches }
        } else {
            Branch::leaf(Row::Folded { step, score, best: child.best(rolls_left) })
        })
    }

    /// Finished pieces and the guard's skips would only crowd the picture.
    fn passed_over(&self, tried: &Try, turn: usize, is_blamed: bool) -> Option<Branch> {
        let step = Move::new(&tried.seen, tried.piece, self.rolls[turn]);
        let is_repeat = tried.seen[..tried.piece].contains(&step.from);
        let is_blocked = step.from != Finish && !is_repeat && is_taken(&tried.seen, step.to);
        let row = if is_blocked { Row::Blocked(step) } else { Row::NotMoved(step) };
        (is_blamed || is_blocked).then(|| Branch::leaf(row))
    }
}
