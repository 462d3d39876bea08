//! Which of the learner's variables are worth showing at a place, and can be named there.

use tree_sitter::Node;

use super::survey::Survey;
use super::tree::{CALLS, LOOPS, SUBSCRIPTS, Syntax, container, declarators, declared};
use crate::check::program::Language;

#[derive(Clone)]
pub struct Shown {
    pub name: String,
    /// A parameter or a global, which a deeper call can change.
    pub is_shared: bool,
    /// A C array parameter, which does not know its length.
    pub is_pointer: bool,
}

pub fn shown_at<'a>(survey: &Survey<'a>, place: Node<'a>) -> Vec<Shown> {
    let function = survey.function_of(place).map(|index| &survey.functions[index]);
    let outermost_loop = place.around().filter(|node| node.is(LOOPS)).last();
    let region = function.map(|own| own.body).or(outermost_loop).unwrap_or(place);
    let helpers = survey.reached_from(region).into_iter().map(|index| survey.functions[index].body);
    let regions: Vec<Node> = helpers.chain([region]).collect();
    let changes =
        survey.assignments.iter().filter(|one| regions.iter().any(|part| part.holds(one.node)));
    // `for (int& piece : pieces)` can change the list without naming it again.
    let looped = region.all().into_iter().filter(|node| node.is(&["for_range_loop"]));
    let looped = looped.filter_map(|node| node.part(&["right"]));
    let changed: Vec<Node> = changes.map(|one| one.target).chain(looped).collect();
    let is_changed =
        |name: &str| changed.iter().any(|&target| survey.text(container(target)) == name);
    let is_indexed = |name: &str| {
        let lists = region.all().into_iter().filter(|node| node.is(SUBSCRIPTS));
        lists.map(container).any(|list| survey.text(list) == name)
    };

    let mut shown: Vec<Shown> = Vec::new();
    let mut add = |name: Node, is_shared, is_pointer| {
        let name = survey.text(name).to_string();
        if shown.iter().all(|known| known.name != name) {
            shown.push(Shown { name, is_shared, is_pointer });
        }
    };
    let is_c = matches!(survey.source.language, Language::C | Language::Cpp);
    for &parameter in function.map_or(&[][..], |own| &own.parameters) {
        let Some(name) = declared(parameter) else { continue };
        let is_pointer = is_c && survey.text(parameter).contains(['*', '[']);
        if !is_pointer || (is_indexed(survey.text(name)) && is_changed(survey.text(name))) {
            add(name, true, is_pointer);
        }
    }
    if survey.source.language == Language::Python {
        // Python looks each name up when it gets there, so a name out of scope does no harm.
        let is_own = |target: &&Node| region.holds(**target) && target.is(&["identifier"]);
        let loops =
            place.around().filter(|node| node.is(LOOPS)).filter_map(|node| node.part(&["left"]));
        let counters = loops.flat_map(Syntax::all).filter(|name| name.is(&["identifier"]));
        counters.chain(changed.iter().filter(is_own).copied()).for_each(|name| {
            let is_local = survey
                .function_of(place)
                .is_some_and(|own| survey.is_local(own, survey.text(name)));
            add(name, !is_local, false);
        });
        let lists = changed
            .iter()
            .filter(|target| !target.is(&["identifier"]))
            .map(|&target| container(target));
        lists
            .filter(|list| !list.all().iter().any(|part| part.is(CALLS)))
            .for_each(|list| add(list, true, false));
        return shown;
    }
    for scope in std::iter::successors(place.parent(), Node::parent) {
        let is_local = function.is_some_and(|own| own.body.holds(scope));
        let is_class = scope.is(&["class_body", "field_declaration_list"]);
        let earlier = scope
            .parts()
            .into_iter()
            .filter(|part| is_class || part.end_byte() <= place.start_byte());
        let own_counter = declarators(scope).into_iter().filter(|_| scope.is(LOOPS));
        for declarator in
            own_counter.chain(earlier.filter(|part| !part.is(LOOPS)).flat_map(declarators))
        {
            let Some(name) = declared(declarator) else { continue };
            let has_value = scope.is(LOOPS)
                || declarator.part(&["value"]).is_some()
                || (is_c && declarator.is(&["array_declarator"]));
            let is_bare_pointer =
                survey.source.language == Language::C && survey.text(declarator).starts_with('*');
            if !is_bare_pointer && if is_local { has_value } else { is_changed(survey.text(name)) }
            {
                add(name, !is_local, false);
            }
        }
    }
    shown
}
