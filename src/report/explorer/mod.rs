//! What the explorer plays back: a wrong search and a right one, frame by frame.
//!
//! Everything is worked out here. The page in `page/` knows no rules, and only draws.

mod banner;
mod compare;
mod edited;
mod fix;
mod focus;
mod frames;
mod html;
mod learner;
mod listing;
mod outline;
mod quoted;
mod search;
mod story;
#[cfg(test)]
#[path = "../../../tests/explorer/mod.rs"]
mod tests;
mod timeline;

pub use compare::compare;
pub use edited::of_a_fix;
pub use html::{is_a_page, page};
pub use learner::of_a_learner;
pub use search::of_a_search;
pub use story::{Story, of_an_attempt};
