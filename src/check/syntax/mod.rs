//! Reads a learner's source, edits a copy of it, and sees inside that copy as it runs.
//!
//! `tree` and `forms` ask the same questions of every language, and `languages` has what differs.
//! `probes` decides what to write into the copy, and `trace` runs it.

mod best;
pub mod collections;
mod edits;
mod expression;
pub mod forms;
pub mod languages;
mod plan;
mod probes;
mod rebind;
mod survey;
mod tables;
mod trace;
mod tree;
mod value;

pub use best::keeps_the_best;
pub use edits::{Edit, Span, Wrap, apply, nested};
pub use expression::{Access, Expression};
pub use languages::braces::declarators_around;
pub use languages::{Scope, Spot, dialect};
#[cfg(test)]
pub use plan::Variable;
pub use plan::{Form, Items, Plan, Role, Site, Word};
pub use rebind::rebinding_in;
pub use survey::Survey;
pub use tables::line_of_entry;
pub use trace::{Moment, NotProbed, Probed, Record, Snapshot, Stretch, wrapped};
pub use tree::Node;
pub use value::{ADDRESS, Place, Value, Variables, as_written, shown_fields};

#[cfg(test)]
mod tests;
