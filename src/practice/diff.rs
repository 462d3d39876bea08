//! Compares a wrong program with its right form.

use std::hash::Hash;
use std::ops::Range;

use similar::{Algorithm, ChangeTag, DiffTag, TextDiff, capture_diff_slices};

/// One place at which a wrong program differs.
pub struct Faulty {
    /// Indexes of its lines. Where lines are missing, the one before the gap stands for them.
    pub lines: Range<usize>,
    pub is_gap: bool,
}

pub fn faulty<T: Hash + Ord>(wrong: &[T], right: &[T]) -> Vec<Faulty> {
    let ops = capture_diff_slices(Algorithm::Myers, wrong, right);
    let changes = ops.iter().filter(|op| op.tag() != DiffTag::Equal).map(|op| op.old_range());
    let marked = |lines: Range<usize>| match lines.is_empty() {
        true => Faulty { lines: lines.start.saturating_sub(1)..lines.start, is_gap: true },
        false => Faulty { lines, is_gap: false },
    };
    changes.map(marked).collect()
}

/// A program with just one mistake, and the same one without it.
pub struct Pair {
    pub wrong: String,
    pub right: String,
}

impl Pair {
    pub fn faulty(&self) -> Vec<Faulty> {
        faulty(&Vec::from_iter(self.wrong.lines()), &Vec::from_iter(self.right.lines()))
    }

    /// The lines of the fix, each with its sign in a diff.
    pub fn fix(&self) -> Vec<(char, String)> {
        self.fix_with_context(1)
    }

    /// A line that is only rewritten needs no lines around it to show its place.
    pub fn brief_fix(&self) -> Vec<(char, String)> {
        let brief = self.fix_with_context(0);
        if matches!(brief.as_slice(), [('-', _), ('+', _)]) { brief } else { self.fix() }
    }

    fn fix_with_context(&self, lines: usize) -> Vec<(char, String)> {
        let diff = TextDiff::from_lines(&self.wrong, &self.right);
        let signed = |change: similar::Change<&str>| match change.tag() {
            ChangeTag::Delete => ('-', change.value().trim_end().to_string()),
            ChangeTag::Insert => ('+', change.value().trim_end().to_string()),
            ChangeTag::Equal => (' ', change.value().trim_end().to_string()),
        };
        let hunk = |ops: &Vec<_>| {
            let lines = ops.iter().flat_map(|op| diff.iter_changes(op)).map(signed);
            lines.filter(|(_, line)| !line.is_empty()).collect::<Vec<_>>()
        };
        let mut hunks: Vec<_> = diff.grouped_ops(lines).iter().map(hunk).collect();
        let indent = |(_, line): &(char, String)| line.len() - line.trim_start().len();
        let margin = hunks.iter().flatten().map(indent).min().unwrap_or(0);
        hunks.iter_mut().flatten().for_each(|(_, line)| line.replace_range(..margin, ""));
        hunks.join(&(' ', "...".to_string()))
    }
}
