//! The forms that Python, C, C++ and Java share, under the names that each grammar gives them.

pub use super::tree::FUNCTIONS;
use super::tree::Node;

pub const CALLS: &[&str] = &["call", "call_expression", "method_invocation"];
pub const DECLARATIONS: &[&str] =
    &["declaration", "local_variable_declaration", "field_declaration"];
pub const FIELDS: &[&str] = &["attribute", "field_expression", "field_access"];
pub const IFS: &[&str] = &["if_statement", "elif_clause"];
pub const JUMPS: &[&str] =
    &["return_statement", "break_statement", "continue_statement", "goto_statement"];
pub const LISTS: &[&str] = &["list", "tuple", "initializer_list", "array_initializer"];
pub const LOOPS: &[&str] = &[
    "for_statement",
    "while_statement",
    "do_statement",
    "for_range_loop",
    "enhanced_for_statement",
    "loop_macro",
];
pub const NUMBERS: &[&str] = &["integer", "number_literal", "decimal_integer_literal"];
/// What holds a row of statements, so that one more can go in with no braces.
pub const ROWS: &[&str] = &[
    "block",
    "compound_statement",
    "module",
    "case_statement",
    "switch_block_statement_group",
    "preproc_if",
    "preproc_ifdef",
    "preproc_else",
];
pub const SUBSCRIPTS: &[&str] = &["subscript", "subscript_expression", "array_access"];
pub const TERNARIES: &[&str] = &["conditional_expression", "ternary_expression"];

pub fn is_literal(node: Node) -> bool {
    node.is(NUMBERS) || node.is(&["true", "false"])
}

pub fn without_brackets(mut node: Node) -> Node {
    while node.is(&["parenthesized_expression", "condition_clause", "subscript_argument_list"])
        && let Some(inner) = node.parts().last()
    {
        node = inner;
    }
    node
}

pub fn mentions(node: Node, text: &str) -> bool {
    node.all().any(|part| part.text() == text)
}

/// What an `if` tests, without its brackets.
pub fn condition_of(statement: Node) -> Option<Node> {
    statement.part(&["condition"]).map(without_brackets)
}

/// The name that a parameter or a declarator introduces.
pub fn declared(mut node: Node) -> Option<Node> {
    while !node.is(&["identifier", "field_identifier"]) {
        node = node.part(&["declarator", "name"]).or_else(|| node.parts().next())?;
    }
    Some(node)
}

/// The `a` of `a[i]` or of `a.b`.
pub fn base(node: Node) -> Option<Node> {
    let is_part = node.is(SUBSCRIPTS) || node.is(FIELDS);
    node.part(&["value", "argument", "array", "object"]).filter(|_| is_part)
}

/// The `a` of `a[i].b`.
pub fn root_of(node: Node) -> Node {
    std::iter::successors(Some(node), |&node| base(without_brackets(node))).last().unwrap_or(node)
}

/// The last name in `self.search`, `std::max` or `search`.
pub fn called_name(call: Node<'_>) -> &str {
    let function = call.part(&["function", "name"]).and_then(|function| function.all().next_back());
    function.map_or("", Node::text)
}

/// The `list` of `list.append(x)`.
pub fn receiver(call: Node) -> Option<Node> {
    call.part(&["object"]).or_else(|| base(call.part(&["function"])?))
}

pub fn arguments(call: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    call.part(&["arguments"]).into_iter().flat_map(Node::parts)
}

/// The two sides of `a + b`.
pub fn summands(node: Node) -> Option<[Node; 2]> {
    let node = without_brackets(node);
    let is_sum = node.is(&["binary_operator", "binary_expression"]) && node.operator() == "+";
    Some([node.part(&["left"]).filter(|_| is_sum)?, node.part(&["right"])?])
}

/// A sum that is more than a count, such as `score + points` but not `turn + 1`.
pub fn is_a_sum(node: Node) -> bool {
    summands(node).is_some_and(|sides| !sides.into_iter().any(is_literal))
}

/// `target = value`, in any of its forms.
#[derive(Clone, Copy)]
pub struct Assignment<'a> {
    pub node: Node<'a>,
    pub target: Node<'a>,
    pub value: Node<'a>,
}

impl Assignment<'_> {
    /// Whether it is `a += b` or `a = a + b`.
    pub fn adds(&self) -> bool {
        let is_target = |side: Node| side.text() == self.target.text();
        match self.node.operator() {
            "+=" => true,
            _ => summands(self.value).is_some_and(|sides| sides.into_iter().any(is_target)),
        }
    }

    /// Whether it could be bringing a total up to date.
    pub fn is_a_sum(&self) -> bool {
        let is_a_count = is_literal(self.value) || self.value.operator() == "==";
        (self.node.operator() == "+=" && !is_a_count) || is_a_sum(self.value)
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
    if !target.is(&["pattern_list", "tuple_pattern"]) {
        return vec![Assignment { node, target, value }];
    }
    let mut values = value.parts().filter(|_| value.is(&["expression_list", "tuple"]));
    let paired = |target| Assignment { node, target, value: values.next().unwrap_or(value) };
    target.parts().map(paired).collect()
}

/// The simple statement that holds `node`, if another can be put before or after it.
pub fn statement_of(node: Node) -> Option<Node> {
    let is_statement = |outer: &Node| {
        outer.kind().ends_with("statement") || outer.is(DECLARATIONS) || outer.is(LOOPS)
    };
    let statement = std::iter::once(node).chain(node.around()).find(is_statement)?;
    let parent = statement.parent()?;
    let is_simple = statement.is(&["expression_statement"]) || statement.is(JUMPS);
    ((is_simple && !parent.is(&["switch_rule"])) || (statement.is(DECLARATIONS) && parent.is(ROWS)))
        .then_some(statement)
}

/// The loop that a `break` or a `continue` belongs to.
pub fn loop_of(jump: Node) -> Option<Node> {
    let label = jump.parts().next().map(Node::text);
    let is_switch = |outer: Node| outer.is(&["switch_statement", "switch_expression"]);
    let label_of = |outer: Node<'_>| {
        let labelled = outer.parent().filter(|parent| parent.is(&["labeled_statement"]));
        labelled.and_then(|parent| parent.parts().next()).map(|name| name.text().to_string())
    };
    let is_its_own = |outer: &Node| match label {
        Some(_) => outer.is(LOOPS) && label_of(*outer).as_deref() == label,
        // Python's `else` of a loop is not in that loop.
        None if outer.is(LOOPS) => outer.part(&["body"]).is_some_and(|body| body.holds(jump)),
        None => jump.is(&["break_statement"]) && is_switch(*outer),
    };
    jump.around().find(is_its_own).filter(|outer| outer.is(LOOPS))
}
