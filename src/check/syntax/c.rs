//! Probes in C and C++.

use tree_sitter::Node;

use super::Shown;
use super::survey::Survey;
use super::tree::{Syntax, declarators};
use super::weave::{Probe, Spot, Wrap, in_braces, inside};
use crate::check::program::Language;

pub const RUNTIME: &[(&str, &str)] = &[
    ("yut_probe.h", include_str!("runtime/yut_probe.h")),
    ("yut_probe.c", include_str!("runtime/yut_probe.c")),
];

/// The `#include`, and a way to print each of the learner's structs.
pub fn preamble(survey: &Survey, shows_variables: bool) -> Vec<Wrap> {
    let include = "#include \"yut_probe.h\"\n".into();
    let mut wraps = vec![Wrap(0..survey.source.text.len(), include, String::new())];
    if shows_variables && survey.source.language == Language::Cpp {
        wraps.extend(survey.root.parts().into_iter().filter_map(|node| printer(survey, node)));
    }
    wraps
}

fn printer(survey: &Survey, statement: Node) -> Option<Wrap> {
    let definition = statement.part(&["type"]).unwrap_or(statement);
    let name = match statement.kind() {
        "type_definition" => {
            statement.part(&["declarator"]).filter(|name| name.is(&["type_identifier"]))?
        }
        _ => definition.part(&["name"])?,
    };
    let fields = definition.part(&["body"]).filter(|_| definition.is(&["struct_specifier"]))?;
    let fields = fields.parts().into_iter().take_while(|part| !part.is(&["access_specifier"]));
    // A flag such as `visited` says nothing of which square this is.
    let fields = fields.filter(|field| !survey.text(*field).starts_with("bool"));
    let plain = fields.flat_map(declarators).filter(|field| field.is(&["field_identifier"]));
    let writes: Vec<String> =
        plain.map(|field| format!("yut_write(it.{}, yut_best());", survey.text(field))).collect();
    let printer = format!(
        "inline void yut_write(const {}& it, yut_best) {{ yut_text(\"(\"); {} yut_text(\")\"); }}",
        survey.text(name),
        writes.join("yut_text(\", \");")
    );
    // A bare `struct Piece {...}` ends before its semicolon.
    let end =
        statement.end_byte() - 1 + survey.source.text[statement.end_byte() - 1..].find(';')? + 1;
    Some(Wrap(statement.start_byte()..end, String::new(), printer))
}

pub fn wrap(probe: &Probe, shown: &[Shown]) -> Wrap {
    let show = |Shown { name, is_pointer, .. }: &Shown| match is_pointer {
        true => format!("yut_show_four({name}), "),
        false => format!("yut_show({name}), "),
    };
    let (site, value) = (probe.site, probe.value.unwrap_or("0"));
    let shows: String = shown.iter().map(show).collect();
    let call = format!("(void)(yut_at({site}, yut_number(({value}))) && ({shows}yut_shown()))");
    match probe.spot {
        Spot::Function(node) => {
            let guard = format!(
                "yut_frame yut_own __attribute__((cleanup(yut_exit))) = yut_enter({site});"
            );
            Wrap(inside(node.part(&["body"]).unwrap_or(node)), guard, String::new())
        }
        Spot::Call(node) => Wrap(node.byte_range(), format!("({call}, "), ")".into()),
        spot => in_braces(spot, &format!("{call};")),
    }
}
