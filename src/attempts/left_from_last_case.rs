//! Mistake: a set keeps what the last test case put into it.
//!
//! The problem: each case is a list of numbers. How many different sums do its subsets have?
//!
//! Each case is right alone. But after `[1]`, the case `[2]` also counts the sum 1: 3, not 2.
//!
//! In Python or Java, `sums` would be a global or a `static` field. Rust makes a global that changes
//! hard to write (see `refused.rs`), but a variable outside the loop does the same harm.

use std::collections::BTreeSet;

use super::trace::trace;

pub fn wrong(cases: Vec<Vec<i32>>) -> Vec<usize> {
    let mut sums = BTreeSet::new();
    let mut answers = Vec::new();
    for numbers in cases {
        // BUG: `sums` still holds the sums of the earlier cases.
        // FIX: sums.clear();
        // FIX: search(&numbers, 0, &mut sums);
        search(&numbers, 0, &mut sums);
        answers.push(sums.len());
    }
    answers
}

pub fn right(cases: Vec<Vec<i32>>) -> Vec<usize> {
    let mut sums = BTreeSet::new();
    let mut answers = Vec::new();
    for numbers in cases {
        sums.clear();
        search(&numbers, 0, &mut sums);
        answers.push(sums.len());
    }
    answers
}

fn search(numbers: &[i32], total: i32, sums: &mut BTreeSet<i32>) {
    trace!("search(numbers={numbers:?}, total={total}, sums={sums:?})");
    if numbers.is_empty() {
        sums.insert(total);
        return;
    }
    search(&numbers[1..], total, sums);
    search(&numbers[1..], total + numbers[0], sums);
}
