//! A recorded search as a row of frames.

use std::collections::HashMap;

use crate::attempts::run::ListId;
use crate::explain::Explanation;
use crate::explain::record::{Node, Try};
use crate::explain::tree::Mark;
use crate::game::{Answer, Move, Pieces, Roll, START_POSITION, Square, is_taken};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Happening {
    Begins,
    Moves {
        step: Move,
        score: u32,
    },
    /// A move whose call is not shown, with the most that was scored in it.
    MovesFolded {
        step: Move,
        score: u32,
        best: Answer,
    },
    EarlierBranchesFolded,
    Blocked(Move),
    /// It was passed over, though nothing stood in its way.
    Refuses(Move),
    Counts {
        score: u32,
        rolls_left: usize,
    },
    /// A call has returned. `has_own_list`: the caller's name now points at another list.
    IsBack {
        before: Pieces,
        has_own_list: bool,
    },
    /// The call returns with pieces still untried, and perhaps with a best move unmade.
    Leaves {
        has_looped: bool,
        missed: Option<Move>,
    },
    Ends(Answer),
}

impl Happening {
    /// Whether two searches that do these things are still in step.
    pub fn is_like(&self, other: &Happening) -> bool {
        use Happening::*;
        match (*self, *other) {
            (
                MovesFolded { step, score, .. },
                MovesFolded { step: theirs, score: their_score, .. },
            ) => (step, score) == (theirs, their_score),
            (IsBack { .. }, IsBack { .. }) => true,
            _ => self == other,
        }
    }
}

pub struct Frame {
    pub happening: Happening,
    pub mark: Option<Mark>,
    /// The current call's list.
    pub pieces: Pieces,
    pub best: Answer,
    /// The open calls, outermost first: the frame that began each, and its list in `lists`.
    pub calls: Vec<(usize, usize)>,
    /// The first is the list that the search was given.
    pub lists: Vec<Pieces>,
}

pub struct Timeline {
    pub frames: Vec<Frame>,
}

struct Walk<'a> {
    rolls: &'a [Roll],
    /// The piece moved on each turn of the one play that is shown in a folded search.
    path: Vec<usize>,
    /// The turn whose call is shown pass by pass.
    wrong_turn: usize,
    /// The referee's findings, if they are about this search.
    own: Option<&'a Explanation>,
    is_folded: bool,
    frames: Vec<Frame>,
    best: Answer,
    given: ListId,
    contents: HashMap<ListId, Pieces>,
    calls: Vec<(usize, ListId)>,
    /// The try taken on each turn so far.
    taken: Vec<usize>,
}

impl Timeline {
    /// The search of `shown`. A folded one follows the path to the wrong step of `wrong`.
    pub fn of(shown: &Explanation, wrong: &Explanation, is_folded: bool) -> Option<Timeline> {
        let (root, wrong_root) = (shown.tree.as_ref()?, wrong.tree.as_ref()?);
        let is_own = std::ptr::eq(shown, wrong);
        let to_wrong = wrong.wrong_step.as_ref().map_or(&[][..], |step| &step.path);
        let impossible =
            wrong.leak.as_ref().and_then(|leak| leak.impossible.as_ref()).filter(|_| is_own);
        let tries =
            impossible.and_then(|found| Some(found.path.split_last()?.1)).unwrap_or(to_wrong);
        let path =
            (0..tries.len()).map(|turn| wrong_root.follow(&tries[..turn]).tries[tries[turn]].piece);
        let given = root.tries.first().map_or(0, |tried| tried.list);
        let mut walk = Walk {
            rolls: shown.game.rolls(),
            path: path.collect(),
            wrong_turn: to_wrong.len(),
            own: is_own.then_some(wrong),
            is_folded,
            frames: Vec::new(),
            best: None,
            given,
            contents: HashMap::from([(given, START_POSITION)]),
            calls: vec![(0, given)],
            taken: Vec::new(),
        };
        walk.add(Happening::Begins, None);
        walk.call(root, true);
        walk.add(Happening::Ends(shown.actual()), None);
        Some(Timeline { frames: walk.frames })
    }
}

impl Walk<'_> {
    fn add(&mut self, happening: Happening, mark: Option<Mark>) {
        let mut ids = vec![self.given];
        let mut place_of = |id| {
            ids.iter().position(|&known| known == id).unwrap_or_else(|| {
                ids.push(id);
                ids.len() - 1
            })
        };
        let calls: Vec<(usize, usize)> =
            self.calls.iter().map(|&(frame, id)| (frame, place_of(id))).collect();
        let lists: Vec<Pieces> = ids.iter().map(|id| self.contents[id]).collect();
        let pieces = lists[calls.last().map_or(0, |&(_, list)| list)];
        self.frames.push(Frame { happening, mark, pieces, best: self.best, calls, lists });
    }

    /// The referee's mark for this try of the current call, or with `None`, for one never made.
    fn mark(&self, tried: Option<usize>) -> Option<Mark> {
        let own = self.own?;
        let impossible = own.leak.as_ref().and_then(|leak| leak.impossible.as_ref());
        if let Some(found) = impossible.filter(|found| !found.path.is_empty()) {
            let is_it = found.path.split_last() == Some((&tried?, &self.taken));
            return is_it.then_some(Mark::Impossible {
                piece: found.step.piece,
                stands_on: found.stands_on,
            });
        }
        let wrong = own.wrong_step.as_ref()?;
        (wrong.path == self.taken && wrong.tried == tried).then_some(Mark::Fault(wrong.fault))
    }

    fn see(&mut self, tried: &Try) {
        self.contents.insert(tried.list, tried.seen);
        if let Some((_, list)) = self.calls.last_mut() {
            *list = tried.list;
        }
    }

    /// A call that is not shown is still walked, because it changes lists and the best score.
    fn call(&mut self, node: &Node, is_shown: bool) {
        let turn = self.taken.len();
        let onward = self.path.get(turn).copied().filter(|_| self.is_folded);
        let shows_passes = is_shown && (!self.is_folded || turn >= self.wrong_turn);
        for (index, tried) in node.tries.iter().enumerate() {
            self.see(tried);
            let (is_onward, mark) =
                (is_shown && onward == Some(tried.piece), self.mark(Some(index)));
            if is_onward && !shows_passes && index > 0 {
                self.add(Happening::EarlierBranchesFolded, None);
            }
            let Some((step, child)) = tried.made(node, self.rolls[turn]).zip(tried.child.as_ref())
            else {
                let step = Move::new(&tried.seen, tried.piece, self.rolls[turn]);
                let is_dull =
                    step.from == Square::Finish || tried.seen[..tried.piece].contains(&step.from);
                if shows_passes && (!is_dull || mark.is_some()) {
                    let is_blocked = is_taken(&tried.seen, step.to);
                    self.add(
                        if is_blocked {
                            Happening::Blocked(step)
                        } else {
                            Happening::Refuses(step)
                        },
                        mark,
                    );
                }
                continue;
            };
            let (score, rolls_left) = (child.score, self.rolls.len() - turn - 1);
            let is_open = is_onward || (shows_passes && (!self.is_folded || rolls_left == 0));
            self.contents.insert(child.list, child.pieces);
            self.calls.push((self.frames.len(), child.list));
            if is_open {
                self.add(Happening::Moves { step, score }, mark);
            } else if shows_passes {
                self.add(
                    Happening::MovesFolded { step, score, best: child.best(rolls_left) },
                    mark,
                );
            }
            self.taken.push(index);
            self.call(child, is_open);
            self.taken.pop();
            self.calls.pop();
            if let Some(next) = node.tries.get(index + 1).filter(|_| shows_passes) {
                self.see(next);
                self.add(
                    Happening::IsBack { before: tried.seen, has_own_list: next.list != tried.list },
                    None,
                );
            }
        }
        self.leave(node, shows_passes);
    }

    fn leave(&mut self, node: &Node, is_shown: bool) {
        if node.is_counted {
            self.best = self.best.max(Some(node.score));
        }
        if !is_shown {
            return;
        }
        let (mark, rolls_left) = (self.mark(None), self.rolls.len() - self.taken.len());
        let missed = mark.and(self.own).and_then(|own| Some(own.wrong_step.as_ref()?.step));
        // The first draft's outermost call tries one piece only, and that loses nothing.
        let is_short = node.tries.len() < 4 && !self.taken.is_empty();
        if node.is_counted {
            self.add(Happening::Counts { score: node.score, rolls_left }, mark);
        } else if is_short || mark.is_some() {
            self.add(Happening::Leaves { has_looped: !node.tries.is_empty(), missed }, mark);
        }
    }
}
