//! Finds a small edit that makes a program pass, and proves it by running it.
//!
//! `edits` lists what is worth trying, `search` tries it, and `inputs` keeps some inputs back,
//! so that an edit is confirmed on inputs that had no part in choosing it.

mod builds;
pub mod code;
pub mod diff;
mod edits;
mod guard;
mod inputs;
mod kind;
mod search;

use std::time::Duration;

use anyhow::Result;

use crate::check::judge::{Note, Run, Variation, Verdict, on_the_comparing};
use crate::check::program::{Language, Limits, Program, Source, Stopwatch};
pub use edits::{Repair, returns_of};
pub use guard::first_hazard;
pub use inputs::Inputs;
use inputs::{Baseline, ENOUGH_DIFFERENT};
pub use kind::Kind;
use search::{Found, Search};

/// The largest file that is searched, in bytes.
pub const LARGEST_FILE: usize = 64 << 10;

pub fn can_edit(language: Language) -> bool {
    !matches!(language, Language::Rust | Language::JavaScript)
}

#[derive(Clone, Copy)]
pub struct Settings<'a> {
    pub limits: Limits,
    pub budget: Duration,
    pub tell: &'a dyn Fn(Progress),
}

pub enum Progress {
    /// About to do up to this many pieces of work.
    Starting(Stage, usize),
    DidOne,
}

#[derive(Clone, Copy)]
pub enum Stage {
    Judging,
    Searching,
    Confirming,
}

/// What a problem knows of its own programs.
pub trait Adviser: Sync {
    /// How many inputs a search can afford.
    fn most_inputs(&self) -> usize {
        usize::MAX
    }

    /// Whether this program seems to be for another problem, so that no edit can help.
    fn is_hopeless(&self, _: &Source, _: &[Run]) -> bool {
        false
    }

    fn advise(&self, _: &Program, _: &[Run], _: Limits, _time_left: Duration) -> Result<Advice> {
        Ok(Advice::default())
    }
}

/// For a problem of which we know only inputs and answers.
pub struct NoAdviser;

impl Adviser for NoAdviser {}

#[derive(Default)]
pub struct Advice {
    /// Edits of these lines are tried before others of their sort.
    pub lines: Vec<usize>,
    /// Tried before anything else.
    pub likely: Vec<Repair>,
    /// Tried after the mistakes that we teach.
    pub possible: Vec<Repair>,
    /// The mistake that an edit of each kind would repair in this program.
    pub names: Vec<(Kind, &'static str)>,
    /// What a right program may need for one run.
    pub time_allowed: Option<Duration>,
}

/// One edit, and the whole file after it.
#[derive(Clone)]
pub struct Change {
    pub kind: Kind,
    pub mistake: Option<&'static str>,
    pub text: String,
}

pub struct Fix {
    /// One, or two of which the second builds on the first.
    pub changes: Vec<Change>,
    /// How many inputs it passed that the search never used.
    pub fresh: usize,
    /// Whether there were enough of those.
    pub is_confirmed: bool,
    /// Edits at other places, each of which does as well.
    pub others: Vec<Change>,
}

pub struct SearchResult {
    /// Of the program as it is.
    pub verdict: Verdict,
    pub inputs: usize,
    pub failed: usize,
    /// How many edits were tried.
    pub tried: usize,
    pub fix: Option<Fix>,
    /// With so few inputs, only the mistakes with a name were looked for.
    pub has_few_inputs: bool,
    pub ran_out_of_time: bool,
    pub seems_another_problem: bool,
    /// Nothing else was wrong, so no edit was tried.
    pub variation: Option<Variation>,
    pub notes: Vec<Note>,
}

impl Fix {
    /// Of two edits, the first that has a name gives it.
    pub fn mistake(&self) -> Option<&'static str> {
        self.changes.iter().find_map(|change| change.mistake)
    }

    pub fn text(&self) -> &str {
        self.changes.last().map_or("", |change| &change.text)
    }
}

pub fn find(
    mut program: Program,
    inputs: &Inputs,
    adviser: &dyn Adviser,
    settings: Settings,
) -> Result<SearchResult> {
    let clock = Stopwatch::start();
    let mut baseline = Baseline::of(&mut program, inputs, &clock, settings)?;
    let deciding = baseline.deciding();
    let doubt = deciding.map(|failure| (inputs.vet)(&failure.case)).transpose()?.flatten();
    let variation = deciding
        .filter(|run| !run.failed())
        .and_then(|run| run.output.variation)
        .filter(|variation| variation.may_be_right());
    let mut outcome = SearchResult {
        verdict: baseline.verdict(),
        inputs: 0,
        failed: 0,
        tried: 0,
        variation,
        notes: doubt.into_iter().chain(on_the_comparing(&baseline.tried, deciding)).collect(),
        fix: None,
        has_few_inputs: baseline.are_few()
            || (deciding.is_none() && baseline.tried.len() < ENOUGH_DIFFERENT),
        ran_out_of_time: false,
        seems_another_problem: inputs.is_assumed
            && program.source().is_some_and(|source| adviser.is_hopeless(source, &baseline.tried)),
    };
    if outcome.verdict != Verdict::Accepted && !outcome.seems_another_problem && variation.is_none()
    {
        let mut search = Search::new(&program, &mut baseline, adviser, &clock, settings);
        let found = search.run()?;
        (outcome.tried, outcome.ran_out_of_time) = (search.edits_tried, search.was_cut_short);
        outcome.fix = found.map(|Found { changes, fresh, others }| Fix {
            changes,
            fresh,
            is_confirmed: fresh >= ENOUGH_DIFFERENT,
            others,
        });
    }
    outcome.inputs = baseline.tried.len();
    outcome.failed = baseline.tried.iter().filter(|one| !one.passed()).count();
    Ok(outcome)
}
