//! The statement that takes a change back.

use crate::check::fix::code::{Code, body_of, changed_by, number};
use crate::check::program::Language;
use crate::check::syntax::collections::inverses;
use crate::check::syntax::forms::*;
use crate::check::syntax::{Edit, Node, apply};

pub fn is_plain(one: &Assignment) -> bool {
    ["", "="].contains(&one.node.operator())
}

/// The first of `later` that changes what `change` does.
pub fn undo_in<'a>(later: &[Node<'a>], change: Node) -> Option<Node<'a>> {
    let changed = changed_by(effect_of(change)?);
    let is_changed = |target: &Node| changed.iter().any(|earlier| earlier.text() == target.text());
    let undoes =
        |node: &Node| effect_of(*node).is_some_and(|node| changed_by(node).iter().any(is_changed));
    later.iter().copied().find(undoes)
}

/// The expression of a statement, or of the only statement in a loop or an `if`.
pub fn effect_of(statement: Node) -> Option<Node> {
    match body_of(statement).as_slice() {
        _ if statement.is(&["expression_statement"]) => statement.parts().next(),
        &[only] if statement.is(LOOPS) || statement.is(IFS) => effect_of(only),
        _ => None,
    }
}

pub fn adds_to_a_total(change: Node) -> bool {
    let all = effect_of(change).map(assignments).unwrap_or_default();
    all.iter().any(|one| one.adds() && one.is_a_sum() && one.target.is(&["identifier"]))
}

/// The statements that might take `change` back, the likeliest first.
pub fn undos(code: &Code, change: Node) -> Vec<String> {
    let Some(effect) = effect_of(change) else { return Vec::new() };
    let opposites = match effect.kind() {
        _ if effect.is(CALLS) => opposite_calls(code, effect),
        "update_expression" if effect.text().contains("++") => {
            vec![effect.text().replace("++", "--")]
        }
        "update_expression" => vec![effect.text().replace("--", "++")],
        _ => [opposite_assignments(effect), Vec::from_iter(shortening(code, effect))].concat(),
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

/// For a `+=` that may have added one letter to a text, or one item to a list.
fn shortening(code: &Code, effect: Node) -> Option<String> {
    let [one] = assignments(effect)[..] else { return None };
    let target = Some(one.target.text()).filter(|_| one.adds() && number(one.value).is_none())?;
    Some(match code.language {
        Language::Python if one.value.is(&["list"]) => format!("{target}.pop()"),
        Language::Python => format!("{target} = {target}[:-1]"),
        Language::Java => format!("{target} = {target}.substring(0, {target}.length() - 1)"),
        _ => format!("{target}.pop_back()"),
    })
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
pub fn saved_in<'a>(change: Node<'a>, target: Node) -> Option<&'a str> {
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
