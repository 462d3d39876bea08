//! One input with its right answer. This is all that the judge knows of a problem.

use std::sync::Arc;

use anyhow::Result;

use super::{Answer, Checker};
use crate::check::program::{Signature, SpooledText};

#[derive(Clone)]
pub struct Case {
    pub input: SpooledText,
    pub answer: Answer,
    pub checker: Checker,
    pub origin: Origin,
    /// For a function. Then the input has one JSON value a line.
    pub signature: Option<Arc<Signature>>,
    /// We have its statement, and so know which answers are right.
    pub is_stated: bool,
    /// One for each line of the answer, if the problem gives any.
    pub witnesses: Vec<Witness>,
}

#[derive(Clone, PartialEq)]
pub enum Origin {
    BuiltIn,
    CommandLine,
    File(String),
    Generated { generator: String, arguments: Arguments },
    Shrunk(Box<Origin>),
}

/// A generator's two arguments.
#[derive(Clone, Copy, PartialEq)]
pub struct Arguments {
    pub seed: usize,
    pub size: usize,
}

/// A choice that reaches one line of an answer, in its problem's words.
#[derive(Clone)]
pub struct Witness {
    pub caption: &'static str,
    pub lines: Vec<String>,
    /// What is chosen, such as `path`. `None` if this shows that there is nothing to choose.
    pub choice: Option<&'static str>,
    /// Such as `field 2`, where an input has several.
    pub subject: Option<String>,
}

impl Case {
    pub fn input_as_shown(&self) -> Result<String> {
        as_shown(&self.input, self.signature.as_deref())
    }
}

/// The arguments of a function are given as LeetCode shows them.
pub fn as_shown(input: &SpooledText, signature: Option<&Signature>) -> Result<String> {
    let input = input.load()?;
    let Some(signature) = signature else { return Ok(input) };
    let named = signature.parameters.iter().zip(input.lines());
    let each = named.map(|(parameter, value)| format!("{} = {value}", parameter.name));
    Ok(Vec::from_iter(each).join(", "))
}

impl Origin {
    pub fn shrunk(&self) -> Origin {
        match self {
            Origin::BuiltIn | Origin::Shrunk(_) => self.clone(),
            _ => Origin::Shrunk(Box::new(self.clone())),
        }
    }

    /// For the message of an error.
    pub fn in_a_sentence(&self) -> String {
        match self {
            Origin::BuiltIn => "one of our inputs".into(),
            Origin::CommandLine => "the input of --case".into(),
            Origin::File(name) => name.clone(),
            Origin::Generated { generator, arguments: Arguments { seed, size } } => {
                format!("the input of `{generator} {seed} {size}`")
            }
            Origin::Shrunk(origin) => format!("a simpler form of {}", origin.in_a_sentence()),
        }
    }
}
