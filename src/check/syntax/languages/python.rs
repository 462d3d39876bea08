//! Python.

use std::collections::HashSet;

use super::{Dialect, Probe, Scope, Spot};
use crate::check::syntax::edits::Wrap;
use crate::check::syntax::plan::{Plan, Site};
use crate::check::syntax::survey::Survey;
use crate::check::syntax::tree::Node;

pub struct Python;

/// Each name that is declared `global` or `nonlocal`, with the function that does so.
struct Shared<'a>(HashSet<(Option<usize>, &'a str)>);

/// The runtime looks each name up when it gets there, so a name out of scope does no harm.
impl Scope for Shared<'_> {
    fn knows(&self, _: &str, _: Spot) -> bool {
        true
    }

    fn has_value(&self, _: &str, _: Spot) -> bool {
        true
    }

    fn is_local(&self, name: Node) -> bool {
        let function = name.function().map(|function| function.id);
        name.is(&["identifier"]) && !self.0.contains(&(function, name.text()))
    }
}

/// What goes between `statement` and one beside it. One that begins its line may be compound.
fn separator(statement: Node) -> String {
    let before = statement.before_on_its_line();
    if before.trim().is_empty() { format!("\n{before}") } else { "; ".into() }
}

/// It must come after the docstring and any `from __future__`.
pub fn import(root: Node, statement: &str) -> Vec<Wrap> {
    let may_follow = |node: &Node| {
        !node.is(&["future_import_statement"])
            && !node.parts().next().is_some_and(|part| part.is(&["string"]))
    };
    let wrap = |first: Node| {
        Wrap(first.span().start..root.span().end, format!("{statement}\n"), String::new())
    };
    Vec::from_iter(root.parts().find(may_follow).map(wrap))
}

/// Puts `call`, which is always false, at a spot. Before a function, it is a decorator.
pub fn put(spot: Spot, call: String) -> Wrap {
    let (node, nothing) = (spot.node(), String::new());
    let (first, last) = (node.parts().next().unwrap_or(node), node.parts().last().unwrap_or(node));
    let statements = first.span().start..last.span().end;
    match spot {
        Spot::Top(_) => Wrap(statements, call + &separator(first), nothing),
        Spot::Bottom(_) => Wrap(statements, nothing, separator(first) + &call),
        Spot::Function(_) | Spot::Before(_) => Wrap(node.span(), call + &separator(node), nothing),
        Spot::After(_) => Wrap(node.span(), nothing, format!("; {call}")),
        Spot::Condition(_) | Spot::Call(_) => {
            Wrap(node.span(), format!("({call} or ("), "))".into())
        }
    }
}

impl Dialect for Python {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_python::LANGUAGE.into()
    }

    fn scope<'a>(&self, survey: &'a Survey<'a>) -> Box<dyn Scope + 'a> {
        let statements =
            survey.root.all().filter(|node| node.is(&["global_statement", "nonlocal_statement"]));
        let shared = |name: Node<'a>| (name.function().map(|function| function.id), name.text());
        Box::new(Shared(statements.flat_map(Node::parts).map(shared).collect()))
    }

    fn preamble(&self, root: Node, _: bool) -> Vec<Wrap> {
        import(root, "from yut_probe import yut_at, yut_function, yut_looking, yut_show, yut_value")
    }

    fn wrap(&self, probe: &Probe, site: &Site, _: &dyn Scope) -> Wrap {
        let id = probe.site;
        // Each of these is false.
        let call = match probe.value {
            _ if matches!(probe.spot, Spot::Function(_)) => format!("@yut_function({id})"),
            Some(value) => format!("yut_value({id}, ({value}))"),
            None if site.role.is_recorded() => format!("yut_at({id})"),
            None => format!("(yut_looking and yut_show({id}))"),
        };
        put(probe.spot, call)
    }

    fn runtime(&self, plan: &Plan) -> Vec<(&'static str, String)> {
        let names =
            plan.sites.iter().map(|site| site.role.takes_snapshots().then_some(&site.names));
        vec![
            ("yut_probe.py", include_str!("../runtime/yut_probe.py").into()),
            ("yut_names.json", serde_json::json!(names.collect::<Vec<_>>()).to_string()),
        ]
    }
}
