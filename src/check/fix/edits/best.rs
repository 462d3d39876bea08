//! The variable that keeps the best answer so far.

use super::inverse::is_plain;
use super::{Kind, Repair};
use crate::check::fix::code::{Code, distinct, insert, prints, replace, type_of};
use crate::check::program::Language;
use crate::check::syntax::forms::*;
use crate::check::syntax::{Node, keeps_the_best};

/// Those that are given the larger, or the smaller, of themselves and another value.
pub fn bests<'a>(code: &Code<'a>) -> Vec<&'a str> {
    let keeping = code.assignments().filter(|one| keeps_the_best(one).is_some());
    distinct(keeping.map(|one| one.target.text()))
}

/// The values that `best` is given that do not depend on the input.
fn starts<'a>(code: &Code<'a>, best: &str) -> Vec<Assignment<'a>> {
    let varies =
        |name: Node| code.is_a_variable(name.text()) && name.text().chars().any(char::is_lowercase);
    let is_a_start = |one: &Assignment| {
        one.target.text() == best && is_plain(one) && !one.value.all().any(varies)
    };
    code.assignments().filter(is_a_start).collect()
}

pub fn starting_value(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for best in bests(code) {
        let definitions = code.definitions_of(best);
        let values = extremes(code, definitions.first().map_or("", |&name| type_of(name)));
        let starts = starts(code, best);
        for start in starts.iter().map(|one| one.value) {
            let kind =
                if start.text() == "0" { Kind::BestStartsAtZero } else { Kind::BestStartsWrong };
            let is_a_float = code.is_python() && start.all().any(|part| part.is(&["float"]));
            let whole = is_a_float.then(|| format!("int({})", start.text()));
            let all = whole.iter().chain(&values);
            repairs.extend(all.map(|value| kind.by([replace(start, value)])));
        }
        // A global with no value starts at 0.
        for name in definitions.iter().filter(|name| starts.is_empty() && name.function().is_none())
        {
            let given = |value| insert(name.span().end, format!(" = {value}"));
            repairs.extend(values.iter().map(|value| Kind::BestStartsAtZero.by([given(value)])));
        }
    }
    repairs
}

/// The lowest and the highest value of a type, and then two that mean "nothing yet".
fn extremes(code: &Code, type_name: &str) -> Vec<String> {
    let is_long = type_name.contains("long") || ["ll", "int64_t"].contains(&type_name);
    let has_limits = code.include("limits").is_none();
    let ends = match code.language {
        Language::Python => ["-10**18", "10**18"],
        Language::Java if is_long => ["Long.MIN_VALUE", "Long.MAX_VALUE"],
        Language::Java => ["Integer.MIN_VALUE", "Integer.MAX_VALUE"],
        _ if is_long => ["-1e18", "1e18"],
        _ if has_limits => ["INT_MIN", "INT_MAX"],
        _ => ["-2000000000", "2000000000"],
    };
    ends.into_iter().chain(["-1", "0"]).map(String::from).collect()
}

/// Prints -1, or 0, if the best is still what it started as.
pub fn no_answer(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for best in bests(code) {
        let Some(start) = starts(code, best).last().map(|one| one.value.text()) else { continue };
        let printed = code.nodes().filter(|&node| prints(node)).flat_map(Node::all);
        for name in printed.filter(|name| name.text() == best) {
            let is_alone = name.parent().is_some_and(|list| list.is(&["argument_list"]));
            for none in ["-1", "0"].into_iter().filter(|&none| none != start) {
                let choice = match code.is_python() {
                    true => format!("{none} if {best} == {start} else {best}"),
                    false => format!("{best} == {start} ? {none} : {best}"),
                };
                let choice = if is_alone { choice } else { format!("({choice})") };
                repairs.push(Kind::NoAnswer.by([replace(name, choice)]));
            }
        }
    }
    repairs
}
