//! Counts turns in a search that keeps its own stack or queue, by keeping one just like it.

use std::collections::VecDeque;

use super::{Decoder, Event, MOST_STAGES, Score, Sink, Stage, Status};
use crate::check::syntax::{Moment, Plan, Record, Role};

/// Four pieces and ten rolls make at most 1.4 million states.
const MOST_STATES: usize = 1_500_000;

struct State {
    stage: Stage,
    parent: Option<u32>,
}

pub struct Worklist<'a> {
    plan: &'a Plan,
    list: usize,
    is_a_stack: bool,
    score: Score,
    states: Vec<State>,
    waiting: VecDeque<u32>,
    /// The state that came out last.
    current: Option<u32>,
    play: Vec<Stage>,
    is_broken: bool,
}

impl<'a> Worklist<'a> {
    pub fn new(plan: &'a Plan, list: usize, is_a_stack: bool, score: Score) -> Worklist<'a> {
        Worklist {
            plan,
            list,
            is_a_stack,
            score,
            states: vec![State { stage: Stage::default(), parent: None }],
            waiting: VecDeque::from([0]),
            current: None,
            play: Vec::new(),
            is_broken: false,
        }
    }

    fn begin_move(&mut self) {
        self.score.begin_move(self.play.last().map_or(0, |stage| stage.total));
    }

    /// `state` and those that led to it, back to the start.
    fn upward(&self, state: u32) -> impl Iterator<Item = &State> {
        let at = |state: u32| &self.states[state as usize];
        std::iter::successors(Some(at(state)), move |state| state.parent.map(at))
    }

    fn push(&mut self, at: Moment) {
        self.is_broken |= self.states.len() >= MOST_STATES || self.current.is_none();
        self.waiting.push_back(self.states.len() as u32);
        self.states.push(State { stage: self.score.stage(at, None), parent: self.current });
        self.begin_move();
    }

    fn pop(&mut self, at: Moment, sink: &mut Sink) {
        self.current =
            if self.is_a_stack { self.waiting.pop_back() } else { self.waiting.pop_front() };
        let Some(current) = self.current else {
            self.is_broken = true;
            return;
        };
        self.states[current as usize].stage.shown = Some(at);
        self.play = self.upward(current).map(|state| state.stage).collect();
        self.play.reverse();
        self.is_broken |= self.play.len() > MOST_STAGES;
        self.begin_move();
        sink(Event::Reached(&self.play));
    }
}

impl Decoder for Worklist<'_> {
    fn read(&mut self, Record { at, site, value }: Record, sink: &mut Sink) {
        match self.plan.sites[site].role {
            Role::Push(list) if list == self.list => self.push(at),
            Role::Pop(list) if list == self.list => self.pop(at, sink),
            Role::Choice => self.begin_move(),
            Role::Keep => value.into_iter().for_each(|value| sink(Event::Kept(value))),
            role => self.score.read(role, value),
        }
    }

    fn status(&self) -> Status {
        // In a stack as in a queue, the state that has waited longest has made the fewest moves.
        let stages = self.waiting.front().map(|&oldest| self.upward(oldest).count());
        Status {
            is_broken: self.is_broken,
            first_turn_left_waiting: stages.map(|stages| stages.saturating_sub(2)),
            has_ended: self.waiting.is_empty(),
            ..Status::default()
        }
    }
}
