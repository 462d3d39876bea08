//! The statement that keeps the best answer so far.

use super::forms::*;
use super::tree::Node;

#[derive(Clone, Copy, PartialEq)]
pub enum Best {
    Max,
    Min,
    /// By an `if` or a `?`, either way.
    Compared,
}

/// `best = max(best, total)`, or the same with `min`, `if` or `?`.
pub fn keeps_the_best(one: &Assignment) -> Option<Best> {
    let (target, value) = (one.target, without_brackets(one.value));
    let is_the_target = |node: Node| node.text() == target.text();
    let compares_it_with = |test: Node, other: Node| {
        let is_an_order = |node: &Node| node.operator().starts_with(['<', '>']);
        let mut orders = test.all().filter(is_an_order);
        orders.any(|order| mentions(order, target.text()) && mentions(order, other.text()))
    };
    if !["", "="].contains(&one.node.operator()) || is_literal(value) {
        return None;
    }
    let function = if value.is(CALLS) { called_name(value).to_lowercase() } else { String::new() };
    let by_a_call = [("max", Best::Max), ("min", Best::Min)];
    if let Some((_, best)) = by_a_call.into_iter().find(|(name, _)| function.ends_with(name))
        && arguments(value).any(is_the_target)
    {
        return Some(best);
    }
    let is_compared = if value.is(TERNARIES) {
        value.parts().any(is_the_target) && compares_it_with(value, target)
    } else {
        let guard = one.node.around().find(|outer| outer.is(IFS)).and_then(condition_of);
        !mentions(value, target.text()) && guard.is_some_and(|guard| compares_it_with(guard, value))
    };
    is_compared.then_some(Best::Compared)
}
