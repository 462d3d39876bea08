//! Probes that say which statements ran, and what each reads and writes.

use std::collections::BTreeSet;

use super::Planner;
use crate::check::syntax::collections::{Mutation, mutation_by};
use crate::check::syntax::expression::Expression;
use crate::check::syntax::forms::*;
use crate::check::syntax::languages::Spot;
use crate::check::syntax::plan::{Role, Word, Write};
use crate::check::syntax::tree::Node;

impl<'a> Planner<'a> {
    pub(super) fn statements(&mut self) {
        for node in self.survey.root.all() {
            if !self.can_probe(node) {
                continue;
            }
            if let Some(test) = node.part(&["condition"]).filter(|_| node.is(IFS)) {
                let test = without_brackets(test);
                if !test.is(DECLARATIONS) && !node.text().starts_with("if constexpr") {
                    let role = Role::Test { is_a_flag: is_a_flag(test) };
                    self.described(role, test, Spot::Condition(test));
                }
            } else if is_simple(node) {
                self.described(role_of(node), node, Spot::Before(node));
                let own_loop = node.is(&["continue_statement"]).then(|| loop_of(node)).flatten();
                if let Some(own_loop) = own_loop.filter(|outer| self.is_counted(*outer)) {
                    self.probe(Role::PassComplete(own_loop.id), own_loop, Spot::Before(node), None);
                }
            }
        }
    }

    fn is_counted(&self, node: Node) -> bool {
        self.plan.sites.iter().any(|site| site.role == Role::LoopStart(node.id))
    }

    fn described(&mut self, role: Role, code: Node<'a>, spot: Spot<'a>) {
        let written: Vec<(Node, bool)> = code.all().flat_map(written_by).collect();
        let is_read = |node: &Node| {
            let is_target = |&(target, _): &(Node, bool)| {
                target.holds(*node) && root_of(target) == root_of(*node)
            };
            node.function() == code.function()
                && !is_a_label(*node)
                && !written.iter().any(is_target)
        };
        let reads =
            code.all().filter(is_read).filter(|node| !node.is(NUMBERS)).filter_map(Expression::of);
        let mut reads: Vec<Expression> = reads.collect();
        // In `int at = pos[i], to = next[at];`, `at` has no value yet when the probe looks.
        for one in code.parts().filter(|_| code.is(DECLARATIONS)).flat_map(assignments) {
            if let Some(meaning) = Expression::of(one.value) {
                reads.iter_mut().for_each(|read| *read = read.with(one.target.text(), &meaning));
            }
        }
        // Java refuses to read a name that is only now being given its value.
        let is_given = |name: &str| written.iter().any(|(target, _)| target.text() == name);
        let is_shown = |name: &&str| {
            let has_value = self.scope.has_value(name, spot);
            self.shows_variables && (has_value || (self.scope.knows(name, spot) && !is_given(name)))
        };
        let names = code.all().filter(|node| node.is(&["identifier"]) && is_read(node));
        let names: BTreeSet<&str> = names.map(Node::text).collect();
        let names: Vec<String> = names.into_iter().filter(is_shown).map(String::from).collect();
        let cut_short =
            names.iter().filter(|name| self.scope.is_bare_row(name, spot)).cloned().collect();
        let write = |&(target, is_a_mark): &(Node, bool)| Write {
            name: root_of(target).text().into(),
            is_whole: base(target).is_none()
                && !target.around().take(2).any(|outer| outer.is(CALLS)),
            is_a_mark,
        };
        let site = self.probe(role, code, spot, None);
        site.cut_short = cut_short;
        site.numbers = code
            .all()
            .filter(|node| node.is(NUMBERS))
            .filter_map(|node| node.text().parse().ok())
            .collect();
        site.own_loop =
            code.is(JUMPS).then(|| loop_of(code)).flatten().map(|outer| outer.span().start);
        (site.names, site.reads, site.writes) = (names, reads, written.iter().map(write).collect());
    }
}

fn is_simple(node: Node) -> bool {
    let could_be = node.is(&["expression_statement"]) || node.is(JUMPS) || node.is(DECLARATIONS);
    // A docstring must stay first.
    let is_text =
        node.is(&["expression_statement"]) && node.parts().all(|part| part.is(&["string"]));
    could_be && !is_text && statement_of(node) == Some(node)
}

fn role_of(statement: Node) -> Role {
    match statement.kind() {
        "return_statement" => Role::Jump(Word::Return),
        "break_statement" if loop_of(statement).is_some() => Role::Jump(Word::Break),
        "continue_statement" => Role::Jump(Word::Continue),
        "goto_statement" => Role::Jump(Word::Goto),
        _ => Role::Statement,
    }
}

fn is_a_flag(test: Node) -> bool {
    let looks_further = |node: Node| node.is(CALLS) || base(node).is_some();
    test.all().filter(|node| node.is(&["identifier"])).count() == 1
        && !test.all().any(looks_further)
}

/// The name of a field or of a function, which is no variable.
fn is_a_label(node: Node) -> bool {
    ["attribute", "field", "function", "name"].contains(&node.field())
}

/// What `node` itself changes, and whether it only sets or clears a mark there.
fn written_by(node: Node<'_>) -> Vec<(Node<'_>, bool)> {
    let changed = match node.kind() {
        "update_expression" => node.parts().next().map(|target| (target, true)),
        _ => mutation_by(node).and_then(|mutation| {
            Some((receiver(node)?, matches!(mutation, Mutation::Pop | Mutation::Erase)))
        }),
    };
    let assigned = assignments(node).into_iter().map(|one| (one.target, is_literal(one.value)));
    assigned.chain(changed).collect()
}

/// The names in `region`, without those of the tables that it only looks things up in.
pub(super) fn changing_names(region: Node<'_>) -> Vec<&str> {
    let is_looked_up = |name: Node| {
        name.parent().is_some_and(|parent| parent.is(SUBSCRIPTS) && base(parent) == Some(name))
    };
    let used_whole = region.all().filter(|&node| {
        node.is(&["identifier"]) && !is_looked_up(node) && node.field() != "function"
    });
    let written = region.all().flat_map(written_by).map(|(target, _)| root_of(target));
    // Through `piece = pieces[i]`, or `pieces[i].go()`, an item can change under another name.
    let taken = region.all().flat_map(assignments).map(|one| one.value);
    let called = region.all().filter(|node| node.is(CALLS));
    let lent = called.flat_map(|call| receiver(call).into_iter().chain(arguments(call)));
    let aliased = taken.chain(lent).filter(|node| node.is(SUBSCRIPTS)).filter_map(base);
    let names = used_whole.chain(written).chain(aliased);
    names.filter(|node| node.is(&["identifier"])).map(Node::text).collect()
}
