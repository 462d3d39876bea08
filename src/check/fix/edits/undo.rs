//! Undoing what was changed before a recursive call.

use super::{Kind, Repair};
use crate::check::fix::code::{Code, body_of, changed_by, number, replace};
use crate::check::program::Language;
use crate::check::syntax::collections::inverses;
use crate::check::syntax::forms::*;
use crate::check::syntax::{Edit, Node, apply};

/// Inserts the undo after the call: for each change alone, and then for all of them.
pub fn missing(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for row in code.all_of(ROWS) {
        let row: Vec<Node> = row.parts().collect();
        let is_a_call = |statement: Node| {
            code.calls_a_search(statement) && !statement.is(JUMPS) && !statement.is(FUNCTIONS)
        };
        for (place, &call) in row.iter().enumerate().filter(|&(_, &statement)| is_a_call(statement))
        {
            let is_repeated =
                call.function().is_some() || call.around().any(|outer| outer.is(LOOPS));
            let is_left =
                |&index: &usize| is_repeated && undo_in(&row[place..], row[index]).is_none();
            let mut all = Vec::new();
            for change in (0..place).rev().filter(is_left).map(|index| row[index]) {
                let kind = if adds_to_a_total(change) { Kind::LeakyScore } else { Kind::NoUndo };
                let undos = undos(code, change);
                repairs.extend(undos.iter().map(|undo| kind.by(code.after(call, undo))));
                repairs.extend(by_saving(code, change, call));
                all.extend(undos.into_iter().next());
            }
            if all.len() > 1 {
                repairs.push(Kind::NoUndo.by(code.after(call, &all.join("\n"))));
            }
        }
    }
    repairs
}

/// Repeats the undo before each jump that would pass over it.
pub fn before_an_exit(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for row in code.all_of(ROWS).filter(|&row| code.calls_a_search(row)) {
        let statements: Vec<Node> = row.parts().collect();
        let pair = |(index, &change): (usize, &Node<'_>)| {
            let rest = &statements[index + 1..];
            let call = rest.iter().position(|&statement| code.calls_a_search(statement))?;
            let undo = undo_in(&rest[call..], change)?;
            (!undos(code, change).is_empty()).then(|| (change.id..undo.id, code.lifted(undo)))
        };
        let pairs: Vec<_> = statements.iter().enumerate().filter_map(pair).collect();
        let leaves = |jump: &Node| {
            jump.is(JUMPS)
                && jump.function() == row.function()
                && loop_of(*jump)
                    .filter(|_| !jump.is(&["return_statement"]))
                    .is_none_or(|left_loop| !row.holds(left_loop))
        };
        let mut all = Vec::new();
        for jump in row.all().filter(leaves) {
            let skipped = pairs.iter().rev().filter(|(between, _)| between.contains(&jump.id));
            let skipped: Vec<&str> = skipped.map(|(_, undo)| undo.as_str()).collect();
            all.extend((!skipped.is_empty()).then(|| code.before(jump, &skipped.join("\n"))));
        }
        repairs.extend(all.iter().map(|edits| Kind::ExitSkipsUndo.by(edits.clone())));
        repairs.push(Kind::ExitSkipsUndo.by(all.concat()));
    }
    repairs
}

/// `cover[cell] = 0` becomes `cover[cell] -= 1`, and the mark counts too if it did not.
pub fn by_counting(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    let is_in_a_cell =
        |one: &Assignment| one.target.is(SUBSCRIPTS) && one.node.function().is_some();
    let clears =
        |one: &Assignment| is_plain(one) && ["0", "False", "false"].contains(&one.value.text());
    for clear in code.assignments().filter(is_in_a_cell).filter(clears) {
        let counted =
            |node, target: Node, sign| replace(node, format!("{} {sign}= 1", target.text()));
        let undo = counted(clear.node, clear.target, '-');
        let is_the_same = |target: Node| root_of(target).text() == root_of(clear.target).text();
        for mark in code.nodes().filter(|mark| mark.id < clear.node.id) {
            let marks = |one: &Assignment| ["1", "True", "true"].contains(&one.value.text());
            match assignments(mark).into_iter().find(|one| marks(one) && is_the_same(one.target)) {
                Some(one) if is_plain(&one) => repairs.push(
                    Kind::UndoClearsTooMuch.by([counted(mark, one.target, '+'), undo.clone()]),
                ),
                Some(_) => repairs.push(Kind::UndoClearsTooMuch.by([undo.clone()])),
                None if mark.is(&["update_expression"])
                    && changed_by(mark).into_iter().any(is_the_same) =>
                {
                    repairs.push(Kind::UndoClearsTooMuch.by([undo.clone()]))
                }
                None => {}
            }
        }
    }
    repairs
}

fn is_plain(one: &Assignment) -> bool {
    ["", "="].contains(&one.node.operator())
}

/// The first of `later` that changes what `change` does.
fn undo_in<'a>(later: &[Node<'a>], change: Node) -> Option<Node<'a>> {
    let changed = changed_by(effect_of(change)?);
    let is_changed = |target: &Node| changed.iter().any(|earlier| earlier.text() == target.text());
    let undoes =
        |node: &Node| effect_of(*node).is_some_and(|node| changed_by(node).iter().any(is_changed));
    later.iter().copied().find(undoes)
}

/// The expression of a statement, or of the only statement in a loop or an `if`.
fn effect_of(statement: Node) -> Option<Node> {
    match body_of(statement).as_slice() {
        _ if statement.is(&["expression_statement"]) => statement.parts().next(),
        &[only] if statement.is(LOOPS) || statement.is(IFS) => effect_of(only),
        _ => None,
    }
}

fn adds_to_a_total(change: Node) -> bool {
    let all = effect_of(change).map(assignments).unwrap_or_default();
    all.iter().any(|one| one.adds() && one.is_a_sum() && one.target.is(&["identifier"]))
}

/// The statements that might take `change` back, the likeliest first.
fn undos(code: &Code, change: Node) -> Vec<String> {
    let Some(effect) = effect_of(change) else { return Vec::new() };
    let opposites = match effect.kind() {
        _ if effect.is(CALLS) => opposite_calls(code, effect),
        "update_expression" if effect.text().contains("++") => {
            vec![effect.text().replace("++", "--")]
        }
        "update_expression" => vec![effect.text().replace("--", "++")],
        _ => opposite_assignments(effect),
    };
    let whole = code.lifted(change);
    opposites.iter().map(|opposite| whole.replacen(effect.text(), opposite, 1)).collect()
}

fn opposite_calls(code: &Code, call: Node) -> Vec<String> {
    if called_name(call) == "swap" {
        return vec![call.text().into()];
    }
    let Some((list, item)) = receiver(call).zip(arguments(call).next()) else { return Vec::new() };
    inverses(code.language, list.text(), called_name(call), item.text())
}

fn opposite_assignments(effect: Node) -> Vec<String> {
    let all = assignments(effect);
    let Some(first) = all.first() else { return Vec::new() };
    let (target, value) = (first.target.text(), first.value.text());
    if !is_plain(first) {
        return Vec::from_iter(match effect.operator() {
            "+=" => Some(format!("{target} -= {value}")),
            "-=" => Some(format!("{target} += {value}")),
            "^=" | "|=" => Some(format!("{target} ^= {value}")),
            _ => None,
        });
    }
    if let [one, other] = all.as_slice()
        && (target, value) == (other.value.text(), other.target.text())
        && one.value != other.value
    {
        return vec![effect.text().into()];
    }
    if let Some([_, added]) = summands(first.value).filter(|[left, _]| left.text() == target) {
        return vec![format!("{target} -= {}", added.text())];
    }
    // Each value gives way to the variable that kept the old one, or else to its opposite.
    let put_back = |one: &Assignment| {
        let old =
            saved_in(effect, one.target).or(flipped(one).filter(|_| base(one.target).is_some()))?;
        let span = one.value.span();
        let start = effect.span().start;
        Some(Edit { span: span.start - start..span.end - start, text: old.into() })
    };
    let is_one_each = all.iter().skip(1).all(|one| one.value != first.value);
    let edits: Option<Vec<Edit>> = all.iter().map(put_back).collect();
    Vec::from_iter(edits.filter(|_| is_one_each).map(|edits| apply(effect.text(), edits)))
}

/// The variable that was given the value of `target` before `change`.
fn saved_in<'a>(change: Node<'a>, target: Node) -> Option<&'a str> {
    let earlier = change.function()?.all().filter(|node| node.id < change.id).flat_map(assignments);
    let mut savers = earlier.filter(|one| one.value.text() == target.text());
    let is_kept = |one: &Assignment| {
        let all = one.node.function().map(changed_by).unwrap_or_default();
        one.target.is(&["identifier"])
            && all.iter().filter(|part| part.text() == one.target.text()).count() == 1
    };
    savers.rfind(is_kept).map(|one| one.target.text())
}

fn flipped(one: &Assignment) -> Option<&'static str> {
    Some(match one.value.text() {
        "True" => "False",
        "False" => "True",
        "true" => "false",
        "false" => "true",
        "0" => "1",
        _ => number(one.value).map(|_| "0")?,
    })
}

/// For an entry that nothing kept: keeps it before the change, and puts it back after the call.
fn by_saving(code: &Code, change: Node, call: Node) -> Vec<Repair> {
    let all =
        change.parts().next().filter(|_| change.is(&["expression_statement"])).map(assignments);
    let Some([one]) = all.as_deref() else { return Vec::new() };
    let name = ["old", "saved", "kept"].into_iter().find(|name| !code.is_a_variable(name));
    let is_lost =
        is_plain(one) && base(one.target).is_some() && saved_in(one.node, one.target).is_none();
    let Some(name) = name.filter(|_| is_lost) else { return Vec::new() };
    let types: &[&str] = match code.language {
        Language::Python => &[""],
        Language::Cpp => &["int ", "auto "],
        _ => &["int ", "char ", "var "],
    };
    let target = one.target.text();
    let with = |declaration: &&str| {
        let save = code.before(change, &code.statement(&format!("{declaration}{name} = {target}")));
        Kind::NoUndo
            .by([save, code.after(call, &code.statement(&format!("{target} = {name}")))].concat())
    };
    types.iter().map(with).collect()
}
