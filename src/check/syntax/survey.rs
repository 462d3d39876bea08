//! The functions of a learner's file, and what calls what.

use std::collections::{BTreeSet, HashMap};

use super::collections::mutation_by;
use super::forms::{CALLS, FUNCTIONS, arguments, called_name, declared, receiver};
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
    by_name: HashMap<&'a str, Vec<usize>>,
}

fn function(node: Node) -> Option<Function> {
    let name = match node.kind() {
        "lambda_expression" => declared(node.parent().filter(|it| it.is(&["init_declarator"]))?)?,
        // It may be inside a call, as in `ways = cache(lambda i: ...)`.
        "lambda" => {
            let mut outer = node.around().skip_while(|it| it.is(&["argument_list", "call"]));
            outer
                .next()
                .filter(|it| it.is(&["assignment"]))?
                .part(&["left"])
                .filter(|it| it.is(&["identifier"]))?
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
        Survey::of(root, |node| node.is(FUNCTIONS) && !node.is(&["lambda"]))
    }

    /// Those have no statements, and so suit few probes and edits.
    pub fn with_python_lambdas(root: Node<'a>) -> Survey<'a> {
        Survey::of(root, |node| node.is(FUNCTIONS))
    }

    fn of(root: Node<'a>, is_wanted: fn(&Node) -> bool) -> Survey<'a> {
        let functions = Vec::from_iter(root.all().filter(is_wanted).filter_map(function));
        let mut by_name: HashMap<_, Vec<usize>> = HashMap::new();
        for (index, function) in functions.iter().enumerate() {
            by_name.entry(function.name).or_default().push(index);
        }
        let mut survey = Survey { root, by_name, functions };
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
        let is_a_method_of_a_list = mutation_by(node).is_some()
            && receiver(node).is_some_and(|owner| !matches!(owner.text(), "self" | "this"));
        // Of namesakes: one that is in scope, that takes these arguments, and that makes the call.
        let misfit = |&&index: &&usize| {
            let Function { node: function, parameters, .. } = &self.functions[index];
            let count = parameters.iter().filter(|name| name.text() != "self").count();
            let is_hidden = function.function().is_some_and(|outer| !outer.holds(node));
            (is_hidden, count != arguments(node).count(), !function.holds(node))
        };
        let namesakes = self.by_name.get(name).filter(|_| !is_a_method_of_a_list);
        let named = namesakes.and_then(|all| all.iter().min_by_key(misfit)).copied();
        named.or(self.function_of(node).filter(is_itself))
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
