//! One backtracking problem, solved right and wrong, with the reason for each wrong answer.
//!
//! ```
//! use yut_kata::{attempts, explain, game::Game};
//!
//! let game: Game = "1 5 4".parse()?;
//! let attempt = attempts::find("early-return").expect("it is in the catalogue");
//! let explanation = explain::explain(attempt, &game);
//! assert_eq!((explanation.expected(), explanation.actual()), (37, Some(34)));
//! assert!(explanation.reason().contains("never tried"));
//! # Ok::<(), yut_kata::game::ReadError>(())
//! ```
//!
//! [`game`] opens with the project's glossary.

pub mod attempts;
mod check;
mod cli;
mod decode;
pub mod explain;
pub mod game;
mod practice;
mod report;
mod table;

#[cfg(test)]
#[path = "../tests/generated/mod.rs"]
mod generated;

#[doc(hidden)]
pub use cli::run as run_command_line;
pub use table::AnswerTable;
