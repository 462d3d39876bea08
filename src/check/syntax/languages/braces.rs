//! What C, C++ and Java share: variables are declared, and braces group statements.

use std::collections::{HashMap, HashSet};

use super::{Scope, Spot};
use crate::check::syntax::edits::{Span, Wrap};
use crate::check::syntax::forms::*;
use crate::check::syntax::survey::Survey;
use crate::check::syntax::tree::Node;

const BLOCKS: &[&str] = &["block", "compound_statement"];
const CLASSES: &[&str] = &["class_body", "field_declaration_list"];

/// The inside of a block.
pub fn inside(block: Node) -> Span {
    block.span().start + 1..block.span().end - 1
}

/// Puts the test `probe`, which is always true, at a spot. `statement` runs it by itself.
pub fn put(spot: Spot, probe: &str, statement: &str) -> Wrap {
    let (node, nothing) = (spot.node(), String::new());
    let is_in_a_row = node.parent().is_some_and(|parent| parent.is(ROWS));
    match spot {
        Spot::Condition(_) => Wrap(node.span(), format!("{probe} && ("), ")".into()),
        Spot::Top(_) if node.is(BLOCKS) => Wrap(inside(node), statement.into(), nothing),
        // Without the `if`, Java would refuse a statement after a `break` as unreachable.
        Spot::Bottom(_) => Wrap(node.span(), "{if (1 == 1) {".into(), format!("}} {statement}}}")),
        Spot::After(_) if is_in_a_row => Wrap(node.span(), nothing, statement.into()),
        Spot::After(_) => Wrap(node.span(), "{".into(), format!("{statement}}}")),
        _ if is_in_a_row => Wrap(node.span(), statement.into(), nothing),
        _ => Wrap(node.span(), format!("{{{statement}"), "}".into()),
    }
}

struct Declaration<'a> {
    name: Node<'a>,
    /// The block, loop, function, class or file in which it can be named.
    scope: Node<'a>,
    /// Where it begins to be known.
    from: usize,
    has_value: bool,
}

pub struct Declared<'a> {
    by_name: HashMap<&'a str, Vec<Declaration<'a>>>,
    indexed: HashSet<&'a str>,
    /// C can read a variable that has no value yet, and Java cannot.
    reads_anything: bool,
}

impl<'a> Declared<'a> {
    pub fn new(survey: &'a Survey<'a>, reads_anything: bool) -> Declared<'a> {
        let parameters = survey.functions.iter().flat_map(|function| {
            let given =
                |&name| Declaration { name, scope: function.body, from: 0, has_value: true };
            function.parameters.iter().map(given).collect::<Vec<_>>()
        });
        let mut by_name: HashMap<_, Vec<_>> = HashMap::new();
        for one in parameters.chain(survey.root.all().flat_map(declarations)) {
            by_name.entry(one.name.text()).or_default().push(one);
        }
        let indexed = survey.root.all().filter(|node| node.is(SUBSCRIPTS)).filter_map(base);
        Declared { by_name, indexed: indexed.map(Node::text).collect(), reads_anything }
    }

    fn find(&self, name: &str, spot: Spot) -> Option<&Declaration<'a>> {
        let node = spot.node();
        let at = if matches!(spot, Spot::After(_)) { node.span().end } else { node.span().start };
        let all = self.by_name.get(name)?.iter();
        let visible = all.filter(|one| one.scope.holds(node) && one.from <= at);
        let innermost = visible.max_by_key(|one| one.scope.id)?;
        let needs_an_object = innermost.scope.is(CLASSES)
            && !innermost.name.around().find(|outer| outer.is(DECLARATIONS)).is_some_and(is_static);
        let is_own_method =
            |method: Node| !is_static(method) && method.parent() == Some(innermost.scope);
        let mut functions = std::iter::successors(node.function(), |inner| inner.function());
        let method = functions.find(|function| !function.is(&["lambda_expression"]));
        (!needs_an_object || method.is_some_and(is_own_method)).then_some(innermost)
    }
}

fn is_static(member: Node) -> bool {
    let mut words =
        member.parts().filter(|part| part.is(&["modifiers", "storage_class_specifier"]));
    words.any(|words| words.text().contains("static"))
}

/// The `*`, `[]` or `&` in the declaration of `name`, from the name outward.
pub fn declarators_around(name: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    name.around().take_while(|outer| outer.kind().ends_with("declarator"))
}

pub fn is_a_pointer(name: Node) -> bool {
    let is_parameter = name.around().any(|outer| outer.is(&["parameter_list"]));
    declarators_around(name).next().is_some_and(|first| {
        first.is(&["pointer_declarator"]) || (is_parameter && first.is(&["array_declarator"]))
    })
}

fn declarations(node: Node<'_>) -> Vec<Declaration<'_>> {
    let own_counter = |name| {
        let scope = node.part(&["body"])?;
        Some(Declaration { name, scope, from: 0, has_value: true })
    };
    let declarators = node.parts().filter(|part| part.field() == "declarator");
    match node.kind() {
        "enhanced_for_statement" => Vec::from_iter(node.part(&["name"]).and_then(own_counter)),
        "for_range_loop" => declarators.flat_map(names_in).filter_map(own_counter).collect(),
        "loop_macro" => {
            let counter = node.part(&["condition"]).map(without_brackets);
            Vec::from_iter(counter.filter(|name| name.is(&["identifier"])).and_then(own_counter))
        }
        _ if node.is(DECLARATIONS) => {
            let Some(scope) = node.parent() else { return Vec::new() };
            let (is_local, is_a_member) = (node.function().is_some(), scope.is(CLASSES));
            let is_a_prototype =
                |declarator: &Node| !is_local && declarator.is(&["function_declarator"]);
            let each = declarators.filter(|declarator| !is_a_prototype(declarator)).flat_map(
                |declarator| {
                    let has_value = !is_local || declarator.part(&["value"]).is_some();
                    let from = if is_a_member { 0 } else { node.span().end };
                    names_in(declarator).into_iter().map(move |name| Declaration {
                        name,
                        scope,
                        from,
                        has_value,
                    })
                },
            );
            each.collect()
        }
        _ => Vec::new(),
    }
}

/// `auto [a, b] = pair` has two.
fn names_in(declarator: Node<'_>) -> Vec<Node<'_>> {
    let first = declared(declarator);
    match first.and_then(Node::parent).filter(|list| list.is(&["structured_binding_declarator"])) {
        Some(list) => list.parts().collect(),
        None => Vec::from_iter(first),
    }
}

impl Scope for Declared<'_> {
    fn knows(&self, name: &str, spot: Spot) -> bool {
        self.find(name, spot).is_some()
    }

    fn has_value(&self, name: &str, spot: Spot) -> bool {
        let holds_pointers = |one: &Declaration| {
            declarators_around(one.name).any(|outer| outer.is(&["pointer_declarator"]))
        };
        let is_safe =
            |one: &Declaration| one.has_value || (self.reads_anything && !holds_pointers(one));
        self.find(name, spot).is_some_and(is_safe)
    }

    fn declaration(&self, name: &str, spot: Spot) -> Option<Node<'_>> {
        self.find(name, spot).map(|one| one.name)
    }

    fn is_local(&self, name: Node) -> bool {
        let is_being_declared =
            name.parent().is_some_and(|parent| parent.kind().ends_with("declarator"));
        let found = self.find(name.text(), Spot::Before(name));
        is_being_declared || found.is_some_and(|one| one.name.function() == name.function())
    }

    fn is_bare_row(&self, name: &str, spot: Spot) -> bool {
        self.indexed.contains(name)
            && self.find(name, spot).is_some_and(|one| is_a_pointer(one.name))
    }
}
