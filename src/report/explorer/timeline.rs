//! A recorded search as a row of frames.

use std::collections::HashMap;

use super::focus::Focus;
use crate::attempts::run::ListId;
use crate::explain::fault::Fault;
use crate::explain::record::{Node, Try};
use crate::explain::referee::fault_of;
use crate::game::Square::{Finish, Start};
use crate::game::{Answer, Move, Pieces, Roll, START_POSITION, is_taken, legal_moves};

/// In a frame's place, this comes after every piece.
const AFTERWARDS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Begins,
    Moves(Move),
    /// A move whose call is not shown, with the most that was scored in it.
    MovesFolded(Move, Answer),
    /// The passes of a loop before the one that is shown, or after it.
    BranchesFolded {
        are_earlier: bool,
        best: Answer,
    },
    HasFinished(usize),
    /// It is on the start, like the piece before it.
    Waits(Move),
    Blocked(Move),
    /// It was passed over, though nothing stood in its way.
    Refuses(Move),
    Counts {
        rolls_left: usize,
    },
    /// The call for `step` has returned.
    IsBack {
        step: Move,
        before: Pieces,
        /// The caller's name now points at another list.
        has_own_list: bool,
    },
    /// The call returns before its loop, or does not.
    GivesUp,
    GoesOn,
    /// The call returns from inside its loop.
    LeavesTheLoop,
    Ends(Answer),
}

/// A fault, with where the rules would take the piece from `pieces`.
#[derive(Clone, Copy)]
pub struct Slip {
    pub fault: Fault,
    pub step: Move,
    pub pieces: Pieces,
}

#[derive(Clone)]
pub struct Frame {
    /// The piece chosen on each turn, this one's included. Frames come in the order of their places.
    pub place: Vec<usize>,
    pub happening: Happening,
    /// What the rules have against this frame. A sound bound has slips too.
    pub slip: Option<Slip>,
    /// The current call's list, and its score.
    pub pieces: Pieces,
    pub score: u32,
    pub best: Answer,
    /// The open calls, outermost first, each as the index of its list in `lists`.
    pub calls: Vec<usize>,
    /// The first is the list that the search was given.
    pub lists: Vec<Pieces>,
}

impl Frame {
    /// The move that begins a call, whether or not that call is shown.
    pub fn made(&self) -> Option<Move> {
        match self.happening {
            Happening::Moves(step) | Happening::MovesFolded(step, _) => Some(step),
            _ => None,
        }
    }

    pub fn begins_a_call(&self) -> bool {
        self.made().is_some()
    }

    /// From 1. It is 0 when the search is over.
    pub fn turn(&self) -> usize {
        self.calls.len() - usize::from(self.begins_a_call())
    }

    /// Every search does these things. They are shown only beside one that does something else.
    pub fn is_dull(&self) -> bool {
        matches!(
            self.happening,
            Happening::HasFinished(_) | Happening::Waits(_) | Happening::GoesOn
        )
    }

    pub fn is_like(&self, other: &Frame) -> bool {
        (self.happening, self.pieces, self.score) == (other.happening, other.pieces, other.score)
    }
}

/// One run of a search.
#[derive(Clone, Copy)]
pub struct RecordedRun<'a> {
    pub root: &'a Node,
    pub answer: Answer,
    /// What the list that it was given held afterwards.
    pub left: Pieces,
}

struct Walk<'a> {
    rolls: &'a [Roll],
    focus: &'a Focus,
    frames: Vec<Frame>,
    best: Answer,
    given: ListId,
    contents: HashMap<ListId, Pieces>,
    /// The list and the score of each open call.
    calls: Vec<(ListId, u32)>,
    /// The piece chosen on each turn so far.
    path: Vec<usize>,
}

pub fn frames(search: RecordedRun, rolls: &[Roll], focus: &Focus) -> Vec<Frame> {
    let given = search.root.tries.first().map_or(0, |tried| tried.list);
    let mut walk = Walk {
        rolls,
        focus,
        frames: Vec::new(),
        best: None,
        given,
        contents: HashMap::from([(given, START_POSITION)]),
        calls: vec![(given, 0)],
        path: Vec::new(),
    };
    walk.add(&[], Happening::Begins, None);
    walk.call(search.root, true);
    walk.calls.clear();
    walk.contents.insert(given, search.left);
    walk.add(&[AFTERWARDS], Happening::Ends(search.answer), None);
    walk.frames
}

impl Walk<'_> {
    /// `subpath` is its place within the current call.
    fn add(&mut self, subpath: &[usize], happening: Happening, slip: Option<Slip>) {
        let mut ids = vec![self.given];
        let mut index_of = |id| {
            ids.iter().position(|&known| known == id).unwrap_or_else(|| {
                ids.push(id);
                ids.len() - 1
            })
        };
        let calls: Vec<usize> = self.calls.iter().map(|&(id, _)| index_of(id)).collect();
        let lists: Vec<Pieces> = ids.iter().map(|id| self.contents[id]).collect();
        self.frames.push(Frame {
            place: [&self.path, subpath].concat(),
            happening,
            slip,
            pieces: lists[calls.last().copied().unwrap_or(0)],
            score: self.calls.last().map_or(0, |&(_, score)| score),
            best: self.best,
            calls,
            lists,
        });
    }

    fn see(&mut self, tried: &Try) {
        self.contents.insert(tried.list, tried.seen);
        if let Some((list, _)) = self.calls.last_mut() {
            *list = tried.list;
        }
    }

    /// A call that is not shown is still walked, because it changes lists and the best score.
    fn call(&mut self, node: &Node, is_shown: bool) {
        let shows_passes = is_shown && self.focus.shows_each_pass(&self.path);
        if shows_passes && !node.tries.is_empty() {
            self.add(&[], Happening::GoesOn, None);
        }
        for (index, tried) in node.tries.iter().enumerate() {
            self.see(tried);
            let is_onward =
                is_shown && self.focus.opens(&[&self.path[..], &[tried.piece]].concat());
            if is_onward && !shows_passes && index > 0 {
                self.add_folded(tried, &node.tries[..index], true);
            }
            let roll = self.rolls[self.path.len()];
            let Some((step, child)) = tried.made(node, roll).zip(tried.child.as_ref()) else {
                if shows_passes {
                    self.pass_over(tried, roll);
                }
                continue;
            };
            let rolls_left = self.rolls.len() - self.path.len() - 1;
            let is_open = is_onward || (shows_passes && rolls_left == 0);
            self.contents.insert(child.list, child.pieces);
            self.calls.push((child.list, child.score));
            self.path.push(tried.piece);
            if is_open || shows_passes {
                let (pieces, by_the_rules) =
                    (node.pieces, Move::new(&node.pieces, step.piece, roll));
                let slip = fault_of(node, tried, roll).map(|fault| Slip {
                    fault,
                    step: by_the_rules,
                    pieces,
                });
                let folded = || Happening::MovesFolded(step, child.best(rolls_left));
                self.add(&[], if is_open { Happening::Moves(step) } else { folded() }, slip);
            }
            self.call(child, is_open);
            self.path.pop();
            self.calls.pop();
            if let Some(next) = node.tries.get(index + 1).filter(|_| shows_passes) {
                self.see(next);
                let (before, has_own_list) = (tried.seen, next.list != tried.list);
                let back = Happening::IsBack { step, before, has_own_list };
                self.add(&[tried.piece, AFTERWARDS], back, None);
            }
            let later = &node.tries[index + 1..];
            if is_onward && !shows_passes && later.iter().any(|tried| tried.child.is_some()) {
                self.see(&later[0]);
                self.add_folded(&later[0], later, false);
            }
        }
        if node.is_counted {
            self.best = self.best.max(Some(node.score));
        }
        if shows_passes {
            self.leave(node);
        }
    }

    /// One frame for all of `folded`, at the start of the pass `next`.
    fn add_folded(&mut self, next: &Try, folded: &[Try], are_earlier: bool) {
        let rolls_left = self.rolls.len() - self.path.len() - 1;
        let best = folded.iter().filter_map(|tried| tried.child.as_ref()?.best(rolls_left)).max();
        self.add(&[next.piece], Happening::BranchesFolded { are_earlier, best }, None);
    }

    fn pass_over(&mut self, &Try { piece, seen: pieces, .. }: &Try, roll: Roll) {
        let step = Move::new(&pieces, piece, roll);
        let happening = skipped(&pieces, step).unwrap_or(match is_taken(&pieces, step.to) {
            true => Happening::Blocked(step),
            false => Happening::Refuses(step),
        });
        let slip = Slip { fault: Fault::Refused, step, pieces };
        self.add(&[piece], happening, (happening == Happening::Refuses(step)).then_some(slip));
    }

    fn leave(&mut self, node: &Node) {
        let rolls_left = self.rolls.len() - self.path.len();
        let Some(&roll) = self.rolls.get(self.path.len()) else {
            if node.is_counted {
                self.add(&[0], Happening::Counts { rolls_left }, None);
            }
            return;
        };
        let last = node.tries.last();
        let pieces = last.map_or(node.pieces, |last| last.seen);
        let is_untried = |&piece: &usize| node.tries.iter().all(|tried| tried.piece != piece);
        let blocked = last.map(|last| Move::new(&pieces, last.piece, roll));
        let blocked = blocked.filter(|step| is_taken(&pieces, step.to));
        let (happening, fault) = match last {
            None if node.is_counted => (Happening::Counts { rolls_left }, Fault::CountedEarly),
            None => (Happening::GivesUp, Fault::CutOff),
            Some(_) => (Happening::LeavesTheLoop, Fault::NeverTried { blocked }),
        };
        let missed = legal_moves(pieces, roll).find(|step| is_untried(&step.piece));
        // It takes the place of what a search that goes on would show next.
        let untried = || (0..4).filter(is_untried);
        let next = untried()
            .find(|&piece| skipped(&pieces, Move::new(&pieces, piece, roll)).is_none())
            .or(untried().next());
        // The first draft's outermost call tries one piece only, and that loses nothing.
        if let Some(next) = next.filter(|_| !self.path.is_empty() || missed.is_some()) {
            let subpath = if happening == Happening::GivesUp { &[][..] } else { &[next] };
            self.add(subpath, happening, missed.map(|step| Slip { fault, step, pieces }));
        }
    }
}

/// Why a search need not look at this piece, if there is a reason.
fn skipped(pieces: &Pieces, step @ Move { piece, from, .. }: Move) -> Option<Happening> {
    match from {
        Finish => Some(Happening::HasFinished(piece)),
        Start if piece > 0 && pieces[piece - 1] == Start => Some(Happening::Waits(step)),
        _ => None,
    }
}
