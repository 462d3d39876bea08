//! What differs between the languages that can be probed. Each has a file.

pub mod braces;
pub mod c;
mod java;
pub mod python;

use super::edits::{Edit, Wrap};
use super::plan::{Plan, Site};
use super::survey::Survey;
use super::tree::{Node, Tree};
use crate::check::program::Language;

pub fn dialect(language: Language) -> Option<&'static dyn Dialect> {
    match language {
        Language::Python => Some(&python::Python),
        Language::C => Some(&c::C { is_cpp: false }),
        Language::Cpp => Some(&c::C { is_cpp: true }),
        Language::Java => Some(&java::Java),
        Language::Rust | Language::JavaScript => None,
    }
}

pub trait Dialect {
    fn grammar(&self) -> tree_sitter::Language;

    /// Texts of the same length to parse in place of what the grammar cannot read, in order.
    fn stand_ins(&self, _text: &str) -> Vec<Edit> {
        Vec::new()
    }

    fn parse<'a>(&self, text: &'a str) -> Option<Tree<'a>> {
        Tree::parse(text, &self.grammar(), &self.stand_ins(text))
    }

    fn scope<'a>(&self, survey: &'a Survey<'a>) -> Box<dyn Scope + 'a>;

    /// Whether assigning to this parameter only points its name somewhere else.
    fn can_be_rebound(&self, _parameter: Node) -> bool {
        true
    }

    /// What the copy needs besides its probes.
    fn preamble(&self, _root: Node, _shows_variables: bool) -> Vec<Wrap> {
        Vec::new()
    }

    fn wrap(&self, probe: &Probe, site: &Site, scope: &dyn Scope) -> Wrap;

    /// The files that the probes call.
    fn runtime(&self, plan: &Plan) -> Vec<(&'static str, String)>;
}

/// Which variables can be named where.
pub trait Scope {
    fn knows(&self, name: &str, spot: Spot) -> bool;

    /// Whether it is known there, and sure to have been given a value.
    fn has_value(&self, name: &str, spot: Spot) -> bool;

    /// The name in its declaration, if the language has those.
    fn declaration(&self, _name: &str, _spot: Spot) -> Option<Node<'_>> {
        None
    }

    /// Whether each call of its function has its own.
    fn is_local(&self, name: Node) -> bool;

    /// Whether it points at a row of items, and does not know how many.
    fn is_bare_row(&self, _name: &str, _spot: Spot) -> bool {
        false
    }
}

pub struct Probe<'a> {
    pub site: usize,
    pub spot: Spot<'a>,
    /// An expression whose value goes into the record.
    pub value: Option<&'a str>,
}

#[derive(Clone, Copy)]
pub enum Spot<'a> {
    /// Around the whole of a function.
    Function(Node<'a>),
    /// First in the body of a function or a loop.
    Top(Node<'a>),
    /// Last in the body of a loop.
    Bottom(Node<'a>),
    Before(Node<'a>),
    After(Node<'a>),
    /// Just before the condition of an `if`.
    Condition(Node<'a>),
    /// Just before a call that is part of an expression.
    Call(Node<'a>),
}

impl<'a> Spot<'a> {
    pub fn node(self) -> Node<'a> {
        use Spot::*;
        let (Function(node) | Top(node) | Bottom(node) | Before(node) | After(node)
        | Condition(node) | Call(node)) = self;
        node
    }
}
