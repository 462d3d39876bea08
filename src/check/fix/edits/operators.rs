//! Slips inside an expression: a condition, a comparison, an opposite, or one off.

use super::{Kind, Repair};
use crate::check::fix::code::{
    Code, Operation, body_of, index_of, insert, is_in_a_table, number, replace,
};
use crate::check::syntax::forms::*;
use crate::check::syntax::{Edit, Node};

/// Drops one side of an `and` or an `or`, a whole `if`, or only the test of an `if`.
pub fn condition_too_many(code: &Code) -> Vec<Repair> {
    let with_no_else =
        || code.all_of(&["if_statement"]).filter(|branch| branch.part(&["alternative"]).is_none());
    let mut edits = Vec::from_iter(with_no_else().filter_map(|statement| code.remove(statement)));
    for one in code.operations(code.survey.root) {
        if code.joiners().contains(&one.node.operator()) {
            edits.extend([one.left, one.right].map(|kept| replace(one.node, kept.text())));
        }
    }
    for statement in with_no_else() {
        let body = body_of(statement);
        if !body.iter().any(|inner| inner.is(JUMPS)) && !body.is_empty() {
            let lines: Vec<String> = body.iter().map(|&inner| code.lifted(inner)).collect();
            edits.push(code.instead_of(statement, &lines.join("\n")));
        }
    }
    edits.into_iter().map(|edit| Kind::ConditionTooMany.by([edit])).collect()
}

/// The nearest comparison comes first, everywhere.
pub fn comparison(code: &Code) -> Vec<Repair> {
    let others = |operator| match operator {
        "<" => ["<=", ">", ">="],
        "<=" => ["<", ">=", "=="],
        ">" => [">=", "<", "<="],
        ">=" => [">", "<=", "=="],
        "==" => [">=", "<=", "!="],
        _ => ["==", "<", ">"],
    };
    let all = code.comparisons(code.survey.root);
    let nth = |rank: usize| {
        all.iter().map(move |one| Edit {
            span: one.operator_at.clone(),
            text: others(one.operator)[rank].into(),
        })
    };
    (0..3).flat_map(nth).map(|edit| Kind::Comparison.by([edit])).collect()
}

const OPPOSITES: [[&str; 2]; 12] = [
    ["and", "or"],
    ["&&", "||"],
    ["min", "max"],
    ["any", "all"],
    ["+", "-"],
    ["+=", "-="],
    ["+=", "="],
    ["/", "//"],
    ["in", "not in"],
    ["True", "False"],
    ["true", "false"],
    ["pop", "popleft"],
];

pub fn opposite(code: &Code) -> Vec<Repair> {
    // Nobody counts down for up in the one call of a search. Among several, it is a direction.
    let is_the_depth = |one: &Operation| {
        let is_handed = one.node.around().nth(1).is_some_and(|call| code.is_a_search_call(call));
        let is_alone = one.node.function().is_some_and(|it| code.search_calls(it).len() == 1);
        is_handed && is_alone && one.operator == "+" && one.right.text() == "1"
    };
    let operations = code.operations(code.survey.root).into_iter().filter(|one| !is_the_depth(one));
    let operators = operations.map(|one| one.operator_at);
    let signs = code
        .assignments()
        .filter(|one| one.node.operator() == "+=" || one.node.operator() == "-=")
        .filter_map(|one| {
            let start = one.target.span().end;
            let at = start + code.text[start..].find(one.node.operator())?;
            Some(at..at + 2)
        });
    let is_a_word = |node: &Node| {
        node.is(&["true", "false"])
            || (node.is(&["identifier"]) && !code.is_a_variable(node.text()))
    };
    let words = code.nodes().filter(is_a_word).map(Node::span);
    let mut edits = Vec::new();
    for span in words.chain(operators).chain(signs) {
        for [one, other] in
            OPPOSITES.into_iter().flat_map(|[one, other]| [[one, other], [other, one]])
        {
            // In C and Java, `//` begins a comment.
            if &code.text[span.clone()] == one && (other != "//" || code.is_python()) {
                edits.push(Edit { span: span.clone(), text: other.into() });
            }
        }
    }
    for not in code.nodes().filter(|node| node.is(&["not_operator"]) || node.operator() == "!") {
        edits.extend(not.parts().next().map(|inner| replace(not, inner.text())));
    }
    let tests = code.all_of(IFS).filter_map(condition_of);
    for test in
        tests.filter(|test| test.is(CALLS) || test.is(SUBSCRIPTS) || test.is(&["identifier"]))
    {
        edits.push(replace(test, code.negated(test.text())));
    }
    let assigned =
        code.all_of(IFS).filter_map(condition_of).flat_map(Node::all).flat_map(assignments);
    edits.extend(
        assigned.map(|it| replace(it.node, format!("{} == {}", it.target.text(), it.value.text()))),
    );
    edits.into_iter().map(|edit| Kind::Opposite.by([edit])).collect()
}

/// Drops a `+ 1` or a `- 1`, changes a number by one, or adds one or takes one away.
pub fn one_off(code: &Code) -> Vec<Repair> {
    let is_by_one = |node: Node| {
        ["+", "-"].contains(&node.operator())
            && node.part(&["right"]).is_some_and(|node| node.text() == "1")
    };
    let mut edits = Vec::new();
    for sum in code.nodes().filter(|&node| is_by_one(node)) {
        edits.extend(sum.part(&["left"]).map(|rest| replace(sum, rest.text())));
    }
    for (node, value) in code.nodes().filter_map(|literal| Some((literal, number(literal)?))) {
        // To drop the `+ 1` reads better than `+ 0`.
        let is_sensible = |&other: &i64| other != 0 || !node.parent().is_some_and(is_by_one);
        let near = [value.checked_add(1), value.checked_sub(1)].into_iter().flatten();
        let near = near.filter(is_sensible).filter(|_| !is_in_a_table(node));
        edits.extend(near.map(|other| replace(node, other.to_string())));
    }
    let is_counted = |call: &Node| called_name(*call) == "range" || code.calls_a_search(*call);
    let given = code.all_of(CALLS).filter(is_counted).flat_map(arguments);
    let limits = code.comparisons(code.survey.root).into_iter().map(|one| one.right);
    let indexes = code.nodes().filter_map(index_of);
    let starts =
        code.all_of(&["for_statement"]).filter_map(|pass| pass.part(&["initializer", "init"]));
    let starts = starts.flat_map(Node::all).flat_map(assignments).map(|one| one.value);
    for operand in given.chain(limits).chain(starts).chain(indexes) {
        if number(operand).is_none()
            && !is_by_one(operand)
            && !code.is_a_collection(operand.text())
            && !operand.kind().contains("string")
        {
            edits.extend(
                ["+", "-"].map(|sign| replace(operand, format!("{} {sign} 1", operand.text()))),
            );
        }
    }
    edits.into_iter().map(|edit| Kind::OneOff.by([edit])).collect()
}

/// In a table that spreads the alphabet over its strings, as a keypad does, a letter is missing.
pub fn letter(code: &Code) -> Vec<Repair> {
    const MOST_MISSING: usize = 2;
    fn letters(node: Node<'_>) -> &str {
        node.text().trim_matches(['"', '\''])
    }
    let strings = code.all_of(&["string", "string_literal"]);
    let rows = Vec::from_iter(strings.filter(|&it| (2..=5).contains(&letters(it).len())));
    let missing = Vec::from_iter(
        ('a'..='z').filter(|&it| !rows.iter().any(|&row| letters(row).contains(it))),
    );
    let mut edits = Vec::new();
    for (row, letter) in rows.iter().flat_map(|&row| missing.iter().map(move |&it| (row, it))) {
        let is_near = letters(row).chars().any(|it| (it as u32).abs_diff(letter as u32) == 1);
        if missing.len() <= MOST_MISSING && is_near && row.text().is_ascii() {
            let inside = row.span().start + 1..row.span().end - 1;
            let after = letters(row).chars().take_while(|&it| it < letter).count();
            edits.push(insert(inside.start + after, letter));
            edits.extend(inside.map(|at| Edit { span: at..at + 1, text: letter.into() }));
        }
    }
    edits.into_iter().map(|edit| Kind::Letter.by([edit])).collect()
}
