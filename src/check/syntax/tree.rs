//! Questions about a syntax tree, asked in the same way of Python, C, C++ and Java.

use tree_sitter::{Node, Parser, Tree};

use crate::check::program::{Language, Source};

pub const BLOCKS: &[&str] = &["block", "compound_statement", "constructor_body", "module"];
pub const CALLS: &[&str] = &["call", "call_expression", "method_invocation"];
pub const DECLARATIONS: &[&str] =
    &["declaration", "local_variable_declaration", "field_declaration"];
pub const FUNCTIONS: &[&str] = &[
    "function_definition",
    "method_declaration",
    "constructor_declaration",
    "lambda_expression",
    "lambda",
];
pub const IFS: &[&str] = &["if_statement", "elif_clause"];
pub const JUMPS: &[&str] =
    &["return_statement", "break_statement", "continue_statement", "goto_statement"];
pub const LOOPS: &[&str] = &[
    "for_statement",
    "while_statement",
    "do_statement",
    "for_range_loop",
    "enhanced_for_statement",
];
pub const SUBSCRIPTS: &[&str] = &["subscript", "subscript_expression", "array_access"];
pub const FIELDS: &[&str] = &["attribute", "field_expression", "field_access"];

pub fn parse(source: &Source) -> Option<Tree> {
    let grammar = match source.language {
        Language::Python => tree_sitter_python::LANGUAGE,
        Language::C | Language::Cpp => tree_sitter_cpp::LANGUAGE,
        Language::Java => tree_sitter_java::LANGUAGE,
        Language::Rust | Language::JavaScript => return None,
    };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).ok()?;
    parser.parse(&source.text, None)
}

/// What we ask of a node, beyond what tree-sitter offers.
pub trait Syntax<'a>: Sized {
    fn is(self, kinds: &[&str]) -> bool;
    /// From 1.
    fn line(self) -> usize;
    fn holds(self, other: Node) -> bool;
    /// The first of these fields that it has.
    fn part(self, fields: &[&str]) -> Option<Node<'a>>;
    fn parts(self) -> Vec<Node<'a>>;
    /// It and everything in it, in the order of the text.
    fn all(self) -> Vec<Node<'a>>;
    /// What holds it, from the inside out, up to its function.
    fn around(self) -> impl Iterator<Item = Node<'a>>;
}

impl<'a> Syntax<'a> for Node<'a> {
    fn is(self, kinds: &[&str]) -> bool {
        self.is_named() && kinds.contains(&self.kind())
    }

    fn line(self) -> usize {
        self.start_position().row + 1
    }

    fn holds(self, other: Node) -> bool {
        self.start_byte() <= other.start_byte() && other.end_byte() <= self.end_byte()
    }

    fn part(self, fields: &[&str]) -> Option<Node<'a>> {
        fields.iter().find_map(|field| self.child_by_field_name(field))
    }

    fn parts(self) -> Vec<Node<'a>> {
        self.named_children(&mut self.walk()).filter(|part| !part.is_extra()).collect()
    }

    fn all(self) -> Vec<Node<'a>> {
        let (mut found, mut waiting) = (Vec::new(), vec![self]);
        while let Some(node) = waiting.pop() {
            found.push(node);
            waiting.extend(node.parts().into_iter().rev());
        }
        found
    }

    fn around(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(self.parent(), Node::parent).take_while(|node| !node.is(FUNCTIONS))
    }
}

/// The name that a parameter or a declarator introduces.
pub fn declared(node: Node) -> Option<Node> {
    if node.is(&["identifier", "field_identifier"]) {
        return Some(node);
    }
    declared(node.part(&["declarator", "name"]).or_else(|| node.parts().into_iter().next())?)
}

/// The declarators of a declaration, or the variable of a loop over a collection.
pub fn declarators(node: Node) -> Vec<Node> {
    match node.kind() {
        "enhanced_for_statement" => Vec::from_iter(node.part(&["name"])),
        _ if node.is(DECLARATIONS) || node.is(&["for_range_loop"]) => {
            node.children_by_field_name("declarator", &mut node.walk()).collect()
        }
        _ => Vec::new(),
    }
}

/// The list in `pieces[i].route`, or the object in `next.score`.
pub fn container(mut node: Node) -> Node {
    let mut list = None;
    while (node.is(SUBSCRIPTS) || node.is(FIELDS))
        && let Some(inner) = node.part(&["value", "argument", "array", "object"])
    {
        list = if node.is(SUBSCRIPTS) { Some(inner) } else { list };
        node = inner;
    }
    list.unwrap_or(node)
}

/// The two sides of an addition.
pub fn summands(mut node: Node) -> Option<[Node; 2]> {
    while node.is(&["parenthesized_expression"]) {
        node = *node.parts().first()?;
    }
    let is_sum = node.is(&["binary_operator", "binary_expression"])
        && node.part(&["operator"])?.kind() == "+";
    is_sum.then_some([node.part(&["left"])?, node.part(&["right"])?])
}

pub fn is_literal(node: Node) -> bool {
    node.is(&["integer", "number_literal", "decimal_integer_literal"])
}

/// `target = value`, in any of its forms.
#[derive(Clone, Copy)]
pub struct Assignment<'a> {
    pub node: Node<'a>,
    pub target: Node<'a>,
    pub value: Node<'a>,
    /// It is written `+=`.
    pub adds: bool,
}

impl Assignment<'_> {
    /// Whether it could be bringing a score up to date.
    pub fn is_a_sum(&self) -> bool {
        let is_sum = |node| summands(node).is_some_and(|sides| !sides.into_iter().any(is_literal));
        (self.adds && !is_literal(self.value)) || is_sum(self.value)
    }
}

pub fn assignments(node: Node) -> Vec<Assignment> {
    let sides = match node.kind() {
        "assignment" | "augmented_assignment" | "assignment_expression" => {
            node.part(&["left"]).zip(node.part(&["right"]))
        }
        "init_declarator" | "variable_declarator" => declared(node).zip(node.part(&["value"])),
        _ => None,
    };
    let Some((target, value)) = sides else { return Vec::new() };
    let adds = node.part(&["operator"]).is_some_and(|operator| operator.kind() == "+=");
    let assignment = |target, value| Assignment { node, target, value, adds };
    if !target.is(&["pattern_list", "tuple_pattern"]) {
        return vec![assignment(target, value)];
    }
    let values = if value.is(&["expression_list", "tuple"]) { value.parts() } else { Vec::new() };
    let paired = |(index, target)| assignment(target, values.get(index).copied().unwrap_or(value));
    target.parts().into_iter().enumerate().map(paired).collect()
}
