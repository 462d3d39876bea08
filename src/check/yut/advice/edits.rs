//! The edits that only this game suggests: a guard for a finished piece, an exception for one
//! square, and an entry of a table.

use super::finished::{finishes, guards};
use crate::check::fix::code::{Code, distinct, head_of, number, replace};
use crate::check::fix::{Kind, Repair};
use crate::check::syntax::Node;
use crate::check::syntax::forms::*;
use crate::check::yut::step::{Part, Step};

const HIGHEST_ENTRY: i64 = 42;

pub fn all(code: &Code, step: Option<&Step>) -> Vec<Repair> {
    let finishes = finishes(code);
    [guards(code, &finishes), exceptions(code, &finishes, step), entries(code, step)].concat()
}

/// Makes a test skip, or always take, one square: the finish, or one that the wrong step saw.
fn exceptions(code: &Code, finishes: &[&str], step: Option<&Step>) -> Vec<Repair> {
    let [and, or] = code.joiners();
    let seen = step.and_then(|step| step.variables.as_ref()).into_iter().flat_map(|(_, seen)| seen);
    let seen: Vec<(String, String)> = seen
        .filter_map(|(place, value)| Some((place.to_string(), value.as_i64()?.to_string())))
        .collect();
    let mut repairs = Vec::new();
    for (statement, test) in
        code.all_of(IFS).filter_map(|branch| Some((branch, condition_of(branch)?)))
    {
        let names = test
            .all()
            .filter(|name| code.is_a_variable(name.text()) && !code.is_a_collection(name.text()));
        let is_a_counter =
            |name: &str| statement.around().filter_map(head_of).any(|head| mentions(head, name));
        let names = distinct(
            names.map(Node::text).filter(|name| !is_a_counter(name) && !finishes.contains(name)),
        );
        let at_the_finish =
            names.iter().rev().flat_map(|&name| finishes.first().map(|&finish| (name, finish)));
        let as_seen = seen
            .iter()
            .filter(|(name, _)| names.contains(&name.as_str()))
            .map(|(name, value)| (name.as_str(), value.as_str()));
        for (name, value) in at_the_finish.chain(as_seen) {
            let with = [
                format!("{name} != {value} {and} {}", code.as_an_operand(test)),
                format!("{name} == {value} {or} {}", test.text()),
            ];
            repairs.extend(with.map(|test_with| Kind::Exception.by([replace(test, test_with)])));
        }
    }
    repairs
}

/// The entry that the wrong step blames, and then each that breaks a run such as 17, 18, 19.
fn entries(code: &Code, step: Option<&Step>) -> Vec<Repair> {
    let mut edits = Vec::new();
    for pointer in step.iter().flat_map(|step| &step.pointers) {
        let Part::HoldsTheEntry { value, right, .. } = pointer.part else { continue };
        let typed = code.nodes().filter(|&literal| {
            literal.line() == pointer.line.number && number(literal) == Some(value)
        });
        let others = right.map_or(0..=HIGHEST_ENTRY, |right| right..=right);
        edits.extend(typed.flat_map(|literal| others.clone().map(move |other| (literal, other))));
    }
    for list in code.all_of(LISTS) {
        let Some(row) =
            list.parts().map(|item| Some((item, number(item)?))).collect::<Option<Vec<_>>>()
        else {
            continue;
        };
        for run in row.windows(4) {
            let [first, second, third, fourth] = [0, 1, 2, 3].map(|place| i128::from(run[place].1));
            let step = third - second;
            if (1..=2).contains(&step) && second - first == step {
                edits.push((run[3].0, run[2].1.saturating_add(step as i64)));
            }
            if (1..=2).contains(&step) && fourth - third == step {
                edits.push((run[0].0, run[1].1.saturating_sub(step as i64)));
            }
        }
    }
    edits
        .into_iter()
        .map(|(literal, value)| Kind::TableEntry.by([replace(literal, value.to_string())]))
        .collect()
}
