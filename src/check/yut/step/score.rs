//! Turns records into moves, given a guess at where the program keeps its score.

use super::guess::{Clock, Guess, Holds, is_inside};
use super::trace::{Moment, Record};
use crate::check::syntax::{Form, Plan, Role, Word};
use crate::game::Game;

const TURNS: usize = Game::FULL_LENGTH;

/// What the search did, in the terms of the game. `turn` counts the moves made before it.
#[derive(Clone, Copy, Debug)]
pub enum Beat {
    Moved(Scored),
    Pass {
        turn: usize,
        at: Moment,
    },
    Jump {
        turn: usize,
        at: Moment,
    },
    /// Something like `best` took this value.
    Kept(i32),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Scored {
    pub turn: usize,
    pub total: i32,
    /// What the score held, beyond this play's own points, before this move's were added.
    pub carried: i32,
    /// The call, or the addition, that made the move.
    pub at: Moment,
    pub added_at: Option<Moment>,
    /// The call that the search went on in.
    pub call: Moment,
    /// The pass or the call was given up, so this may not be a move at all.
    pub is_abandoned: bool,
}

/// Follows one guess through a trace.
pub struct Follower<'a> {
    plan: &'a Plan,
    guess: Guess,
    /// For each site, whether it runs within the clock's loop.
    inside: Vec<bool>,
    value: Option<i32>,
    /// The values that outer calls have for the variable.
    outer_values: Vec<Option<i32>>,
    /// The total after each number of moves of the current play.
    totals: [i32; TURNS + 1],
    /// The moves made in each open call of the clock's function, or in the loop so far.
    made: Vec<usize>,
    /// A move has begun, and its score is not known yet.
    is_pending: bool,
    move_at: Moment,
    added_at: Option<Moment>,
    before_adding: Option<i32>,
    has_jumped: bool,
    is_aborted: bool,
}

impl<'a> Follower<'a> {
    pub fn new(plan: &'a Plan, guess: Guess) -> Follower<'a> {
        let inside =
            |site| matches!(guess.clock, Clock::Loop(index) if is_inside(plan, index, site));
        Follower {
            plan,
            guess,
            inside: plan.sites.iter().map(inside).collect(),
            value: Some(0),
            outer_values: Vec::new(),
            totals: [0; TURNS + 1],
            made: Vec::new(),
            is_pending: false,
            move_at: Moment::default(),
            added_at: None,
            before_adding: None,
            has_jumped: false,
            is_aborted: false,
        }
    }

    /// Whether the trace ended, or an exception flew, in the middle of the search.
    pub fn was_interrupted(&self) -> bool {
        self.is_aborted || !self.made.is_empty()
    }

    fn turn(&self) -> usize {
        self.made.last().copied().unwrap_or(0)
    }

    pub fn follow(&mut self, Record { at, value }: Record, tell: &mut impl FnMut(Beat)) {
        let (site, clock) = (&self.plan.sites[at.site], self.guess.clock);
        match clock {
            Clock::Loop(index) => self.tick_by_loop(index, at, tell),
            Clock::Entry { function, .. }
            | Clock::Callee { function, .. }
            | Clock::Summand { function } => {
                if site.function == Some(function) {
                    self.tick_by_call(site.role, at, value, tell);
                }
            }
        }
        let is_owner = || site.function == self.plan.variables[self.guess.variable].owner;
        match site.role {
            Role::Enter if is_owner() => self.outer_values.push(self.value),
            Role::Exit if is_owner() => self.value = self.outer_values.pop().flatten(),
            Role::Abort => self.is_aborted = true,
            Role::Set { variable, adds } if variable == self.guess.variable => {
                if adds && self.added_at.replace(at).is_none() {
                    self.before_adding = self.value;
                }
                self.value = value;
            }
            Role::Call { .. } if !matches!(clock, Clock::Loop(_)) => {
                self.move_at = at;
                if self.added_at.is_none() {
                    self.before_adding = self.value;
                }
            }
            Role::Keep => value.into_iter().for_each(|value| tell(Beat::Kept(value))),
            Role::Pass { of }
                if self.plan.loops[of].is_choice && !matches!(clock, Clock::Loop(_)) =>
            {
                if self.is_pending {
                    self.score(false, tell);
                }
                self.added_at = None;
                if self.guess.holds == Holds::CopiedTotal {
                    self.value = self.totals.get(self.turn()).copied();
                }
                tell(Beat::Pass { turn: self.turn(), at });
            }
            Role::Jump { .. } if !self.made.is_empty() => {
                tell(Beat::Jump { turn: self.turn(), at })
            }
            _ => {}
        }
    }

    fn tick_by_call(
        &mut self,
        role: Role,
        at: Moment,
        value: Option<i32>,
        tell: &mut impl FnMut(Beat),
    ) {
        let depth = self.made.len();
        match (self.guess.clock, role) {
            (Clock::Entry { made, .. }, Role::Ready) => {
                self.made.push(self.turn());
                if depth + made > 0 {
                    self.score(false, tell);
                }
            }
            (Clock::Summand { .. }, Role::Call { summand }) => {
                (self.value, self.move_at) = (summand.map_or(Some(0), |_| value), at);
                self.made.push(self.turn());
                self.score(false, tell);
                self.made.pop();
            }
            (Clock::Summand { .. }, Role::Ready) => self.made.push(depth),
            (Clock::Callee { idle, .. }, Role::Ready) => {
                self.made.push(self.turn());
                (self.is_pending, self.added_at) = (depth >= idle, None);
            }
            (Clock::Callee { .. }, Role::Call { .. } | Role::Keep) if self.is_pending => {
                self.score(false, tell)
            }
            (_, Role::Exit) => {
                if self.is_pending {
                    self.score(true, tell);
                }
                self.made.pop();
            }
            _ => {}
        }
    }

    fn tick_by_loop(&mut self, index: usize, at: Moment, tell: &mut impl FnMut(Beat)) {
        let (site, bytes) = (&self.plan.sites[at.site], &self.plan.loops[index].bytes);
        if site.role == (Role::Pass { of: index }) {
            match self.is_pending {
                true => self.score(false, tell),
                false => self.made = vec![0],
            }
            (self.is_pending, self.has_jumped, self.added_at, self.move_at) =
                (true, false, None, at);
            self.before_adding = self.value;
            tell(Beat::Pass { turn: self.turn(), at });
        } else if !self.is_pending {
            self.made.clear();
        } else if !self.inside[at.site] {
            // A flag can end a loop as well as a `break` can.
            let has_stalled = self.has_jumped || self.added_at.is_none();
            self.score(has_stalled && self.turn() + 1 < TURNS, tell);
            self.made.clear();
        } else if let Role::Jump { word, leaves } = site.role
            && bytes.contains(&site.byte)
        {
            self.has_jumped = true;
            if leaves.is_some_and(|start| start <= bytes.start) {
                tell(Beat::Jump { turn: self.turn(), at });
                self.score(true, tell);
                self.made.clear();
            } else if word == Word::Continue && self.added_at.is_none() {
                self.move_at = at;
            }
        } else if site.role == Role::Keep && self.turn() + 1 == TURNS {
            self.score(false, tell);
        }
    }

    /// Ends the trace. The last pass of a loop has no later record to close it.
    pub fn finish(&mut self, tell: &mut impl FnMut(Beat)) {
        if matches!(self.guess.clock, Clock::Loop(_)) && self.turn() + 1 >= TURNS {
            if self.is_pending {
                self.score(false, tell);
            }
            self.made.clear();
        }
    }

    /// The variable now shows the move of this turn.
    fn score(&mut self, is_abandoned: bool, tell: &mut impl FnMut(Beat)) {
        let turn = self.turn();
        self.is_pending = false;
        if let Some(made) = self.made.last_mut() {
            *made += 1;
        }
        if turn >= TURNS {
            return;
        }
        let (before, value) = (self.totals[turn], self.value.unwrap_or(-1));
        let total =
            if self.guess.holds == Holds::Points { before.saturating_add(value) } else { value };
        let variable = &self.plan.variables[self.guess.variable];
        let is_loop = matches!(self.guess.clock, Clock::Loop(_));
        let outlives_a_pass =
            is_loop || variable.form == Form::Parameter || variable.owner.is_none();
        let before_adding = self
            .before_adding
            .take()
            .filter(|_| self.guess.holds == Holds::Total && outlives_a_pass);
        let carried = before_adding.map_or(0, |value| value - before);
        let added_at = self.added_at.take();
        let at = match self.guess.clock {
            Clock::Loop(_) | Clock::Callee { .. } => added_at.unwrap_or(self.move_at),
            _ => self.move_at,
        };
        self.totals[turn + 1] = total;
        tell(Beat::Moved(Scored {
            turn,
            total,
            carried,
            at,
            added_at,
            call: self.move_at,
            is_abandoned,
        }));
    }
}
