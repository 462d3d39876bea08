//! Counts turns by the passes of a loop that plays one sequence of pieces from the start.

use super::{Decoder, Event, First, MOST_STAGES, Score, Sink, Stage, Status};
use crate::check::syntax::{Plan, Record, Role};

pub struct Replay<'a> {
    plan: &'a Plan,
    own_loop: usize,
    first: First,
    score: Score,
    play: Vec<Stage>,
    is_broken: bool,
}

impl<'a> Replay<'a> {
    pub fn new(plan: &'a Plan, own_loop: usize, first: First, score: Score) -> Replay<'a> {
        Replay { plan, own_loop, first, score, play: Vec::new(), is_broken: false }
    }

    fn reach(&mut self, stage: Stage, sink: &mut Sink) {
        self.play.push(stage);
        self.is_broken |= self.play.len() > MOST_STAGES;
        self.score.begin_move(stage.total);
        sink(Event::Reached(&self.play));
    }
}

impl Decoder for Replay<'_> {
    fn read(&mut self, Record { at, site, value }: Record, sink: &mut Sink) {
        match self.plan.sites[site].role {
            Role::LoopStart(own) if own == self.own_loop => {
                self.play.clear();
                if self.first == First::OneMove {
                    self.play.push(Stage { made: at, ..Stage::default() });
                } else {
                    self.score.total = 0;
                }
                self.reach(Stage { carried: 0, ..self.score.stage(at, Some(at)) }, sink);
            }
            Role::PassComplete(own) if own == self.own_loop => {
                self.reach(self.score.stage(at, Some(at)), sink);
            }
            Role::Keep => {
                let Some(value) = value else { return };
                // A pass that was left half way still counts, if its points were kept.
                let is_half_way = self.play.last().is_some_and(|last| last.total < value);
                if is_half_way && value == self.score.total && self.play.len() < MOST_STAGES {
                    self.reach(self.score.stage(at, None), sink);
                }
                sink(Event::Kept(value));
            }
            role => self.score.read(role, value),
        }
    }

    /// Nothing in the records says that the last sequence has been played.
    fn status(&self) -> Status {
        Status { is_broken: self.is_broken, ..Status::default() }
    }
}
