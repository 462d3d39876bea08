//! Probes in Java.

use super::Shown;
use super::tree::Syntax;
use super::weave::{Probe, Spot, Wrap, in_braces, inside};

pub const RUNTIME: &[(&str, &str)] = &[("YutProbe.java", include_str!("runtime/YutProbe.java"))];

pub fn wrap(probe: &Probe, shown: &[Shown]) -> Wrap {
    let names: Vec<&str> = shown.iter().map(|variable| variable.name.as_str()).collect();
    let (site, value) = (probe.site, probe.value.unwrap_or("0"));
    let at = format!("YutProbe.at({site}, {value})");
    let show = format!("YutProbe.show(new Object[] {{{}}})", names.join(", "));
    match probe.spot {
        Spot::Function(node) => Wrap(
            inside(node.part(&["body"]).unwrap_or(node)),
            format!("{at}; try {{"),
            format!(
                "}} catch (RuntimeException | Error yutError) {{ YutProbe.at({}, 0); throw yutError; }} finally {{ YutProbe.at({}, 0); }}",
                site + 2,
                site + 1
            ),
        ),
        Spot::Call(node) => {
            Wrap(node.byte_range(), format!("YutProbe.then({at} && {show}, "), ")".into())
        }
        spot => in_braces(spot, &format!("if ({at}) {show};")),
    }
}
