//! Decides where the probes go, and writes them into a copy.

mod flow;
mod statements;
mod totals;

use std::collections::{BTreeSet, HashMap};

use super::edits::{apply, nested};
use super::forms::{IFS, LOOPS};
use super::languages::{Probe, Scope, Spot, dialect};
use super::plan::{Plan, Role, Site, Variable};
use super::survey::Survey;
use super::tree::Node;
use crate::check::program::Source;

/// A record has twelve bits for its site.
const MOST_SITES: usize = 1 << 12;
/// Far more than any solution has. A larger file would have too many sites anyway.
const MOST_NODES: usize = 50_000;

/// The copy with probes in it, and the files that must lie beside it.
pub struct ProbedCopy {
    pub plan: Plan,
    pub text: String,
    pub beside: Vec<(&'static str, String)>,
}

/// `shows_variables` adds the code that prints them, which an unusual type may not compile with.
pub fn copy_of(source: &Source, shows_variables: bool) -> Option<ProbedCopy> {
    let dialect = dialect(source.language)?;
    let tree = dialect.parse(&source.text).filter(|tree| tree.root().all().len() < MOST_NODES)?;
    let survey = Survey::new(tree.root());
    let mut planner = Planner {
        survey: &survey,
        scope: dialect.scope(&survey),
        shows_variables,
        plan: Plan::default(),
        probes: Vec::new(),
        changing: HashMap::new(),
    };
    // Of two probes at one spot, the earlier runs first before it, and last after it.
    let calls = survey.recursive_calls();
    planner.functions(&calls);
    let pushes = planner.worklists();
    planner.loops(&[&calls[..], &pushes].concat());
    planner.statements();
    planner.totals(&pushes);
    planner.calls(&calls);
    let Planner { mut plan, probes, scope, .. } = planner;
    plan.has_unread_code =
        tree.root().all().any(|node| node.is(&["ERROR"]) && node.function().is_some());
    let mut wraps = dialect.preamble(survey.root, shows_variables);
    wraps.extend(probes.iter().map(|probe| dialect.wrap(probe, &plan.sites[probe.site], &*scope)));
    let (text, beside) = (apply(&source.text, nested(wraps)), dialect.runtime(&plan));
    (plan.sites.len() <= MOST_SITES).then_some(ProbedCopy { plan, text, beside })
}

struct Planner<'a> {
    survey: &'a Survey<'a>,
    scope: Box<dyn Scope + 'a>,
    shows_variables: bool,
    plan: Plan,
    probes: Vec<Probe<'a>>,
    /// For each function or outermost loop, the names of what it may change.
    changing: HashMap<usize, BTreeSet<&'a str>>,
}

impl<'a> Planner<'a> {
    /// Not in an unnamed function, nor in one that runs at compile time or builds an object.
    fn can_probe(&self, node: Node) -> bool {
        match node.function() {
            None => self.survey.root.is(&["module"]),
            Some(function) => {
                self.survey.function_of(node).is_some()
                    && !function.is(&["constructor_declaration"])
                    && !function.text().starts_with("constexpr")
            }
        }
    }

    /// `code` is what the site speaks of.
    fn site(&mut self, role: Role, code: Node<'a>) -> &mut Site {
        let mut outer = code.around().take_while(|outer| !outer.is(LOOPS));
        self.plan.sites.push(Site {
            role,
            line: code.line(),
            span: code.span(),
            function: self.survey.function_of(code),
            guard: outer.find(|outer| outer.is(IFS)).map(Node::line),
            ..Site::default()
        });
        self.plan.sites.last_mut().expect("one was just added")
    }

    /// `value` is the code whose value goes into the record.
    fn probe(
        &mut self,
        role: Role,
        code: Node<'a>,
        spot: Spot<'a>,
        value: Option<Node<'a>>,
    ) -> &mut Site {
        let names = if role.shows_state() { self.state_at(spot) } else { Vec::new() };
        let site = self.plan.sites.len();
        self.probes.push(Probe { site, spot, value: value.map(Node::text) });
        let site = self.site(role, code);
        site.names = names;
        site
    }

    /// The variables that can be named at `spot`, without the tables that are only read.
    fn state_at(&mut self, spot: Spot<'a>) -> Vec<String> {
        let (survey, node) = (self.survey, spot.node());
        let outermost_loop = node.around().filter(|outer| outer.is(LOOPS)).last();
        let region = node.function().or(outermost_loop).unwrap_or(node);
        let changing = self.changing.entry(region.id).or_insert_with(|| {
            survey.with_helpers(region).into_iter().flat_map(statements::changing_names).collect()
        });
        let is_shown = |name: &&&str| self.shows_variables && self.scope.has_value(name, spot);
        changing.iter().filter(is_shown).map(|name| name.to_string()).collect()
    }

    fn variable(&mut self, variable: Variable) -> usize {
        self.known(&variable).unwrap_or_else(|| {
            self.plan.variables.push(variable);
            self.plan.variables.len() - 1
        })
    }

    fn known(&self, variable: &Variable) -> Option<usize> {
        let is_it =
            |other: &Variable| (&other.name, other.owner) == (&variable.name, variable.owner);
        self.plan.variables.iter().position(is_it)
    }
}
