//! Decides where the probes go.

use tree_sitter::Node;

use super::survey::Survey;
use super::tree::{self, *};
use super::weave::{Probe, Spot, weave};
use super::{Form, Loop, Plan, Probed, Role, Site, Variable, Word, origins, scope};
use crate::check::program::Source;

/// A record has twelve bits for its site.
const MOST_SITES: usize = 1 << 12;
/// Far more than any solution has. Surveying a larger file would keep the learner waiting.
const MOST_NODES: usize = 20_000;

/// `shows_variables` adds the code that prints them, which an unusual type may not compile with.
pub fn plan(source: &Source, shows_variables: bool) -> Option<(Plan, Probed)> {
    let tree =
        tree::parse(source).filter(|tree| tree.root_node().descendant_count() < MOST_NODES)?;
    let survey = Survey::new(source, tree.root_node());
    let calls = survey.recursive_calls();
    let mut planner =
        Planner { survey: &survey, plan: Plan::default(), probes: Vec::new(), shows_variables };
    planner.functions(&calls);
    planner.loops(&calls);
    planner.jumps();
    planner.assignments();
    planner.calls(&calls);
    let Planner { plan, probes, .. } = planner;
    let probed = weave(&survey, &plan, &probes, shows_variables);
    (plan.sites.len() <= MOST_SITES).then_some((plan, probed))
}

struct Planner<'a> {
    survey: &'a Survey<'a>,
    plan: Plan,
    probes: Vec<Probe<'a>>,
    shows_variables: bool,
}

impl<'a> Planner<'a> {
    /// `place` is the code that the site speaks of.
    fn site(&mut self, role: Role, place: Node<'a>) -> usize {
        let survey = self.survey;
        let is_a_move = matches!(role, Role::Call { .. } | Role::Set { adds: true, .. });
        let is_a_stop = is_a_move || matches!(role, Role::Pass { .. } | Role::Jump { .. });
        let checks = if is_a_move { origins::checks_before(survey, place) } else { Vec::new() };
        let whole = place.around().find(|outer| {
            outer.is(&[
                "expression_statement",
                "return_statement",
                "init_declarator",
                "variable_declarator",
            ])
        });
        let origins = is_a_move.then(|| origins::of(survey, whole.unwrap_or(place)));
        let (computed_by, tables) =
            origins.map(|found| (found.code, found.tables)).unwrap_or_default();
        let header = matches!(role, Role::Pass { .. }).then(|| place.parent()).flatten();
        self.plan.sites.push(Site {
            role,
            line: header.unwrap_or(place).line(),
            byte: place.start_byte(),
            function: survey.function_of(place),
            shown: if is_a_stop && self.shows_variables {
                scope::shown_at(survey, place)
            } else {
                Vec::new()
            },
            condition: origins::condition_of(place).map(Syntax::line),
            parts_of_check: checks
                .first()
                .map_or(Vec::new(), |&check| origins::parts_of_check(survey, check, place)),
            checks: checks.into_iter().map(Syntax::line).collect(),
            computed_by,
            tables,
        });
        self.plan.sites.len() - 1
    }

    fn probe(&mut self, role: Role, place: Node<'a>, spot: Spot<'a>, value: Option<&'a str>) {
        let site = self.site(role, place);
        self.probes.push(Probe { site, spot, value });
    }

    fn variable(&mut self, variable: Variable) -> usize {
        self.known(&variable).unwrap_or_else(|| {
            self.plan.variables.push(variable);
            self.plan.variables.len() - 1
        })
    }

    fn known(&self, variable: &Variable) -> Option<usize> {
        let is_it =
            |other: &Variable| (&other.name, other.owner) == (&variable.name, variable.owner);
        self.plan.variables.iter().position(is_it)
    }

    fn functions(&mut self, calls: &[Node<'a>]) {
        let survey = self.survey;
        for (index, function) in survey.functions.iter().enumerate() {
            if !calls.iter().any(|&call| survey.function_of(call) == Some(index)) {
                continue;
            }
            let body = function.body;
            // The runtimes rely on these three being numbered in a row.
            self.probe(Role::Enter, body, Spot::Function(function.node), None);
            self.site(Role::Exit, body);
            self.site(Role::Abort, body);
            for name in survey.parameter_names(index) {
                let (owner, form) = (Some(index), Form::Parameter);
                let variable = self.variable(Variable { name: name.into(), owner, form });
                self.probe(Role::Set { variable, adds: false }, body, Spot::Top(body), Some(name));
            }
            self.probe(Role::Ready, body, Spot::Top(body), None);
        }
    }

    fn loops(&mut self, recursive: &[Node<'a>]) {
        let survey = self.survey;
        for &node in survey.nodes.iter().filter(|node| node.is(LOOPS) && can_probe(survey, **node))
        {
            let Some(body) = node.part(&["body"]) else { continue };
            let calls = survey.reached_from(body);
            let is_choice = recursive
                .iter()
                .any(|call| call.around().find(|outer| outer.is(LOOPS)) == Some(node));
            let adds_up = survey.assignments.iter().filter(|one| one.is_a_sum()).any(|one| {
                body.holds(one.node)
                    || survey.function_of(one.node).is_some_and(|own| calls.contains(&own))
            });
            if is_choice || adds_up {
                self.plan.loops.push(Loop { bytes: body.byte_range(), calls, is_choice });
                let of = self.plan.loops.len() - 1;
                self.probe(Role::Pass { of }, body, Spot::Top(body), None);
            }
        }
    }

    fn jumps(&mut self) {
        let survey = self.survey;
        for &node in survey.nodes.iter().filter(|node| node.is(JUMPS) && can_probe(survey, **node))
        {
            let word = match node.kind() {
                "return_statement" => Word::Return,
                "break_statement" => Word::Break,
                "continue_statement" => Word::Continue,
                _ => Word::Goto,
            };
            let is_switch = |outer: &Node| outer.is(&["switch_statement", "switch_expression"]);
            let nearest = node
                .around()
                .find(|outer| outer.is(LOOPS) || (word == Word::Break && is_switch(outer)));
            let label = node.parts().first().map(|&label| survey.text(label));
            let labelled = node.around().find(|outer| {
                outer.is(&["labeled_statement"])
                    && outer.parts().first().map(|&own| survey.text(own)) == label
            });
            let leaves = match (word, labelled) {
                (Word::Return | Word::Goto, _) => {
                    node.around().last().map(|body| body.start_byte())
                }
                (Word::Break, _) => labelled.or(nearest).map(|outer| outer.start_byte()),
                // It stays in the labelled loop, and leaves every loop inside that.
                (Word::Continue, Some(outer)) => outer
                    .parts()
                    .last()
                    .and_then(|own| own.part(&["body"]))
                    .map(|body| body.start_byte() + 1),
                (Word::Continue, None) => None,
            };
            self.probe(Role::Jump { word, leaves }, node, Spot::Before(node), None);
        }
    }

    fn target(&self, one: &Assignment<'a>) -> Variable {
        let (survey, target) = (self.survey, one.target);
        let name = survey.text(target);
        if target.is(FIELDS) {
            let field =
                target.part(&["field", "attribute"]).map_or(name, |field| survey.text(field));
            return Variable { name: format!(".{field}"), owner: None, form: Form::Field };
        }
        if target.is(SUBSCRIPTS) {
            return Variable {
                name: format!("{}[]", survey.text(container(target))),
                owner: None,
                form: Form::Field,
            };
        }
        let owner = survey.function_of(one.node).filter(|&own| survey.is_local(own, name));
        Variable { name: name.into(), owner, form: Form::Plain }
    }

    fn assignments(&mut self) {
        let survey = self.survey;
        for one in survey.assignments.iter().filter(|one| one.is_a_sum()) {
            self.variable(self.target(one));
        }
        for one in survey.assignments.iter().filter(|one| can_probe(survey, one.node)) {
            let has_effect =
                |node: &Node| node.is(CALLS) || node.is(&["update_expression", "slice"]);
            let Some(statement) = statement_of(one.node) else { continue };
            if one.target.all().iter().any(has_effect) {
                continue;
            }
            let role = match self.known(&self.target(one)) {
                _ if keeps_the_best(survey, one) => Role::Keep,
                Some(variable) => Role::Set { variable, adds: one.is_a_sum() },
                None => continue,
            };
            self.probe(role, one.node, Spot::After(statement), Some(survey.text(one.target)));
        }
    }

    fn calls(&mut self, calls: &[Node<'a>]) {
        let survey = self.survey;
        for &call in calls.iter().filter(|&&call| can_probe(survey, call)) {
            let added = added_to(survey, call)
                .filter(|added| !calls.iter().any(|&other| added.holds(other)));
            let owner = survey.function_of(call);
            let summand = added
                .map(|_| self.variable(Variable { name: "+".into(), owner, form: Form::Summand }));
            let spot = match call.parent().filter(|parent| parent.is(&["expression_statement"])) {
                Some(statement) => Spot::Before(statement),
                None => Spot::Call(call),
            };
            self.probe(Role::Call { summand }, call, spot, added.map(|added| survey.text(added)));
        }
    }
}

/// Whether a probe may go here: not in an unnamed function, nor in one run at compile time.
fn can_probe(survey: &Survey, node: Node) -> bool {
    let mut outer = std::iter::successors(node.parent(), Node::parent);
    let Some(definition) = outer.find(|outer| outer.is(FUNCTIONS)) else {
        return survey.root.is(&["module"]);
    };
    survey.functions.iter().any(|function| function.node == definition)
        && !survey.text(definition).starts_with("constexpr")
}

fn statement_of(assignment: Node) -> Option<Node> {
    let is_passed =
        |outer: &Node| outer.is(&["comma_expression", "assignment_expression", "assignment"]);
    let statement = assignment.around().find(|outer| !is_passed(outer))?;
    let is_in_a_block = statement.parent()?.is(BLOCKS);
    (statement.is(&["expression_statement"]) || (statement.is(DECLARATIONS) && is_in_a_block))
        .then_some(statement)
}

fn keeps_the_best<'a>(survey: &Survey<'a>, one: &Assignment<'a>) -> bool {
    let target = survey.text(one.target);
    let names_it = |node: Node| node.all().into_iter().any(|part| survey.text(part) == target);
    let is_maximum = one.value.is(CALLS)
        && survey.called_name(one.value).is_some_and(|name| name.to_lowercase().ends_with("max"));
    let compares = |node: Node| names_it(node) && survey.text(node).contains(['<', '>']);
    let condition = origins::condition_of(one.node).and_then(|check| check.part(&["condition"]));
    let is_choice = one.value.is(&["conditional_expression", "ternary_expression"]);
    let is_plain = one.node.part(&["operator"]).is_none_or(|operator| operator.kind() == "=");
    is_plain
        && ((is_maximum && names_it(one.value))
            || (is_choice && compares(one.value))
            || (condition.is_some_and(compares) && !names_it(one.value) && !is_literal(one.value)))
}

/// The `points` of `points + search(...)`, or of `rest = search(...)` and then `points + rest`.
fn added_to<'a>(survey: &Survey<'a>, call: Node<'a>) -> Option<Node<'a>> {
    let other_side = |sum: Node<'a>, is_result: &dyn Fn(Node) -> bool| match summands(sum)? {
        [result, added] | [added, result] if is_result(result) => Some(added),
        _ => None,
    };
    let beside = call.around().find_map(|sum| other_side(sum, &|side| side.holds(call)));
    beside.or_else(|| {
        let result = survey.text(survey.assignments.iter().find(|one| one.value == call)?.target);
        let block = call.around().find(|outer| outer.is(BLOCKS))?;
        let mut later = block.all().into_iter().filter(|node| node.start_byte() >= call.end_byte());
        later.find_map(|node| {
            let adding = assignments(node)
                .into_iter()
                .find(|one| one.adds && survey.text(one.target) == result);
            adding
                .map(|one| one.value)
                .or_else(|| other_side(node, &|side| survey.text(side) == result))
        })
    })
}
