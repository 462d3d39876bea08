//! A syntax tree in which going up, or over everything inside a node, is quick.

use tree_sitter::{Language, Parser};

use super::edits::{Edit, Span, apply};

pub const FUNCTIONS: &[&str] = &[
    "function_definition",
    "method_declaration",
    "constructor_declaration",
    "lambda_expression",
    "lambda",
];

pub struct Tree<'a> {
    text: &'a str,
    /// In the order of the text, without comments and punctuation.
    entries: Vec<Entry>,
}

struct Entry {
    kind: String,
    /// What it is to its parent, such as `condition`.
    field: String,
    operator: String,
    span: Span,
    line: usize,
    parent: Option<usize>,
    function: Option<usize>,
    /// The first entry that is not inside it.
    end: usize,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree<'a>,
    pub id: usize,
}

impl<'a> Tree<'a> {
    /// Each of `stand_ins` is parsed in place of a text of its length that the grammar cannot read.
    pub fn parse(text: &'a str, grammar: &Language, stand_ins: &[Edit]) -> Option<Tree<'a>> {
        let mut parser = Parser::new();
        parser.set_language(grammar).ok()?;
        let parsed = parser.parse(apply(text, stand_ins.to_vec()), None)?;
        let mut tree = Tree { text, entries: Vec::new() };
        let (mut cursor, mut open) = (parsed.walk(), Vec::new());
        'nodes: loop {
            let (node, field) = (cursor.node(), cursor.field_name().unwrap_or_default());
            let parent = open.last().copied();
            if node.is_named() && !node.kind().ends_with("comment") {
                let id = tree.add(node, field, parent, stand_ins);
                if cursor.goto_first_child() {
                    open.push(id);
                    continue;
                }
            } else if let Some(parent) = parent.filter(|_| field.starts_with("operator")) {
                tree.entries[parent].operator = node.kind().into();
            }
            while !cursor.goto_next_sibling() {
                let Some(closed) = open.pop() else { break 'nodes };
                tree.entries[closed].end = tree.entries.len();
                cursor.goto_parent();
            }
        }
        Some(tree)
    }

    fn add(
        &mut self,
        node: tree_sitter::Node,
        field: &str,
        parent: Option<usize>,
        stand_ins: &[Edit],
    ) -> usize {
        let (id, span, outer) =
            (self.entries.len(), node.byte_range(), parent.map(|id| &self.entries[id]));
        let is_macro = stand_ins.binary_search_by_key(&span.start, |edit| edit.span.start).is_ok();
        let kind =
            if is_macro && node.kind() == "if_statement" { "loop_macro" } else { node.kind() };
        let is_body =
            field == "consequence" && outer.is_some_and(|outer| outer.kind == "loop_macro");
        let function =
            outer.and_then(
                |outer| if FUNCTIONS.contains(&&*outer.kind) { parent } else { outer.function },
            );
        self.entries.push(Entry {
            kind: kind.into(),
            field: if is_body { "body" } else { field }.into(),
            operator: String::new(),
            span,
            line: node.start_position().row + 1,
            parent,
            function,
            end: id + 1,
        });
        id
    }

    pub fn root(&'a self) -> Node<'a> {
        Node { tree: self, id: 0 }
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.tree.entries[self.id]
    }

    fn at(self, id: usize) -> Node<'a> {
        Node { id, ..self }
    }

    pub fn kind(self) -> &'a str {
        &self.entry().kind
    }

    pub fn is(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    pub fn field(self) -> &'a str {
        &self.entry().field
    }

    /// Such as `+=` or `not in`. Empty if it has none.
    pub fn operator(self) -> &'a str {
        &self.entry().operator
    }

    pub fn span(self) -> Span {
        self.entry().span.clone()
    }

    pub fn text(self) -> &'a str {
        &self.tree.text[self.span()]
    }

    /// What stands before it on its line.
    pub fn before_on_its_line(self) -> &'a str {
        self.tree.text[..self.span().start].rsplit('\n').next().unwrap_or_default()
    }

    /// From 1.
    pub fn line(self) -> usize {
        self.entry().line
    }

    pub fn holds(self, other: Node) -> bool {
        (self.id..self.entry().end).contains(&other.id)
    }

    pub fn parent(self) -> Option<Node<'a>> {
        self.entry().parent.map(|id| self.at(id))
    }

    /// The innermost function that holds it.
    pub fn function(self) -> Option<Node<'a>> {
        self.entry().function.map(|id| self.at(id))
    }

    /// What holds it, from the inside out, up to its function.
    pub fn around(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(self.parent(), |node| node.parent())
            .take_while(|node| !node.is(FUNCTIONS))
    }

    pub fn parts(self) -> impl Iterator<Item = Node<'a>> {
        let inside = move |id: usize| (id < self.entry().end).then(|| self.at(id));
        std::iter::successors(inside(self.id + 1), move |part| inside(part.entry().end))
    }

    /// The first of these fields that it has.
    pub fn part(self, fields: &[&str]) -> Option<Node<'a>> {
        fields.iter().find_map(|field| self.parts().find(|part| part.field() == *field))
    }

    /// It and everything in it, in the order of the text.
    pub fn all(self) -> impl DoubleEndedIterator<Item = Node<'a>> + ExactSizeIterator {
        (self.id..self.entry().end).map(move |id| self.at(id))
    }
}
