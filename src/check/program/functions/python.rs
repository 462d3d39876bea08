//! The functions of a Python file.

use super::{Function, Parameter, Signature, Type, closing, split_parameters};
use crate::check::program::{Source, regex};

pub fn functions(source: &Source) -> Vec<Function> {
    let (code, mut all) = (source.code_only(false), Vec::new());
    let (mut class, mut end) = (None, 0);
    for found in regex(r"(?m)^([ \t]*)(class|def)[ \t]+(\w+)[ \t]*\(?").captures_iter(&code) {
        let (header, [indent, keyword, name]) =
            (found.get(0).expect("it matched"), found.extract().1);
        if header.start() < end {
            continue;
        }
        if indent.is_empty() {
            class = (keyword == "class").then(|| name.to_string());
        }
        let Some(close) = closing(&code, header.end() - 1) else { continue };
        if keyword == "class" && indent.is_empty() {
            continue;
        }
        end = end_of_the_block(&code, close, indent.len());
        if keyword == "class" || name.starts_with("__") || (class.is_none() && !indent.is_empty()) {
            continue;
        }
        let is_static = code[..header.start()].trim_end().ends_with("@staticmethod");
        let parameters = split_parameters(&code[header.end()..close]).into_iter();
        // It is called without those that have a default.
        let given = parameters.skip(usize::from(class.is_some() && !is_static));
        let given = given.filter(|parameter| !parameter.contains(['=', '*', '/']));
        // Old templates have the types in a docstring, and some have them in quotes.
        let (body, with_comments) = (&code[close + 1..end], &source.text[header.start()..end]);
        let stated = |pattern: &str| {
            regex(pattern).captures(with_comments).map_or(String::new(), |found| found[1].into())
        };
        let parameter = |text: &str| {
            let (name, spelled) = text.split_once(':').unwrap_or((text, ""));
            let name = name.trim();
            let documented = stated(&format!(
                r#"(?::type {0}:|\b{0}: *['"])([^'"\n]+)"#,
                regex_lite::escape(name)
            ));
            Parameter::new(
                name,
                if spelled.trim().is_empty() { &documented } else { spelled },
                source.language,
            )
        };
        let annotation = regex(r#"^\) *-> *['"]?([^'":]+)"#).captures(&source.text[close..]);
        let spelled = annotation.map_or_else(|| stated(r":rtype: *(\S+)"), |found| found[1].into());
        let own_code = outside_inner_functions(&source.code_only(true)[close..end]);
        let gives_something = regex(r"\b(return\b[ \t]*\S|yield\b)").is_match(&own_code);
        let returns = match Type::read(&spelled, source.language) {
            Type::Unknown if !gives_something => Type::Nothing,
            returns => returns,
        };
        let signature =
            Signature { name: name.into(), parameters: given.map(parameter).collect(), returns };
        all.push(Function {
            signature,
            class: class.clone(),
            is_private: name.starts_with('_'),
            body: body.into(),
        });
    }
    // A later definition replaces an earlier one.
    let names =
        Vec::from_iter(all.iter().map(|one| (one.class.clone(), one.signature.name.clone())));
    let is_the_last = |&(place, _): &(usize, Function)| !names[place + 1..].contains(&names[place]);
    all.into_iter().enumerate().filter(is_the_last).map(|(_, function)| function).collect()
}

/// Where the first line after `start` begins that is indented no further than this.
fn end_of_the_block(code: &str, start: usize, indent: usize) -> usize {
    let outer_line = regex(&format!(r"\n[ \t]{{0,{indent}}}[\w@]"));
    outer_line.find_at(code, start).map_or(code.len(), |found| found.start() + 1)
}

fn outside_inner_functions(body: &str) -> String {
    let mut kept = body.to_string();
    while let Some(found) = regex(r"(?m)^([ \t]+)def\b").captures(&kept) {
        let start = found.get(0).expect("it matched").start();
        kept.replace_range(start..end_of_the_block(&kept, start, found[1].len()), "");
    }
    kept
}
