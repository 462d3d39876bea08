//! Probes that follow the flow of a search: its calls, its loops, and its own stack or queue.

use super::Planner;
use crate::check::syntax::collections::{Mutation, mutation_by};
use crate::check::syntax::expression::Expression;
use crate::check::syntax::forms::*;
use crate::check::syntax::languages::Spot;
use crate::check::syntax::plan::{Form, Items, Role, Variable};
use crate::check::syntax::tree::Node;

impl<'a> Planner<'a> {
    pub(super) fn functions(&mut self, calls: &[Node<'a>]) {
        for (index, function) in self.survey.functions.iter().enumerate() {
            let (body, is_own) =
                (function.body, |call: &Node| call.function() == Some(function.node));
            if !calls.iter().any(is_own) || !self.can_probe(body) {
                continue;
            }
            self.probe(Role::Enter, body, Spot::Function(function.node), None);
            self.site(Role::Exit, body);
            self.site(Role::Abort, body);
            for &name in &function.parameters {
                let (owner, form) = (Some(index), Form::Parameter);
                let variable = self.variable(Variable { name: name.text().into(), owner, form });
                self.probe(Role::Set(variable), body, Spot::Top(body), Some(name));
            }
            self.probe(Role::Ready, body, Spot::Top(body), None).span = 0..0;
        }
    }

    pub(super) fn calls(&mut self, calls: &[Node<'a>]) {
        for &call in calls {
            if !self.can_probe(call) {
                continue;
            }
            let statement = call.parent().filter(|parent| parent.is(&["expression_statement"]));
            let spot = statement.map_or(Spot::Call(call), Spot::Before);
            let added = added_to(call).filter(|added| !calls.iter().any(|&one| added.holds(one)));
            if added.is_some() {
                let (owner, form) = (self.survey.function_of(call), Form::Summand);
                let variable = self.variable(Variable { name: "+".into(), owner, form });
                self.probe(Role::Set(variable), call, spot, added);
            }
            self.probe(Role::Call, call, spot, None);
        }
    }

    /// Finds each `while todo:` that takes from `todo` and adds to it. Returns those additions.
    pub(super) fn worklists(&mut self) -> Vec<Node<'a>> {
        let mut all_pushes = Vec::new();
        for work in self.survey.root.all().filter(|node| node.is(&["while_statement"])) {
            let Some(condition) = work.part(&["condition"]) else { continue };
            let uses = |region: Node<'a>, mutation: Mutation| -> Vec<Node<'a>> {
                let is_the_list =
                    |list: Node| condition.all().any(|part| part.text() == list.text());
                let is_it = |call: &Node| {
                    mutation_by(*call) == Some(mutation)
                        && receiver(*call).is_some_and(is_the_list)
                        && statement_of(*call).is_some()
                };
                region.all().filter(is_it).collect()
            };
            let pushes = uses(work, Mutation::Push);
            let is_new = pushes.first().is_some_and(|first| !all_pushes.contains(first));
            if !is_new || uses(work, Mutation::Pop).is_empty() || !self.can_probe(work) {
                continue;
            }
            for pop in uses(work.function().unwrap_or(work), Mutation::Pop)
                .into_iter()
                .filter_map(statement_of)
            {
                self.probe(Role::Pop(work.id), pop, Spot::After(pop), None);
            }
            for push in pushes.iter().copied().filter_map(statement_of) {
                self.probe(Role::Push(work.id), push, Spot::After(push), None);
            }
            all_pushes.extend(pushes);
        }
        all_pushes
    }

    /// `onward` holds the calls by which a search goes one level deeper.
    pub(super) fn loops(&mut self, onward: &[Node<'a>]) {
        let choices: Vec<Node> =
            onward.iter().filter_map(|call| call.around().find(|outer| outer.is(LOOPS))).collect();
        for node in self.survey.root.all().filter(|node| node.is(LOOPS)) {
            let Some(body) = node.part(&["body"]).filter(|_| self.can_probe(node)) else {
                continue;
            };
            let is_choice = choices.contains(&node);
            if !is_choice && self.adds_up(node) {
                let label = node.parent().filter(|parent| parent.is(&["labeled_statement"]));
                self.probe(
                    Role::LoopStart(node.id),
                    node,
                    Spot::Before(label.unwrap_or(node)),
                    None,
                );
                self.probe(Role::PassComplete(node.id), node, Spot::Bottom(body), None);
            }
            let role = if is_choice { Role::Choice } else { Role::Pass };
            let site = self.probe(role, node, Spot::Top(body), None);
            site.reads.extend(gone_through(node));
            site.items = items_of(node);
        }
    }

    /// Whether several of its passes can add to a total.
    pub(super) fn adds_up(&self, node: Node<'a>) -> bool {
        let is_last_pass = |sum: &Assignment| {
            let row = statement_of(sum.node).and_then(Node::parent).filter(|row| row.is(ROWS));
            let last = row.and_then(|row| row.parts().last());
            last.is_some_and(|last| last.is(&["break_statement"]) && loop_of(last) == Some(node))
        };
        let regions = self.survey.with_helpers(node);
        let mut all = regions.into_iter().flat_map(Node::all).flat_map(assignments);
        all.any(|one| one.is_a_sum() && !is_last_pass(&one))
    }
}

/// The `pieces` of `for piece in pieces`, or of `for index, piece in enumerate(pieces)`.
fn gone_through(node: Node) -> Option<Expression> {
    let list = node.part(&["right", "value"])?;
    let is_numbered = list.is(CALLS) && called_name(list) == "enumerate";
    Expression::of(if is_numbered { arguments(list).next()? } else { list })
}

/// The `points` of `points + search(...)`, or of `rest = search(...)` and then `points + rest`.
fn added_to<'a>(call: Node<'a>) -> Option<Node<'a>> {
    let other_side = |sum: Node<'a>, is_result: &dyn Fn(Node) -> bool| match summands(sum)? {
        [result, added] | [added, result] if is_result(result) => Some(added),
        _ => None,
    };
    let beside = call.around().find_map(|sum| other_side(sum, &|side| side.holds(call)));
    beside.or_else(|| {
        let result = assignments(call.parent()?).first()?.target.text();
        let row = call.around().find(|outer| outer.is(ROWS))?;
        row.all().filter(|node| node.span().start >= call.span().end).find_map(|node| {
            let adding = assignments(node).into_iter().find(|one| one.target.text() == result);
            let adding = adding.filter(|one| one.node.operator() == "+=").map(|one| one.value);
            adding.or_else(|| other_side(node, &|side| side.text() == result))
        })
    })
}

fn items_of(node: Node) -> Items {
    let Some(source) = node.part(&["right", "value"]) else { return Items::Numbers };
    if source.is(CALLS) && called_name(source) == "range" {
        return Items::Numbers;
    }
    let name = node.part(&["left", "name", "declarator"]).and_then(declared);
    match (name.filter(|name| name.is(&["identifier"])), Expression::of(drawn_from(source))) {
        (Some(name), Some(list)) => Items::Drawn { name: name.text().into(), list },
        _ => Items::Unknown,
    }
}

/// The `pieces` of `sorted(set(pieces) - {32})`.
fn drawn_from(mut source: Node) -> Node {
    loop {
        source = without_brackets(source);
        let inner = match source.is(CALLS).then(|| called_name(source)) {
            Some("set" | "sorted" | "reversed" | "list" | "tuple") => arguments(source).next(),
            None if source.operator() == "-" => source.parts().next(),
            _ => None,
        };
        let Some(inner) = inner else { return source };
        source = inner;
    }
}
