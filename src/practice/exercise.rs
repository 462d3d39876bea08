//! One exercise in one language, and its text.

use anyhow::{Context, Result};

use super::diff::Pair;
use super::manifest::{Entry, MANIFEST};
use super::{Track, edits};
use crate::attempts::{self, Attempt, SmallAttempt};
use crate::check::problems::{self, Problem};

#[derive(Clone)]
pub struct Exercise {
    pub track: Track,
    /// From 1.
    pub number: usize,
    pub problem: &'static Problem,
    /// Empty for a blank exercise.
    pub mistakes: Vec<&'static str>,
    entry: &'static Entry,
}

impl Exercise {
    /// In the order that is suggested.
    pub fn all(track: Track) -> impl Iterator<Item = Exercise> {
        MANIFEST.exercises.iter().map(move |entry| {
            let mistakes = entry.mistakes.iter().map(String::as_str).collect();
            let named = |name| problems::find(name).expect("the manifest names our problems");
            let problem = entry.problem.as_deref().map_or(problems::assumed(), named);
            Exercise { track, number: entry.number, problem, mistakes, entry }
        })
    }

    pub fn numbered(track: Track, number: usize) -> Result<Exercise> {
        let found = Exercise::all(track).find(|exercise| exercise.number == number);
        found.with_context(|| {
            format!("there is no exercise {number}: they go from 1 to {}", MANIFEST.exercises.len())
        })
    }

    pub fn file_name(&self) -> String {
        self.track.file_name(self.number)
    }

    /// Whether it is a function for LeetCode, and not a whole program.
    pub fn is_a_classic(&self) -> bool {
        self.problem.signature.is_some()
    }

    /// What one of its mistakes is, in one line.
    pub fn summary_of(&self, mistake: &str) -> &'static str {
        let on_yut = attempts::find(mistake).map(Attempt::summary);
        let in_a_catalogue = on_yut.or(attempts::find_small(mistake).map(SmallAttempt::summary));
        self.entry.summary.as_deref().or(in_a_catalogue).expect("the manifest words the others")
    }

    /// How to go about a blank exercise.
    pub fn outline(&self) -> Option<&'static str> {
        self.entry.outline.as_deref()
    }

    /// Something to try that shows the mistake, and does not name it.
    pub fn experiment(&self) -> Option<&'static str> {
        self.entry.experiment.as_deref()
    }

    /// The program as `init` writes it.
    pub fn shipped(&self) -> String {
        match &self.entry.blank {
            Some(blank) => self.named(self.track.stored(blank)),
            None => self.with_only(&self.mistakes),
        }
    }

    pub fn solution(&self) -> String {
        self.with_only(&[])
    }

    /// The right program with just these of its mistakes.
    pub fn with_only(&self, mistakes: &[&str]) -> String {
        let preparations =
            self.mistakes.iter().filter_map(|&mistake| MANIFEST.prepared_by.get(mistake));
        let names = preparations.map(String::as_str).chain(mistakes.iter().copied());
        let program = self.track.stored(&self.entry.program).to_string();
        let all = self.track.stored("edits");
        self.named(&names.fold(program, |program, name| {
            let own = format!("{}/{name}", self.entry.program);
            edits::apply(&program, all, if edits::exists(all, &own) { &own } else { name })
        }))
    }

    /// Many classes called `Main` in one folder would upset a Java editor.
    fn named(&self, program: &str) -> String {
        program.replace("class Main", &format!("public class Exercise{:02}", self.number))
    }
}

impl Track {
    /// The right program for Yut, without its symmetry guard.
    pub fn unpruned(self) -> String {
        edits::apply(self.stored("flat"), self.stored("edits"), "no-guard")
    }

    /// `None` if the track has no edit for this mistake.
    pub fn with_and_without(self, mistake: &'static str) -> Option<Pair> {
        let dedicated = Exercise::all(self).find(|exercise| exercise.mistakes == [mistake]);
        let first =
            Exercise::all(self).next().filter(|_| edits::exists(self.stored("edits"), mistake));
        let exercise = Exercise { mistakes: vec![mistake], ..dedicated.or(first)? };
        Some(Pair { wrong: exercise.shipped(), right: exercise.solution() })
    }
}
