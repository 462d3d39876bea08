//! Finds `pos = temp` used as an undo. It changes no answer, so only reading can find it.

use super::survey::Survey;
use super::tree::{self, Assignment, LOOPS, Syntax, container, declared};
use crate::check::program::{Language, Line, Source};

pub fn rebinding_in(source: &Source) -> Option<Line> {
    let tree = tree::parse(source)?;
    let survey = Survey::new(source, tree.root_node());
    survey.recursive_calls().into_iter().find_map(|call| {
        let function = &survey.functions[survey.function_of(call)?];
        let pass = call.around().find(|outer| outer.is(LOOPS))?;
        let within = || survey.assignments.iter().filter(|one| pass.holds(one.node));
        let is_an_arrow = |name: &str| {
            // In C++, `=` on a reference or a value really does write the contents.
            let is_c = matches!(source.language, Language::C | Language::Cpp);
            function.parameters.iter().any(|&parameter| {
                declared(parameter).is_some_and(|own| survey.text(own) == name)
                    && (!is_c || survey.text(parameter).contains(['*', '[']))
            })
        };
        let rebinds = |one: &&Assignment| {
            let name = survey.text(one.target);
            let mut before = within().filter(|other| other.node.end_byte() <= call.start_byte());
            // The first thing done to it is a change in place, so it is still the caller's list.
            let first = before.find(|other| survey.text(container(other.target)) == name);
            let is_undone = within().any(|other| {
                (call.end_byte()..one.node.start_byte()).contains(&other.node.start_byte())
                    && survey.text(container(other.target)) == name
            });
            let is_copied_first = survey.assignments.iter().any(|other| {
                function.body.holds(other.node)
                    && other.node.end_byte() <= pass.start_byte()
                    && survey.text(other.target) == name
            });
            one.node.start_byte() >= call.end_byte()
                && is_an_arrow(name)
                && first.is_some_and(|first| survey.text(first.target) != name)
                && !is_undone
                && !is_copied_first
        };
        Some(source.line(within().find(rebinds)?.node.line()))
    })
}
