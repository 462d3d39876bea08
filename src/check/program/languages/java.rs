//! Java, wherever the file was saved and under any locale.
//!
//! `javac` wants the file named after its public class, a `package` line moves the class, and
//! a class with a Korean name cannot be written to disk outside a UTF-8 locale. The copy
//! avoids all three, and keeps its line numbers.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;

use regex_lite::Captures;

use super::{Recipe, Source, words};
use crate::check::program::{real_path, regex};

/// ASCII word characters, or anything outside ASCII.
const NAME: &str = r"(?:[\w$]|[^\x00-\x7F])+";

const COMPILE: &str = "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Dfile.encoding=UTF-8 -encoding UTF-8 -nowarn -cp .";
const RUN: &str =
    "-Xss64m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -cp .";

pub fn recipe(source: &Source) -> Recipe {
    let (file_name, text, main_class) = working_copy(source);
    Recipe {
        version_flag: "-version",
        ways: vec![words(&format!("{COMPILE} {file_name}"))],
        command: Box::new(move |_, _| {
            [vec![java()], words(&format!("{RUN} {main_class}"))].concat()
        }),
        ..Recipe::new(&["javac"], "a Java development kit (JDK)", &file_name, text)
    }
}

/// The one beside `javac`. Another on `PATH` may be too old for its classes.
fn java() -> OsString {
    let javac = which::which("javac").ok().and_then(|path| real_path(&path).ok());
    let beside = javac.map(|javac| javac.with_file_name(format!("java{EXE_SUFFIX}")));
    beside.filter(|java| java.exists()).map_or("java".into(), Into::into)
}

/// The copy's file name, its text and its main class.
fn working_copy(source: &Source) -> (String, String, String) {
    let code = source.code_only(false);
    let declaration =
        regex(&format!(r"(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+({NAME})"));
    let types: Vec<Captures> = declaration.captures_iter(&code).collect();
    let safe_name = |name: &str| match types.iter().position(|found| found[2] == *name) {
        Some(index) if !name.is_ascii() => format!("Renamed{index}"),
        _ => name.to_string(),
    };

    let start = |found: &Captures| found.get(0).map_or(0, |whole| whole.start());
    let is_outermost = |found: &&Captures| {
        let before = &code[..start(found)];
        before.matches('{').count() == before.matches('}').count()
    };
    let outermost: Vec<&Captures> = types.iter().filter(is_outermost).collect();
    let main_at =
        regex(r"\bvoid\s+main\s*\(").find(&code).map_or(code.len(), |found| found.start());
    let main_class = outermost.iter().rfind(|found| start(found) < main_at);
    let main_class = main_class.map_or("Main".to_string(), |found| safe_name(&found[2]));
    let public_class = outermost.iter().find(|found| found.get(1).is_some());
    let file_stem = public_class.map_or(main_class.clone(), |found| safe_name(&found[2]));

    let (mut text, mut copied) = (String::new(), 0);
    for found in regex(&format!(r"\bpackage\s[^;\n]*;|{NAME}")).find_iter(&code) {
        text += &source.text[copied..found.start()];
        if !found.as_str().ends_with(';') {
            text += &safe_name(found.as_str());
        }
        copied = found.end();
    }
    text += &source.text[copied..];
    (format!("{file_stem}.java"), text, main_class)
}
