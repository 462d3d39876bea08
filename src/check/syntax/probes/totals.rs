//! Probes that record whatever might be a running total, and whatever is kept as a result.

use super::Planner;
use crate::check::syntax::best::{Best, keeps_the_best};
use crate::check::syntax::collections::{Mutation, mutation_by};
use crate::check::syntax::forms::*;
use crate::check::syntax::languages::Spot;
use crate::check::syntax::plan::{Form, Role, Variable};
use crate::check::syntax::tree::Node;

impl<'a> Planner<'a> {
    /// `pushes` holds the calls that add to a worklist.
    pub(super) fn totals(&mut self, pushes: &[Node<'a>]) {
        let all = self.survey.root.all().filter(|&node| self.can_probe(node)).flat_map(assignments);
        let all: Vec<Assignment> = all.filter(|one| can_be_read_again(one.target)).collect();
        for one in all.iter().filter(|one| one.is_a_sum()) {
            self.variable(self.variable_of(one.target));
        }
        // Of the probes after one statement, the first to be planned runs last.
        all.iter().rev().for_each(|one| self.assignment(one));
        for call in self.survey.root.all().filter(|node| node.is(CALLS)) {
            match statement_of(call).filter(|_| mutation_by(call) == Some(Mutation::Push)) {
                Some(statement) if pushes.contains(&call) => self.pushed_sums(call, statement),
                Some(statement) if self.can_probe(call) => self.collected(call, statement),
                _ => {}
            }
        }
    }

    fn variable_of(&self, target: Node<'a>) -> Variable {
        let name = match (base(target), target.parts().last()) {
            (Some(_), Some(field)) if target.is(FIELDS) => format!(".{}", field.text()),
            (Some(_), Some(slot)) if without_brackets(slot).is(NUMBERS) => {
                format!("[{}]", without_brackets(slot).text())
            }
            (Some(_), _) => format!("{}[]", root_of(target).text()),
            (None, _) => target.text().into(),
        };
        let owner = self.survey.function_of(target).filter(|_| self.scope.is_local(target));
        Variable { name, owner, form: Form::Assigned }
    }

    fn assignment(&mut self, one: &Assignment<'a>) {
        let is_conditional =
            |outer: Node| outer.is(TERNARIES) || ["&&", "||"].contains(&outer.operator());
        let Some(statement) = statement_of(one.node).filter(|statement| !statement.is(JUMPS))
        else {
            return;
        };
        if one.node.around().take_while(|&outer| outer != statement).any(is_conditional) {
            return;
        }
        let (target, after) = (Some(one.target), Spot::After(statement));
        if keeps_the_best(one).is_some_and(|best| best != Best::Min) {
            self.probe(Role::Keep, one.node, after, target);
        } else if let Some(variable) = self.known(&self.variable_of(one.target)) {
            if one.adds() && !statement.is(DECLARATIONS) {
                self.probe(Role::Old(variable), one.node, Spot::Before(statement), target);
            }
            self.probe(Role::Set(variable), one.node, after, target);
        }
    }

    /// The `total + points` of `todo.append((turn + 1, total + points))`.
    fn pushed_sums(&mut self, call: Node<'a>, statement: Node<'a>) {
        let is_outermost = |sum: &Node| {
            let mut outer = sum.around().take_while(|&outer| outer != call);
            !outer.any(|outer| {
                outer.is(TERNARIES) || outer.is(SUBSCRIPTS) || summands(outer).is_some()
            })
        };
        let is_plain = |sum: &Node| sum.function() == call.function() && sum.operator() == "+";
        let sums = call.all().filter(|&node| is_a_sum(node)).filter(is_plain).filter(is_outermost);
        for (place, sum) in sums.enumerate() {
            let name = format!("pushed sum {place}");
            let variable = self.variable(Variable { name, owner: None, form: Form::Pushed });
            self.probe(Role::Set(variable), sum, Spot::Before(statement), Some(sum));
        }
    }

    /// `results.append(total)`
    fn collected(&mut self, call: Node<'a>, statement: Node<'a>) {
        let total = arguments(call).next().filter(|total| total.is(&["identifier"]));
        let is_whole_statement = call.parent() == Some(statement);
        if is_whole_statement
            && total.is_some_and(|total| self.known(&self.variable_of(total)).is_some())
        {
            self.probe(Role::Keep, call, Spot::Before(statement), total);
        }
    }
}

fn can_be_read_again(target: Node) -> bool {
    !target.all().any(|node| {
        node.is(CALLS) || node.is(&["update_expression", "slice", "list_splat_pattern"])
    })
}
