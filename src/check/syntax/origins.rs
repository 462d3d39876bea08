//! The lines behind a move, found by reading: the checks before it, and where its values come from.

use tree_sitter::Node;

use super::survey::Survey;
use super::tree::{IFS, JUMPS, LOOPS, Syntax, is_literal};

/// The `if` that decides whether `node` runs, within its own loop.
pub fn condition_of(node: Node) -> Option<Node> {
    node.around().take_while(|outer| !outer.is(LOOPS)).find(|outer| outer.is(IFS))
}

/// The `if`s that can keep `place` from running in one pass of its loop, the nearest first.
pub fn checks_before<'a>(survey: &Survey<'a>, place: Node<'a>) -> Vec<Node<'a>> {
    let own_loop = |node: Node<'a>| node.around().find(|outer| outer.is(LOOPS));
    let function = survey.function_of(place).map(|index| survey.functions[index].body);
    let Some(region) = own_loop(place).or(function) else { return Vec::new() };
    let is_check = |node: &Node<'a>| {
        let can_leave = || node.all().iter().any(|part| part.is(JUMPS));
        node.is(IFS) && node.start_byte() < place.start_byte() && (node.holds(place) || can_leave())
    };
    region.all().into_iter().filter(is_check).rev().collect()
}

/// The tests and loops that a check hands its work to: in a helper, or around it.
pub fn parts_of_check<'a>(survey: &Survey<'a>, check: Node<'a>, place: Node<'a>) -> Vec<usize> {
    let Some(condition) = check.part(&["condition"]) else { return Vec::new() };
    let helpers =
        survey.reached_from(condition).into_iter().map(|index| survey.functions[index].body);
    let inner_loops =
        |node: Node<'a>| node.around().filter(move |outer| outer.is(LOOPS) && !outer.holds(place));
    let names = survey.names_in(condition);
    let flags = survey.assignments.iter().filter(|one| {
        names.contains(&survey.text(one.target))
            && survey.function_of(one.node) == survey.function_of(check)
            && (one.value.is(&["true", "false"]) || is_literal(one.value))
    });
    let regions =
        helpers.chain(inner_loops(check)).chain(flags.flat_map(|one| inner_loops(one.node)));
    let does_work = |node: &Node| {
        let computes = node.is(&["return_statement"]) && node.all().len() > 3;
        node.is(IFS) || node.is(LOOPS) || computes
    };
    regions.flat_map(Syntax::all).filter(does_work).map(Syntax::line).collect()
}

/// Where the values in `place` are worked out, the nearest first.
pub struct Origins {
    /// Assignments and helper functions.
    pub code: Vec<usize>,
    /// The tables that `place` reads, and then those that the code above reads.
    pub tables: Vec<usize>,
}

pub fn of<'a>(survey: &Survey<'a>, place: Node<'a>) -> Origins {
    let own = survey.function_of(place);
    let mut origins = Origins { code: Vec::new(), tables: Vec::new() };
    let (mut names, mut done) = (survey.names_in(place), 0);
    while let Some(&name) = names.get(done) {
        done += 1;
        if names[..done - 1].contains(&name) {
            continue;
        }
        for one in survey.assignments.iter().filter(|one| survey.text(one.target) == name) {
            let parts = one.value.all();
            if parts.iter().filter(|&&part| is_literal(part)).count() > 5 {
                origins.tables.push(one.node.line());
            } else if survey.function_of(one.node) == own
                && one.node.start_byte() < place.start_byte()
                && one.node.around().any(|outer| outer.is(LOOPS) || own.is_some())
                && parts.len() > 1
            {
                origins.code.push(one.node.line());
                names.extend(survey.names_in(one.value));
            }
        }
        let helper = survey.functions.iter().enumerate().find(|(_, helper)| helper.name == name);
        if let Some((_, helper)) = helper.filter(|(index, _)| Some(*index) != own) {
            origins.code.push(helper.node.line());
            names.extend(
                survey
                    .names_in(helper.body)
                    .into_iter()
                    .filter(|name| own.is_none_or(|own| survey.functions[own].name != *name)),
            );
        }
    }
    origins
}
