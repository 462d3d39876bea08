//! Every edit that is worth trying on a file. Each function here finds those of one sort.

mod best;
mod copies;
mod cuts;
mod names;
mod operators;
mod resets;
mod statements;
mod undo;

pub use cuts::returns_of;

use super::Kind;
use super::code::Code;
use crate::check::syntax::{Edit, apply};

/// One small change. It may touch a few places, as when a statement moves.
#[derive(Clone)]
pub struct Repair {
    pub kind: Kind,
    pub edits: Vec<Edit>,
}

impl Kind {
    pub fn by(self, edits: impl IntoIterator<Item = Edit>) -> Repair {
        Repair { kind: self, edits: edits.into_iter().collect() }
    }
}

impl Repair {
    /// `None` if its edits overlap, or change nothing.
    pub fn applied_to(&self, text: &str) -> Option<String> {
        let mut edits = self.edits.clone();
        edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
        let overlaps = edits.windows(2).any(|pair| pair[0].span.end > pair[1].span.start);
        (!overlaps).then(|| apply(text, edits)).filter(|edited| edited != text)
    }

    /// The line of each place that it touches.
    pub fn lines_in(&self, text: &str) -> Vec<usize> {
        self.edits.iter().map(|edit| 1 + text[..edit.span.start].matches('\n').count()).collect()
    }
}

/// The first edit that passes is the one shown, so this is the order in which a person would
/// think of them. To delete a test comes before any way of making it always false.
const MUTATORS: &[fn(&Code) -> Vec<Repair>] = &[
    copies::written_back,
    undo::before_an_exit,
    cuts::memo,
    undo::missing,
    undo::by_counting,
    copies::deeper,
    copies::in_the_loop,
    best::starting_value,
    best::no_answer,
    resets::missing,
    cuts::other_jump,
    cuts::start_index,
    cuts::base_cases,
    cuts::depth,
    cuts::bound,
    cuts::visited,
    copies::missing,
    statements::left_from_testing,
    statements::missing,
    names::position_for_item,
    names::value_for_place,
    operators::condition_too_many,
    names::size_typed_in,
    statements::one_too_many,
    operators::comparison,
    operators::opposite,
    names::swapped,
    operators::one_off,
    statements::moved,
    names::another,
];

pub fn all(code: &Code) -> Vec<Repair> {
    MUTATORS.iter().flat_map(|mutator| mutator(code)).collect()
}

#[cfg(test)]
mod tests;
