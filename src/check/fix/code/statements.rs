//! What a statement does.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::check::program::regex;
use crate::check::syntax::Node;
use crate::check::syntax::collections::mutation_by;
use crate::check::syntax::forms::*;

/// The statements of a block, or the one that stands in place of a block.
pub fn body_of(outer: Node<'_>) -> Vec<Node<'_>> {
    match outer.part(&["body", "consequence"]) {
        Some(body) if body.is(ROWS) => body.parts().collect(),
        bare => Vec::from_iter(bare),
    }
}

/// The part of a `for` loop that names its counter.
pub fn head_of(pass: Node<'_>) -> Option<Node<'_>> {
    pass.part(&["left", "initializer", "init"])
}

/// Whether the only thing that an `if` does is to jump.
pub fn only_jumps(statement: Node) -> bool {
    statement.is(&["if_statement"])
        && statement.part(&["alternative"]).is_none()
        && matches!(body_of(statement).as_slice(), [only] if only.is(JUMPS))
}

/// The variables, entries and collections that are changed anywhere in `node`.
pub fn changed_by(node: Node<'_>) -> Vec<Node<'_>> {
    let mut changed = Vec::new();
    for part in node.all() {
        changed.extend(assignments(part).iter().map(|one| one.target));
        if part.is(&["update_expression"]) {
            changed.extend(part.parts().next());
        } else if mutation_by(part).is_some() {
            changed.extend(receiver(part));
        }
    }
    changed
}

pub fn prints(statement: Node) -> bool {
    static PRINT: LazyLock<Regex> = LazyLock::new(|| {
        regex(
            r"^(p?print\s*\(|printf\b|puts\b|(std::)?cout\b|System\.out\.print|[\w.]+\.(write|println)\s*\(|sb\.append)",
        )
    });
    statement.is(&["expression_statement"]) && PRINT.is_match(statement.text())
}

pub fn reads_input(node: Node) -> bool {
    let names =
        "cin input next nextInt nextLine nextLong nextToken readLine readline scanf scanf_s stdin";
    let is_a_reader = |name: Node| {
        // `next` is a common name for a variable too.
        let is_called = name.parent().is_some_and(|parent| parent.is(CALLS));
        names.split(' ').any(|reader| reader == name.text()) && (name.text() != "next" || is_called)
    };
    node.all().any(is_a_reader)
}

/// Each value that a function returns.
pub fn returned_by(function: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let is_its_own =
        move |node: &Node| node.is(&["return_statement"]) && node.function() == Some(function);
    function.all().filter(is_its_own).filter_map(|jump| jump.parts().next())
}

/// The innermost statement around `node` that stands in a row, be it an `if` or a loop.
pub fn holder_in_a_row(node: Node<'_>) -> Option<Node<'_>> {
    node.around().find(|outer| outer.parent().is_some_and(|row| row.is(ROWS)))
}
