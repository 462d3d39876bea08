//! The variables of a file, and where each can be used.

use std::collections::{BTreeMap, BTreeSet};

use super::{Code, changed_by, distinct, reads_input};
use crate::check::program::{Language, regex};
use crate::check::syntax::forms::*;
use crate::check::syntax::{Node, Spot, Survey};

pub struct Variables<'a> {
    /// Each place that declares a name, or in Python assigns to it.
    defined: BTreeMap<&'a str, Vec<Node<'a>>>,
    /// Those that are indexed, or have fields.
    collections: BTreeSet<&'a str>,
}

impl<'a> Variables<'a> {
    pub fn of(survey: &Survey<'a>) -> Variables<'a> {
        let parameters = survey.functions.iter().flat_map(|function| function.parameters.clone());
        let mut defined: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for name in survey.root.all().flat_map(names_defined_by).chain(parameters) {
            defined.entry(name.text()).or_default().push(name);
        }
        let holders = survey.root.all().filter_map(|node| match node.kind() {
            "method_invocation" => receiver(node),
            "call" if ["len", "enumerate"].contains(&called_name(node)) => arguments(node).next(),
            "enhanced_for_statement" => node.part(&["value"]),
            "for_statement" | "for_in_clause" | "for_range_loop" => node.part(&["right"]),
            _ => base(node),
        });
        let collections = holders.map(Node::text).collect();
        Variables { defined, collections }
    }
}

fn names_defined_by(node: Node<'_>) -> Vec<Node<'_>> {
    match node.kind() {
        "assignment" | "for_statement" | "for_in_clause" => {
            let left = node.part(&["left"]).into_iter().flat_map(Node::all);
            let is_bound = |name: &Node| {
                name.is(&["identifier"])
                    && name
                        .parent()
                        .is_some_and(|parent| parent == node || parent.kind().contains("pattern"))
            };
            left.filter(is_bound).collect()
        }
        "enhanced_for_statement" => Vec::from_iter(node.part(&["name"])),
        "structured_binding_declarator" => node.parts().collect(),
        _ if node.is(DECLARATIONS) || node.is(&["for_range_loop"]) => {
            let is_a_variable =
                |part: &Node| part.field() == "declarator" && !part.is(&["function_declarator"]);
            node.parts().filter(is_a_variable).filter_map(declared).collect()
        }
        _ => Vec::new(),
    }
}

impl<'a> Code<'a> {
    pub fn is_a_variable(&self, name: &str) -> bool {
        self.variables.defined.contains_key(name)
    }

    pub fn is_a_collection(&self, name: &str) -> bool {
        self.variables.collections.contains(name)
    }

    /// Each place that declares `name`, or in Python assigns to it.
    pub fn definitions_of(&self, name: &str) -> &[Node<'a>] {
        self.variables.defined.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn definitions(&self) -> impl Iterator<Item = Node<'a>> {
        self.variables.defined.values().flatten().copied()
    }

    /// Whether `memset` and `memcpy` are safe on what this name declares. On a `vector` they are not.
    pub fn holds_only_bytes(&self, name: Node) -> bool {
        let plain =
            regex(r"^(bool|char|short|int|long|signed|unsigned|float|double|ll|u?int\d+_t)\b");
        self.language == Language::C || plain.is_match(type_of(name))
    }

    pub fn is_known_at(&self, name: &str, place: Node) -> bool {
        // A comprehension names its variable after it uses it.
        let is_of_this_comprehension = |definition: &Node| {
            let clause = definition.around().find(|it| it.is(&["for_in_clause"]));
            clause.and_then(Node::parent).is_some_and(|comprehension| comprehension.holds(place))
        };
        let is_set_before = |definition: &Node| match definition.function() {
            _ if is_of_this_comprehension(definition) => true,
            None if place.function().is_some() => true,
            function => function.is_none_or(|outer| outer.holds(place)) && definition.id < place.id,
        };
        match self.is_python() {
            true => self.definitions_of(name).iter().any(is_set_before),
            false => self.scope.knows(name, Spot::Before(place)),
        }
    }

    pub fn known_at(&self, place: Node) -> Vec<&'a str> {
        let names = self.variables.defined.keys().copied();
        names.filter(|name| self.is_known_at(name, place)).collect()
    }

    /// Each place that names a variable without defining it.
    pub fn uses(&self) -> Vec<Node<'a>> {
        let is_a_use = |name: &Node| {
            let parent = name.parent().unwrap_or(*name);
            self.is_a_variable(name.text())
                && !self.definitions_of(name.text()).contains(name)
                && !["attribute", "field", "function", "name"].contains(&name.field())
                && !parent.is(&["global_statement", "nonlocal_statement"])
        };
        self.all_of(&["identifier"]).filter(is_a_use).collect()
    }

    /// The plain variables that get their value from the input.
    pub fn read_in(&self) -> Vec<&'a str> {
        let statements = self.nodes().filter(|&node| statement_of(node) == Some(node));
        let is_read_into = |name: &Node| {
            name.parent().is_some_and(|parent| [">>", "&"].contains(&parent.operator()))
        };
        let names = statements.filter(|&statement| reads_input(statement)).flat_map(|statement| {
            changed_by(statement).into_iter().chain(statement.all().filter(is_read_into))
        });
        let is_plain = |name: &&str| self.is_a_variable(name) && !self.is_a_collection(name);
        distinct(names.map(Node::text).filter(is_plain))
    }
}

/// The type that a name was declared with, such as `long long`. Empty in Python.
pub fn type_of(name: Node<'_>) -> &str {
    let declaration = name.around().find(|outer| outer.is(DECLARATIONS));
    declaration.and_then(|declaration| declaration.part(&["type"])).map_or("", Node::text)
}
