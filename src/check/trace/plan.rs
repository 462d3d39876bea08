//! What a traced copy records: its functions, their variables, and the sites of its probes.

use super::gate::{Gate, operands};
use super::search::{Search, bound_in, variable_at};
use crate::check::program::{Language, regex};
use crate::check::syntax::forms::*;
use crate::check::syntax::{Expression, Node, Scope, Span, Spot, declarators_around};

/// The variable that holds what a call returns.
pub const RESULT: usize = 0;

#[derive(Default)]
pub struct Plan {
    pub functions: Vec<Function>,
    pub variables: Vec<Variable>,
    pub sites: Vec<Site>,
    pub gates: Vec<Gate>,
    /// The search or one of its helpers may print.
    pub prints: bool,
    /// They may read the input, or use chance. So a call depends on more than its variables.
    pub has_hidden_state: bool,
    /// Without this it names only the arguments, and so is likelier to compile.
    pub is_thorough: bool,
    /// To save a list is to save that very list, as in Python and Java.
    pub saves_references: bool,
    /// To return nothing is to return `None`.
    pub has_none: bool,
}

pub struct Function {
    pub name: String,
    pub line: usize,
    pub returns_a_value: bool,
}

pub struct Variable {
    pub name: String,
    pub binding: Binding,
    /// It is more than carried along.
    pub steers: bool,
    pub is_read: bool,
    /// It is read for more than to ask whether it holds an item.
    pub is_examined: bool,
}

/// An argument and a local belong to one function.
#[derive(Clone, Copy, PartialEq)]
pub enum Binding {
    Argument(usize, Passing),
    Local(usize),
    /// A global, a field, or a variable of the enclosing function.
    Shared,
}

/// Whether the caller sees what a call does to an argument.
#[derive(Clone, Copy, PartialEq)]
pub enum Passing {
    Alias,
    /// It is given a `+=`, which changes a list but makes a new number or text.
    AliasIfMutable,
    /// The name is pointed at something else.
    Rebound,
    Copy,
}

pub struct Site {
    pub function: usize,
    pub role: Role,
    pub line: usize,
    pub span: Span,
    pub variables: Vec<usize>,
    /// The names that it makes a copy of.
    pub copies: Vec<String>,
}

#[derive(Clone)]
pub enum Role {
    Entry,
    Statement {
        uses_a_carried_variable: bool,
    },
    /// Just before one operand of a gate's condition.
    Operand {
        gate: usize,
        is_first: bool,
        recurses: bool,
        reads: Vec<Expression>,
    },
    Exit {
        has_a_value: bool,
    },
    /// Around a value that is saved as an answer. With its name, if it is a plain variable.
    Saved(Option<String>),
    Yielded,
}

/// Where a site's probe goes, with the declaration of each of its variables.
pub struct Probe<'a> {
    pub node: Node<'a>,
    pub declarations: Vec<Option<Node<'a>>>,
}

pub struct Planner<'a> {
    pub search: &'a Search<'a>,
    pub scope: &'a dyn Scope,
    pub language: Language,
    pub plan: Plan,
    pub probes: Vec<Probe<'a>>,
}

impl<'a> Planner<'a> {
    pub fn plan(mut self) -> (Plan, Vec<Probe<'a>>) {
        self.variable("", Binding::Local(usize::MAX));
        for &index in &self.search.functions {
            self.function(index);
        }
        (self.plan, self.probes)
    }

    fn function(&mut self, index: usize) {
        let (search, found) = (self.search, &self.search.survey.functions[index]);
        let own =
            Vec::from_iter(found.body.all().filter(|node| node.function() == Some(found.node)));
        let has_a_value =
            |node: &Node| node.is(&["return_statement"]) && node.parts().next().is_some();
        let is_a_lambda = found.node.is(&["lambda"]);
        self.plan.functions.push(Function {
            name: found.name.into(),
            line: found.node.line(),
            returns_a_value: is_a_lambda || own.iter().any(has_a_value),
        });
        let prints = regex(r"print|\bput(s|char)\b|\bcout\b|\bwrite\b");
        let bodies = search.survey.with_helpers(found.body);
        let reads = regex(
            r"\b(getc(har)?|f?gets|scanf(_s)?|input|read[lL]ine|next[A-Z]\w*|rand\w*|choice|shuffle)\s*\(|\bcin\b",
        );
        self.plan.has_hidden_state |= bodies.iter().any(|body| reads.is_match(body.text()));
        self.plan.prints |= bodies.iter().any(|body| prints.is_match(body.text()));

        let mut names = Vec::from_iter(found.parameters.iter().map(|name| name.text()));
        let others = Vec::from_iter(
            search.names_around(found.body).into_iter().filter(|name| !names.contains(name)),
        );
        names.extend(others);
        let called = Vec::from_iter(
            found.body.all().filter(|node| node.field() == "function").map(Node::text),
        );
        names.retain(|name| !called.contains(name) && !matches!(*name, "self" | "cls"));
        let mut site =
            |role, node: Node<'a>, shown_at| self.site(index, &names, (role, node), shown_at);

        site(Role::Entry, found.node, Some(Spot::Top(found.body)));
        let mut gates = Vec::new();
        for &node in &own {
            let here = Some(Spot::Before(node));
            let is_a_loop = node.is(LOOPS)
                && node.parent().is_some_and(|outer| !outer.is(&["labeled_statement"]));
            if node.is(&["return_statement"]) && !has_a_value(&node) {
                site(Role::Exit { has_a_value: false }, node, here);
            } else if statement_of(node) == Some(node) || is_a_loop {
                site(Role::Statement { uses_a_carried_variable: false }, node, here);
                if has_a_value(&node) {
                    site(Role::Exit { has_a_value: true }, node, here);
                }
            } else if let Some(gate) = node.is(IFS).then(|| Gate::of(search, node)).flatten() {
                gates.push((gate, node));
            } else if let Some(item) = search.saved_by(node) {
                site(Role::Saved(variable_at(item).map(String::from)), item, None);
            } else if node.is(&["yield"]) && !regex(r"^yield\s+from\b").is_match(node.text()) {
                node.parts().take(1).for_each(|item| site(Role::Yielded, item, None));
            }
        }
        site(Role::Exit { has_a_value: is_a_lambda }, found.body, Some(Spot::Top(found.body)));

        for (gate, node) in gates {
            // C++ may declare a variable there, which no probe can come before.
            let is_plain =
                |test: &Node| !test.is(DECLARATIONS) && !node.text().starts_with("if constexpr");
            let all = condition_of(node).filter(is_plain).map_or(Vec::new(), operands);
            for (place, operand) in all.into_iter().enumerate() {
                let role = Role::Operand {
                    gate: self.plan.gates.len(),
                    is_first: place == 0,
                    recurses: operand.all().any(|part| search.recurses(part)),
                    reads: entries_read_by(operand),
                };
                self.site(index, &names, (role, operand), Some(Spot::Before(node)));
            }
            self.plan.gates.push(gate);
        }
    }

    /// It shows those of `names` that have a value at `shown_at`.
    fn site(
        &mut self,
        index: usize,
        names: &[&'a str],
        (mut role, node): (Role, Node<'a>),
        shown_at: Option<Spot<'a>>,
    ) {
        let (mut variables, mut declarations) = (Vec::new(), Vec::new());
        for (name, spot) in names.iter().zip(shown_at.iter().cycle()) {
            if let Some(binding) = self.binding(index, name, *spot) {
                variables.push(self.variable(name, binding));
                declarations.push(self.scope.declaration(name, *spot));
            }
        }
        if let Role::Statement { uses_a_carried_variable } = &mut role {
            let all = variables.iter().map(|&variable| &self.plan.variables[variable]);
            let mut carried =
                all.filter(|it| !it.steers && !matches!(it.binding, Binding::Local(_)));
            *uses_a_carried_variable =
                !node.is(LOOPS) && carried.any(|it| self.search.is_read_by(&it.name, node));
        }
        let is_the_end = matches!(role, Role::Exit { .. }) && !node.is(JUMPS);
        let is_saved = || node.all().any(|part| self.search.saved_by(part).is_some());
        let copies = match role {
            Role::Statement { .. } | Role::Operand { .. } if !node.is(LOOPS) && !is_saved() => {
                copied_in(node, self.language)
            }
            _ => Vec::new(),
        };
        self.plan.sites.push(Site {
            function: self.plan.functions.len() - 1,
            line: node.line() + if is_the_end { node.text().matches('\n').count() } else { 0 },
            span: if is_the_end { node.span().end..node.span().end } else { node.span() },
            role,
            variables,
            copies,
        });
        self.probes.push(Probe { node, declarations });
    }

    fn variable(&mut self, name: &str, binding: Binding) -> usize {
        let variables = &mut self.plan.variables;
        let known = variables.iter().position(|one| one.name == name && one.binding == binding);
        known.unwrap_or_else(|| {
            let (steers, is_read) = (!self.search.carries(name), self.search.reads(name));
            variables.push(Variable {
                name: name.into(),
                binding,
                steers,
                is_read,
                is_examined: self.search.examines(name),
            });
            variables.len() - 1
        })
    }

    /// `None` if a probe cannot name it there, or need not.
    fn binding(&self, index: usize, name: &str, spot: Spot<'a>) -> Option<Binding> {
        let (found, function) =
            (&self.search.survey.functions[index], self.plan.functions.len() - 1);
        let is_own = |node: &Node| node.text() == name && node.function() == Some(found.node);
        let mut bindings = bound_in(found.body).filter(is_own);
        let declaration = self.scope.declaration(name, spot);
        let is_it = |parameter: &&Node| {
            parameter.text() == name && declaration.is_none_or(|it| it == **parameter)
        };
        if let Some(&parameter) = found.parameters.iter().find(is_it) {
            let is_augmented =
                |name: Node| name.parent().is_some_and(|outer| outer.operator().len() > 1);
            let passing = match self.language {
                Language::C | Language::Cpp => {
                    let is_a_reference = declarators_around(parameter)
                        .any(|outer| outer.is(&["reference_declarator"]));
                    if is_a_reference { Passing::Alias } else { Passing::Copy }
                }
                _ => match bindings.map(is_augmented).min() {
                    None => Passing::Alias,
                    Some(true) => Passing::AliasIfMutable,
                    Some(false) => Passing::Rebound,
                },
            };
            return Some(Binding::Argument(function, passing));
        }
        if !self.plan.is_thorough || !self.scope.has_value(name, spot) {
            return None;
        }
        let Some(declaration) = declaration else {
            let is_local = bindings.next().is_some_and(|name| self.scope.is_local(name));
            return Some(if is_local { Binding::Local(function) } else { Binding::Shared });
        };
        if found.node.holds(declaration) {
            return Some(Binding::Local(function));
        }
        // A constant may have no address.
        let statement = declaration.around().find(|outer| outer.is(DECLARATIONS));
        let is_constant = statement.is_some_and(|it| {
            it.parts().any(|part| part.text().starts_with("const") && part.is(&["type_qualifier"]))
        });
        let is_captured = found.node.part(&["captures"]).is_none_or(|list| {
            regex(r"^\[\s*&\s*[,\]]").is_match(list.text()) || mentions(found.body, name)
        });
        (!is_constant && is_captured).then_some(Binding::Shared)
    }
}

/// The entries of tables and sets that it looks up, without their rows.
fn entries_read_by(operand: Node) -> Vec<Expression> {
    let is_a_row = |node: Node| node.parent().is_some_and(|outer| base(outer) == Some(node));
    let may_be_one =
        |node: &Node| node.is(SUBSCRIPTS) || node.is(CALLS) || node.operator().ends_with("in");
    let entries = operand.all().filter(may_be_one).filter(|&node| !is_a_row(node));
    entries.filter_map(Expression::of).collect()
}

fn copied_in(node: Node, language: Language) -> Vec<String> {
    let forms: &[&str] = match language {
        Language::Python => &[
            r"\b(?:deepcopy|copy|list|set|dict)\(NAME\)",
            r"NAME(?:\.copy\(\)|\[:\])(?: *[^ =]|$)",
            r"\w+(?:\[:\]|\.copy\(\)) for \w+ in NAME",
        ],
        Language::Java => {
            &[r"NAME\.clone\(\)", r"new \w+<[^>]*>\(NAME\)", r"(?:copyOf|arraycopy)\(NAME"]
        }
        _ => &[r"memcpy\([^,]*, *NAME", r"^[\w:<>, ]+ \w+ *= *NAME *;"],
    };
    let patterns = forms.iter().map(|form| regex(&form.replace("NAME", r"([\w.]+)")));
    patterns.filter_map(|pattern| Some(pattern.captures(node.text())?[1].to_string())).collect()
}
