//! Python reaches files through its imports, and through a few built-in names.

use super::{is_a_harmless_path, is_a_reading_mode, is_among};
use crate::check::syntax::Node;
use crate::check::syntax::forms::{arguments, assignments, declared};

/// Of `os`, only [`SAFE_IN_OS`] may be used.
const SAFE_MODULES: &str = "_collections abc array ast atexit bisect cmath collections copy dataclasses datetime decimal enum \
    fractions functools gc graphlib heapq io itertools json math numbers operator os pprint queue random re resource \
    sortedcontainers statistics string sys textwrap threading time traceback typing";
const SAFE_IN_OS: &str = "_exit environ fstat getcwd getenv linesep name path read sep write";
/// These run code that is in a text, or find a function by its name.
const REFLECTIVE_BUILT_INS: &str = "breakpoint compile eval exec getattr globals help locals vars";
/// Ways from a safe module to an unsafe one.
const BACK_DOORS: &str = "FileIO _os bltns builtins codecs f_builtins f_globals modules __builtins__ __dict__ \
    __getattribute__ __globals__ __import__ __loader__ __self__ __spec__ __subclasses__";

pub fn is_a_hazard(node: Node, is_a_neighbour: &dyn Fn(&str) -> bool) -> bool {
    let is_safe_module = |module: Node| {
        let name = module.part(&["name"]).unwrap_or(module).text();
        let package = name.split('.').next().unwrap_or(name);
        is_among(package, SAFE_MODULES) || (!package.is_empty() && is_a_neighbour(package))
    };
    match node.kind() {
        "import_statement" => !node.parts().all(is_safe_module),
        "import_from_statement" => !node.part(&["module_name"]).is_some_and(is_safe_module),
        "identifier" => is_an_unsafe_name(node),
        _ => false,
    }
}

fn is_an_unsafe_name(name: Node) -> bool {
    let Some(parent) = name.parent() else { return true };
    let is_an_attribute = name.field() == "attribute";
    let is_the_programs = || match is_an_attribute {
        true => parent.part(&["object"]).is_some_and(|object| object.text() == "self"),
        false => (parent.is(&["keyword_argument"]) && name.field() == "name") || is_local(name),
    };
    match name.text() {
        "os" => !is_a_safe_use_of_os(name),
        "open" if name.field() == "function" => !is_a_safe_open(parent),
        "open" => !is_the_programs(),
        word if is_among(word, REFLECTIVE_BUILT_INS) => !is_an_attribute && !is_the_programs(),
        word => is_among(word, BACK_DOORS),
    }
}

/// As in `def search(open, close)`.
fn is_local(name: Node) -> bool {
    let Some(function) = name.function() else { return false };
    let parameters = function.part(&["parameters"]).into_iter().flat_map(Node::parts);
    let inside = || function.all().filter(|node| node.function() == Some(function));
    let assigned = inside().flat_map(assignments).map(|assignment| assignment.target);
    let is_it = |node: Node| node.text() == name.text();
    // A default value belongs to the scope outside.
    let is_a_default =
        name.field() == "value" && name.around().any(|outer| outer.field() == "parameters");
    !is_a_default
        && parameters.filter_map(declared).chain(assigned).any(is_it)
        && !inside().any(|node| node.is(&["global_statement"]) && node.parts().any(is_it))
}

fn is_a_safe_use_of_os(os: Node) -> bool {
    let is_safe = |name: Node| is_among(name.part(&["name"]).unwrap_or(name).text(), SAFE_IN_OS);
    let mut outer = os.around();
    match (outer.next(), outer.next()) {
        (Some(access), _) if os.field() == "object" => {
            access.part(&["attribute"]).is_some_and(is_safe)
        }
        (Some(_), Some(import)) if import.is(&["import_statement"]) => true,
        (Some(module), Some(import)) if module.field() == "module_name" => {
            import.parts().skip(1).all(|name| module.text() == "os.path" || is_safe(name))
        }
        _ => false,
    }
}

fn is_a_safe_open(call: Node) -> bool {
    let is_named = |argument: &Node| argument.is(&["keyword_argument"]);
    let (named, in_order): (Vec<Node>, Vec<Node>) = arguments(call).partition(is_named);
    let value_of = |keyword: &str| {
        let has_it =
            |argument: &&Node| argument.part(&["name"]).is_some_and(|name| name.text() == keyword);
        named.iter().find(has_it).and_then(|argument| argument.part(&["value"]))
    };
    let mode = in_order.get(1).copied().or(value_of("mode"));
    let is_harmless = |&path: &Node| path.is(&["integer"]) || is_a_harmless_path(path);
    !in_order.iter().any(|argument| argument.kind().ends_with("splat"))
        && (mode.is_none_or(is_a_reading_mode) || in_order.first().is_some_and(is_harmless))
}
