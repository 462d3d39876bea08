//! One entry of the catalogue, and what can be asked of it.

use serde::Serialize;

use super::run::{Codes, Event, Returned};
use crate::game::{Answer, FaultKind, Game, Roll};

/// What an attempt is there to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// `correct` with one thing changed.
    Mistake,
    /// One of the case study's three programs.
    Draft,
    /// Right on every game.
    Right,
    /// The student's own slot.
    Yours,
}

/// What decides the moves that a search makes, which decides how it can be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DependsOn {
    /// Where the pieces stand, whichever is which.
    Position,
    /// Where they stand, and in which order the loop meets them.
    PieceOrder,
    /// What earlier branches left behind, or anything else.
    History,
    /// A cache, so that its trace is not the whole tree.
    Cache,
}

pub(crate) type TracedSolve = fn(&[Roll], Codes, &mut dyn FnMut(Event)) -> Returned;

/// A solver, right or wrong, under its one stable name.
#[derive(Debug)]
pub struct Attempt {
    pub(super) name: &'static str,
    pub(super) kind: Kind,
    pub(super) summary: &'static str,
    pub(super) example: Option<&'static str>,
    pub(crate) depends_on: DependsOn,
    /// Every mistake has one.
    pub(crate) lesson: Option<Lesson>,
    pub(super) code: Code,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Scope {
    AnySearch,
    ThisBoard,
}

/// What the tests, the judge and the docs say of a mistake.
#[derive(Debug)]
pub(crate) struct Lesson {
    pub scope: Scope,
    /// The kind of wrong step that it makes.
    pub fault: FaultKind,
    /// How to find it in one's own code.
    pub look_for: &'static str,
    #[cfg_attr(not(test), allow(dead_code, reason = "only the docs use it"))]
    pub in_korean: &'static str,
}

/// A module's text and its `solve`, compiled once without a watcher and once with one.
#[derive(Debug)]
pub(super) struct Code {
    pub module: &'static str,
    pub source: &'static str,
    pub quiet: fn(&[Roll]) -> Answer,
    pub traced: TracedSolve,
}

impl Attempt {
    /// Its name on the command line, such as `early-return`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it is there to show.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// What sets it apart, in one line.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// Runs its search.
    pub fn solve(&self, game: &Game) -> Answer {
        (self.code.quiet)(game.rolls())
    }

    /// The first of the shortest games that show its mistake, if it has a known one.
    pub fn smallest_example(&self) -> Option<Game> {
        self.example?.parse().ok()
    }

    /// How many times its search function is called: once at the start and once a move.
    pub fn calls(&self, game: &Game) -> u64 {
        let mut calls = 1;
        self.trace(game.rolls(), Codes::default(), &mut |event| {
            calls += u64::from(matches!(event, Event::Moved { .. }));
        });
        calls
    }

    /// Its page, from the top of the repository.
    pub fn page(&self) -> String {
        match self.kind {
            Kind::Mistake => format!("docs/mistakes/{}.md", self.name),
            Kind::Draft => "docs/drafts.md".to_string(),
            Kind::Right if matches!(self.name, "unpruned" | "memoised") => {
                "docs/speed.md".to_string()
            }
            Kind::Right => "docs/backtracking.md".to_string(),
            Kind::Yours => "docs/exercises.md".to_string(),
        }
    }

    pub(crate) fn path(&self) -> String {
        format!("src/attempts/{}.rs", self.code.module)
    }

    pub(crate) fn source(&self) -> &'static str {
        self.code.source
    }

    pub(crate) fn traced(&self) -> TracedSolve {
        self.code.traced
    }

    /// Searches from any position.
    pub(crate) fn trace(
        &self,
        rolls: &[Roll],
        from: Codes,
        watcher: &mut dyn FnMut(Event),
    ) -> Returned {
        (self.code.traced)(rolls, from, watcher)
    }
}

/// The source and the two compiled forms of one module's `solve`.
macro_rules! code {
    ($module:ident) => {
        Code {
            module: stringify!($module),
            source: include_str!(concat!(stringify!($module), ".rs")),
            quiet: |rolls| {
                run::start(|run, pieces| $module::solve(run, pieces), rolls, [0; 4], ()).answer
            },
            traced: traced!($module),
        }
    };
}

macro_rules! traced {
    ($module:ident) => {
        |rolls, from, watcher| {
            run::start(|run, pieces| $module::solve(run, pieces), rolls, from, watcher)
        }
    };
}

pub(super) use {code, traced};
