//! A learner's source, as the edits see it: what it holds, and how to write into it.

mod searches;
mod statements;
mod variables;
mod write;

use std::collections::BTreeSet;

use crate::check::program::{Language, Source};
use crate::check::syntax::forms::*;
use crate::check::syntax::{Node, Scope, Span, Survey, dialect};
pub use searches::{Counting, counting, return_type, top_of};
pub use statements::{
    body_of, changed_by, head_of, holder_in_a_row, only_jumps, prints, reads_input, returned_by,
};
use variables::Variables;
pub use variables::type_of;
pub use write::{insert, replace, rewritten};

pub const COMPARISONS: &[&str] = &["<", "<=", ">", ">=", "==", "!="];
const OPERATIONS: &[&str] =
    &["binary_expression", "binary_operator", "boolean_operator", "comparison_operator"];

pub struct Code<'a> {
    pub text: &'a str,
    pub language: Language,
    pub survey: &'a Survey<'a>,
    scope: Box<dyn Scope + 'a>,
    /// The functions that can lead back to themselves.
    searches: BTreeSet<usize>,
    /// The name of the function that a judge calls, if the file is not a whole program.
    judged: Option<&'a str>,
    variables: Variables<'a>,
}

/// `left operator right`. Python's `a < b < c` holds two.
#[derive(Clone)]
pub struct Operation<'a> {
    pub node: Node<'a>,
    pub left: Node<'a>,
    pub right: Node<'a>,
    pub operator: &'a str,
    pub operator_at: Span,
}

impl<'a> Code<'a> {
    /// `None` if its language cannot be edited.
    pub fn read<T>(source: &Source, then: impl FnOnce(&Code) -> T) -> Option<T> {
        let dialect = dialect(source.language)?;
        let tree = dialect.parse(&source.text)?;
        let survey = Survey::new(tree.root());
        let searches = survey.recursive_calls().into_iter().filter_map(|call| survey.callee(call));
        let code = Code {
            text: &source.text,
            language: source.language,
            survey: &survey,
            scope: dialect.scope(&survey),
            searches: searches.collect(),
            judged: source.function.as_ref().map(|function| function.signature.name.as_str()),
            variables: Variables::of(&survey),
        };
        Some(then(&code))
    }

    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.survey.root.all()
    }

    pub fn all_of(&self, kinds: &'a [&str]) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.nodes().filter(|node| node.is(kinds))
    }

    pub fn assignments(&self) -> impl Iterator<Item = Assignment<'a>> + use<'a> {
        self.nodes().flat_map(assignments)
    }

    pub fn operations(&self, region: Node<'a>) -> Vec<Operation<'a>> {
        let mut found = Vec::new();
        for node in region.all().filter(|node| node.is(OPERATIONS)) {
            for (left, right) in node.parts().zip(node.parts().skip(1)) {
                let gap = &self.text[left.span().end..right.span().start];
                let operator = gap.trim();
                let start = left.span().end + gap.len() - gap.trim_start().len();
                let operator_at = start..start + operator.len();
                found.push(Operation { node, left, right, operator, operator_at });
            }
        }
        found
    }

    pub fn comparisons(&self, region: Node<'a>) -> Vec<Operation<'a>> {
        let mut all = self.operations(region);
        all.retain(|one| COMPARISONS.contains(&one.operator));
        all
    }

    /// The names of the parameters of the function that holds `node`.
    pub fn parameters_at(&self, node: Node) -> Vec<&'a str> {
        let function = self.survey.function_of(node).map(|index| &self.survey.functions[index]);
        function.iter().flat_map(|function| &function.parameters).map(|name| name.text()).collect()
    }
}

/// The `i` of `a[i]`.
pub fn index_of(node: Node) -> Option<Node> {
    node.parts().nth(1).filter(|_| node.is(SUBSCRIPTS)).map(without_brackets)
}

/// The lists that `region` indexes with just `index`, each once.
pub fn indexed_by<'a>(region: Node<'a>, index: &str) -> Vec<&'a str> {
    let entries = region.all().filter(|&node| index_of(node).is_some_and(|it| it.text() == index));
    distinct(entries.filter_map(base).map(Node::text))
}

/// Whether the two read the same, but for spaces.
pub fn reads_as(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|text| text.chars().filter(|it| !it.is_whitespace()));
    one.eq(other)
}

/// Also reads `-1`, which some grammars take as two parts.
pub fn number(node: Node) -> Option<i64> {
    let is_signed = |outer: Node| outer.operator() == "-" && outer.parts().count() == 1;
    let is_whole = is_signed(node) || (node.is(NUMBERS) && !node.parent().is_some_and(is_signed));
    node.text().parse().ok().filter(|_| is_whole)
}

/// Whether it is an entry of a long list that was typed in.
pub fn is_in_a_table(node: Node) -> bool {
    const SHORT: usize = 8;
    node.around().any(|outer| outer.is(LISTS) && outer.parts().nth(SHORT).is_some())
}

/// Keeps the first of each.
pub fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}
