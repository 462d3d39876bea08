//! Writes statements into a file, laid out as those around them are.

use super::{Code, Language};
use crate::check::syntax::forms::{ROWS, without_brackets};
use crate::check::syntax::{Edit, Node};

pub fn replace(node: Node, text: impl Into<String>) -> Edit {
    Edit { span: node.span(), text: text.into() }
}

pub fn insert(at: usize, text: impl Into<String>) -> Edit {
    Edit { span: at..at, text: text.into() }
}

fn indent_of(node: Node<'_>) -> &str {
    let before = node.before_on_its_line();
    &before[..before.len() - before.trim_start().len()]
}

fn begins_its_line(node: Node) -> bool {
    node.before_on_its_line().trim().is_empty()
}

fn is_in_a_row(statement: Node) -> bool {
    statement.parent().is_some_and(|parent| parent.is(ROWS))
}

/// `text` with `indent` before each line but the first.
fn indented(text: &str, indent: &str) -> String {
    text.replace('\n', &format!("\n{indent}"))
}

impl Code<'_> {
    /// Makes a statement of an expression.
    pub fn statement(&self, expression: &str) -> String {
        if self.is_python() { expression.into() } else { format!("{expression};") }
    }

    /// `if condition: statement`, for putting beside `neighbour`.
    pub fn guard(&self, condition: &str, statement: &str, neighbour: Node) -> String {
        let indent = indent_of(neighbour);
        let outer = neighbour.around().map(indent_of).find(|outer| outer.len() < indent.len());
        let step = indent.strip_prefix(outer.unwrap_or_default()).filter(|step| !step.is_empty());
        match self.is_python() {
            true => format!("if {condition}:\n{}{statement}", step.unwrap_or("    ")),
            false => format!("if ({condition}) {statement}"),
        }
    }

    /// `and` and `or`.
    pub fn joiners(&self) -> [&'static str; 2] {
        if self.is_python() { ["and", "or"] } else { ["&&", "||"] }
    }

    /// Its text, without the indentation of its place.
    pub fn lifted(&self, statement: Node) -> String {
        statement.text().replace(&format!("\n{}", indent_of(statement)), "\n")
    }

    /// Where its line ends, if only a comment follows it there.
    fn end_of_its_line(&self, statement: Node) -> Option<usize> {
        let end = statement.span().end;
        let rest = self.text[end..].split('\n').next().unwrap_or_default();
        let comment = if self.is_python() { "#" } else { "//" };
        (rest.trim().is_empty() || rest.trim().starts_with(comment)).then_some(end + rest.len())
    }

    pub fn before(&self, statement: Node, new: &str) -> Vec<Edit> {
        let (span, indent) = (statement.span(), indent_of(statement));
        match (is_in_a_row(statement), begins_its_line(statement)) {
            (true, true) => vec![insert(span.start, indented(&format!("{new}\n"), indent))],
            (true, false) => vec![insert(span.start, format!("{new}{}", self.between()))],
            _ => vec![insert(span.start, format!("{{ {new} ")), insert(span.end, " }")],
        }
    }

    pub fn after(&self, statement: Node, new: &str) -> Vec<Edit> {
        let (span, indent) = (statement.span(), indent_of(statement));
        let end = self.end_of_its_line(statement).filter(|_| begins_its_line(statement));
        match (is_in_a_row(statement), end) {
            (true, Some(end)) => vec![insert(end, indented(&format!("\n{new}"), indent))],
            (true, None) => vec![insert(span.end, format!("{}{new}", self.between()))],
            _ => vec![insert(span.start, "{ "), insert(span.end, format!(" {new} }}"))],
        }
    }

    /// What parts two statements on one line.
    fn between(&self) -> &'static str {
        if self.is_python() { "; " } else { " " }
    }

    pub fn instead_of(&self, statement: Node, new: &str) -> Edit {
        replace(statement, indented(new, indent_of(statement)))
    }

    /// Gives the last statement of a Python block the indentation of the block's own first line.
    pub fn dedented(&self, last: Node, block: Node) -> Edit {
        let start = last.span().start - last.before_on_its_line().len();
        let indent = indent_of(block);
        Edit {
            span: start..last.span().end,
            text: indent.to_string() + &indented(&self.lifted(last), indent),
        }
    }

    /// `None` if something must stand in its place.
    pub fn remove(&self, statement: Node) -> Option<Edit> {
        let has_company = statement.parent()?.parts().nth(1).is_some();
        if !is_in_a_row(statement) || (self.is_python() && !has_company) {
            return None;
        }
        let start = statement.span().start - statement.before_on_its_line().len();
        match self.end_of_its_line(statement).filter(|_| begins_its_line(statement)) {
            Some(end) => Some(Edit { span: start..self.text.len().min(end + 1), text: "".into() }),
            None => Some(replace(statement, if self.is_python() { "pass" } else { "" })),
        }
    }

    /// The `#include` that C or C++ still needs for a name from one of C's headers.
    pub fn include(&self, header: &str) -> Option<Edit> {
        let [in_c, in_cpp] = [format!("<{header}.h>"), format!("<c{header}>")];
        let is_there =
            ["<bits/stdc++.h>", &in_c, &in_cpp].iter().any(|header| self.text.contains(header));
        let name = if self.language == Language::C { in_c } else { in_cpp };
        let first = self.all_of(&["preproc_include"]).next().map_or(0, |line| line.span().start);
        (!is_there).then(|| insert(first, format!("#include {name}\n")))
    }

    /// Its text, in brackets if `and` or `or` beside it would change its meaning.
    pub fn as_an_operand(&self, condition: Node) -> String {
        let condition = without_brackets(condition);
        match ["or", "||"].contains(&condition.operator()) {
            true => format!("({})", condition.text()),
            false => condition.text().into(),
        }
    }
}
