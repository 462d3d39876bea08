//! Every edit that is worth trying on a file. Each function here finds those of one sort.

mod best;
mod copies;
mod cuts;
mod equals;
mod guards;
mod inverse;
mod limits;
mod marks;
mod names;
mod operators;
mod resets;
mod results;
mod speed;
mod starts;
mod statements;
mod undo;
mod wrong_undo;

pub use cuts::returns_of;
pub use limits::one_more;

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

    pub fn touches(&self, text: &str, lines: &[usize]) -> bool {
        self.lines_in(text).iter().any(|line| lines.contains(line))
    }

    /// The line of each place that it touches.
    pub fn lines_in(&self, text: &str) -> Vec<usize> {
        self.edits.iter().map(|edit| 1 + text[..edit.span.start].matches('\n').count()).collect()
    }
}

type Mutator = fn(&Code) -> Vec<Repair>;

/// The first edit that passes is the one shown, so each list is in the order in which a person
/// would think of them.
const NAMED: &[Mutator] = &[
    resets::static_field,
    resets::class_attribute,
    resets::default_argument,
    copies::written_back,
    copies::sorted_apart,
    undo::before_an_exit,
    marks::memo,
    copies::deeper,
    wrong_undo::by_counting,
    wrong_undo::only_the_new,
    wrong_undo::replaced,
    wrong_undo::misplaced,
    undo::missing,
    undo::first_mark,
    copies::in_the_loop,
    best::starting_value,
    best::no_answer,
    resets::missing,
    results::at_once,
    results::dropped,
    results::overwritten,
    equals::unsorted_argument,
    equals::skips_too_much,
    cuts::other_jump,
    equals::unsorted_input,
    starts::of_the_next_call,
    starts::of_the_loop,
    cuts::base_cases,
    cuts::depth,
    cuts::bound,
    cuts::past_the_goal,
    marks::visited,
    copies::missing,
    equals::not_skipped,
    cuts::missing,
];

const FOR_SPEED: &[Mutator] =
    &[speed::memo_of_nothing, speed::memo, equals::not_skipped, speed::shared];

/// The probes come before what they may rule out. To delete a test comes before any way of making it
/// always false, but after a use for a variable that has none: the test may be right, and be misled.
/// A file with many tables has hundreds of lengths and guards, which a slow one has no time for.
const SLIPS: &[Mutator] = &[
    statements::left_from_testing,
    limits::raised_limits,
    limits::larger_arrays,
    names::unused,
    statements::missing,
    names::position_for_item,
    names::value_for_place,
    names::place_for_value,
    operators::letter,
    guards::complete,
    guards::no_edge,
    operators::condition_too_many,
    limits::size_typed_in,
    statements::one_too_many,
    limits::table_of_any_size,
    names::twins,
    operators::comparison,
    limits::length_typed_in,
    guards::copied,
    operators::opposite,
    names::swapped,
    operators::one_off,
    statements::moved,
    names::another,
];

fn by(mutators: &[Mutator], code: &Code) -> Vec<Repair> {
    mutators.iter().flat_map(|mutator| mutator(code)).collect()
}

pub fn named(code: &Code) -> Vec<Repair> {
    by(NAMED, code)
}

pub fn for_speed(code: &Code) -> Vec<Repair> {
    by(FOR_SPEED, code)
}

pub fn slips(code: &Code) -> Vec<Repair> {
    by(SLIPS, code)
}

#[cfg(test)]
mod tests;
