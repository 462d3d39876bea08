//! Every play that a program made, as a tree of points. Plays that score alike share a branch.

use super::decode::{Event, MOST_STAGES, Stage};
use crate::check::syntax::{Moment, wrapped};

/// 24 MB. A right search has some tens of thousands.
const MOST_NODES: usize = 1_000_000;
/// Four pieces give four scores. This leaves room for wrong ones, and keeps a lookup short.
const MOST_CHILDREN: usize = 32;
const NEVER: Moment = Moment::MAX;

pub type NodeId = u32;
pub const ROOT: NodeId = 0;

/// `ROOT` in a link stands for none.
struct Node {
    total: i32,
    parent: NodeId,
    first_child: NodeId,
    next_sibling: NodeId,
    /// The snapshots from before and after its move, the first time that it was made.
    shown: [Moment; 2],
}

pub struct Plays {
    nodes: Vec<Node>,
    /// The latest play, with the node of each stage if the tree had room for it.
    current: Vec<(Stage, Option<NodeId>)>,
    answer: Option<i32>,
    /// The play that was being made when the program first kept its answer.
    pub kept: Option<Vec<Stage>>,
    /// The first complete play with the highest total.
    pub highest: Option<Vec<Stage>>,
    /// The first play whose score held points of another.
    pub first_carried: Option<Vec<Stage>>,
    /// Some plays are not in the tree.
    pub is_cut: bool,
}

impl Plays {
    pub fn new(answer: Option<i64>) -> Plays {
        let root = Node {
            total: 0,
            parent: ROOT,
            first_child: ROOT,
            next_sibling: ROOT,
            shown: [NEVER; 2],
        };
        Plays {
            nodes: vec![root],
            current: Vec::new(),
            answer: answer.map(wrapped),
            kept: None,
            highest: None,
            first_carried: None,
            is_cut: false,
        }
    }

    pub fn hear(&mut self, event: Event) {
        match event {
            Event::Reached(play) => self.add(play),
            Event::Kept(value) if Some(value) == self.answer && self.kept.is_none() => {
                let is_its_own = self.current.last().is_some_and(|(last, _)| last.total == value);
                self.kept =
                    is_its_own.then(|| self.current.iter().map(|&(stage, _)| stage).collect());
            }
            Event::Kept(_) => {}
        }
    }

    fn add(&mut self, play: &[Stage]) {
        let Some((last, earlier)) = play.split_last() else { return };
        let is_known = |&turn: &usize| self.current[turn].0.made == play[turn].made;
        let known = (0..earlier.len().min(self.current.len())).rfind(is_known);
        self.current.truncate(known.map_or(0, |turn| turn + 1));
        for &stage in &play[self.current.len()..] {
            let node = match self.current.last() {
                None => Some(ROOT),
                Some(&(before, parent)) => {
                    parent.and_then(|parent| self.reach(parent, before, stage))
                }
            };
            self.is_cut |= node.is_none();
            self.current.push((stage, node));
        }
        if self.nodes[0].shown[1] == NEVER {
            self.nodes[0].shown[1] = play[0].shown.unwrap_or(NEVER);
        }
        if play.len() == MOST_STAGES && self.highest_total().is_none_or(|total| last.total > total)
        {
            self.highest = Some(play.to_vec());
        }
        if last.carried != 0 && self.first_carried.is_none() {
            self.first_carried = Some(play.to_vec());
        }
    }

    fn reach(&mut self, parent: NodeId, before: Stage, stage: Stage) -> Option<NodeId> {
        if let Some(known) = self.child_with_total(parent, stage.total) {
            return Some(known);
        }
        if self.nodes.len() == MOST_NODES || self.children(parent).count() == MOST_CHILDREN {
            return None;
        }
        let node = self.nodes.len() as NodeId;
        let next_sibling = std::mem::replace(&mut self.nodes[parent as usize].first_child, node);
        let shown = [before, stage].map(|stage| stage.shown.unwrap_or(NEVER));
        self.nodes.push(Node {
            total: stage.total,
            parent,
            first_child: ROOT,
            next_sibling,
            shown,
        });
        Some(node)
    }

    pub fn highest_total(&self) -> Option<i32> {
        Some(self.highest.as_ref()?.last()?.total)
    }

    /// The latest first.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let link = |id: NodeId| (id != ROOT).then_some(id);
        let first = link(self.nodes[node as usize].first_child);
        std::iter::successors(first, move |&child| link(self.nodes[child as usize].next_sibling))
    }

    fn child_with_total(&self, node: NodeId, total: i32) -> Option<NodeId> {
        self.children(node).find(|&child| self.nodes[child as usize].total == total)
    }

    pub fn child_scoring(&self, node: NodeId, points: i32) -> Option<NodeId> {
        self.child_with_total(node, self.nodes[node as usize].total + points)
    }

    pub fn is_leaf(&self, node: NodeId) -> bool {
        self.children(node).next().is_none()
    }

    pub fn points(&self, node: NodeId) -> i32 {
        let node = &self.nodes[node as usize];
        node.total - self.nodes[node.parent as usize].total
    }

    /// The snapshot from before the move that first led to `node`.
    pub fn shown_before(&self, node: NodeId) -> Option<Moment> {
        Some(self.nodes[node as usize].shown[0]).filter(|&moment| moment != NEVER)
    }

    pub fn shown(&self, node: NodeId) -> Option<Moment> {
        Some(self.nodes[node as usize].shown[1]).filter(|&moment| moment != NEVER)
    }
}

/// What each move of a play scored.
pub fn points_of(play: &[Stage]) -> Vec<i32> {
    play.windows(2).map(|pair| pair[1].total - pair[0].total).collect()
}
