//! Many copies of one program in one build. A compiler's messages call them `copy0`, `copy1`...

use std::ffi::OsString;

use super::schemata::Schema;
use super::stand_ins::likely_includes;
use super::{Language, Recipe, Source, drivers, java, native, words};
use crate::check::program::regex;

/// Every error, of both kinds that `javac` looks for.
const ALL_JAVA_ERRORS: &str = "-Xmaxerrs 10000 -XDshould-stop.ifError=FLOW";

pub struct Batch {
    pub recipe: Recipe,
    /// For each copy, what must follow the recipe's command to run it.
    pub last_arguments: Vec<String>,
}

impl Batch {
    /// `copies` has each one's number and source. `None` if their language has no such build.
    /// `is_lean` asks for only the likely ones in place of all headers, which take seconds to read.
    pub fn of(copies: &[(usize, Source)], is_lean: bool) -> Option<Batch> {
        match copies.first()?.1.language {
            Language::Python => Some(as_files(copies)),
            Language::Java => Some(in_packages(copies)),
            Language::Cpp => in_namespaces(copies, is_lean),
            _ => None,
        }
    }
}

fn without_its_last_argument(recipe: Recipe) -> Recipe {
    let command = recipe.command;
    Recipe {
        command: Box::new(move |folder, finished| {
            let mut argv = command(folder, finished);
            argv.pop();
            argv
        }),
        ..recipe
    }
}

fn as_files(copies: &[(usize, Source)]) -> Batch {
    let mut recipe = without_its_last_argument(Recipe::for_source(&copies[0].1));
    let mut last_arguments = Vec::new();
    for (number, source) in copies {
        last_arguments.push(format!("copy{number}.py"));
        recipe.beside.push((format!("copy{number}.py"), Recipe::for_source(source).text));
    }
    Batch { recipe, last_arguments }
}

fn in_packages(copies: &[(usize, Source)]) -> Batch {
    let mut recipe = without_its_last_argument(Recipe::for_source(&copies[0].1));
    let mut last_arguments = Vec::new();
    recipe.compiler_args[0].extend(words(ALL_JAVA_ERRORS));
    for (number, source) in copies {
        let (file_name, mut text, mut main_class) = java::working_copy(source);
        if let Some(function) = &source.function {
            text.insert_str(0, drivers::JAVA_IMPORTS);
            main_class = function.class.clone().unwrap_or_default();
        }
        let path = format!("copy{number}/{file_name}");
        recipe.compiler_args[0].push(OsString::from(&path));
        recipe.beside.push((path, format!("package copy{number}; {text}")));
        last_arguments.push(format!("copy{number}.{main_class}"));
    }
    Batch { recipe, last_arguments }
}

/// The headers come first, once. The argument says which copy to run. One that differs from the
/// first only inside a function joins its [`Schema`], and any other has a namespace of its own.
fn in_namespaces(copies: &[(usize, Source)], is_lean: bool) -> Option<Batch> {
    let (include, define) =
        (regex(r"(?m)^[ \t]*#[ \t]*include.*"), regex(r"#[ \t]*define[ \t]+(\w+)"));
    let recipe_for = |source: &Source| match source.function {
        Some(_) => Recipe::for_source(source),
        None => native::recipe(source, "-O1 -w"),
    };
    let ((_, first), mut apart) = (&copies[0], copies[1..].to_vec());
    let mut schema = Schema::of(&first.text);
    apart.retain(|(number, copy)| !schema.take(*number, &copy.text));
    apart.insert(0, (0, Source { text: schema.text(), ..first.clone() }));

    let mut text = String::from(
        "#include <cstdlib>\nstatic int yut_copy;\n\
        template <class T> int yut_call(T (*entry)(), char **) { return entry(); }\n\
        template <class T, class N, class A> int yut_call(T (*entry)(N, A), char **argv) { return entry(1, (A)argv); }\n",
    );
    let (mut headers, mut cases) = (String::new(), String::new());
    for (number, source) in apart {
        let copy = with_a_last_return(Source { text: recipe_for(&source).text, ..source })?;
        // An edit may add a header of its own.
        for line in include.find_iter(&copy).map(|found| found.as_str()) {
            if !headers.contains(line) {
                headers += &format!("{line}\n");
            }
        }
        let copy = include.replace_all(&copy, "");
        text += &format!("namespace copy{number} {{\n#line 1 \"copy{number}.cpp\"\n{copy}\n}}\n");
        text.extend(define.captures_iter(&copy).map(|found| format!("#undef {}\n", &found[1])));
        let label = if number == 0 { "default".into() } else { format!("case {number}") };
        cases += &format!("{label}: return yut_call(copy{number}::main, argv);\n");
    }
    text += &format!(
        "#line 1 \"main.cpp\"\nint main(int, char **argv) {{ switch (yut_copy = std::atoi(argv[1])) {{\n{cases}}} }}\n"
    );
    if is_lean {
        headers =
            headers.replace("<bits/stdc++.h>", &format!("<cstdlib>\n{}", likely_includes(first)));
    }
    let last_arguments = copies.iter().map(|(number, _)| number.to_string()).collect();
    let recipe = Recipe { text: headers + &text, ..recipe_for(first) };
    Some(Batch { recipe, last_arguments })
}

/// Only the real `main` may leave out its `return`.
fn with_a_last_return(mut source: Source) -> Option<String> {
    let code = source.code_only(false);
    let body = regex(r"\bmain\s*\([^)]*\)\s*\{").find_iter(&code).last()?.end();
    let mut depth = 1;
    let length = code[body..].find(|symbol| {
        depth += i32::from(symbol == '{') - i32::from(symbol == '}');
        depth == 0
    })?;
    source.text.insert_str(body + length, "return 0;");
    Some(source.text)
}
