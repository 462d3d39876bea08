//! The functions of a learner's file, and what calls what.

use std::collections::{BTreeSet, HashMap};

use super::forms::{CALLS, FUNCTIONS, called_name, declared};
use super::tree::Node;

pub struct Function<'a> {
    pub name: &'a str,
    pub node: Node<'a>,
    pub body: Node<'a>,
    /// Each parameter's name.
    pub parameters: Vec<Node<'a>>,
    /// Each call that it makes of a function in this file, with the one that it calls.
    pub calls: Vec<(Node<'a>, usize)>,
}

pub struct Survey<'a> {
    pub root: Node<'a>,
    /// Those that have a name, in the order of the text.
    pub functions: Vec<Function<'a>>,
    by_name: HashMap<&'a str, usize>,
}

fn function(node: Node) -> Option<Function> {
    let name = match node.kind() {
        // Only a C++ lambda is given a name in this way.
        "lambda_expression" | "lambda" => {
            declared(node.parent().filter(|parent| parent.is(&["init_declarator"]))?)?
        }
        _ => declared(node)?,
    };
    let mut signature = std::iter::successors(Some(node), |node| node.part(&["declarator"]));
    let list = signature.find_map(|node| node.part(&["parameters"]));
    let parameters = list.into_iter().flat_map(Node::parts).filter_map(declared).collect();
    let body = node.part(&["body"])?;
    Some(Function { name: name.text(), node, body, parameters, calls: Vec::new() })
}

impl<'a> Survey<'a> {
    pub fn new(root: Node<'a>) -> Survey<'a> {
        let functions: Vec<Function> =
            root.all().filter(|node| node.is(FUNCTIONS)).filter_map(function).collect();
        let by_name =
            functions.iter().enumerate().rev().map(|(index, function)| (function.name, index));
        let mut survey = Survey { root, by_name: by_name.collect(), functions };
        for call in root.all() {
            if let Some((caller, callee)) = survey.function_of(call).zip(survey.callee(call)) {
                survey.functions[caller].calls.push((call, callee));
            }
        }
        survey
    }

    /// The function in this file that `node` calls, if it is such a call.
    pub fn callee(&self, node: Node) -> Option<usize> {
        let name = node.is(CALLS).then(|| called_name(node))?;
        // A C++ lambda calls itself through its first parameter.
        let is_itself = |&index: &usize| {
            self.functions[index].parameters.first().is_some_and(|first| first.text() == name)
        };
        self.by_name.get(name).copied().or(self.function_of(node).filter(is_itself))
    }

    /// The function that holds `node`, unless the innermost one has no name.
    pub fn function_of(&self, node: Node) -> Option<usize> {
        self.functions.binary_search_by_key(&node.function()?.id, |function| function.node.id).ok()
    }

    /// The functions that running `node` can lead to.
    pub fn reached_from(&self, node: Node) -> BTreeSet<usize> {
        let mut waiting: Vec<usize> = node.all().filter_map(|call| self.callee(call)).collect();
        let mut reached = BTreeSet::new();
        while let Some(function) = waiting.pop() {
            if reached.insert(function) {
                waiting.extend(self.functions[function].calls.iter().map(|&(_, callee)| callee));
            }
        }
        reached
    }

    /// `node`, and the bodies of the functions that it can lead to.
    pub fn with_helpers(&self, node: Node<'a>) -> Vec<Node<'a>> {
        let helpers = self.reached_from(node).into_iter().map(|index| self.functions[index].body);
        helpers.chain([node]).collect()
    }

    /// The calls that can lead back to the function that makes them.
    pub fn recursive_calls(&self) -> Vec<Node<'a>> {
        let reached: Vec<_> =
            self.functions.iter().map(|function| self.reached_from(function.body)).collect();
        let mut calls = Vec::new();
        for (caller, function) in self.functions.iter().enumerate() {
            let back =
                function.calls.iter().filter(|(_, callee)| reached[*callee].contains(&caller));
            calls.extend(back.map(|&(call, _)| call));
        }
        calls
    }
}
