//! Rebuilds a search's tree from a stream of events.

use crate::attempts::attempt::TracedSolve;
use crate::attempts::run::{Codes, Event, ListId, Returned};
use crate::game::{Answer, Move, Pieces, Roll, START_POSITION};

/// One call of the search.
pub struct Node {
    /// The position when the call began.
    pub pieces: Pieces,
    /// The list that it was handed.
    pub list: ListId,
    pub score: u32,
    pub tries: Vec<Try>,
    /// The call took its play for complete.
    pub is_counted: bool,
}

/// One pass of the loop.
pub struct Try {
    pub piece: usize,
    /// The position when the pass began. A search that restores has the node's own here.
    pub seen: Pieces,
    pub list: ListId,
    /// The call that followed, if the piece moved.
    pub child: Option<Node>,
}

impl Try {
    /// The move as the search made it, whatever the rules say.
    pub fn made(&self, caller: &Node, roll: Roll) -> Option<Move> {
        let (piece, child) = (self.piece, self.child.as_ref()?);
        let points = child.score.saturating_sub(caller.score);
        Some(Move { piece, roll, from: self.seen[piece], to: child.pieces[piece], points })
    }
}

impl Node {
    fn new(pieces: Pieces, list: ListId, score: u32) -> Node {
        Node { pieces, list, score, tries: Vec::new(), is_counted: false }
    }

    /// The highest score of a complete play below this call.
    pub fn best(&self, rolls_left: usize) -> Answer {
        if rolls_left == 0 || self.is_counted {
            return Some(self.score);
        }
        self.children().filter_map(|(_, _, child)| child.best(rolls_left - 1)).max()
    }

    /// The first branch whose best play, `rolls_left` after it, scores `answer`.
    pub fn child_reaching(
        &self,
        answer: Answer,
        rolls_left: usize,
    ) -> Option<(usize, &Try, &Node)> {
        self.children().find(|(_, _, child)| child.best(rolls_left) == answer)
    }

    /// The call reached by taking these tries, one a turn.
    pub fn follow(&self, path: &[usize]) -> &Node {
        path.iter().fold(self, |node, &index| {
            node.tries[index].child.as_ref().expect("a path holds only tries that moved")
        })
    }

    /// The call that followed the move of this piece.
    pub fn child_for(&self, piece: usize) -> Option<&Node> {
        self.tries.iter().find(|tried| tried.piece == piece)?.child.as_ref()
    }

    /// Each try that moved: its index, itself, and the call that it led to.
    pub fn children(&self) -> impl Iterator<Item = (usize, &Try, &Node)> {
        let tries = self.tries.iter().enumerate();
        tries.filter_map(|(index, tried)| Some((index, tried, tried.child.as_ref()?)))
    }
}

/// Runs a search from the start. There is no tree if its trace lines are out of place.
pub fn record(solve: TracedSolve, rolls: &[Roll]) -> (Option<Node>, Returned) {
    let mut recorder = Recorder::new(rolls.len());
    let returned = solve(rolls, Codes::default(), &mut |event| recorder.hear(event));
    (recorder.tree(returned.answer), returned)
}

/// Listens to one search of a game with `turns` rolls.
pub struct Recorder {
    turns: usize,
    /// The calls that have not returned yet: one for each turn, outermost first.
    open: Vec<Node>,
    is_sound: bool,
}

impl Recorder {
    pub fn new(turns: usize) -> Recorder {
        Recorder { turns, open: vec![Node::new(START_POSITION, 0, 0)], is_sound: true }
    }

    pub fn hear(&mut self, event: Event) {
        // A student's trace lines may be anywhere, or pass anything.
        self.is_sound = self.is_sound && self.add(event).is_some();
    }

    fn add(&mut self, event: Event) -> Option<()> {
        match event {
            Event::Tried { turn, piece, pieces, list } => {
                self.call_on(turn, piece)?.tries.push(Try {
                    piece,
                    seen: pieces,
                    list,
                    child: None,
                });
            }
            Event::Moved { turn, piece, pieces, list, score, .. } => {
                let last = self.call_on(turn, piece)?.tries.last()?;
                (last.piece == piece && last.child.is_none()).then_some(())?;
                self.open.push(Node::new(pieces, list, score));
            }
            Event::Counted => {
                let call = self.open.last_mut()?;
                call.is_counted = call.tries.is_empty();
            }
        }
        Some(())
    }

    fn call_on(&mut self, turn: usize, piece: usize) -> Option<&mut Node> {
        close_calls_after(turn, &mut self.open);
        self.open.get_mut(turn).filter(|_| turn < self.turns && piece < 4)
    }

    /// The tree, unless the events cannot be those of a search that gave `answer`.
    pub fn tree(mut self, answer: Answer) -> Option<Node> {
        close_calls_after(0, &mut self.open);
        let root = self.open.pop().filter(|_| self.is_sound)?;
        let has_moved = root.children().next().is_some();
        let is_seen = match answer {
            None => !root.tries.is_empty(),
            Some(score) => has_moved || (root.is_counted && score == 0),
        };
        is_seen.then_some(root)
    }
}

fn close_calls_after(turn: usize, open: &mut Vec<Node>) {
    while open.len() > turn + 1 {
        let child = open.pop();
        if let Some(tried) = open.last_mut().and_then(|node| node.tries.last_mut()) {
            tried.child = child;
        }
    }
}
