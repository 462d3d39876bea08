//! Reads a learner's source, and puts probes into a copy of it.
//!
//! A probe writes one record: which *site* it is, and perhaps a number. It decides nothing.

mod c;
mod java;
mod origins;
mod plan;
mod python;
mod rebind;
mod scope;
mod survey;
mod tree;
mod weave;

use std::collections::BTreeSet;
use std::ops::Range;

pub use plan::plan;
pub use rebind::rebinding_in;
pub use scope::Shown;

/// What a trace's records mean.
#[derive(Default)]
pub struct Plan {
    pub sites: Vec<Site>,
    pub variables: Vec<Variable>,
    pub loops: Vec<Loop>,
}

/// Something that might be the score.
#[derive(PartialEq, Eq)]
pub struct Variable {
    pub name: String,
    /// The function whose calls each have their own.
    pub owner: Option<usize>,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Parameter,
    Plain,
    Field,
    /// What is added to the result of a recursive call.
    Summand,
}

pub struct Loop {
    pub bytes: Range<usize>,
    /// The functions that one pass can call.
    pub calls: BTreeSet<usize>,
    /// It holds a recursive call, so a pass is one choice of piece. Else a pass may be one turn.
    pub is_choice: bool,
}

pub struct Site {
    pub role: Role,
    pub line: usize,
    pub byte: usize,
    pub function: Option<usize>,
    pub shown: Vec<Shown>,
    /// The line of the `if` that decides whether it runs.
    pub condition: Option<usize>,
    pub checks: Vec<usize>,
    /// What the nearest check hands its work to.
    pub parts_of_check: Vec<usize>,
    pub computed_by: Vec<usize>,
    pub tables: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Enter,
    Exit,
    /// An exception is leaving the call.
    Abort,
    /// The call's parameters have all been written.
    Ready,
    Call {
        summand: Option<usize>,
    },
    Set {
        variable: usize,
        adds: bool,
    },
    /// Something like `best = max(best, score)`.
    Keep,
    Pass {
        of: usize,
    },
    /// `leaves` is where the outermost loop or function that it ends begins.
    Jump {
        word: Word,
        leaves: Option<usize>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Return,
    Break,
    Continue,
    Goto,
}

/// The probed copy, and the files that must lie beside it.
pub struct Probed {
    pub text: String,
    pub beside: Vec<(&'static str, &'static str)>,
}
