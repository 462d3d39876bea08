//! One exercise in one language, and its text.

use anyhow::{Context, Result};

use super::diff::Pair;
use super::manifest::{Entry, MANIFEST};
use super::{Track, edits};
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
        self.named(&names.fold(program, |program, name| {
            edits::apply(&program, self.track.stored("edits"), name)
        }))
    }

    /// Many classes called `Main` in one folder would upset a Java editor.
    fn named(&self, program: &str) -> String {
        program.replace("class Main", &format!("public class Exercise{:02}", self.number))
    }
}

impl Track {
    /// `None` if the track has no edit for this mistake.
    pub fn with_and_without(self, mistake: &'static str) -> Option<Pair> {
        let dedicated = Exercise::all(self).find(|exercise| exercise.mistakes == [mistake]);
        let first =
            Exercise::all(self).next().filter(|_| edits::exists(self.stored("edits"), mistake));
        let exercise = Exercise { mistakes: vec![mistake], ..dedicated.or(first)? };
        Some(Pair { wrong: exercise.shipped(), right: exercise.solution() })
    }
}
