//! Finds a small edit that makes a program pass, and proves it by running it.
//!
//! `edits` lists what is worth trying, `search` tries it, and `inputs` keeps some inputs back,
//! so that an edit is confirmed on inputs that had no part in choosing it.

mod budget;
mod builds;
pub mod code;
pub mod diff;
mod edits;
mod guard;
mod inputs;
mod kind;
mod runs;
mod search;

use std::time::Duration;

use anyhow::Result;

use crate::check::judge::{Case, Note, Run, Variation, Verdict, on_the_comparing};
use crate::check::program::{Language, Limits, Program, Source, Stopwatch};
use budget::Budget;
pub use edits::{Repair, returns_of};
pub use guard::first_hazard;
use inputs::{Baseline, ENOUGH_DIFFERENT};
pub use inputs::{Doubt, Inputs, Standing};
pub use kind::Kind;
use search::Search;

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

    /// Whether an edit can move a fault to a place that only the thorough inputs reach.
    fn wants_thorough_inputs(&self) -> bool {
        false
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

/// What is learnt by following the program's own calls.
pub trait Observer {
    /// The lines that bear on this failure.
    fn suspect_lines(&self, failure: &Case) -> Result<Vec<usize>>;

    /// Whether the program, which is right, makes far more calls than it needs.
    fn is_wasteful(&self) -> Result<bool>;

    /// Whether this edit of a wasteful program makes far fewer.
    fn is_frugal(&self, edited: &Program) -> Result<bool>;
}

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
    /// With the changes made.
    pub program: Program,
    /// How many more inputs it passed than the program as it is was judged on.
    pub fresh: usize,
    pub standing: Standing,
    /// Edits at other places, each of which does as well.
    pub others: Vec<Change>,
}

pub struct SearchResult {
    /// Of the program as it is.
    pub verdict: Verdict,
    pub inputs: usize,
    pub failed: usize,
    /// Those were only the first of its inputs.
    pub has_stopped_early: bool,
    /// How many edits were tried.
    pub tried: usize,
    pub fix: Option<Fix>,
    /// With no fix: a probe that passes, and so shows a typed-in number to be too small.
    pub raised: Option<Change>,
    /// The smallest input on which it fails.
    pub failure: Option<Run>,
    /// It is right, so only edits that save time were tried.
    pub is_wasteful: bool,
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
    (adviser, observer): (&dyn Adviser, &dyn Observer),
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
    let is_short = deciding.is_none() && baseline.tried.len() < ENOUGH_DIFFERENT;
    let mut outcome = SearchResult {
        verdict: baseline.verdict(),
        inputs: 0,
        failed: 0,
        has_stopped_early: baseline.has_stopped_early,
        tried: 0,
        variation,
        notes: doubt.into_iter().chain(on_the_comparing(&baseline.tried, deciding)).collect(),
        fix: None,
        raised: None,
        failure: deciding.cloned(),
        is_wasteful: deciding.is_none() && observer.is_wasteful()?,
        has_few_inputs: baseline.are_few() || (is_short && !inputs.are_all),
        ran_out_of_time: false,
        seems_another_problem: inputs.is_assumed
            && program.source().is_some_and(|source| adviser.is_hopeless(source, &baseline.tried)),
    };
    let is_wrong = deciding.is_some() && !outcome.seems_another_problem && variation.is_none();
    if is_wrong || outcome.is_wasteful {
        let budget = Budget::after(clock.elapsed(), settings.budget);
        let mut search =
            Search::new(&program, &mut baseline, (adviser, observer), &budget, settings);
        outcome.fix = if is_wrong { search.run()? } else { search.run_for_speed()? };
        (outcome.tried, outcome.ran_out_of_time) = (budget.edits_tried(), search.was_cut_short);
        outcome.raised = search.raised.filter(|_| outcome.fix.is_none());
    }
    let kept_back = baseline.failures_kept_back();
    outcome.inputs = baseline.inputs_used().len() + kept_back;
    outcome.failed = baseline.tried.iter().filter(|one| !one.passed()).count() + kept_back;
    Ok(outcome)
}
