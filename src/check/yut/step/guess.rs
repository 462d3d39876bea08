//! The places where a program might keep its score.
//!
//! Programs hold a position in many ways, but they all keep a running score. A guess says which
//! variable that is, and what marks a turn: a recursive call, or a pass of a loop.

use crate::check::syntax::{Form, Plan, Role, Site};

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub variable: usize,
    pub clock: Clock,
    pub holds: Holds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// The caller moves. The outermost call begins with this many moves made.
    Entry {
        function: usize,
        made: usize,
    },
    /// Each call makes one move and then calls on, except this many outer ones.
    Callee {
        function: usize,
        idle: usize,
    },
    /// The points are added to what the call returns.
    Summand {
        function: usize,
    },
    Loop(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Total,
    /// The total, in a copy of the state that each pass makes afresh.
    CopiedTotal,
    Points,
}

pub fn guesses(plan: &Plan) -> Vec<Guess> {
    let entered = plan.sites.iter().filter(|site| site.role == Role::Enter);
    let functions: Vec<usize> = entered.filter_map(|site| site.function).collect();
    let mut guesses = Vec::new();
    for (variable, found) in plan.variables.iter().enumerate() {
        let mut add = |clock, holds| guesses.push(Guess { variable, clock, holds });
        let additions =
            || plan.sites.iter().filter(|site| site.role == Role::Set { variable, adds: true });
        for &function in &functions {
            if found.form == Form::Summand {
                add(Clock::Summand { function }, Holds::Points);
                continue;
            }
            let is_in_a_choice =
                |byte| plan.loops.iter().any(|own| own.is_choice && own.bytes.contains(byte));
            for shift in 0..2 {
                add(Clock::Entry { function, made: shift }, Holds::Total);
                add(Clock::Entry { function, made: shift }, Holds::Points);
                if found.form == Form::Field {
                    add(Clock::Entry { function, made: shift }, Holds::CopiedTotal);
                }
                if additions()
                    .any(|site| site.function == Some(function) && !is_in_a_choice(&site.byte))
                {
                    add(Clock::Callee { function, idle: shift }, Holds::Total);
                }
            }
        }
        for index in (0..plan.loops.len()).filter(|&index| !plan.loops[index].is_choice) {
            if additions().any(|site| is_inside(plan, index, site)) {
                add(Clock::Loop(index), Holds::Total);
            }
        }
    }
    guesses
}

/// Whether `site` can run within a pass of that loop.
pub fn is_inside(plan: &Plan, index: usize, site: &Site) -> bool {
    let own = &plan.loops[index];
    own.bytes.contains(&site.byte)
        || site.function.is_some_and(|function| own.calls.contains(&function))
}
