//! The sentences under a tree. Each names its calls by the letters that they have there.

use super::rows::short;
use crate::check::syntax::Access;
use crate::check::trace::inspection::Shown;
use crate::check::trace::{Evidence, Place, Trend};
use crate::report::notes::Remark;
use crate::report::words::{listed, thousands};

/// The calls that the evidence speaks of, in the order in which they began.
pub fn labelled(shown: &Shown) -> Vec<usize> {
    let mut calls = Vec::from_iter(shown.evidence.iter().flat_map(Evidence::calls));
    calls.sort();
    calls.dedup();
    calls
}

pub fn label(labelled: &[usize], call: usize) -> Option<char> {
    labelled.iter().zip('A'..).find(|(other, _)| **other == call).map(|(_, letter)| letter)
}

pub fn sentences(shown: &Shown) -> Vec<Remark> {
    let (tree, labelled) = (&shown.trace.tree, labelled(shown));
    let name = |call: usize| format!("call {}", label(&labelled, call).unwrap_or('?'));
    let at = |place: &Place| format!("line {} in {}", place.line, name(place.call));
    let quoting = |sentence: String, place: &Place| {
        Remark::quoting(sentence, &shown.trace.source.line(place.line).text)
    };
    let sentence = |evidence: &Evidence| match evidence {
        Evidence::Added { item, places, is_repeated: false } => quoting(
            format!("{} is extra. It came from {}:", short(item), at(&places[0])),
            &places[0],
        ),
        Evidence::Added { item, places, .. } => quoting(
            format!(
                "{} is there twice. It came from {}, and again from {}:",
                short(item),
                at(&places[0]),
                at(&places[1])
            ),
            &places[1],
        ),
        Evidence::ChangedLater { saved, before, after, same_as } => {
            let same = same_as.as_ref().map_or(String::new(), |name| {
                format!(" It is the same list as `{name}`, and not a copy.")
            });
            let (before, after) = (short(before), short(after));
            quoting(
                format!(
                    "A saved answer changed later. It was {before} when {} added it, and then it became {after}.{same}",
                    at(saved)
                ),
                saved,
            )
        }
        Evidence::Nearest { item, call, variable, is_exact } => {
            let value =
                tree.at_entry(*call).get(*variable).map_or(String::new(), |value| short(value));
            let state = format!("{} = {value}", tree.name(*variable));
            let (item, found) = (short(item), &tree.calls[*call]);
            let mut lines = Vec::from_iter(
                found.steps[1..]
                    .iter()
                    .filter(|&&step| !tree.site(step).span.is_empty())
                    .map(|&step| tree.site(step).line),
            );
            lines.sort();
            lines.dedup();
            // With no row under it, the tree does not show why it went no further.
            let ran = match found.children.len() + found.refusals.len() {
                0 if !lines.is_empty() => format!(
                    " It made no call, and ran the statements on line{} {}.",
                    if lines.len() > 1 { "s" } else { "" },
                    listed(&lines)
                ),
                _ => String::new(),
            };
            Remark::new(match is_exact {
                true => format!("{item} is missing, though {} had {state}.{ran}", name(*call)),
                false => format!(
                    "{item} is missing. The nearest call had {state}. That is {}.{ran}",
                    name(*call)
                ),
            })
        }
        Evidence::Mark { test, access, value, left } => {
            let read = match access {
                Access::Entry(place) => format!("`{place}` was {value}"),
                Access::Membership(place, item) if *value == true => {
                    format!("{item} was in `{place}`")
                }
                Access::Membership(place, item) => format!("{item} was not in `{place}`"),
            };
            let (test_at, left_by) = (at(test), name(left.call));
            quoting(
                format!(
                    "When {test_at} turned the search away, {read}. That was left by {left_by}, which had already returned. It did that on line {}:",
                    left.line
                ),
                left,
            )
        }
        Evidence::Open(place) => quoting(
            format!(
                "The search stopped at {}. That call, and each one that it is under, never returned.",
                at(place)
            ),
            place,
        ),
        Evidence::Stuck(place, steps) => quoting(
            format!(
                "When recording stopped, {} had run {} steps of its own, and had not returned. It was at line {}:",
                name(place.call),
                thousands(*steps),
                place.line
            ),
            place,
        ),
        Evidence::Endless { innermost, trends, comes_back } => {
            let trend = |&(variable, trend): &(usize, Trend)| {
                let verb = match trend {
                    Trend::Rises => "growing",
                    Trend::Falls => "falling",
                    Trend::Lengthens => "getting longer",
                };
                format!("`{}` keeps {verb}", tree.name(variable))
            };
            let trends = if trends.is_empty() {
                String::new()
            } else {
                format!(" From call to call, {}.", listed(trends.iter().map(trend)))
            };
            let again = if *comes_back {
                " One began in just the same state as a call that it was inside."
            } else {
                ""
            };
            let open = &tree.calls[*innermost];
            let caller = open.parent.and_then(|parent| tree.calls[parent].steps.last());
            let line = caller.map_or(0, |&step| tree.site(step).line).max(1);
            quoting(
                format!(
                    "The calls went at least {} deep, one inside another.{trends}{again} The last one was made on line {line}:",
                    thousands(open.depth + 1)
                ),
                &Place { call: *innermost, line },
            )
        }
    };
    shown.evidence.iter().map(sentence).collect()
}
