//! Writes the probes of a plan into a copy of the source, in each language.

use super::plan::{Binding, Plan, Planner, Probe, RESULT, Role, Site};
use super::search::Search;
use crate::check::program::{Language, Source, regex};
use crate::check::syntax::forms::{JUMPS, LISTS};
use crate::check::syntax::languages::{braces, c, python};
use crate::check::syntax::{Node, Spot, Survey, Wrap, apply, declarators_around, dialect, nested};

/// The runtime for C has room for no more.
const MOST_VARIABLES: usize = 1024;
/// The plan of a larger file would take seconds.
const LARGEST_SOURCE: usize = 64 << 10;
const JAVA: &str = "yuttrace.Trace";

pub struct Instrumented {
    pub text: String,
    pub beside: Vec<(&'static str, String)>,
    pub plan: Plan,
}

/// Why a program has no tree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Untraced {
    OtherLanguage,
    TooLarge,
    NoRecursion,
    DoesNotBuild,
    /// The copy did not end as the program did.
    WentAnotherWay,
}

pub fn instrument(source: &Source, is_thorough: bool) -> Result<Instrumented, Untraced> {
    let language = source.language;
    let dialect = dialect(language).ok_or(Untraced::OtherLanguage)?;
    let tree = (source.text.len() <= LARGEST_SOURCE).then(|| dialect.parse(&source.text));
    let tree = tree.flatten().ok_or(Untraced::TooLarge)?;
    let survey = Survey::with_python_lambdas(tree.root());
    let (search, scope) = (&Search::new(&survey), &*dialect.scope(&survey));
    let has_none = language == Language::Python;
    let saves_references = has_none || language == Language::Java;
    let plan = Plan { is_thorough, saves_references, has_none, ..Plan::default() };
    let planner = Planner { search, scope, language, plan, probes: Vec::new() };
    let (mut plan, probes) = planner.plan();
    // A function's prints are thrown away.
    plan.prints &= source.function.is_none();
    if plan.functions.is_empty() || plan.variables.len() > MOST_VARIABLES {
        return Err(if plan.functions.is_empty() {
            Untraced::NoRecursion
        } else {
            Untraced::TooLarge
        });
    }

    let writer = Writer { plan: &plan, source };
    let (mut wraps, beside) = writer.preamble(tree.root());
    // The end of a function is planned after its statements, but its wrap goes around theirs.
    let mut sites = Vec::from_iter(plan.sites.iter().zip(&probes).enumerate());
    sites.sort_by_key(|(_, (site, _))| !matches!(site.role, Role::Entry) && !site.span.is_empty());
    wraps.extend(sites.into_iter().filter_map(|(id, (site, probe))| match language {
        Language::Python => Some(writer.python(id, site, probe.node)),
        Language::Java => writer.java(id, site, probe.node),
        _ => writer.c(id, site, probe),
    }));
    Ok(Instrumented { text: apply(&source.text, nested(wraps)), beside, plan })
}

struct Writer<'a> {
    plan: &'a Plan,
    source: &'a Source,
}

fn around(node: Node, before: impl Into<String>, after: impl Into<String>) -> Wrap {
    Wrap(node.span(), before.into(), after.into())
}

/// The expression of a `return`, or the body of a Python lambda.
fn result_of(exit: Node) -> Node {
    exit.parts().next().filter(|_| exit.is(JUMPS)).unwrap_or(exit)
}

fn body_of(function: Node) -> Node {
    function.part(&["body"]).unwrap_or(function)
}

/// Entries, and uses of a carried variable, are logged for longer than the other steps.
fn is_keyed(site: &Site) -> bool {
    matches!(site.role, Role::Entry | Role::Statement { uses_a_carried_variable: true })
}

impl Writer<'_> {
    fn names<'a>(&'a self, site: &'a Site) -> impl Iterator<Item = &'a str> {
        site.variables.iter().map(|&variable| self.plan.variables[variable].name.as_str())
    }

    fn preamble(&self, root: Node) -> (Vec<Wrap>, Vec<(&'static str, String)>) {
        match self.source.language {
            Language::Python => {
                let import =
                    "from yut_trace import yut_enter, yut_exit, yut_item, yut_step, yut_use";
                let sites = self.plan.sites.iter().map(|site| {
                    let paths =
                        self.names(site).map(|name| name.split_once('.').unwrap_or((name, "")));
                    Vec::from_iter(
                        site.variables
                            .iter()
                            .zip(paths)
                            .map(|(id, (name, field))| (id, name, field)),
                    )
                });
                let beside = vec![
                    ("yut_trace.py", include_str!("runtime/yut_trace.py").into()),
                    ("yut_sites.json", serde_json::json!(Vec::from_iter(sites)).to_string()),
                ];
                (python::import(root, import), beside)
            }
            Language::Java => (
                Vec::new(),
                vec![("yuttrace/Trace.java", include_str!("runtime/Trace.java").into())],
            ),
            language => {
                // A function's build reads many headers, and would read them again for a second file.
                let (included, runtime) = match self.source.function {
                    Some(_) => ("yut_trace.inc", "yut_trace.inc"),
                    None => ("yut_trace.h", "yut_trace.c"),
                };
                let mut wraps = vec![Wrap(
                    0..root.span().end,
                    format!("#include \"{included}\"\n"),
                    String::new(),
                )];
                if self.plan.is_thorough && language == Language::Cpp {
                    wraps.extend(c::printers(root));
                }
                let header = ("yut_trace.h", include_str!("runtime/yut_trace.h").into());
                (wraps, vec![header, (runtime, include_str!("runtime/yut_trace.c").into())])
            }
        }
    }

    fn python(&self, id: usize, site: &Site, node: Node) -> Wrap {
        let step = format!("{}({id})", if is_keyed(site) { "yut_use" } else { "yut_step" });
        match site.role {
            Role::Entry => {
                let shared = site.variables.iter().map(|&variable| &self.plan.variables[variable]);
                let shared = shared.filter(|variable| variable.binding == Binding::Shared);
                let names =
                    String::from_iter(shared.map(|variable| format!("{}, ", variable.name)));
                let (enter, body) = (format!("yut_enter({id}, lambda: [{names}])"), body_of(node));
                python::put(
                    if node.is(&["lambda"]) { Spot::Call(body) } else { Spot::Top(body) },
                    enter,
                )
            }
            Role::Statement { .. } => python::put(Spot::Before(node), step),
            Role::Operand { .. } => python::put(Spot::Condition(node), step),
            Role::Exit { has_a_value: true } => {
                around(result_of(node), format!(" yut_exit({id}, ("), "))")
            }
            Role::Exit { .. } if node.is(JUMPS) => {
                python::put(Spot::Before(node), format!("yut_exit({id})"))
            }
            Role::Exit { .. } => python::put(Spot::Bottom(node), format!("yut_exit({id})")),
            Role::Saved(_) | Role::Yielded => around(node, format!(" yut_item({id}, ("), "))"),
        }
    }

    fn java(&self, id: usize, site: &Site, node: Node) -> Option<Wrap> {
        let ids = Vec::from_iter(site.variables.iter().map(usize::to_string)).join(",");
        let probe = format!(
            "(!{JAVA}.{} || {JAVA}.event({id}, {}, new int[] {{{ids}}}, new java.lang.Object[] {{{}}}))",
            if is_keyed(site) { "isKeying" } else { "isStepping" },
            if matches!(site.role, Role::Entry) { "yutParent" } else { "yutCall" },
            Vec::from_iter(self.names(site)).join(","),
        );
        let statement = format!("{JAVA}.then(0, {probe});");
        let returns = node.function().and_then(|function| function.part(&["type"]));
        Some(match site.role {
            Role::Entry => Wrap(
                braces::inside(body_of(node)),
                format!(
                    "final int yutParent = {JAVA}.current, yutCall = {JAVA}.enter(); try {{ {statement}"
                ),
                format!("}} finally {{ {JAVA}.current = yutParent; }}"),
            ),
            Role::Operand { .. } => around(node, format!("({probe} && ("), "))"),
            Role::Exit { has_a_value: true } => {
                let is_primitive = |kind: &Node| {
                    kind.is(&["integral_type", "floating_point_type", "boolean_type"])
                };
                let cast = returns
                    .filter(is_primitive)
                    .map_or(String::new(), |kind| format!("({})", kind.text()));
                around(
                    result_of(node),
                    format!(" {JAVA}.then({JAVA}.result({cast}("),
                    format!(")), {probe})"),
                )
            }
            // Without the `if`, Java would refuse a statement after a `return` as unreachable.
            Role::Exit { .. } if !node.is(JUMPS) => {
                returns.filter(|kind| kind.is(&["void_type"]))?;
                Wrap(braces::inside(node), "if (true) {".into(), format!("}} {statement}"))
            }
            Role::Statement { .. } | Role::Exit { .. } => {
                braces::put(Spot::Before(node), &probe, &statement)
            }
            Role::Saved(_) | Role::Yielded => self
                .plan
                .is_thorough
                .then(|| around(node, format!("{JAVA}.item({id}, yutCall, "), ")"))?,
        })
    }

    fn c(&self, id: usize, site: &Site, Probe { node, declarations }: &Probe) -> Option<Wrap> {
        let variables = site.variables.iter().zip(self.names(site)).zip(declarations);
        let mut shows = String::from_iter(
            variables.map(|((&id, name), &declaration)| show(id, name, declaration)),
        );
        if self.plan.prints
            && regex(r"\bcout\s*<<").is_match(&self.source.text)
            && self.plan.is_thorough
        {
            shows += "std::cout.flush(), ";
        }
        let probe = |more: &str| {
            let phase = if is_keyed(site) { "yut_is_keying" } else { "yut_is_stepping" };
            let call = if matches!(site.role, Role::Entry) { "parent" } else { "id" };
            format!("(!{phase} || ({more}{shows}yut_event({id}, yut_call.{call})))")
        };
        let (node, statement) = (*node, format!("(void){};", probe("")));
        Some(match site.role {
            Role::Entry => {
                let guard = "yut_frame yut_call __attribute__((cleanup(yut_leave))) = yut_enter();";
                Wrap(braces::inside(body_of(node)), format!("{guard}{statement}"), String::new())
            }
            Role::Operand { .. } => around(node, format!("({} && (", probe("")), "))"),
            Role::Exit { has_a_value: true } => {
                let result = result_of(node);
                let (open, close) = if result.is(LISTS) { ("", "") } else { ("(", ")") };
                match result_type(node.function()?).filter(|_| self.plan.is_thorough)? {
                    "void" => around(result, " (", format!(", (void){})", probe(""))),
                    kind => around(
                        result,
                        format!(" ({{ {kind} yut_result = {open}"),
                        format!(
                            "{close}; (void){}; yut_result; }})",
                            probe(&show(RESULT, "yut_result", None))
                        ),
                    ),
                }
            }
            Role::Exit { .. } if !node.is(JUMPS) => {
                Wrap(braces::inside(node), "{".into(), format!("}}{statement}"))
            }
            Role::Statement { .. } | Role::Exit { .. } => {
                braces::put(Spot::Before(node), "", &statement)
            }
            Role::Saved(_) | Role::Yielded => (self.plan.is_thorough && !node.is(LISTS))
                .then(|| around(node, format!("yut_item({id}, yut_call.id, "), ")"))?,
        })
    }
}

/// The call that shows a variable of C or C++, and a comma.
fn show(id: usize, name: &str, declaration: Option<Node>) -> String {
    let declarators = Vec::from_iter(declaration.into_iter().flat_map(declarators_around));
    let rank = declarators.iter().filter(|outer| outer.is(&["array_declarator"])).count();
    let is_plain = declaration.is_some_and(|name| !braces::is_a_pointer(name))
        && declarators.iter().all(|outer| outer.is(&["array_declarator", "init_declarator"]));
    let rank = if is_plain && rank <= 3 { rank } else { 0 };
    let item = |level: usize| format!("{name}{}", "[0]".repeat(level.min(rank)));
    let sizes = String::from_iter((0..4).map(|level| format!(", sizeof({})", item(level))));
    format!("yut_show({id}, &{name}, YUT_WRITER({}), {rank}{sizes}), ", item(rank))
}

/// As a declaration would spell it. `None` for a pointer or a reference.
fn result_type(function: Node<'_>) -> Option<&str> {
    let declarator = function.part(&["declarator"]);
    let trailing =
        declarator.and_then(|it| it.parts().find(|part| part.is(&["trailing_return_type"])));
    let kind = trailing
        .and_then(|it| it.parts().next())
        .or(function.part(&["type"]))
        .map_or("auto", Node::text);
    let is_plain = declarator.is_none_or(|it| it.kind().ends_with("function_declarator"));
    (is_plain && !kind.ends_with(['&', '*'])).then_some(kind)
}
