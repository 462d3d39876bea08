//! Works out a play's total from what one variable is given.

use super::Stage;
use crate::check::syntax::{Moment, Role, wrapped};

/// What the variable holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    /// The total, which stays as it is until the program changes it.
    Total,
    /// The total, in a copy that is made afresh for each move.
    FreshTotal,
    /// A part of the total, such as one piece's. Only what is added to it counts.
    Subtotal,
    /// The points of one move.
    Points,
}

pub struct Score {
    pub variable: usize,
    pub holds: Holds,
    pub total: i32,
    /// The total before the move that is being made.
    base: i32,
    /// The variable's value just before the addition that is being made.
    old: Option<i32>,
    pub carried: i32,
    /// Whether the variable has been given a value since the move began.
    pub has_changed: bool,
}

impl Score {
    pub fn new(variable: usize, holds: Holds) -> Score {
        Score { variable, holds, total: 0, base: 0, old: None, carried: 0, has_changed: false }
    }

    /// A move is about to be tried, in a play that has scored `base`.
    pub fn begin_move(&mut self, base: i32) {
        if self.holds != Holds::Total {
            self.total = base;
        }
        (self.base, self.carried) = (base, wrapped((self.total - base).into()));
        self.has_changed = false;
    }

    #[inline]
    pub fn read(&mut self, role: Role, value: Option<i32>) {
        match (role, value) {
            (Role::Old(variable), _) if variable == self.variable => self.old = value,
            (Role::Set(variable), Some(value)) if variable == self.variable => self.set(value),
            _ => {}
        }
    }

    pub fn is_set_to_zero_by(&self, role: Role, value: Option<i32>) -> bool {
        (role, value, self.old) == (Role::Set(self.variable), Some(0), None)
    }

    fn set(&mut self, value: i32) {
        let old = self.old.take();
        let total = match (self.holds, old) {
            (Holds::Points, _) => self.base + value,
            (Holds::Subtotal, Some(old)) => self.total + value - old,
            (Holds::Subtotal, None) => return,
            _ => value,
        };
        match old {
            _ if matches!(self.holds, Holds::Points | Holds::Subtotal) => {}
            None => self.carried = 0,
            Some(old) if !self.has_changed => self.carried = wrapped((old - self.base).into()),
            Some(_) => {}
        }
        (self.total, self.has_changed) = (wrapped(total.into()), true);
    }

    pub fn stage(&self, made: Moment, shown: Option<Moment>) -> Stage {
        Stage { total: self.total, carried: self.carried, made, shown }
    }
}
