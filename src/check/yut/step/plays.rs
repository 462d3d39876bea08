//! Every play that a program made, as a tree of points. Plays that score alike share a branch.

use super::score::{Beat, Scored};
use crate::game::Game;

/// 32 MB. A right search has some tens of thousands.
const MOST_NODES: usize = 2_000_000;

pub type NodeId = u32;
pub const ROOT: NodeId = 0;

/// `ROOT` in a link stands for none.
struct Node {
    total: i32,
    parent: NodeId,
    first_child: NodeId,
    next_sibling: NodeId,
}

pub struct Plays {
    nodes: Vec<Node>,
    /// The node after each number of moves of the current play.
    current: Vec<NodeId>,
    answer: Option<i32>,
    /// The latest move that brought a play to the answer, and the node before it.
    latest: Option<(NodeId, Scored)>,
    /// That move, as it was when the program first kept the answer.
    pub kept: Option<(NodeId, Scored)>,
    /// The last move of the first complete play with the highest total.
    pub highest: Option<(NodeId, Scored)>,
    /// The moves came in an order that no search has, or were too many.
    pub is_broken: bool,
}

impl Plays {
    pub fn new(answer: Option<i32>) -> Plays {
        let root = Node { total: 0, parent: ROOT, first_child: ROOT, next_sibling: ROOT };
        let (latest, kept, highest) = (None, None, None);
        Plays {
            nodes: vec![root],
            current: vec![ROOT],
            answer,
            latest,
            kept,
            highest,
            is_broken: false,
        }
    }

    pub fn hear(&mut self, beat: Beat) {
        match beat {
            Beat::Moved(scored) => self.add(scored),
            Beat::Kept(value) if Some(value) == self.answer => {
                self.kept = self.kept.or(self.latest)
            }
            _ => {}
        }
    }

    fn add(&mut self, scored: Scored) {
        let Some(&parent) = self.current.get(scored.turn).filter(|_| self.nodes.len() < MOST_NODES)
        else {
            self.is_broken = true;
            return;
        };
        let is_stalled = scored.is_abandoned && scored.total == self.total(parent);
        if Some(scored.total) == self.answer && !is_stalled {
            self.latest = Some((parent, scored));
        }
        self.current.truncate(scored.turn + 1);
        if scored.is_abandoned {
            return;
        }
        let is_highest = self.highest.is_none_or(|(_, best)| scored.total > best.total);
        if scored.turn + 1 == Game::FULL_LENGTH && is_highest {
            self.highest = Some((parent, scored));
        }
        let node = self.reach(parent, scored.total);
        self.current.push(node);
    }

    /// The child of `parent` with this total, which is added if it is new.
    pub fn reach(&mut self, parent: NodeId, total: i32) -> NodeId {
        let known = self.children(parent).find(|&child| self.total(child) == total);
        known.unwrap_or_else(|| {
            let node = self.nodes.len() as NodeId;
            let next_sibling =
                std::mem::replace(&mut self.nodes[parent as usize].first_child, node);
            self.nodes.push(Node { total, parent, first_child: ROOT, next_sibling });
            node
        })
    }

    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let link = |id: NodeId| (id != ROOT).then_some(id);
        let first = link(self.nodes[node as usize].first_child);
        std::iter::successors(first, move |&child| link(self.nodes[child as usize].next_sibling))
    }

    pub fn child_scoring(&self, node: NodeId, points: u32) -> Option<NodeId> {
        self.children(node).find(|&child| self.points(child) == points as i32)
    }

    pub fn is_leaf(&self, node: NodeId) -> bool {
        self.children(node).next().is_none()
    }

    pub fn total(&self, node: NodeId) -> i32 {
        self.nodes[node as usize].total
    }

    pub fn points(&self, node: NodeId) -> i32 {
        self.total(node).saturating_sub(self.total(self.nodes[node as usize].parent))
    }

    /// The node after each move of the play that ends at `node`.
    pub fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let upward = std::iter::successors(Some(node), |&id| Some(self.nodes[id as usize].parent));
        let mut path: Vec<NodeId> = upward.take_while(|&id| id != ROOT).collect();
        path.reverse();
        path
    }
}
