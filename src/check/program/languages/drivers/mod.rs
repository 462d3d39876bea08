//! Builds a function with a driver that calls it. The copy keeps the learner's line numbers.

use std::ffi::OsString;

use super::stand_ins::includes_of_a_function;
use super::{Language, Recipe, Source, native, words};
use crate::check::program::{Function, Parameter, Signature, Type, regex};

/// What a driver prints at the start of a line, before a result.
pub const MARK: &[u8] = b"\x01yut:";
/// It goes at the start of the first line.
pub const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.util.regex.*; \
    import java.math.*; import javafx.util.*; ";

/// A compiler's message, without the places that are ours.
pub fn without_the_driver(message: &str) -> String {
    let our_place = regex(r"(?m)^yut_call(: In .*\n|:\d+:\d+: )");
    our_place.replace_all(message, "").replace(JAVA_IMPORTS, "")
}

pub fn with_a_driver(recipe: Recipe, source: &Source, function: &Function) -> Recipe {
    match source.language {
        Language::Python => {
            script(recipe, function, ("yut_driver.py", include_str!("yut_driver.py")))
        }
        Language::JavaScript => {
            script(recipe, function, ("yut_driver.cjs", include_str!("yut_driver.cjs")))
        }
        Language::C | Language::Cpp => cpp(recipe, source, function),
        Language::Java => java(recipe, function),
        Language::Rust => rust(recipe, source, function),
    }
}

/// The driver loads the copy, which stays the last argument.
fn script(mut recipe: Recipe, function: &Function, (name, text): (&'static str, &str)) -> Recipe {
    let Function { signature, class, .. } = function;
    let call = serde_json::json!({
        "name": signature.name,
        "class": class,
        "arguments": signature.parameters.len(),
        "changes": signature.returns == Type::Nothing,
        "returns": match signature.returns {
            Type::Bool => "bool",
            Type::List(_) => "list",
            _ => "",
        },
    });
    recipe.beside.push((name.into(), text.into()));
    let command = recipe.command;
    recipe.command = Box::new(move |folder, checked| {
        let mut argv = command(folder, checked);
        let copy = argv.pop();
        argv.extend(
            [folder.path().join(name).into(), call.to_string().into()].into_iter().chain(copy),
        );
        argv
    });
    recipe
}

fn java(mut recipe: Recipe, Function { signature, class, .. }: &Function) -> Recipe {
    recipe.text.insert_str(0, JAVA_IMPORTS);
    recipe.beside.push(("YutDriver.java".into(), include_str!("YutDriver.java").into()));
    recipe.beside.push(("javafx/util/Pair.java".into(), include_str!("Pair.java").into()));
    recipe.compiler_args[0].push("YutDriver.java".into());
    let changed = signature.changed_argument().map_or(-1, |place| place as isize);
    let (class, count) = (class.as_deref().unwrap_or_default(), signature.parameters.len());
    let call = words(&format!("YutDriver {} {count} {changed} {class}", signature.name));
    let command = recipe.command;
    recipe.command = Box::new(move |folder, checked| {
        let mut argv = command(folder, checked);
        argv.pop();
        [argv, call.clone()].concat()
    });
    recipe
}

/// The statements that make one call. `declare` reads an argument, and `pass` hands it over.
fn one_call(
    signature: &Signature,
    callee: &str,
    declare: impl Fn(&str, &Parameter) -> String,
    pass: impl Fn(&str, &Parameter) -> String,
    reply: &str,
) -> String {
    let named = || {
        signature.parameters.iter().enumerate().map(|(place, one)| (format!("yut_{place}"), one))
    };
    let reading = String::from_iter(named().map(|(name, one)| declare(&name, one)));
    let arguments = Vec::from_iter(named().map(|(name, one)| pass(&name, one))).join(", ");
    let call = format!("{callee}{}({arguments})", signature.name);
    match signature.changed_argument() {
        Some(place) => format!("{reading}{call}; {reply}yut_{place});"),
        None => format!("{reading}{reply}{call});"),
    }
}

/// With the sanitizers, as on LeetCode. A few headers are tried first, because all take seconds.
fn cpp(
    mut recipe: Recipe,
    source: &Source,
    Function { signature, class, .. }: &Function,
) -> Recipe {
    let call = one_call(
        signature,
        &class.as_ref().map_or(String::new(), |class| format!("std::make_unique<{class}>()->")),
        |name, parameter| format!("auto {name} = yut::argument<{}>(); ", parameter.spelled),
        |name, _| name.into(),
        "yut::reply(",
    );
    recipe.text +=
        &format!("\n#line 1 \"yut_call\"\nsigned main() {{ while (true) {{ {call} }} }}\n");
    let driver = include_str!("yut_driver.h");
    for (name, includes) in [
        ("yut_few.h", includes_of_a_function()),
        ("yut_all.h", "#include <bits/stdc++.h>\n".into()),
    ] {
        recipe.beside.push((name.into(), format!("{includes}{driver}using namespace std;\n")));
    }
    let standards = native::recipe(source, "-O1 -w").compiler_args;
    let args_for = |flags: &str, header: &str, standard: usize| -> Vec<OsString> {
        let args = standards[standard.min(standards.len() - 1)].clone();
        [args, words(&format!("{flags} -include {header}"))].concat()
    };
    let (checks, newest) = (format!("-g1 {}", native::SANITIZERS), usize::MAX);
    recipe.compiler_args = vec![
        args_for(&checks, "yut_few.h", 0),
        args_for(&checks, "yut_all.h", newest),
        args_for("-g0", "yut_all.h", newest),
        args_for("-g0", "yut_all.h", 0),
    ];
    recipe
}

fn rust(
    mut recipe: Recipe,
    source: &Source,
    Function { signature, class, .. }: &Function,
) -> Recipe {
    let owned = |spelled: &str| {
        let bare = regex(r"^&\s*(mut\b)?\s*").replace(spelled, "");
        regex(r"^\[(.*)\]$")
            .replace(&regex("^str$").replace(&bare, "String"), "Vec<$1>")
            .into_owned()
    };
    let call = one_call(
        signature,
        &class.as_ref().map_or(String::new(), |class| format!("{class}::")),
        |name, parameter| {
            format!("let mut {name}: {} = yut_driver::argument(); ", owned(&parameter.spelled))
        },
        |name, parameter| {
            format!("{}{name}", if parameter.spelled.starts_with('&') { "&mut " } else { "" })
        },
        "yut_driver::reply(&",
    );
    if !regex(r"\bstruct\s+Solution\b").is_match(&source.code_only(false)) {
        recipe.text += "\npub struct Solution;";
    }
    recipe.text += &format!("\nmod yut_driver;\nfn main() {{ loop {{ {call} }} }}\n");
    recipe.beside.push(("yut_driver.rs".into(), include_str!("yut_driver.rs").into()));
    Recipe { env: |_, _| vec![("RUST_BACKTRACE", "0".into())], ..recipe }
}
