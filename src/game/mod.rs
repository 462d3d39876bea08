//! The game: its board, its rules and how rolls are read.
//!
//! The whole project uses these words, and only these:
//!
//! | Word | Meaning |
//! |---|---|
//! | square | One of the 33 places on the board, the start and the finish included. |
//! | piece | One of the four things that move, called A to D. |
//! | roll | A number of steps, 1 to 5. |
//! | turn | The use of one roll. Code counts turns from 0, output from 1. |
//! | game | One input: 1 to 10 rolls. |
//! | position | Where the four pieces stand. |
//! | move | One piece going from one square to another. |
//! | play | One move for each roll of a game. |
//! | answer | The highest score of any play. |
//! | attempt | A solver, right or wrong. |
//! | mistake | One named way to be wrong. |
//! | typo | A mistake in one entry of a table. |
//! | step | The one move, made or missed, that cost a search its answer. |
//! | fault | What is wrong with a step. |
//! | watcher | What an attempt tells of each try and move, so that the referee can follow it. |
//! | probe | Code put into a copy of a learner's program, to see inside it as it runs. |
//! | stage | A play so far: its start, or the moment after one of its moves. |
//! | try | All that a search does with one piece on one turn, whether or not it moves. |
//! | reading | One broken rule that could explain the points of a play. |
//! | suspect | The judge's model of a program with some mistakes. |
//! | verdict | What the judge says of a learner's program. |

mod board;
mod fault_kind;
pub(crate) mod layout;
mod play;
pub(crate) mod read;
mod rolls;

pub use board::{Pieces, START_POSITION, Square, is_taken, landing};
pub(crate) use board::{first_step, next};
pub(crate) use fault_kind::FaultKind;
pub use play::{Move, Play, best_play};
pub(crate) use play::{
    after, best_moves, best_score, legal_move, legal_moves, piece_name, played_out, sorted,
};
pub use read::ReadError;
pub(crate) use rolls::show_answer;
pub use rolls::{Answer, Game, Roll};
