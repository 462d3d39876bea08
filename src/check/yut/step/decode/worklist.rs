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
        let upward =
            std::iter::successors(self.current, |&state| self.states[state as usize].parent);
        self.play.clear();
        self.play.extend(upward.map(|state| self.states[state as usize].stage));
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
        Status {
            is_broken: self.is_broken,
            has_ended: self.waiting.is_empty(),
            ..Status::default()
        }
    }
}
