//! Finds what is left of an exercise's shipped mistakes in the learner's text.

use super::Exercise;
use super::diff::{self, Faulty};

/// Where a mistake sits in the shipped program.
struct Site {
    mistake: &'static str,
    /// The faulty lines, with enough good lines around them that the solution has no such run.
    lines: Vec<String>,
    /// Which of those to look at.
    shown: usize,
    /// The fault is that lines are missing after that one.
    is_gap: bool,
}

impl Site {
    fn new(exercise: &Exercise, mistake: &'static str) -> Site {
        let (_, wrong) = code_lines(&exercise.with_only(&[mistake]));
        let (_, right) = code_lines(&exercise.solution());
        let Faulty { lines, is_gap } = diff::faulty(&wrong, &right).remove(0);
        let mut first = if is_gap { lines.start } else { lines.start.saturating_sub(1) };
        while right.windows(lines.end + 1 - first).any(|window| *window == wrong[first..=lines.end])
        {
            first -= 1;
        }
        Site {
            mistake,
            lines: wrong[first..=lines.end].to_vec(),
            shown: lines.start - first,
            is_gap,
        }
    }

    /// `None` if the learner's text no longer has the fault.
    fn find_in(&self, text: &str) -> Option<Remaining> {
        let (numbers, lines) = code_lines(text);
        let start = lines.windows(self.lines.len()).position(|window| window == self.lines)?;
        let shown = start + self.shown;
        let after_gap = self.is_gap.then(|| numbers[shown + 1]);
        Some(Remaining { mistake: self.mistake, line: numbers[shown], after_gap })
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

/// A shipped mistake that the learner's text still has.
pub struct Remaining {
    pub mistake: &'static str,
    pub line: usize,
    /// Lines are missing between `line` and this one.
    pub after_gap: Option<usize>,
}

pub fn remaining(exercise: &Exercise, text: &str) -> Vec<Remaining> {
    let sites = exercise.mistakes.iter().map(|mistake| Site::new(exercise, mistake));
    sites.filter_map(|site| site.find_in(text)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::practice::Track;
    use pretty_assertions::assert_eq;

    #[test]
    fn each_fault_is_found_as_shipped_and_gone_once_solved() {
        for exercise in Track::ALL.into_iter().flat_map(Exercise::all) {
            let found = |text: &str| {
                remaining(&exercise, text).iter().map(|found| found.mistake).collect::<Vec<_>>()
            };
            assert_eq!(found(&exercise.shipped()), exercise.mistakes, "{}", exercise.file_name());
            assert_eq!(found(&exercise.solution()), [""; 0], "{}", exercise.file_name());
        }
    }
}
