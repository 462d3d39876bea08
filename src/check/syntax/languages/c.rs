//! C and C++.

use super::braces::{Declared, inside, is_a_pointer, put};
use super::{Dialect, Probe, Scope, Spot};
use crate::check::program::regex;
use crate::check::syntax::edits::{Edit, Wrap};
use crate::check::syntax::forms::declared;
use crate::check::syntax::plan::{Plan, Site};
use crate::check::syntax::survey::Survey;
use crate::check::syntax::tree::Node;

pub struct C {
    pub is_cpp: bool,
}

impl Dialect for C {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_cpp::LANGUAGE.into()
    }

    fn stand_ins(&self, text: &str) -> Vec<Edit> {
        let mut all = loop_macros(text);
        if !self.is_cpp {
            let mut names = keywords_of_cpp(text);
            names.retain(|name| all.iter().all(|edit| !edit.span.contains(&name.span.start)));
            all.extend(names);
            all.sort_by_key(|edit| edit.span.start);
        }
        all
    }

    fn scope<'a>(&self, survey: &'a Survey<'a>) -> Box<dyn Scope + 'a> {
        Box::new(Declared::new(survey, true))
    }

    /// `=` on a reference or a value really does write the contents.
    fn can_be_rebound(&self, parameter: Node) -> bool {
        is_a_pointer(parameter)
    }

    /// The `#include`, and a way to print each of the learner's structs.
    fn preamble(&self, root: Node, shows_variables: bool) -> Vec<Wrap> {
        let include = Wrap(0..root.span().end, "#include \"yut_probe.h\"\n".into(), String::new());
        [include]
            .into_iter()
            .chain(printers(root).filter(|_| shows_variables && self.is_cpp))
            .collect()
    }

    fn wrap(&self, probe: &Probe, site: &Site, scope: &dyn Scope) -> Wrap {
        let show = |name: &String| match scope.is_bare_row(name, probe.spot) {
            true => format!("yut_show_four({name}), "),
            false => format!("yut_show({name}), "),
        };
        let (id, shows) = (probe.site, site.names.iter().map(show).collect::<String>());
        let is_due = match probe.value {
            Some(value) => format!("yut_at({id}, yut_number(({value})))"),
            None if site.role.is_recorded() => format!("yut_at({id}, 0)"),
            None => "yut_looking".into(),
        };
        let test = match site.role.takes_snapshots() {
            true => format!("(!{is_due} || (yut_begin({id}), {shows}yut_end()))"),
            false => is_due,
        };
        match probe.spot {
            Spot::Function(node) => {
                let guard =
                    format!("int yut_own __attribute__((cleanup(yut_exit))) = yut_enter({id});");
                Wrap(inside(node.part(&["body"]).unwrap_or(node)), guard, String::new())
            }
            Spot::Call(node) => Wrap(node.span(), format!("((void){test}, "), ")".into()),
            spot => put(spot, &test, &format!("(void){test};")),
        }
    }

    fn runtime(&self, _: &Plan) -> Vec<(&'static str, String)> {
        vec![
            ("yut_probe.h", include_str!("../runtime/yut_probe.h").into()),
            ("yut_probe.c", include_str!("../runtime/yut_probe.c").into()),
        ]
    }
}

/// A `yut_write` after each of the learner's structs.
pub fn printers(root: Node<'_>) -> impl Iterator<Item = Wrap> {
    root.parts().filter_map(move |statement| printer(root, statement))
}

fn printer(root: Node, statement: Node) -> Option<Wrap> {
    let definition = statement.part(&["type"]).unwrap_or(statement);
    let name = match statement.kind() {
        "type_definition" => {
            statement.part(&["declarator"]).filter(|name| name.is(&["type_identifier"]))?
        }
        _ => definition.part(&["name"])?,
    };
    let body = definition.part(&["body"]).filter(|body| body.is(&["field_declaration_list"]))?;
    let (mut is_public, mut writes) = (!definition.is(&["class_specifier"]), String::new());
    for member in body.parts() {
        if member.is(&["access_specifier"]) {
            is_public = member.text().starts_with("public");
        }
        let is_data = |member: &Node| {
            member.field() == "declarator"
                && !member.all().any(|part| part.is(&["function_declarator"]))
        };
        for field in member.parts().filter(is_data).filter_map(declared).filter(|_| is_public) {
            writes += &format!("yut_field(\"{0}\", it.{0}, depth);", field.text());
        }
    }
    let printer = format!(
        "YUT_RARE inline void yut_write(const {}& it, int depth, yut_best) {{ yut_record(&it); {writes} yut_text(\"}}\"); }}",
        name.text()
    );
    // A bare `struct Piece {...}` ends before its semicolon.
    let last = statement.span().end - 1;
    let end = last + root.text()[last - root.span().start..].find(';')? + 1;
    Some(Wrap(statement.span().start..end, String::new(), printer))
}

/// For each use of a macro that begins a loop, an `if`.
fn loop_macros(text: &str) -> Vec<Edit> {
    let definition = regex(r"#[ \t]*define[ \t]+(\w+)\([^)\n]*\)[ \t]*(?:for|while)\b.*");
    let names: Vec<&str> =
        definition.captures_iter(text).map(|found| found.extract::<1>().1[0]).collect();
    if names.is_empty() {
        return Vec::new();
    }
    // The first branch passes over the directives. The other allows brackets one deep.
    let pattern =
        format!(r"#.*|\b(?:{})[ \t]*\([ \t]*(\w+)(?:[^()\n]|\([^()\n]*\))*\)", names.join("|"));
    let as_an_if = |found: regex_lite::Captures| {
        let (span, counter) = (found.get(0)?.range(), found.get(1)?);
        // The counter must stay at its own bytes, since names are read from the real text.
        let test = match counter.start() - span.start {
            before @ 3.. => format!("{:before$}{})", "if(", counter.as_str()),
            _ => "if(1)".into(),
        };
        (test.len() <= span.len()).then(|| Edit { text: format!("{test:0$}", span.len()), span })
    };
    regex(&pattern).captures_iter(text).filter_map(as_an_if).collect()
}

/// C is parsed as C++. So each of these, which is a plain name in C, gets capital letters.
fn keywords_of_cpp(text: &str) -> Vec<Edit> {
    let keywords = regex(
        r"\b(catch|class|concept|delete|explicit|export|final|friend|mutable|namespace|new|operator|override|private|protected|public|requires|template|this|throw|try|typename|using|virtual)\b",
    );
    let as_a_name = |found: regex_lite::Match| Edit {
        span: found.range(),
        text: found.as_str().to_uppercase(),
    };
    keywords.find_iter(text).map(as_a_name).collect()
}
