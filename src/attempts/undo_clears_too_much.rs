//! Mistake: the undo also removes what an earlier choice added.
//!
//! The problem: choose two of the words. What is the largest number of different letters that they
//! can have together?
//!
//! On `ab`, `a` and `c`, the undo of `a` removes a letter that belongs to `ab`. So `ab` with `c`
//! counts 2 letters, not 3.

use std::collections::BTreeSet;

use super::trace::trace;

pub fn wrong(words: Vec<String>) -> usize {
    fn most(words: &[String], start: usize, left: u32, seen: &mut BTreeSet<char>) -> usize {
        trace!("most(start={start}, left={left}, seen={seen:?})");
        if left == 0 {
            return seen.len();
        }
        let mut best = 0;
        for i in start..words.len() {
            // BUG: some of these may be in `seen` already, and the undo removes those too.
            // FIX: let letters = &letters_of(&words[i]) - seen;
            let letters = letters_of(&words[i]);
            seen.extend(&letters);
            best = best.max(most(words, i + 1, left - 1, seen));
            for letter in &letters {
                seen.remove(letter);
            }
        }
        best
    }
    most(&words, 0, 2, &mut BTreeSet::new())
}

pub fn right(words: Vec<String>) -> usize {
    fn most(words: &[String], start: usize, left: u32, seen: &mut BTreeSet<char>) -> usize {
        trace!("most(start={start}, left={left}, seen={seen:?})");
        if left == 0 {
            return seen.len();
        }
        let mut best = 0;
        for i in start..words.len() {
            let letters = &letters_of(&words[i]) - seen;
            seen.extend(&letters);
            best = best.max(most(words, i + 1, left - 1, seen));
            for letter in &letters {
                seen.remove(letter);
            }
        }
        best
    }
    most(&words, 0, 2, &mut BTreeSet::new())
}

fn letters_of(word: &str) -> BTreeSet<char> {
    word.chars().collect()
}
