//! What an `if` of the search can turn away, from its shape alone.

use super::search::{Search, bound_in};
use crate::check::syntax::forms::*;
use crate::check::syntax::{Node, Span};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// The loop goes on to its next choice.
    SkipsAChoice,
    /// Other calls may follow. With the line of the call that was not made.
    SkipsACall(usize),
    EndsTheLoop,
    EndsTheCall,
}

pub struct Gate {
    pub line: usize,
    /// The statements that run if it holds.
    pub consequence: Span,
    /// What it means if it fails, and if it holds.
    pub refusals: [Option<Refusal>; 2],
    /// The variables of the loops around it, from the outside in.
    pub counters: Vec<String>,
    /// The last statement of its consequence, as written.
    pub returned: String,
}

/// The operands of its `and`, `or` and `not`, in order. The last one that runs decides.
pub fn operands(condition: Node) -> Vec<Node> {
    let (mut found, mut waiting) = (Vec::new(), vec![condition]);
    while let Some(node) = waiting.pop().map(without_brackets) {
        if node.is(&["not_operator"]) || matches!(node.operator(), "and" | "or" | "&&" | "||" | "!")
        {
            waiting.extend(Vec::from_iter(node.parts()).into_iter().rev());
        } else {
            found.push(node);
        }
    }
    found
}

impl Gate {
    pub fn of<'a>(search: &Search<'a>, test: Node<'a>) -> Option<Gate> {
        let (condition, consequence) = (condition_of(test)?, test.part(&["consequence"])?);
        // Python's `elif` is a part of the first `if`, and so are the branches after it.
        let chain = test.parent().filter(|_| test.is(&["elif_clause"])).unwrap_or(test);
        let is_later = |part: &Node| part.span().start >= consequence.span().end;
        let rest = Vec::from_iter(chain.parts().filter(is_later));
        let first_call = |nodes: &[Node<'a>]| {
            nodes.iter().flat_map(|node| node.all()).find(|&node| search.recurses(node))
        };
        let innermost_loop = test.around().find(|outer| outer.is(LOOPS));
        let call_after = |outer: Node<'a>| {
            outer.all().any(|node| search.recurses(node) && node.span().start >= chain.span().end)
        };
        let loop_recurses = |outer: Node<'a>| first_call(&[outer]).is_some();
        let refusal = |taken: &[Node<'a>], other: &[Node<'a>]| {
            if first_call(taken).is_some() {
                return None;
            }
            let skipped = first_call(&[condition]).or(first_call(other));
            let jump = taken.first().and_then(|&branch| last_statement(branch));
            match jump.map_or("", Node::kind) {
                "return_statement" => (call_after(test.function()?)
                    || test.around().any(|outer| outer.is(LOOPS) && loop_recurses(outer))
                    || first_call(other).is_some())
                .then_some(Refusal::EndsTheCall),
                "break_statement" => {
                    loop_of(jump?).is_some_and(loop_recurses).then_some(Refusal::EndsTheLoop)
                }
                "continue_statement" if loop_of(jump?).is_some_and(call_after) => {
                    Some(Refusal::SkipsAChoice)
                }
                // It skips the whole choice only if the loop makes no other call.
                _ if innermost_loop.is_some_and(|outer| !call_after(outer))
                    && skipped.is_some() =>
                {
                    let is_the_only =
                        first_call(&[innermost_loop?]).is_some_and(|call| test.holds(call));
                    Some(if is_the_only {
                        Refusal::SkipsAChoice
                    } else {
                        Refusal::SkipsACall(skipped?.line())
                    })
                }
                _ => skipped.map(|call| Refusal::SkipsACall(call.line())),
            }
        };
        let loops = Vec::from_iter(test.around().filter(|outer| outer.is(LOOPS)));
        let headers = loops.iter().rev().flat_map(|outer| {
            let body = outer.part(&["body"]);
            bound_in(*outer).filter(move |&name| body.is_some_and(|body| !body.holds(name)))
        });
        let mut counters = Vec::from_iter(headers.map(|name| name.text().to_string()));
        counters.dedup();
        Some(Gate {
            line: condition.line(),
            consequence: consequence.span(),
            refusals: [refusal(&rest, &[consequence]), refusal(&[consequence], &rest)],
            counters,
            returned: last_statement(consequence).map_or("", Node::text).into(),
        })
    }
}

/// `None` for a branch that begins with another test.
fn last_statement(mut branch: Node) -> Option<Node> {
    while branch.is(ROWS) || branch.is(&["else_clause"]) {
        branch = branch.parts().last()?;
    }
    (!branch.is(IFS)).then_some(branch)
}
