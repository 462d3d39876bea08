//! Java. The runtime has a package of its own, so that a learner may have a class `Field` or `Probe`.

use super::braces::{Declared, inside, put};
use super::{Dialect, Probe, Scope, Spot};
use crate::check::syntax::edits::Wrap;
use crate::check::syntax::plan::{Plan, Site};
use crate::check::syntax::survey::Survey;

const PROBE: &str = "yutprobe.Probe";

pub struct Java;

impl Dialect for Java {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_java::LANGUAGE.into()
    }

    fn scope<'a>(&self, survey: &'a Survey<'a>) -> Box<dyn Scope + 'a> {
        Box::new(Declared::new(survey, false))
    }

    fn wrap(&self, probe: &Probe, site: &Site, _: &dyn Scope) -> Wrap {
        let (id, names) = (probe.site, site.names.join(", "));
        let at = |id: usize| format!("{PROBE}.at({id}, {})", probe.value.unwrap_or("0"));
        let is_due = if site.role.is_recorded() { at(id) } else { format!("{PROBE}.looking") };
        let test = match site.role.takes_snapshots() {
            true => {
                format!("(!{is_due} || {PROBE}.show({id}, new java.lang.Object[] {{{names}}}))")
            }
            false => is_due,
        };
        match probe.spot {
            Spot::Function(node) => Wrap(
                inside(node.part(&["body"]).unwrap_or(node)),
                format!("{test}; try {{"),
                format!(
                    "}} catch (java.lang.Throwable yutError) {{ {}; throw yutError; }} finally {{ {}; }}",
                    at(id + 2),
                    at(id + 1)
                ),
            ),
            Spot::Call(node) => Wrap(node.span(), format!("{PROBE}.then({test}, "), ")".into()),
            spot => put(spot, &test, &format!("{PROBE}.then({test}, 0);")),
        }
    }

    fn runtime(&self, _: &Plan) -> Vec<(&'static str, String)> {
        vec![("yutprobe/Probe.java", include_str!("../runtime/Probe.java").into())]
    }
}
