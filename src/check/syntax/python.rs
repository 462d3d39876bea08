//! Probes in Python.

use tree_sitter::Node;

use super::survey::Survey;
use super::tree::Syntax;
use super::weave::{Probe, Spot, Wrap};

pub const RUNTIME: &[(&str, &str)] = &[("yut_probe.py", include_str!("runtime/yut_probe.py"))];

/// It must come after the docstring and any `from __future__`.
pub fn import(survey: &Survey) -> Option<Wrap> {
    let may_follow = |node: &Node| {
        !node.is(&["future_import_statement"])
            && !node.parts().first().is_some_and(|part| part.is(&["string"]))
    };
    let first = survey.root.parts().into_iter().find(may_follow)?;
    let import = "from yut_probe import yut_at, yut_function, yut_value\n";
    Some(Wrap(first.start_byte()..survey.source.text.len(), import.into(), String::new()))
}

pub fn wrap(survey: &Survey, probe: &Probe) -> Wrap {
    let call = match probe.value {
        Some(value) => format!("yut_value({}, ({value}))", probe.site),
        None => format!("yut_at({})", probe.site),
    };
    // A statement that begins its line may be compound, so ours gets a line of its own.
    let separator = |node: Node| {
        let line = survey.source.text[..node.start_byte()].rsplit('\n').next().unwrap_or_default();
        if line.trim().is_empty() { format!("\n{line}") } else { "; ".to_string() }
    };
    match probe.spot {
        Spot::Function(node) => {
            let decorator = format!("@yut_function({}){}", probe.site, separator(node));
            Wrap(node.byte_range(), decorator, String::new())
        }
        Spot::Top(body) => {
            let first = body.parts().first().copied().unwrap_or(body);
            Wrap(first.start_byte()..body.end_byte(), call + &separator(first), String::new())
        }
        Spot::Before(node) => Wrap(node.byte_range(), call + "; ", String::new()),
        Spot::After(node) => Wrap(node.byte_range(), String::new(), format!("; {call}")),
        Spot::Call(node) => Wrap(node.byte_range(), format!("({call} or "), ")".into()),
    }
}
