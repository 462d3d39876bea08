//! Rebuilds a search's tree from its two trace lines.

use crate::attempts::Attempt;
use crate::attempts::run::{Codes, Event};
use crate::game::{Answer, Game, Pieces, START_POSITION};

/// One call of the search.
pub struct Node {
    /// The position when the call began.
    pub pieces: Pieces,
    pub score: u32,
    pub tries: Vec<Try>,
}

/// One pass of the loop.
pub struct Try {
    pub piece: usize,
    /// The position when the pass began. A search that restores has the node's own here.
    pub seen: Pieces,
    /// The call that followed, if the piece moved.
    pub child: Option<Node>,
}

impl Node {
    /// The highest score of a complete play below this call.
    pub fn best(&self, rolls_left: usize) -> Answer {
        if rolls_left == 0 {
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

    /// Each try that moved: its index, itself, and the call that it led to.
    pub fn children(&self) -> impl Iterator<Item = (usize, &Try, &Node)> {
        let tries = self.tries.iter().enumerate();
        tries.filter_map(|(index, tried)| Some((index, tried, tried.child.as_ref()?)))
    }
}

/// The tree (if anything was traced), the answer, and the pieces as the search left them.
pub fn record(attempt: &Attempt, game: &Game) -> (Option<Node>, Answer, Pieces) {
    // The calls that have not returned yet: one for each turn, outermost first.
    let mut open = vec![Node { pieces: START_POSITION, score: 0, tries: Vec::new() }];
    let mut is_sound = true;
    let (answer, left) = attempt.trace(game.rolls(), Codes::default(), &mut |event| {
        let (Event::Tried { turn, piece, .. } | Event::Moved { turn, piece, .. }) = event;
        // A student's trace lines may be anywhere, or pass anything.
        is_sound &= turn < open.len().min(game.rolls().len()) && piece < 4;
        if !is_sound {
            return;
        }
        close_calls_after(turn, &mut open);
        let tries = &mut open[turn].tries;
        match event {
            Event::Tried { pieces, .. } => tries.push(Try { piece, seen: pieces, child: None }),
            Event::Moved { pieces, score, .. } => {
                is_sound =
                    tries.last().is_some_and(|last| last.piece == piece && last.child.is_none());
                if is_sound {
                    open.push(Node { pieces, score, tries: Vec::new() });
                }
            }
        }
    });
    close_calls_after(0, &mut open);
    let has_moves = |root: &Node| root.children().next().is_some() || answer.is_none();
    let root = open.pop().filter(|root| is_sound && !root.tries.is_empty() && has_moves(root));
    (root, answer, left)
}

fn close_calls_after(turn: usize, open: &mut Vec<Node>) {
    while open.len() > turn + 1 {
        let child = open.pop();
        if let Some(tried) = open.last_mut().and_then(|node| node.tries.last_mut()) {
            tried.child = child;
        }
    }
}
