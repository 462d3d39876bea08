//! Turns a run's records into the plays that it made.
//!
//! Programs hold a position in many ways, but nearly all keep a running score. A *guess* says
//! which variable that is, and how turns are counted. Each way of counting has its own decoder.

mod calls;
pub mod printed;
mod replay;
mod score;
mod worklist;

use std::collections::BTreeSet;

use crate::check::syntax::{Form, Moment, Plan, Record, Role};
use crate::game::Game;
pub use score::Holds;
use score::Score;

/// A play has a stage for its start, and one after each move.
pub const MOST_STAGES: usize = Game::FULL_LENGTH + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stage {
    pub total: i32,
    /// The part of the total that another play left behind.
    pub carried: i32,
    /// The record at which the move was made. No other stage at this turn has it.
    pub made: Moment,
    /// The record whose snapshot shows this stage, and at which the work on its turn begins.
    pub shown: Option<Moment>,
}

pub enum Event<'a> {
    /// A play so far, whose last stage is new.
    Reached(&'a [Stage]),
    /// A value was kept as a result.
    Kept(i32),
}

pub type Sink<'a> = dyn FnMut(Event) + 'a;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turns {
    /// Each recursive call of this function is one turn deeper.
    Calls(usize, First),
    /// Each pass of this loop is one turn.
    Replay(usize, First),
    /// Each state that comes out of this stack or queue is one turn on from the one that put it in.
    Worklist { list: usize, is_a_stack: bool },
}

/// What stands before the first turn that is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    Nothing,
    /// The first roll has been played already.
    OneMove,
    /// One level of calls uses no roll.
    IdleLevel,
}

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub variable: usize,
    pub holds: Holds,
    pub turns: Turns,
}

/// What a decoder knows of the run as a whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// The records cannot be read in this way.
    pub is_broken: bool,
    /// The search is known to have run to its end.
    pub has_ended: bool,
    /// A move of the last turn shows only when its result is kept.
    pub hides_the_last_turn: bool,
    /// The earliest turn, from 0, whose move still waits in a stack or a queue. Such a move was made,
    /// but is in no play.
    pub first_turn_left_waiting: Option<usize>,
    /// Each call returns what is still to be won. So it may be cached, and then no play need be
    /// made to its end.
    pub may_cache: bool,
    /// A level was passed over as idle. Only ten more levels can show that it was.
    pub skips_a_level: bool,
}

pub trait Decoder {
    fn read(&mut self, record: Record, sink: &mut Sink);

    fn status(&self) -> Status;
}

impl Guess {
    pub fn decoder(self, plan: &Plan) -> Box<dyn Decoder + '_> {
        let score = Score::new(self.variable, self.holds);
        match self.turns {
            Turns::Calls(function, first) => {
                Box::new(calls::Calls::new(plan, function, first, score))
            }
            Turns::Replay(replay_loop, first) => {
                Box::new(replay::Replay::new(plan, replay_loop, first, score))
            }
            Turns::Worklist { list, is_a_stack } => {
                Box::new(worklist::Worklist::new(plan, list, is_a_stack, score))
            }
        }
    }
}

/// Every guess that makes sense for the sites that `records` come from.
pub fn guesses(plan: &Plan, records: &[Record]) -> Vec<Guess> {
    let sites: BTreeSet<usize> = records.iter().map(|record| record.site).collect();
    let sites = || sites.iter().map(|&site| &plan.sites[site]);
    let ways = sites().flat_map(|site| match (site.role, site.function) {
        (Role::Enter, Some(function)) => [First::Nothing, First::OneMove, First::IdleLevel]
            .map(|first| Turns::Calls(function, first))
            .into(),
        (Role::LoopStart(replay_loop), _) => {
            [First::Nothing, First::OneMove].map(|first| Turns::Replay(replay_loop, first)).into()
        }
        (Role::Pop(list), _) => {
            [false, true].map(|is_a_stack| Turns::Worklist { list, is_a_stack }).into()
        }
        _ => Vec::new(),
    });
    let mut guesses = Vec::new();
    for turns in ways {
        for (variable, found) in plan.variables.iter().enumerate() {
            let has = |role| sites().any(|site| site.role == role);
            let holds: &[Holds] = match found.form {
                _ if !has(Role::Set(variable)) => &[],
                Form::Summand => &[Holds::Points],
                Form::Parameter => &[Holds::Total],
                Form::Pushed => &[Holds::FreshTotal],
                // If what is added comes to the answer, that is the score, however it is shared out.
                Form::Assigned if has(Role::Old(variable)) => {
                    &[Holds::Subtotal, Holds::Total, Holds::FreshTotal]
                }
                Form::Assigned => &[Holds::FreshTotal, Holds::Total],
            };
            guesses.extend(holds.iter().map(|&holds| Guess { variable, holds, turns }));
        }
    }
    guesses
}

#[cfg(test)]
mod tests;
