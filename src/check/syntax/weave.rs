//! Writes the probes into a copy of the text. Each language says how, in a file of its own.

use std::cmp::Reverse;
use std::ops::Range;

use tree_sitter::Node;

use super::survey::Survey;
use super::tree::{DECLARATIONS, Syntax};
use super::{Plan, Probed, c, java, python};
use crate::check::program::Language;

pub struct Probe<'a> {
    pub site: usize,
    pub spot: Spot<'a>,
    /// An expression whose value goes into the record.
    pub value: Option<&'a str>,
}

#[derive(Clone, Copy)]
pub enum Spot<'a> {
    /// Around the whole of a function.
    Function(Node<'a>),
    /// First in the body of a function or a loop.
    Top(Node<'a>),
    Before(Node<'a>),
    After(Node<'a>),
    /// Just before a call that is part of an expression.
    Call(Node<'a>),
}

/// Text to put before and after some bytes.
pub struct Wrap(pub Range<usize>, pub String, pub String);

pub fn weave(survey: &Survey, plan: &Plan, probes: &[Probe], shows_variables: bool) -> Probed {
    let shown = |probe: &Probe| &plan.sites[probe.site].shown;
    let (wraps, beside): (Vec<Wrap>, _) = match survey.source.language {
        Language::Python => {
            let each = probes.iter().map(|probe| python::wrap(survey, probe));
            (python::import(survey).into_iter().chain(each).collect(), python::RUNTIME)
        }
        Language::Java => {
            (probes.iter().map(|probe| java::wrap(probe, shown(probe))).collect(), java::RUNTIME)
        }
        _ => {
            let each = probes.iter().map(|probe| c::wrap(probe, shown(probe)));
            (c::preamble(survey, shows_variables).into_iter().chain(each).collect(), c::RUNTIME)
        }
    };
    Probed { text: apply(&survey.source.text, &wraps), beside: beside.to_vec() }
}

/// The inside of a block with braces.
pub fn inside(block: Node) -> Range<usize> {
    block.start_byte() + 1..block.end_byte() - 1
}

/// Puts a statement at a spot in C or Java, with braces where it might stand alone under an `if`.
pub fn in_braces(spot: Spot, statement: &str) -> Wrap {
    match spot {
        Spot::Top(body) if body.is(&["block", "compound_statement", "constructor_body"]) => {
            Wrap(inside(body), statement.into(), String::new())
        }
        Spot::After(node) if node.is(DECLARATIONS) => {
            Wrap(node.byte_range(), String::new(), statement.into())
        }
        Spot::After(node) => Wrap(node.byte_range(), "{".into(), format!("{statement}}}")),
        Spot::Top(node) | Spot::Before(node) | Spot::Call(node) | Spot::Function(node) => {
            Wrap(node.byte_range(), format!("{{{statement}"), "}".into())
        }
    }
}

/// Wraps nest. Of two around the same bytes, the earlier one is outside.
fn apply(text: &str, wraps: &[Wrap]) -> String {
    let mut order: Vec<&Wrap> = wraps.iter().collect();
    order.sort_by_key(|Wrap(bytes, ..)| (bytes.start, Reverse(bytes.end)));
    let mut insertions = Vec::new();
    for (rank, Wrap(bytes, before, after)) in (1_isize..).zip(order) {
        insertions.extend([(bytes.start, rank, before), (bytes.end, -rank, after)]);
    }
    insertions.sort();
    let (mut woven, mut copied) = (String::new(), 0);
    for (at, _, words) in insertions {
        woven += &text[copied..at];
        woven += words;
        copied = at;
    }
    woven + &text[copied..]
}
