//! The list of exercises, and the text of each.

use anyhow::{Context, Result};
use similar::{Change, ChangeTag, TextDiff};

use super::{Track, edits};

/// The right program that an exercise is made from.
#[derive(Clone, Copy)]
enum Base {
    Flat,
    /// The flat program after an edit that keeps it right.
    FlatWith(&'static str),
    Routes,
}

/// Easiest first. A folder stores only the numbers, so new exercises go at the end.
const EXERCISES: [(Base, &[&str]); 15] = [
    (Base::Flat, &["no-restore"]),
    (Base::Flat, &["early-return"]),
    (Base::Flat, &["finish-collision"]),
    (Base::Flat, &["blocked-skips-roll"]),
    (Base::Flat, &["same-score-collision"]),
    (Base::Flat, &["centre-thirty-blue"]),
    (Base::Flat, &["skipped-forty"]),
    (Base::Flat, &["passing-thirty-turns"]),
    (Base::FlatWith("table-of-taken"), &["stale-occupied"]),
    (Base::FlatWith("saved-copy"), &["hoisted-snapshot"]),
    (Base::Flat, &["finished-piece-plays"]),
    (Base::Routes, &["unshared-tail"]),
    (Base::Routes, &["blue-collision"]),
    (Base::Flat, &["early-return", "finish-collision", "skipped-forty"]),
    (Base::Flat, &[]),
];

#[derive(Clone, Copy)]
pub struct Exercise {
    pub track: Track,
    /// From 1.
    pub number: usize,
    base: Base,
    /// Empty for the blank exercise.
    pub mistakes: &'static [&'static str],
}

impl Exercise {
    pub fn all(track: Track) -> impl Iterator<Item = Exercise> {
        (1..).zip(EXERCISES).map(move |(number, (base, mistakes))| Exercise {
            track,
            number,
            base,
            mistakes,
        })
    }

    pub fn numbered(track: Track, number: usize) -> Result<Exercise> {
        let found = Exercise::all(track).find(|exercise| exercise.number == number);
        found.with_context(|| {
            format!("there is no exercise {number}: they go from 1 to {}", EXERCISES.len())
        })
    }

    pub fn file_name(&self) -> String {
        self.track.file_name(self.number)
    }

    /// The program as `init` writes it.
    pub fn shipped(&self) -> String {
        match self.mistakes {
            [] => self.named(self.track.programs().blank),
            mistakes => self.with_only(mistakes),
        }
    }

    pub fn solution(&self) -> String {
        self.with_only(&[])
    }

    /// The right program with just these edits.
    pub fn with_only(&self, mistakes: &[&str]) -> String {
        let programs = self.track.programs();
        let apply = |program: String, name: &&str| edits::apply(&program, programs.edits, name);
        let base = match self.base {
            Base::Flat => programs.flat.to_string(),
            Base::FlatWith(edit) => apply(programs.flat.to_string(), &edit),
            Base::Routes => programs.routes.to_string(),
        };
        self.named(&mistakes.iter().fold(base, apply))
    }

    /// Fifteen classes called `Main` in one folder would upset a Java editor.
    fn named(&self, program: &str) -> String {
        program.replace("class Main", &format!("public class Exercise{:02}", self.number))
    }
}

impl Track {
    /// The lines that mend `mistake` in this language, each with its sign in a diff.
    pub fn fix_for(self, mistake: &str) -> Option<Vec<(char, String)>> {
        let (wrong, right) = self.with_and_without(mistake)?;
        let diff = TextDiff::from_lines(&wrong, &right);
        let groups = diff.grouped_ops(1);
        let changes = groups.iter().flatten().flat_map(|op| diff.iter_changes(op));
        let lines: Vec<_> = changes.filter(|change| !change.value().trim().is_empty()).collect();
        let margin =
            lines.iter().map(|line| line.value().len() - line.value().trim_start().len()).min()?;
        let signed = |line: &Change<&str>| match line.tag() {
            ChangeTag::Delete => ('-', line.value()[margin..].trim_end().to_string()),
            ChangeTag::Insert => ('+', line.value()[margin..].trim_end().to_string()),
            ChangeTag::Equal => (' ', line.value()[margin..].trim_end().to_string()),
        };
        Some(lines.iter().map(signed).collect())
    }

    /// A program with just this mistake, and the same one mended, if the track has the edit.
    pub fn with_and_without(self, mistake: &str) -> Option<(String, String)> {
        let own = Exercise::all(self).find(|exercise| exercise.mistakes == [mistake]);
        let flat = Exercise::all(self).next()?;
        let exercise = match own {
            Some(exercise) => exercise,
            None if !edits::exists(self.programs().edits, mistake) => return None,
            None if mistake == "rebind-restore" => {
                Exercise { base: Base::FlatWith("copy-each-move"), ..flat }
            }
            None => flat,
        };
        Some((exercise.with_only(&[mistake]), exercise.solution()))
    }
}
