//! Python reaches files through its imports, and through a few built-in names.

use super::{is_a_harmless_path, is_a_reading_mode, is_among};
use crate::check::syntax::Node;
use crate::check::syntax::forms::{FUNCTIONS, arguments, assignments, declared};

/// Of `os`, only [`SAFE_IN_OS`] may be used.
const SAFE_MODULES: &str = "_collections abc array ast atexit bisect cmath collections copy dataclasses datetime decimal enum \
    fractions functools gc graphlib heapq io itertools json math numbers operator os pprint queue random re resource \
    sortedcontainers statistics string sys textwrap threading time traceback types typing";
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
    let is_of_another = match name.field() {
        "attribute" => parent.part(&["object"]).is_none_or(|object| object.text() != "self"),
        _ => parent.is(&["dotted_name"]),
    };
    match name.text() {
        "os" => !is_a_safe_use_of_os(name),
        "open" if is_of_another => true,
        "open" if name.field() == "function" => !is_a_safe_open(parent) && is_the_built_in(name),
        word if word == "open" || is_among(word, REFLECTIVE_BUILT_INS) => is_the_built_in(name),
        word => is_among(word, BACK_DOORS) && (is_of_another || word.starts_with("__")),
    }
}

/// Not in `def search(open, close)`, for one, where the program gives the name a meaning of its own.
fn is_the_built_in(name: Node) -> bool {
    let is_a_label = name.field() == "name";
    if name.field() == "attribute" || is_a_label {
        return false;
    }
    // A default value belongs to the scope outside.
    let is_a_default =
        name.field() == "value" && name.around().any(|outer| outer.field() == "parameters");
    let mut functions = std::iter::successors(name.function(), |function| function.function());
    if !is_a_default && functions.any(|function| binds(function, name)) {
        return false;
    }
    // At the top level it is the built-in until it is bound, and a call or another name could use that.
    let module = std::iter::successors(Some(name), |node| node.parent()).last().unwrap_or(name);
    let is_defined =
        |part: Node| part.part(&["name"]).is_some_and(|defined| defined.text() == name.text());
    let is_passed_on = is_a_default
        || (name.field() == "right"
            && name.parent().is_some_and(|outer| outer.is(&["assignment"])));
    match name.field() {
        "function" => {
            !module.parts().any(|part| part.is(&["function_definition"]) && is_defined(part))
        }
        _ => is_passed_on || !binds(module, name),
    }
}

/// Whether a function or the module has a variable or a function of this name.
fn binds(scope: Node, name: Node) -> bool {
    let function = Some(scope).filter(|scope| scope.is(FUNCTIONS));
    let inside = || scope.all().filter(move |node| node.function() == function);
    let parameters =
        scope.part(&["parameters"]).into_iter().flat_map(Node::parts).filter_map(declared);
    let assigned = inside().flat_map(assignments).map(|assignment| assignment.target);
    // A comprehension's variable exists only inside it.
    let reaches_it = |clause: Node| clause.parent().is_some_and(|whole| whole.holds(name));
    let loops = inside().filter(|&node| {
        node.is(&["for_statement"]) || (node.is(&["for_in_clause"]) && reaches_it(node))
    });
    let counters = loops.filter_map(|pass| pass.part(&["left"])).flat_map(Node::all);
    let inner = inside().filter(|node| function.is_some() && node.is(FUNCTIONS));
    let inner = inner.filter_map(|inner| inner.part(&["name"]));
    let is_it = |node: Node| node.text() == name.text();
    parameters.chain(assigned).chain(counters).chain(inner).any(is_it)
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
