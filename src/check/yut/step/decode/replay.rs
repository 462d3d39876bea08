//! Counts turns by the passes of a loop that plays one sequence of pieces from the start.

use std::mem::{replace, take};

use super::{Decoder, Event, First, MOST_STAGES, Score, Sink, Stage, Status};
use crate::check::syntax::{Plan, Record, Role, Site};

/// What has gone into the score since it was last set to 0.
#[derive(Default)]
struct Sources {
    /// Runs of the loop.
    runs: usize,
    additions_outside: usize,
}

impl Sources {
    /// A program may play all moves of one piece, and then the next piece's. No loop of it goes by
    /// turns. One addition outside may be the first move or the last.
    fn are_several(&self) -> bool {
        self.runs > 1 || (self.runs == 1 && self.additions_outside > 1)
    }
}

pub struct Replay<'a> {
    plan: &'a Plan,
    own_loop: usize,
    first: First,
    score: Score,
    play: Vec<Stage>,
    /// The loop, for as long as it runs.
    running: Option<&'a Site>,
    has_added_in_this_run: bool,
    /// The total when the loop last ran.
    total_inside: i32,
    sources: Sources,
    is_broken: bool,
}

impl<'a> Replay<'a> {
    pub fn new(plan: &'a Plan, own_loop: usize, first: First, score: Score) -> Replay<'a> {
        Replay {
            plan,
            own_loop,
            first,
            score,
            play: Vec::new(),
            running: None,
            has_added_in_this_run: false,
            total_inside: 0,
            sources: Sources::default(),
            is_broken: false,
        }
    }

    fn follow_the_score(&mut self, role: Role, value: Option<i32>) {
        if role == Role::Old(self.score.variable) && self.running.is_none() {
            self.sources.additions_outside += 1;
        } else if role == Role::Old(self.score.variable) {
            self.sources.runs += usize::from(!replace(&mut self.has_added_in_this_run, true));
        } else if self.score.is_set_to_zero_by(role, value) {
            self.is_broken |= take(&mut self.sources).are_several();
        }
        self.score.read(role, value);
        if self.running.is_some() {
            self.total_inside = self.score.total;
        }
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
        let site = &self.plan.sites[site];
        self.running.take_if(|open_site| {
            open_site.function == site.function && !open_site.span.contains(&site.span.start)
        });
        match site.role {
            Role::LoopStart(id) if id == self.own_loop => {
                (self.running, self.has_added_in_this_run) = (Some(site), false);
                self.play.clear();
                if self.first == First::OneMove {
                    self.play.push(Stage { made: at, ..Stage::default() });
                } else {
                    self.score.total = 0;
                }
                self.reach(Stage { carried: 0, ..self.score.stage(at, Some(at)) }, sink);
            }
            Role::PassComplete(id) if id == self.own_loop => {
                self.reach(self.score.stage(at, Some(at)), sink);
            }
            Role::Keep => {
                let Some(value) = value else { return };
                // A pass that was left half way still counts, if its points were kept.
                let is_half_way = self.play.last().is_some_and(|last| last.total < value);
                if is_half_way && value == self.total_inside && self.play.len() < MOST_STAGES {
                    self.reach(self.score.stage(at, None), sink);
                }
                sink(Event::Kept(value));
            }
            role => self.follow_the_score(role, value),
        }
    }

    /// Nothing in the records says that the last sequence has been played.
    fn status(&self) -> Status {
        Status { is_broken: self.is_broken, ..Status::default() }
    }
}
