//! Counts turns by the depth of a recursion.
//!
//! A stage is reached when a call begins. That also fits a call that makes its own move, since the
//! calls that it goes on to make begin after that move.

use super::{Decoder, Event, First, Holds, MOST_STAGES, Score, Sink, Stage, Status};
use crate::check::syntax::{Moment, Plan, Record, Role};

struct Frame {
    /// The caller's score, as it was when it made this call.
    caller: Stage,
    /// The total as this call's first choice began, or as the call began if it has made none.
    base: i32,
    has_chosen: bool,
}

pub struct Calls<'a> {
    plan: &'a Plan,
    function: usize,
    first: First,
    score: Score,
    frames: Vec<Frame>,
    play: Vec<Stage>,
    /// A call that has not begun. If it never does, a cache has answered it.
    pending: Option<Stage>,
    has_a_complete_play: bool,
    highest_kept: i32,
    was_aborted: bool,
    status: Status,
}

impl<'a> Calls<'a> {
    pub fn new(plan: &'a Plan, function: usize, first: First, score: Score) -> Calls<'a> {
        Calls {
            plan,
            function,
            first,
            score,
            frames: Vec::new(),
            play: Vec::new(),
            pending: None,
            has_a_complete_play: false,
            highest_kept: 0,
            was_aborted: false,
            status: Status::default(),
        }
    }

    fn ready(&mut self, at: Moment, sink: &mut Sink) {
        let (depth, total) = (self.frames.len(), self.score.total);
        let Some(frame) = self.frames.last_mut() else { return };
        frame.base = total;
        let stage = Stage { total, shown: Some(at), ..frame.caller };
        self.score.begin_move(total);
        match (self.first, depth) {
            (First::IdleLevel, 1) => return,
            (First::OneMove, 1) => self.play = vec![Stage { made: at, ..Stage::default() }],
            (_, 1) => self.play.clear(),
            _ => {}
        }
        self.play.push(stage);
        self.status.is_broken |= self.play.len() > MOST_STAGES || self.play[0].total != 0;
        self.has_a_complete_play |= self.play.len() == MOST_STAGES;
        sink(Event::Reached(&self.play));
    }

    fn exit(&mut self) {
        let Some(Frame { caller, .. }) = self.frames.pop() else { return };
        self.play.pop();
        if self.plan.variables[self.score.variable].owner.is_some() {
            self.score.total = caller.total;
        }
        self.score.begin_move(self.frames.last().map_or(0, |frame| frame.base));
    }

    fn choose(&mut self) {
        let Some(frame) = self.frames.last_mut() else { return };
        if !std::mem::replace(&mut frame.has_chosen, true) {
            frame.base = self.score.total;
        }
        self.score.begin_move(frame.base);
    }

    /// A stage that no call begins at.
    fn reach_a_leaf(&mut self, stage: Stage, sink: &mut Sink) {
        if (1..MOST_STAGES).contains(&self.play.len()) {
            self.play.push(stage);
            sink(Event::Reached(&self.play));
            self.play.pop();
        }
    }

    /// Some searches make the last move and keep its result, with no call for it.
    fn keep(&mut self, value: i32, at: Moment, sink: &mut Sink) {
        let is_a_new_best = value > self.highest_kept.max(self.score.total);
        self.highest_kept = self.highest_kept.max(value);
        let could_be_a_move = self.play.len() == MOST_STAGES - 1 && !self.has_a_complete_play;
        if could_be_a_move
            && self.score.holds != Holds::Points
            && (self.score.has_changed || is_a_new_best)
        {
            let total = if self.score.has_changed { self.score.total } else { value };
            self.status.hides_the_last_turn = true;
            self.reach_a_leaf(Stage { total, ..self.score.stage(at, None) }, sink);
        }
        sink(Event::Kept(value));
    }
}

impl Decoder for Calls<'_> {
    fn read(&mut self, Record { at, site, value }: Record, sink: &mut Sink) {
        let site = &self.plan.sites[site];
        let is_own = site.function == Some(self.function);
        if let Some(stage) = self.pending.take().filter(|_| site.role != Role::Enter) {
            self.reach_a_leaf(stage, sink);
        }
        match site.role {
            Role::Enter if is_own => {
                let caller = self.score.stage(at, None);
                self.frames.push(Frame { caller, base: 0, has_chosen: false });
            }
            Role::Ready if is_own => self.ready(at, sink),
            Role::Exit if is_own => self.exit(),
            Role::Abort => self.was_aborted = true,
            Role::Choice => self.choose(),
            Role::Call if is_own && self.score.holds == Holds::Points => {
                self.pending = Some(self.score.stage(at, None));
            }
            Role::Keep => value.into_iter().for_each(|value| self.keep(value, at, sink)),
            role => self.score.read(role, value),
        }
    }

    fn status(&self) -> Status {
        let has_ended = self.frames.is_empty() && !self.was_aborted;
        Status {
            has_ended,
            may_cache: self.score.holds == Holds::Points,
            skips_a_level: self.first == First::IdleLevel,
            ..self.status
        }
    }
}
