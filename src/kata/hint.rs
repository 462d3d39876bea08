//! The last two hints, and the solution. The first two come from running the program.

use similar::{Algorithm, DiffTag, TextDiff, capture_diff_slices};

use super::Exercise;
use crate::attempts;
use crate::text::{indent, wrap};

const OUTLINE: &str = "Give each of the 33 squares an index, and write one function for where a roll leads. \
    Then search: for each piece that may move, move it, go on to the next roll, and put it back.";

const CHANGED: &str = "You have changed the faulty code that this exercise came with, so what is wrong now may be new.";

/// Where a mistake sits in the shipped program.
struct Site {
    mistake: &'static str,
    /// The faulty lines, with one good line on each side.
    lines: Vec<String>,
    /// The fault is that lines are missing between the two good ones.
    is_gap: bool,
}

impl Site {
    fn new(exercise: &Exercise, mistake: &'static str) -> Site {
        let (_, wrong) = code_lines(&exercise.with_only(&[mistake]));
        let (_, right) = code_lines(&exercise.solution());
        let ops = capture_diff_slices(Algorithm::Myers, &wrong, &right);
        let change = ops.iter().find(|op| op.tag() != DiffTag::Equal);
        let range = change.expect("an edit changes something").old_range();
        Site {
            mistake,
            lines: wrong[range.start - 1..=range.end].to_vec(),
            is_gap: range.is_empty(),
        }
    }

    /// The number of the line to look at, if the learner's text still has the fault.
    fn line_in(&self, text: &str) -> Option<usize> {
        let (numbers, lines) = code_lines(text);
        let start = lines.windows(self.lines.len()).position(|window| window == self.lines)?;
        Some(numbers[start + usize::from(!self.is_gap)])
    }
}

/// Line numbers and lines, without what a learner adds while looking for a bug: spaces,
/// comments and debug prints.
fn code_lines(text: &str) -> (Vec<usize>, Vec<String>) {
    let code = |line: &str| -> String {
        let before_comment = line.split('#').next().and_then(|line| line.split(" // ").next());
        before_comment.unwrap_or_default().split_whitespace().collect()
    };
    let is_code = |line: &String| {
        !line.is_empty() && !["//", "print", "cout", "cerr"].iter().any(|word| line.contains(word))
    };
    (1..).zip(text.lines().map(code)).filter(|(_, line)| is_code(line)).unzip()
}

/// The shipped mistakes that `text` still has, each with its line.
fn remaining(exercise: &Exercise, text: &str) -> Vec<(Site, usize)> {
    let sites = exercise.mistakes.iter().map(|mistake| Site::new(exercise, mistake));
    sites.filter_map(|site| site.line_in(text).map(|line| (site, line))).collect()
}

fn summary(mistake: &str) -> String {
    let attempt = attempts::find(mistake).expect("each exercise names a mistake of the catalogue");
    format!("{mistake}: {}.", attempt.summary())
}

fn ask_the_judge(exercise: &Exercise) -> String {
    format!("`yut check {}` names the mistake in the file as it is now.", exercise.file_name())
}

pub fn kind_of_mistake(exercise: &Exercise, text: &str) -> String {
    let remaining = remaining(exercise, text);
    let lines: Vec<String> = match (exercise.mistakes, remaining.is_empty()) {
        ([], _) => vec![OUTLINE.to_string(), ask_the_judge(exercise)],
        (shipped, true) => {
            let shipped =
                shipped.iter().map(|mistake| format!("It came with {}", summary(mistake)));
            shipped.chain([CHANGED.to_string(), ask_the_judge(exercise)]).collect()
        }
        _ => remaining.iter().map(|(site, _)| summary(site.mistake)).collect(),
    };
    paragraphs(&lines)
}

pub fn the_line(exercise: &Exercise, text: &str) -> String {
    let remaining = remaining(exercise, text);
    if exercise.mistakes.is_empty() {
        return paragraphs(&[
            "This exercise came blank, so it has no faulty line.".to_string(),
            ask_the_judge(exercise),
        ]);
    }
    if remaining.is_empty() {
        return paragraphs(&[CHANGED.to_string(), ask_the_judge(exercise)]);
    }
    let pointers = remaining.iter().map(|(site, number)| {
        let what = if site.is_gap { "Something is missing after" } else { "Look at" };
        let line = text.lines().nth(number - 1).unwrap_or_default().trim();
        format!("{what} line {number} of {}:\n  {line}", exercise.file_name())
    });
    indent(&pointers.collect::<Vec<_>>().join("\n"))
}

fn paragraphs(sentences: &[String]) -> String {
    indent(&sentences.iter().map(|sentence| wrap(sentence)).collect::<Vec<_>>().join("\n"))
}

/// A unified diff from the shipped program to the solution.
pub fn fix(exercise: &Exercise) -> String {
    let (shipped, solution, name) = (exercise.shipped(), exercise.solution(), exercise.file_name());
    TextDiff::from_lines(&shipped, &solution).unified_diff().header(&name, &name).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kata::Track;
    use pretty_assertions::assert_eq;

    #[test]
    fn each_fault_is_found_as_shipped_and_gone_once_solved() {
        for exercise in Track::ALL.into_iter().flat_map(Exercise::all) {
            let found = |text: &str| {
                remaining(&exercise, text).iter().map(|(site, _)| site.mistake).collect::<Vec<_>>()
            };
            assert_eq!(found(&exercise.shipped()), exercise.mistakes, "{}", exercise.file_name());
            assert_eq!(found(&exercise.solution()), [""; 0], "{}", exercise.file_name());
        }
    }
}
