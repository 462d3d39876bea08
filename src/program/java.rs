//! Makes a Java file compile wherever it was saved, and under any locale.
//!
//! `javac` wants the file named after its public class, a `package` line moves the class, and
//! a class with a Korean name cannot be written to disk outside a UTF-8 locale. The copy
//! avoids all three, and keeps its line numbers.

use regex_lite::Captures;

use super::WorkingCopy;
use super::source::{Source, regex};

/// ASCII word characters, or anything outside ASCII.
const NAME: &str = r"(?:[\w$]|[^\x00-\x7F])+";

pub fn prepare(source: &Source) -> WorkingCopy {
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
    WorkingCopy { file_name: format!("{file_stem}.java"), text, main_class: Some(main_class) }
}
