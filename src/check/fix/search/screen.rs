//! The few inputs on which every edit is tried first. Nearly all edits end here.

use std::time::Duration;

use anyhow::Result;

use crate::check::fix::Kind;
use crate::check::judge::{Case, IsCancelled, Run, Verdict};
use crate::check::program::{Limits, Program};

const FAILING_INPUTS: usize = 4;
const PASSING_INPUTS: usize = 2;
/// An edit that helps on none of this many failing inputs is dropped.
const CHANCES: usize = 3;
/// An edited program may take this many times as long as the slowest run without the edit.
const SLOWDOWN: u32 = 4;
/// For the start of a process on a busy machine.
const SPARE_TIME: Duration = Duration::from_millis(300);
/// A mistake that we teach can cut most of the search away, so its repair gets this at least.
const LEAST_FOR_A_TAUGHT_REPAIR: Duration = Duration::from_secs(1);
/// A function may have met only its small inputs.
const LEAST_FOR_A_LATER_CALL: Duration = Duration::from_secs(3);

pub enum Screened {
    Useless,
    /// It broke nothing, and passed this many of the inputs that failed.
    Helps(usize),
    Promising,
}

pub struct Screen {
    inputs: Vec<Run>,
    /// The inputs that have exposed a promising edit.
    pub traps: Vec<Case>,
    slowest: Duration,
    least_if_taught: Duration,
    /// Then `slowest` says nothing of how long its search takes.
    always_crashes: bool,
    limits: Limits,
    /// The least time for an input that was kept back.
    least_later: Duration,
}

/// The first and the last, and some between them.
fn spread<T: Copy>(all: &[T], most: usize) -> Vec<T> {
    let count = most.min(all.len());
    (0..count).map(|place| all[place * (all.len() - 1) / (count - 1).max(1)]).collect()
}

impl Screen {
    pub fn new(
        base: &Program,
        tried: &[Run],
        limits: Limits,
        time_allowed: Option<Duration>,
    ) -> Screen {
        let (passing, failing): (Vec<_>, Vec<_>) = tried.iter().partition(|one| one.passed());
        let mut inputs = spread(&failing, FAILING_INPUTS);
        // The last inputs are the largest, and an edit that does harm shows it soonest there.
        for (place, one) in spread(&passing, PASSING_INPUTS).into_iter().rev().enumerate() {
            inputs.insert(inputs.len().min(1 + place * (CHANCES + 1)), one);
        }
        let ended = tried.iter().filter(|one| !one.hit_a_limit());
        Screen {
            inputs: inputs.into_iter().cloned().collect(),
            traps: Vec::new(),
            slowest: ended.map(|one| one.finished.elapsed).max().unwrap_or_default(),
            least_if_taught: time_allowed.unwrap_or(LEAST_FOR_A_TAUGHT_REPAIR),
            always_crashes: tried.iter().all(|one| one.verdict == Verdict::RuntimeError),
            limits,
            least_later: base.function().map_or(Duration::ZERO, |_| LEAST_FOR_A_LATER_CALL),
        }
    }

    /// One that passed, if any did: a wrong answer in C++ may differ from one build to the next.
    pub fn sample(&self) -> &Run {
        self.inputs.iter().find(|one| one.passed()).unwrap_or(&self.inputs[0])
    }

    pub fn first_failure(&self) -> &Case {
        &self.inputs[0].case
    }

    fn time_for(&self, kind: Kind) -> Duration {
        let least = match kind {
            _ if kind.saves_time() && self.inputs[0].hit_a_limit() => self.limits.time,
            _ if kind.is_taught() || self.always_crashes => self.least_if_taught,
            _ => Duration::ZERO,
        };
        (self.slowest * SLOWDOWN + SPARE_TIME).max(least)
    }

    /// For an edit that has got past the screen. Inputs that were kept back may be slower ones.
    pub fn wider_limits(&self, kind: Kind) -> Limits {
        let time = (self.time_for(kind) * SLOWDOWN).max(self.least_later);
        Limits { time: time.min(self.limits.time), ..self.limits }
    }

    /// What any edit may get, but for one that saves time.
    pub fn widest_limits(&self) -> Limits {
        self.wider_limits(Kind::NoUndo)
    }

    pub fn run(&self, edited: &Program, kind: Kind, is_cancelled: IsCancelled) -> Result<Screened> {
        let (mut fixed, mut left) = (0, 0);
        for before in &self.inputs {
            // To get just under the limit may be luck.
            let longest = self.limits.time / if before.hit_a_limit() { 2 } else { 1 };
            let limits = Limits { time: self.time_for(kind).min(longest), ..self.limits };
            let after = Run::of(edited, &before.case, limits, is_cancelled)?;
            let crashes_anew =
                after.verdict == Verdict::RuntimeError && before.verdict != after.verdict;
            match (before.passed(), after.passed()) {
                (true, true) => {}
                (false, true) => fixed += 1,
                (false, false) if !after.hit_a_limit() && !crashes_anew => left += 1,
                _ => return Ok(Screened::Useless),
            }
            if fixed == 0 && left == CHANCES {
                break;
            }
        }
        for trap in self.traps.iter().rev().filter(|_| left == 0) {
            if !Run::of(edited, trap, self.wider_limits(kind), is_cancelled)?.passed() {
                return Ok(Screened::Helps(fixed));
            }
        }
        Ok(match (fixed, left) {
            (0, _) => Screened::Useless,
            (_, 0) => Screened::Promising,
            _ => Screened::Helps(fixed),
        })
    }
}
