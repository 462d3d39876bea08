//! Where an edited text differs from the learner's, and how to save it in the form of their file.

use anyhow::{Result, ensure};
use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices};

use crate::decode::Form;

fn by_lines(before: &str, after: &str) -> Vec<DiffOp> {
    let [before, after] = [before, after].map(|text| Vec::from_iter(text.split('\n')));
    capture_diff_slices(Algorithm::Myers, &before, &after)
}

/// The numbers of the lines of `before` that change. New lines count as the line before them.
pub fn changed_lines(before: &str, after: &str) -> Vec<usize> {
    let changes = by_lines(before, after).into_iter().filter(|op| op.tag() != DiffTag::Equal);
    let numbers = |op: DiffOp| match op.old_range() {
        gap if gap.is_empty() => gap.start.max(1)..=gap.start.max(1),
        lines => lines.start + 1..=lines.end,
    };
    let mut lines: Vec<usize> = changes.flat_map(numbers).collect();
    lines.dedup();
    lines
}

/// The number that a line of `after` has in `before`, or that of the nearest line.
pub fn line_before_the_edit(before: &str, after: &str, line: usize) -> usize {
    let holds_it = |op: &DiffOp| op.new_range().contains(&(line - 1));
    let number =
        |op: DiffOp| (op.old_range().start + line - op.new_range().start).min(op.old_range().end);
    by_lines(before, after).into_iter().find(holds_it).map_or(line, number).max(1)
}

/// `saved` is the file whose text is `before`. Lines that do not change keep their very bytes.
pub fn as_saved(saved: &[u8], before: &str, after: &str) -> Result<Vec<u8>> {
    let form = Form::of(saved);
    let (old, new) = (form.lines(saved), Vec::from_iter(after.split('\n')));
    let line_feed = form.encode("\n");
    let usual_ending = old.iter().map(|&(_, ending)| ending).find(|ending| !ending.is_empty());
    let mut bytes = saved[..form.mark].to_vec();
    for op in by_lines(before, after) {
        for (offset, place) in op.new_range().enumerate() {
            let (line_bytes, ending) =
                old[(op.old_range().start + offset).min(op.old_range().end.max(1) - 1)];
            if op.tag() == DiffTag::Equal {
                bytes.extend(line_bytes);
            } else {
                ensure!(
                    !new[place].contains(char::REPLACEMENT_CHARACTER),
                    "a line that changes holds bytes that are not valid text, and a copy would lose them"
                );
                bytes.extend(form.encode(new[place]));
            }
            if place + 1 < new.len() {
                bytes.extend(
                    Some(ending)
                        .filter(|lines| !lines.is_empty())
                        .or(usual_ending)
                        .unwrap_or(&line_feed),
                );
            }
        }
    }
    Ok(bytes)
}
