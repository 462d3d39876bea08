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
mod census;
mod cli;
mod decode;
mod diagnose;
#[cfg(test)]
mod docs;
mod examine;
pub mod explain;
mod explorer;
pub mod game;
mod judge;
mod kata;
mod problems;
mod program;
mod report;
mod suspects;
mod table;
mod watch;

#[doc(hidden)]
pub use cli::run as run_command_line;
pub use table::AnswerTable;
