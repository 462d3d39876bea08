//! The calls of a search that matter. A call is named by the piece chosen on each turn before it.

use std::collections::HashMap;

use crate::explain::record::{Node, Try};
use crate::game::{Pieces, sorted};

pub enum Focus {
    Everything,
    /// These calls, and the way to each.
    Calls(Vec<Vec<usize>>),
}

impl Focus {
    pub fn opens(&self, call: &[usize]) -> bool {
        match self {
            Focus::Everything => true,
            Focus::Calls(calls) => calls.iter().any(|path| path.starts_with(call)),
        }
    }

    /// While all the ways are one, only the moves along it are shown.
    pub fn shows_each_pass(&self, call: &[usize]) -> bool {
        let Focus::Calls(calls) = self else { return true };
        let onward =
            |path: &[usize]| path.get(call.len()).copied().filter(|_| path.starts_with(call));
        calls.iter().any(|path| onward(path).is_none() || onward(path) != onward(&calls[0]))
    }
}

/// The pieces behind a row of indexes into `tries`.
pub fn pieces_along(root: &Node, tries: &[usize]) -> Vec<usize> {
    (0..tries.len()).map(|turn| root.follow(&tries[..turn]).tries[tries[turn]].piece).collect()
}

/// The call in which two searches first differ, followed by the number of that pass.
pub fn first_difference(ours: &Node, theirs: &Node) -> Option<Vec<usize>> {
    let gist = |node: &Node, tried: &Try| {
        let moved = tried.child.as_ref().map(|child| (child.pieces, child.score));
        (tried.piece, tried.seen, tried.list == node.tries[0].list, moved)
    };
    for (pass, (one, other)) in ours.tries.iter().zip(&theirs.tries).enumerate() {
        if gist(ours, one) != gist(theirs, other) {
            return Some(vec![pass]);
        }
        let calls = one.child.as_ref().zip(other.child.as_ref());
        if let Some(below) = calls.and_then(|(ours, theirs)| first_difference(ours, theirs)) {
            return Some([vec![one.piece], below].concat());
        }
    }
    let end = |node: &Node| (node.tries.len(), node.is_counted);
    (end(ours) != end(theirs)).then(|| vec![ours.tries.len().min(theirs.tries.len())])
}

/// The first call that had some position on some turn.
pub struct Visit {
    pub call: Vec<usize>,
    pub score: u32,
}

pub type Visits = HashMap<(usize, Pieces), Visit>;

/// The first visit to each position, if the search gives up only on positions that it has seen.
pub fn remembered(root: &Node) -> Option<Visits> {
    fn walk(node: &Node, call: &mut Vec<usize>, visits: &mut Visits) -> Option<()> {
        let key = (call.len(), sorted(node.pieces));
        if node.tries.is_empty() {
            return (node.is_counted || visits.contains_key(&key)).then_some(());
        }
        visits.entry(key).or_insert_with(|| Visit { call: call.clone(), score: node.score });
        for (_, tried, child) in node.children() {
            call.push(tried.piece);
            walk(child, call, visits)?;
            call.pop();
        }
        Some(())
    }
    let mut visits = Visits::new();
    walk(root, &mut Vec::new(), &mut visits).map(|()| visits)
}
