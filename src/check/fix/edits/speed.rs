//! A search that does the same work again, or copies what it could share.

use super::undo;
use super::{Kind, Repair};
use crate::check::fix::code::{
    Code, body_of, changed_by, index_of, insert, reads_as, replace, return_type, returned_by,
    top_of,
};
use crate::check::program::Language;
use crate::check::syntax::forms::*;
use crate::check::syntax::{Edit, Node};

/// Keeps each answer of a search, under the arguments that change from call to call.
pub fn memo(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for search in code.searches().filter(|&search| goes_by_its_arguments(code, search)) {
        let names = Vec::from_iter(code.parameters_of(search).into_iter().map(Node::text));
        let varies = |name: &&str| code.handed_to(name, search).iter().any(|it| it.text() != *name);
        let key = Vec::from_iter(names.iter().copied().filter(varies)).join(", ");
        if code.is_python() && !names.iter().any(|name| code.is_a_collection(name)) {
            let decorator = match code.entry() {
                Some(_) => "@cache",
                None => "from functools import cache\n@cache",
            };
            repairs.push(Kind::NoMemo.by(code.before(search, decorator)));
        }
        repairs.extend(by_a_table(code, search, &key).map(|edits| Kind::NoMemo.by(edits)));
    }
    repairs
}

/// With marks that outlive a call, equal arguments need not give equal answers.
fn goes_by_its_arguments(code: &Code, search: Node) -> bool {
    let is_its_own = |target: Node| {
        let name = root_of(target).text();
        let is_given = code.parameters_at(target).contains(&name);
        let declarations =
            search.all().filter(|it| it.is(&["global_statement", "nonlocal_statement"]));
        code.definitions_of(name).iter().any(|made| search.holds(*made))
            && !(is_given && code.is_a_collection(name))
            && !declarations.into_iter().any(|it| mentions(it, name))
    };
    returned_by(search).next().is_some() && changed_by(search).into_iter().all(is_its_own)
}

fn by_a_table(code: &Code, search: Node, key: &str) -> Option<Vec<Edit>> {
    let name = code.new_name(&["memo", "known"]).filter(|_| !key.is_empty())?;
    let (result, first_call) = (return_type(search), *code.first_calls().first()?);
    let is_a_method = code.parameters_at(search.part(&["body"])?).contains(&"self");
    let table = if is_a_method { format!("self.{name}") } else { name.into() };
    let java_key = format!("{}.asList({key})", code.java_class("Arrays"));
    let (made, has, get) = match code.language {
        Language::Python => {
            (format!("{table} = {{}}"), format!("({key}) in {table}"), format!("{table}[{key}]"))
        }
        Language::Cpp => {
            let types = code
                .parameters_of(search)
                .into_iter()
                .filter(|it| key.split(", ").any(|name| name == it.text()));
            let types = Vec::from_iter(
                types
                    .filter_map(|it| it.around().find_map(|it| it.part(&["type"])))
                    .map(Node::text),
            );
            let made = format!("map<tuple<{}>, {}> {name};", types.join(", "), result.trim());
            (made, format!("{name}.count({{{key}}})"), format!("{name}[{{{key}}}]"))
        }
        Language::Java => {
            let [map, hash_map] = ["Map", "HashMap"].map(|it| code.java_class(it));
            let boxed = match result.trim() {
                "int" => "Integer",
                "long" => "Long",
                "boolean" => "Boolean",
                other => other,
            };
            let is_static = search.parts().next().is_some_and(|it| it.text().contains("static"));
            let modifier = if is_static { "static " } else { "" };
            let made = format!("{modifier}{map}<Object, {boxed}> {name} = new {hash_map}<>();");
            (made, format!("{name}.containsKey({java_key})"), format!("{name}.get({java_key})"))
        }
        _ => return None,
    };
    let mut edits = match is_a_method {
        true => code.before(top_of(first_call.function()?)?, &made),
        false => code.beside_a_function(search, &made),
    };
    if code.language == Language::Cpp {
        edits.extend(["map", "tuple"].into_iter().filter_map(|header| code.include_just(header)));
    }
    let give = code.statement(&format!("return {get}"));
    let work = body_of(search).into_iter().find(|&statement| code.calls_a_search(statement))?;
    let looking = code.guard(&has, &give, work);
    let returns = returned_by(search).filter(|value| value.id > work.id);
    let mut has_looked = false;
    for (jump, value) in returns.filter_map(|value| Some((value.parent()?, code.lifted(value)))) {
        let keep = match code.language {
            Language::Java => format!("{name}.put({java_key}, {value});"),
            _ => code.statement(&format!("{get} = {value}")),
        };
        let first = if jump == work { format!("{looking}\n") } else { String::new() };
        has_looked |= jump == work;
        edits.push(code.instead_of(jump, &format!("{first}{keep}\n{give}")));
    }
    edits.extend((!has_looked).then(|| code.before(work, &looking)).into_iter().flatten());
    Some(edits)
}

/// A memo that is asked for a value, and not for its key, forgets each answer that is 0 or empty.
pub fn memo_of_nothing(code: &Code) -> Vec<Repair> {
    let mut edits = Vec::new();
    for branch in code.all_of(IFS).filter(|&branch| code.is_in_a_search(branch)) {
        let [jump] = body_of(branch)[..] else { continue };
        let entry = jump.parts().next().filter(|_| jump.is(&["return_statement"]));
        let Some((table, key)) = entry.and_then(|entry| base(entry).zip(index_of(entry))) else {
            continue;
        };
        let Some(test) = condition_of(branch).filter(|&it| mentions(it, table.text())) else {
            continue;
        };
        let asks = match code.is_python() {
            true => format!("({}) in {}", key.text().trim_matches(['(', ')']), table.text()),
            false => format!("{}.count({})", table.text(), key.text()),
        };
        edits.extend((!reads_as(&asks, test.text())).then(|| replace(test, asks)));
    }
    edits.into_iter().map(|edit| Kind::MemoSkipsEmpty.by([edit])).collect()
}

/// Shares what each call copies: all at once and then each alone, and each of those with an undo.
pub fn shared(code: &Code) -> Vec<Repair> {
    let mut each = Vec::new();
    for search in code.searches() {
        let is_by_value = |name: &Node| {
            let declaration = name.parent().filter(|it| it.is(&["parameter_declaration"]));
            let spelled = declaration.and_then(|it| it.part(&["type"])).map_or("", Node::text);
            spelled.contains('<') || spelled.ends_with("string")
        };
        let by_value = code.parameters_of(search).into_iter().filter(is_by_value);
        each.extend(by_value.map(|name| insert(name.span().start, "&")));
        for copy in search.all() {
            let is_an_answer =
                copy.around().take(2).any(|it| it.is(CALLS) && !code.is_a_search_call(it));
            let original = super::copies::original_of(copy).filter(|_| !is_an_answer);
            each.extend(original.map(|original| replace(copy, original.text())));
        }
    }
    let alone = each.iter().map(|edit| vec![edit.clone()]).filter(|_| each.len() > 1);
    let undos = undo::missing(code);
    let mut repairs = Vec::new();
    for sharing in [each.clone()].into_iter().filter(|it| !it.is_empty()).chain(alone) {
        let with_an_undo = undos.iter().map(|undo| [&sharing[..], &undo.edits].concat());
        repairs.extend(
            [sharing.clone()].into_iter().chain(with_an_undo).map(|it| Kind::NeedlessCopy.by(it)),
        );
    }
    repairs
}
