//! The parts of a search: its calls, its loops, and where it is begun.

use super::{Code, body_of, changed_by, head_of};
use crate::check::syntax::Node;
use crate::check::syntax::forms::*;

/// A `for` loop over indexes.
#[derive(Clone, Copy)]
pub struct Counting<'a> {
    pub node: Node<'a>,
    pub counter: &'a str,
    /// `None` where Python leaves the 0 out.
    pub start: Option<Node<'a>>,
}

/// For the `for` of a comprehension, `node` is all of that comprehension.
pub fn counting(node: Node<'_>) -> Option<Counting<'_>> {
    let head = head_of(node).filter(|_| node.is(&["for_statement", "for_in_clause"]))?;
    let counter = head.all().find(|part| part.is(&["identifier"]))?.text();
    let start = match node.part(&["right"]) {
        Some(call) if called_name(call) == "range" => {
            arguments(call).next().filter(|_| arguments(call).count() > 1)
        }
        Some(call) if called_name(call) == "enumerate" => None,
        Some(_) => return None,
        None => Some(head.all().flat_map(assignments).next()?.value),
    };
    let node = node.parent().filter(|_| node.is(&["for_in_clause"])).unwrap_or(node);
    Some(Counting { node, counter, start })
}

/// The first statement of a function that does something.
pub fn top_of(function: Node<'_>) -> Option<Node<'_>> {
    let is_a_preamble = |statement: &Node| {
        statement.is(&["global_statement", "nonlocal_statement"])
            || statement.parts().next().is_some_and(|it| it.is(&["string"]))
    };
    body_of(function).into_iter().find(|statement| !is_a_preamble(statement))
}

/// With a space after it, as it begins a declaration. Empty in Python.
pub fn return_type(function: Node) -> String {
    match function.part(&["type"]) {
        Some(spelled) => format!("{} ", spelled.text()),
        None if function.is(&["lambda_expression"]) => "auto ".into(),
        None => String::new(),
    }
}

impl<'a> Code<'a> {
    pub fn is_a_search_call(&self, node: Node) -> bool {
        self.survey.callee(node).is_some_and(|callee| self.searches.contains(&callee))
    }

    /// Whether a recursive function is called in `node`.
    pub fn calls_a_search(&self, node: Node) -> bool {
        node.all().any(|call| self.is_a_search_call(call))
    }

    pub fn is_in_a_search(&self, node: Node) -> bool {
        self.survey.function_of(node).is_some_and(|function| self.searches.contains(&function))
    }

    /// The recursive functions.
    pub fn searches(&self) -> impl Iterator<Item = Node<'a>> {
        self.searches.iter().map(|&index| self.survey.functions[index].node)
    }

    pub fn search_calls(&self, region: Node<'a>) -> Vec<Node<'a>> {
        region.all().filter(|&call| self.is_a_search_call(call)).collect()
    }

    /// The calls of a search from outside it.
    pub fn first_calls(&self) -> Vec<Node<'a>> {
        let mut calls = self.search_calls(self.survey.root);
        calls.retain(|&call| !self.is_in_a_search(call));
        calls
    }

    /// The function that a judge calls, unless that is the search itself.
    pub fn entry(&self) -> Option<Node<'a>> {
        let mut functions = self.survey.functions.iter();
        let entry =
            functions.find(|it| Some(it.name) == self.judged && !self.is_in_a_search(it.body));
        entry.map(|function| function.node)
    }

    /// The parameters of a function, without Python's `self`.
    pub fn parameters_of(&self, function: Node) -> Vec<Node<'a>> {
        let found = self.survey.functions.iter().filter(|it| it.node == function);
        found.flat_map(|it| it.parameters.clone()).filter(|name| name.text() != "self").collect()
    }

    /// What a call hands to each parameter, by that parameter's name.
    pub fn handed(&self, call: Node<'a>) -> Vec<(&'a str, Node<'a>)> {
        let callee = self.survey.callee(call).map(|index| self.survey.functions[index].node);
        let names = callee.into_iter().flat_map(|function| self.parameters_of(function));
        let by_keyword = |argument: Node<'a>| {
            let name = argument.part(&["name"]).filter(|_| argument.is(&["keyword_argument"]))?;
            Some((name.text(), argument.part(&["value"])?))
        };
        let pairs = names.zip(arguments(call));
        pairs
            .map(|(name, argument)| by_keyword(argument).unwrap_or((name.text(), argument)))
            .collect()
    }

    /// What the calls in `region` hand to the parameter of this name.
    pub fn handed_to(&self, name: &str, region: Node<'a>) -> Vec<Node<'a>> {
        let all = self.search_calls(region).into_iter().flat_map(|call| self.handed(call));
        all.filter(|(parameter, _)| *parameter == name).map(|(_, argument)| argument).collect()
    }

    /// The loops in which a search makes its choices.
    pub fn choosing_loops(&self) -> Vec<Counting<'a>> {
        let loops = self.nodes().filter_map(counting);
        loops.filter(|it| self.is_in_a_search(it.node) && self.calls_a_search(it.node)).collect()
    }

    /// The parameter that a loop's start is worked out from.
    pub fn start_parameter(&self, pass: Counting) -> Option<&'a str> {
        self.parameters_at(pass.node)
            .into_iter()
            .find(|name| pass.start.is_some_and(|it| mentions(it, name)))
    }

    /// The parameters of a search that each call raises or lowers by some amount, and not by one.
    pub fn running_totals(&self, search: Node<'a>) -> Vec<&'a str> {
        let is_a_total = |name: &&str| {
            let moves = |argument: Node| {
                ["+", "-"].contains(&argument.operator())
                    && argument.parts().any(|side| side.text() == *name)
                    && !argument.parts().any(|side| is_literal(side) || side.is(LISTS))
            };
            let adds = |one: Assignment| {
                one.target.text() == *name
                    && one.node.operator().len() == 2
                    && !is_literal(one.value)
            };
            self.handed_to(name, search).into_iter().any(moves)
                || search.all().flat_map(assignments).any(adds)
        };
        self.parameters_of(search).into_iter().map(Node::text).filter(is_a_total).collect()
    }

    /// Whether `region` changes this collection, or anything in it.
    pub fn changes(&self, region: Node, name: &str) -> bool {
        let is_it = |target: Node| {
            target.all().any(|part| part.text() == name && root_of(part) == root_of(target))
        };
        let swaps = |call: Node| called_name(call) == "swap" && mentions(call, name);
        changed_by(region).into_iter().any(is_it) || region.all().any(swaps)
    }
}
