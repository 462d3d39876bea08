//! Matches the lines of an output with those of the answer, in any order. Repeats count.

use std::collections::VecDeque;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::tolerance::agrees;
use crate::check::judge::answer::{Answer, final_blanks, tidy_lines};

/// Some lines of a text. There may be millions, so each is only its offset.
pub struct Lines<'a> {
    text: &'a str,
    starts: VecDeque<u32>,
}

impl<'a> Lines<'a> {
    fn sorted(text: &'a str) -> Lines<'a> {
        let mut next = 0;
        let lines = text.trim_end().split_inclusive('\n');
        let mut starts = Vec::from_iter(lines.map(|line| {
            next += line.len();
            (next - line.len()) as u32
        }));
        starts.sort_unstable_by_key(|&start| line_at(text, start));
        Lines { text, starts: starts.into() }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &'a str> + ExactSizeIterator + Clone {
        self.starts.iter().map(|&start| line_at(self.text, start))
    }

    fn drop_blanks(&mut self, most: usize) {
        self.starts.drain(..self.iter().take(most).take_while(|line| line.is_empty()).count());
    }
}

fn line_at(text: &str, start: u32) -> &str {
    text[start as usize..].lines().next().unwrap_or_default().trim_end()
}

/// The lines that only `expected` has, and those that only `output` has, each in their own order.
pub fn unmatched<'a>(answer: &Answer, expected: &'a str, output: &'a str) -> [Lines<'a>; 2] {
    let [mut missing, mut extra] = [expected, output].map(Lines::sorted);
    // One pass over both. An extra line that has been passed goes to the back.
    let mut unseen = extra.starts.len();
    missing.starts.retain(|&start| {
        let line = line_at(expected, start);
        while unseen > 0 && line_at(output, extra.starts[0]) <= line {
            unseen -= 1;
            if line_at(output, extra.starts[0]) == line {
                extra.starts.pop_front();
                return false;
            }
            extra.starts.rotate_left(1);
        }
        true
    });
    extra.starts.rotate_left(unseen);
    missing.drop_blanks(final_blanks(output));
    extra.drop_blanks(answer.final_blanks);
    if answer.has_decimals {
        drop_near_pairs(&mut missing, &mut extra);
    }
    for lines in [&mut missing, &mut extra] {
        lines.starts.make_contiguous().sort_unstable();
    }
    [missing, extra]
}

/// Both are sorted, so a partner is soon found. A line with none takes a whole pass, so after a few
/// of those this gives up: the output is wrong by then.
fn drop_near_pairs(missing: &mut Lines, extra: &mut Lines) {
    let mut passes_left = 100_usize;
    missing.starts.retain(|&start| {
        let line = line_at(missing.text, start);
        let candidates = if passes_left > 0 { extra.starts.len() } else { 0 };
        let partner = extra.iter().take(candidates).position(|other| agrees(line, other));
        passes_left = passes_left.saturating_sub(usize::from(partner.is_none()));
        partner.and_then(|place| extra.starts.remove(place)).is_none()
    });
}

/// The same as finding nothing [`unmatched`], but most outputs need no sorting.
pub fn has_the_same_lines(answer: &Answer, expected: &str, output: &str) -> bool {
    let is_inexact = answer.has_decimals || answer.final_blanks + final_blanks(output) > 0;
    digest(tidy_lines(expected)) == digest(tidy_lines(output))
        || (is_inexact
            && unmatched(answer, expected, output).iter().all(|lines| lines.starts.is_empty()))
}

/// It does not depend on their order.
pub fn digest(lines: impl Iterator<Item = impl Hash>) -> u64 {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    lines.map(|line| hasher.hash_one(line)).fold(0, u64::wrapping_add)
}
