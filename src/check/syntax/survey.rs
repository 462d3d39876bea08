//! The functions of a learner's file, what calls what, and what is assigned where.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::tree::{self, Assignment, CALLS, FUNCTIONS, Syntax, declarators, declared};
use crate::check::program::{Language, Source};

pub struct Function<'a> {
    pub name: &'a str,
    pub node: Node<'a>,
    pub body: Node<'a>,
    pub parameters: Vec<Node<'a>>,
}

pub struct Survey<'a> {
    pub source: &'a Source,
    pub root: Node<'a>,
    pub nodes: Vec<Node<'a>>,
    pub functions: Vec<Function<'a>>,
    pub assignments: Vec<Assignment<'a>>,
    /// Each call of one of `functions`, with the one that it calls.
    pub calls: Vec<(Node<'a>, usize)>,
}

impl<'a> Survey<'a> {
    pub fn new(source: &'a Source, root: Node<'a>) -> Survey<'a> {
        let nodes = root.all();
        let assignments = nodes.iter().flat_map(|&node| tree::assignments(node)).collect();
        let mut survey =
            Survey { source, root, nodes, assignments, functions: Vec::new(), calls: Vec::new() };
        let definitions = survey.nodes.iter().filter(|node| node.is(FUNCTIONS));
        survey.functions = definitions.filter_map(|&node| survey.function(node)).collect();
        let calls = survey.nodes.iter().filter(|node| node.is(CALLS));
        survey.calls = calls.filter_map(|&call| Some((call, survey.callee(call)?))).collect();
        survey
    }

    pub fn text(&self, node: Node) -> &'a str {
        &self.source.text[node.byte_range()]
    }

    fn function(&self, node: Node<'a>) -> Option<Function<'a>> {
        let name = match (node.kind(), self.source.language) {
            ("lambda_expression", Language::Cpp) => {
                declared(node.parent().filter(|parent| parent.is(&["init_declarator"]))?)?
            }
            ("lambda_expression" | "lambda", _) => return None,
            _ => declared(node)?,
        };
        let signature = std::iter::successors(Some(node), |node| node.part(&["declarator"]));
        let list = signature.filter_map(|node| node.part(&["parameters"])).next();
        let parameters = list.map_or(Vec::new(), Syntax::parts);
        Some(Function { name: self.text(name), node, body: node.part(&["body"])?, parameters })
    }

    /// The last name in `self.search`, `std::max` or `search`.
    pub fn called_name(&self, call: Node<'a>) -> Option<&'a str> {
        Some(self.text(call.part(&["function", "name"])?.all().pop()?))
    }

    fn callee(&self, call: Node<'a>) -> Option<usize> {
        let name = self.called_name(call)?;
        // A C++ lambda calls itself through its first parameter.
        let is_itself = |&own: &usize| self.parameter_names(own).first() == Some(&name);
        let named = self.functions.iter().position(|function| function.name == name);
        named.or(self.function_of(call).filter(is_itself))
    }

    pub fn parameter_names(&self, function: usize) -> Vec<&'a str> {
        let names = self.functions[function].parameters.iter().filter_map(|&node| declared(node));
        names.map(|name| self.text(name)).collect()
    }

    /// The innermost named function that holds `node`.
    pub fn function_of(&self, node: Node) -> Option<usize> {
        self.functions.iter().rposition(|function| function.body.holds(node))
    }

    /// The functions that running `node` can lead to.
    pub fn reached_from(&self, node: Node<'a>) -> BTreeSet<usize> {
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![node]);
        while let Some(part) = waiting.pop() {
            let own = self.function_of(part);
            for &(call, callee) in &self.calls {
                if part.holds(call) && self.function_of(call) == own && reached.insert(callee) {
                    waiting.push(self.functions[callee].body);
                }
            }
        }
        reached
    }

    /// The calls that can lead back to the function that makes them.
    pub fn recursive_calls(&self) -> Vec<Node<'a>> {
        let reached: Vec<_> =
            self.functions.iter().map(|own| self.reached_from(own.body)).collect();
        let leads_back = |&&(call, callee): &&(Node, usize)| {
            self.function_of(call).is_some_and(|own| reached[callee].contains(&own))
        };
        self.calls.iter().filter(leads_back).map(|&(call, _)| call).collect()
    }

    /// Whether each call of `function` has its own variable called `name`.
    pub fn is_local(&self, function: usize, name: &str) -> bool {
        let nodes = self.functions[function].body.all();
        let is_it = |node: Node| self.text(node) == name;
        if self.source.language == Language::Python {
            let outer =
                nodes.iter().filter(|node| node.is(&["global_statement", "nonlocal_statement"]));
            return !outer.flat_map(|node| node.parts()).any(is_it);
        }
        self.parameter_names(function).contains(&name)
            || nodes.into_iter().flat_map(declarators).filter_map(declared).any(is_it)
    }

    pub fn names_in(&self, node: Node<'a>) -> Vec<&'a str> {
        let names = node.all().into_iter().filter(|part| part.is(&["identifier"]));
        names.map(|name| self.text(name)).collect()
    }
}
