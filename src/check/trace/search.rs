//! Finds the search in a source: the functions that recurse, and how they use each variable.

use std::collections::{BTreeSet, HashSet};

use crate::check::syntax::collections::{Mutation, mutation_by};
use crate::check::syntax::forms::*;
use crate::check::syntax::{Node, Survey};

pub struct Search<'a> {
    pub survey: &'a Survey<'a>,
    /// Those that can lead back to themselves, as indexes into the survey.
    pub functions: Vec<usize>,
    /// Those of the variables that a test, a loop's header or a result reads.
    steering: HashSet<&'a str>,
    /// Those that are more than stored into and passed on.
    read: HashSet<&'a str>,
    /// Those that are read for more than to ask whether they hold an item.
    examined: HashSet<&'a str>,
    /// Those that it stores into, and the parameters that it gives another value.
    varying: HashSet<&'a str>,
}

impl<'a> Search<'a> {
    pub fn new(survey: &'a Survey<'a>) -> Search<'a> {
        let can_be_traced = |&index: &usize| {
            let function = &survey.functions[index];
            let is_constant = |part: Node| matches!(part.text(), "constexpr" | "consteval");
            survey.reached_from(function.body).contains(&index)
                && !function.node.is(&["constructor_declaration"])
                && !function.node.parts().any(is_constant)
        };
        let functions = (0..survey.functions.len()).filter(can_be_traced).collect();
        let [steering, read, examined, varying] = Default::default();
        let mut search = Search { survey, functions, steering, read, examined, varying };
        for &index in &search.functions.clone() {
            let body = survey.functions[index].body;
            for node in body.all() {
                let read = search.read_at(node);
                search.steering.extend(read.iter().filter(|_| steers(node)));
                search.examined.extend(read.iter().filter(|_| !is_searched(node)));
                search.read.extend(read);
                let passed = search.passed_in(node).into_iter();
                let changed = passed.filter(|(argument, name)| argument.text() != *name);
                search.varying.extend(changed.map(|(_, name)| name));
            }
            let nodes = survey.with_helpers(body).into_iter().flat_map(Node::all);
            search
                .varying
                .extend(nodes.filter(|&node| is_stored_into(node)).filter_map(variable_at));
        }
        search
    }

    /// Whether `node` is a call of one of its functions.
    pub fn recurses(&self, node: Node) -> bool {
        self.survey.callee(node).is_some_and(|callee| self.functions.contains(&callee))
    }

    /// Whether it varies, and yet decides nothing: such as a path that is only saved.
    pub fn carries(&self, name: &str) -> bool {
        self.varying.contains(name) && !self.steering.contains(name)
    }

    pub fn examines(&self, name: &str) -> bool {
        self.examined.contains(name)
    }

    pub fn reads(&self, name: &str) -> bool {
        self.read.contains(name)
    }

    pub fn is_read_by(&self, name: &str, statement: Node<'a>) -> bool {
        statement.all().any(|node| self.read_at(node).contains(name))
    }

    /// The names in a function and in its helpers, in order and each once.
    pub fn names_around(&self, body: Node<'a>) -> Vec<&'a str> {
        let mut seen = HashSet::new();
        let bodies = self.survey.with_helpers(body).into_iter().rev();
        bodies
            .flat_map(Node::all)
            .filter_map(variable_at)
            .filter(|&name| seen.insert(name))
            .collect()
    }

    /// The value that `node` adds to a collection which the search never reads.
    pub fn saved_by(&self, node: Node<'a>) -> Option<Node<'a>> {
        let adds = matches!(mutation_by(node), Some(Mutation::Push | Mutation::Insert));
        let collection = variable_at(receiver(node).filter(|_| adds)?)?;
        let [item] = Vec::from_iter(arguments(node))[..] else { return None };
        (!self.reads(collection)).then_some(item)
    }

    /// The variable that this very node reads, or all those of the helper that it calls.
    fn read_at(&self, node: Node<'a>) -> BTreeSet<&'a str> {
        if let Some(helper) = self.survey.callee(node).filter(|_| !self.recurses(node)) {
            let bodies = self.survey.with_helpers(self.survey.functions[helper].body);
            let nodes =
                bodies.into_iter().flat_map(Node::all).filter(|&node| !is_stored_into(node));
            return nodes.filter_map(variable_at).collect();
        }
        let is_read = !is_stored_into(node) && !self.is_passed_on(node);
        BTreeSet::from_iter(variable_at(node).filter(|_| is_read))
    }

    /// Each argument of a recursive call, with the name of its parameter.
    fn passed_in(&self, call: Node<'a>) -> Vec<(Node<'a>, &'a str)> {
        let callee = self.survey.callee(call).filter(|_| self.recurses(call));
        let parameters =
            callee.iter().flat_map(|&callee| &self.survey.functions[callee].parameters);
        let names = parameters
            .map(|name| name.text())
            .filter(|&name| name != "self" || receiver(call).is_none());
        arguments(call).zip(names).collect()
    }

    /// Whether it is in the argument for a parameter of its own name.
    fn is_passed_on(&self, node: Node<'a>) -> bool {
        let call = node.around().find(|&outer| self.recurses(outer));
        let is_plain = |part: Node| self.survey.callee(part).is_none() && !part.is(TERNARIES);
        let mut passed = call.into_iter().flat_map(|call| self.passed_in(call));
        passed.any(|(argument, name)| {
            name == node.text() && argument.holds(node) && argument.all().all(is_plain)
        })
    }
}

/// Such as `path` or `self.path`. For `this.path`, it is `path`.
pub fn variable_at(node: Node<'_>) -> Option<&str> {
    let parent = node.parent()?;
    if node.is(FIELDS) {
        let owner = base(node)?.text();
        let is_a_field = node.field() != "function";
        return match owner {
            "self" | "cls" | "Solution" if node.is(&["attribute"]) && is_a_field => {
                Some(node.text())
            }
            "this" if is_a_field => node.parts().last().map(Node::text),
            _ => None,
        };
    }
    let is_a_label = matches!(node.field(), "function" | "attribute" | "field")
        || (node.field() == "name" && parent.is(&["method_invocation", "keyword_argument"]));
    let is_an_owner = parent.is(&["attribute"]) && matches!(node.text(), "self" | "cls");
    (node.is(&["identifier"]) && !is_a_label && !is_an_owner).then(|| node.text())
}

/// Whether its statement only assigns to it, adds to it or takes from it.
fn is_stored_into<'a>(node: Node<'a>) -> bool {
    let Some(statement) = node.around().find(|outer| outer.kind().ends_with("statement")) else {
        return false;
    };
    let Some(action) = statement.parts().next() else { return false };
    if !statement.is(&["expression_statement"]) {
        return statement.is(&["global_statement", "nonlocal_statement"]);
    }
    let target = match action.kind() {
        "update_expression" => action.parts().next(),
        _ if mutation_by(action).is_some() => receiver(action),
        _ => assignments(action).first().map(|assignment| assignment.target),
    };
    // As in `out.append(1).append(2)`.
    let inner = |&outer: &Node<'a>| base(outer).or_else(|| mutation_by(outer).and(receiver(outer)));
    std::iter::successors(target, inner).any(|outer| outer == node)
}

/// As `found` is in `path in found`, or in `found.contains(path)`.
fn is_searched(node: Node) -> bool {
    let asks = |call: Node| {
        receiver(call) == Some(node)
            && matches!(called_name(call), "contains" | "count" | "begin" | "end")
    };
    node.around().take(2).any(|outer| {
        asks(outer) || (outer.operator().ends_with("in") && outer.parts().last() == Some(node))
    })
}

/// Whether it is outside the simple statements, or in a `return`.
fn steers(node: Node) -> bool {
    statement_of(node).is_none_or(|statement| statement.is(JUMPS))
}

/// The names that a Python function or a loop's header gives a value to.
pub fn bound_in<'a>(node: Node<'a>) -> impl Iterator<Item = Node<'a>> {
    let patterns = &["pattern_list", "tuple_pattern", "list_pattern", "list_splat_pattern"];
    node.all().filter(|name| name.is(&["identifier"])).filter(|&name| {
        let whole = name.around().take_while(|outer| outer.is(patterns)).last().unwrap_or(name);
        whole.parent().is_some_and(|parent| match whole.field() {
            "left" => parent.kind().contains("assignment") || parent.kind().starts_with("for_"),
            "name" => {
                parent.is(&["named_expression", "variable_declarator", "enhanced_for_statement"])
            }
            "declarator" => true,
            _ => parent.is(&["as_pattern_target", "update_expression", "reference_declarator"]),
        })
    })
}
