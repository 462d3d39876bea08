//! Writes statements into a file, laid out as those around them are.

use super::{Code, Language};
use crate::check::syntax::forms::{ROWS, mentions, without_brackets};
use crate::check::syntax::{Edit, Node, apply};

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

/// The text of `node`, with each part that reads as one of `changes` written as its partner.
pub fn rewritten(node: Node, changes: &[(&str, &str)]) -> String {
    let (start, mut edits) = (node.span().start, Vec::<Edit>::new());
    for part in node.all() {
        let span = part.span().start - start..part.span().end - start;
        let is_free = edits.last().is_none_or(|last| last.span.end <= span.start);
        let change = changes.iter().find(|(old, _)| is_free && *old == part.text());
        edits.extend(change.map(|(_, new)| Edit { span, text: new.to_string() }));
    }
    apply(node.text(), edits)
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
        let around = neighbour.around().chain(neighbour.function());
        let outer = around.map(indent_of).find(|outer| outer.len() < indent.len());
        let step = indent.strip_prefix(outer.unwrap_or_default()).filter(|step| !step.is_empty());
        match self.is_python() {
            true => {
                let block = indented(&format!("\n{statement}"), step.unwrap_or("    "));
                format!("if {condition}:{block}")
            }
            false => format!("if ({condition}) {statement}"),
        }
    }

    /// Makes a statement run only if `condition` holds.
    pub fn only_if(&self, condition: &str, statement: Node) -> Edit {
        self.instead_of(statement, &self.guard(condition, &self.lifted(statement), statement))
    }

    pub fn truth(&self) -> &'static str {
        if self.is_python() { "True" } else { "true" }
    }

    pub fn negated(&self, operand: &str) -> String {
        format!("{}{operand}", if self.is_python() { "not " } else { "!" })
    }

    /// The ways to write the length of a collection, of which one may compile.
    pub fn lengths(&self, list: &str) -> Vec<String> {
        match self.language {
            Language::Python => vec![format!("len({list})")],
            Language::Java => {
                ["length", "size()", "length()"].map(|it| format!("{list}.{it}")).into()
            }
            Language::Cpp => vec![format!("{list}.size()")],
            _ => Vec::new(),
        }
    }

    /// The first of `names` that the file does not use.
    pub fn new_name(&self, names: &[&'static str]) -> Option<&'static str> {
        names.iter().copied().find(|name| !mentions(self.survey.root, name))
    }

    /// A class of `java.util`, by as short a name as the file allows.
    pub fn java_class(&self, name: &str) -> String {
        let imports = ["*", name].map(|it| format!("java.util.{it};"));
        let is_known = self.judged.is_some() || imports.iter().any(|it| self.text.contains(it));
        if is_known { name.into() } else { format!("java.util.{name}") }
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
        if let Some(edit) =
            self.opening_a_block(statement, &format!("{new}\n")).filter(|_| new.contains('\n'))
        {
            return vec![edit];
        }
        match (is_in_a_row(statement), begins_its_line(statement)) {
            (true, true) => vec![insert(span.start, indented(&format!("{new}\n"), indent))],
            (true, false) => vec![insert(span.start, format!("{new}{}", self.between()))],
            _ => vec![insert(span.start, format!("{{ {new} ")), insert(span.end, " }")],
        }
    }

    /// Where `statement` follows the colon of a Python header, moves it down, after the lines `new`.
    fn opening_a_block(&self, statement: Node, new: &str) -> Option<Edit> {
        let header = statement.before_on_its_line().trim_end();
        let start = statement.span().start;
        let span = start - statement.before_on_its_line().len() + header.len()..start;
        let text = indented(&format!("\n{new}"), &format!("{}    ", indent_of(statement)));
        (self.is_python() && header.ends_with(':')).then_some(Edit { span, text })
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

    /// Puts a declaration on a line of its own before a function.
    pub fn beside_a_function(&self, function: Node, new: &str) -> Vec<Edit> {
        vec![insert(function.span().start, indented(&format!("{new}\n"), indent_of(function)))]
    }

    /// What parts two statements on one line.
    fn between(&self) -> &'static str {
        if self.is_python() { "; " } else { " " }
    }

    pub fn instead_of(&self, statement: Node, new: &str) -> Edit {
        // Without braces, only the first would belong to the `if`, and an `else` could change hands.
        let is_more = new.contains('\n') || new.starts_with("if");
        if is_more && !is_in_a_row(statement) && !self.is_python() {
            return replace(statement, format!("{{ {} }}", new.replace('\n', " ")));
        }
        match self.opening_a_block(statement, new).filter(|_| is_more) {
            Some(Edit { span, text }) => Edit { span: span.start..statement.span().end, text },
            None => replace(statement, indented(new, indent_of(statement))),
        }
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
        let [in_c, in_cpp] = [format!("{header}.h"), format!("c{header}")];
        let name = if self.language == Language::C { &in_c } else { &in_cpp };
        self.include_just(name).filter(|_| self.include_just(&in_c).is_some())
    }

    /// `None` if it is there. A function is given all of them.
    pub fn include_just(&self, header: &str) -> Option<Edit> {
        let is_there =
            ["bits/stdc++.h", header].iter().any(|it| self.text.contains(&format!("<{it}>")));
        let first = self.all_of(&["preproc_include"]).next().map_or(0, |line| line.span().start);
        (!is_there && self.judged.is_none())
            .then(|| insert(first, format!("#include <{header}>\n")))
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
