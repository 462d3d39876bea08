//! Java reaches files through the packages that it names, and through a few classes of the usual ones.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{is_a_harmless_path, is_among};
use crate::check::program::regex;
use crate::check::syntax::Node;
use crate::check::syntax::forms::arguments;

/// These open the file that their first argument names, if it is a name.
const WRITERS: &str =
    "FileOutputStream FileWriter Formatter PrintStream PrintWriter RandomAccessFile";
const READERS: &str = "FileInputStream FileReader Scanner";
/// These start a process, or hide a call that could.
const UNSAFE_NAMES: &str = "ClassLoader ObjectInputStream ProcessBuilder forName getConstructor getConstructors \
    getDeclaredConstructor getDeclaredConstructors getDeclaredMethod getDeclaredMethods getMethod getMethods loadClass \
    loadLibrary";

static SAFE_PATH: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"^java\.((io|lang|math|text|time|nio\.charset|util(\.(concurrent(\.atomic)?|function|regex|stream))?)\.[A-Z*]|awt\.(Point|\*))",
    )
});

pub fn is_a_hazard(node: Node, root: Node) -> bool {
    let text = node.text();
    let is_in = |kind: &str| node.around().any(|outer| outer.is(&[kind]));
    match node.kind() {
        "import_declaration" => {
            let path = Vec::from_iter(node.parts().map(Node::text)).join(".");
            !SAFE_PATH.is_match(&path)
        }
        "modifiers" => text.split_whitespace().any(|word| word == "native"),
        "identifier" | "type_identifier"
            if !is_in("import_declaration") && !is_in("package_declaration") =>
        {
            match text {
                "java" | "javax" | "jdk" | "sun" => {
                    let is_a_path =
                        |outer: &Node| outer.is(&["scoped_type_identifier", "field_access"]);
                    let path = node.around().take_while(is_a_path).last();
                    path.is_some_and(|path| !SAFE_PATH.is_match(path.text()))
                }
                "File" if declares_a_class(root, text) => is_in("scoped_type_identifier"),
                "exec" => root.text().contains("Runtime"),
                "File" => !creation_by(node)
                    .and_then(|file| file.parent()?.parent())
                    .is_some_and(is_a_reader),
                _ if is_among(text, WRITERS) => match creation_by(node) {
                    Some(writer) => {
                        !arguments(writer).next().is_some_and(|first| is_a_safe_target(first, root))
                    }
                    None => is_in("superclass") || is_in("method_reference"),
                },
                _ => is_among(text, UNSAFE_NAMES),
            }
        }
        _ => false,
    }
}

fn declares_a_class(root: Node, name: &str) -> bool {
    let classes = root.all().filter(|node| node.is(&["class_declaration"]));
    classes.filter_map(|class| class.part(&["name"])).any(|declared| declared.text() == name)
}

/// The `new` whose class this name ends.
fn creation_by(class: Node) -> Option<Node> {
    let outer = class.around().find(|outer| !outer.is(&["scoped_type_identifier"]));
    outer.filter(|outer| outer.is(&["object_creation_expression"]))
}

fn class_of(node: Node<'_>) -> &str {
    node.part(&["type"]).and_then(|class| class.text().rsplit('.').next()).unwrap_or_default()
}

fn is_a_reader(node: Node) -> bool {
    node.is(&["object_creation_expression"]) && is_among(class_of(node), READERS)
}

/// A file nearby, or another stream, which is checked where it is made.
fn is_a_safe_target(target: Node, root: Node) -> bool {
    let is_a_stream =
        |node: Node| ["Stream", "Writer"].iter().any(|end| class_of(node).ends_with(end));
    let is_declared_a_stream = |name: Node<'_>| match name.parent() {
        Some(declarator) if declarator.is(&["variable_declarator"]) => {
            declarator.parent().is_some_and(is_a_stream)
        }
        other => other.is_some_and(is_a_stream),
    };
    match target.kind() {
        "object_creation_expression" => is_a_stream(target),
        "identifier" => {
            let is_its_name = |node: &Node| node.field() == "name" && node.text() == target.text();
            let mut names = root.all().filter(is_its_name).peekable();
            names.peek().is_some() && names.all(is_declared_a_stream)
        }
        _ => {
            is_a_harmless_path(target)
                || is_among(target.text(), "System.out System.err FileDescriptor.out")
        }
    }
}
