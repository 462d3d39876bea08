//! Java, wherever the file was saved and under any locale.
//!
//! `javac` wants the file named after its public class, a `package` line moves the class, and
//! a class with a Korean name cannot be written to disk outside a UTF-8 locale. The copy
//! avoids all three, and keeps its line numbers.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;

use tree_sitter::{Node, Parser};

use super::{Recipe, STACK_BYTES, Source, descendants, words};
use crate::check::program::real_path;

const TYPES: [&str; 4] =
    ["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"];

const COMPILE: &str = "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -encoding UTF-8 -nowarn -cp .";
const RUN: &str = "-XX:+UseSerialGC -XX:-UsePerfData -Djava.io.tmpdir=. -DONLINE_JUDGE=1";
/// From Java 19 on, the streams follow the locale and not `file.encoding`.
const IN_UTF_8: &str =
    "-Dfile.encoding=UTF-8 -Dstdin.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";
/// The JVM then does not search the whole stack when that is full, which takes seconds. Java 8 has no
/// such search, and no such flag.
const QUICK_OVERFLOW: &str = "-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0";

pub fn recipe(source: &Source) -> Recipe {
    let (file_name, text, main_class) = working_copy(source);
    Recipe {
        version_args: words("-version"),
        compiler_args: vec![words(&format!("{COMPILE} {file_name}"))],
        command: Box::new(move |folder, _| {
            let classes = folder.relative_path();
            [
                vec![java()],
                words(&format!(
                    "-Xss{STACK_BYTES} {QUICK_OVERFLOW} {IN_UTF_8} {RUN} -cp {classes} {main_class}"
                )),
            ]
            .concat()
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
pub fn working_copy(source: &Source) -> (String, String, String) {
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_java::LANGUAGE.into()).expect("the grammar suits the parser");
    let tree = parser.parse(&source.text, None).expect("nothing cancels the parse");
    let nodes = descendants(tree.root_node());
    let text = |node: Node| &source.text[node.byte_range()];
    let name = |node: Node| node.child_by_field_name("name").map_or("", text);
    let types: Vec<Node> =
        nodes.iter().copied().filter(|node| TYPES.contains(&node.kind())).collect();
    let safe_name = |type_name: &str| match types.iter().position(|&node| name(node) == type_name) {
        Some(index) if !type_name.is_ascii() => format!("Renamed{index}"),
        _ => type_name.to_string(),
    };

    // Outer types come before those inside them.
    let holding =
        |inner: &Node| types.iter().find(|outer| outer.byte_range().contains(&inner.start_byte()));
    let is_public = |node: &&Node| {
        holding(node) == Some(node)
            && node.child(0).is_some_and(|first| text(first).contains("public"))
    };
    let mains =
        nodes.iter().filter(|&&node| node.kind() == "method_declaration" && name(node) == "main");
    // A helper class may have a `main` too, to test itself.
    let likeliest = |class: &&Node| (name(**class) != "Main", !is_public(class));
    let main_class = mains.filter_map(holding).min_by_key(likeliest).or(types.first());
    let main_class = main_class.map_or("Main".to_string(), |&node| safe_name(name(node)));
    let public_class = types.iter().find(is_public).map(|&node| safe_name(name(node)));
    let file_stem = public_class.unwrap_or(main_class.clone());

    let (mut copy, mut copied) = (String::new(), 0);
    for &node in &nodes {
        let replacement = match node.kind() {
            _ if node.start_byte() < copied => continue,
            "package_declaration" => text(node).matches('\n').collect(),
            "identifier" | "type_identifier" if !text(node).is_ascii() => safe_name(text(node)),
            _ => continue,
        };
        copy += &source.text[copied..node.start_byte()];
        copy += &replacement;
        copied = node.end_byte();
    }
    (format!("{file_stem}.java"), copy + &source.text[copied..], main_class)
}
