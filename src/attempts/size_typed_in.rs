//! Mistake: the sample's size is typed in, where a variable belongs.
//!
//! The problem: place n queens on a board of n by n squares, so that no queen attacks another. How
//! many ways are there? The sample has n = 4.
//!
//! The sample cannot tell `4` from `n`. On a board of one square, this tries four columns: 4, not 1.

use super::trace::trace;

pub fn wrong(n: usize) -> u32 {
    fn count(n: usize, queens: &mut Vec<usize>) -> u32 {
        trace!("count(queens={queens:?})");
        if queens.len() == n {
            return 1;
        }
        let mut total = 0;
        // BUG: only the sample's board has 4 columns.
        // FIX: for column in 0..n {
        for column in 0..4 {
            if is_safe(queens, column) {
                queens.push(column);
                total += count(n, queens);
                queens.pop();
            }
        }
        total
    }
    count(n, &mut Vec::new())
}

pub fn right(n: usize) -> u32 {
    fn count(n: usize, queens: &mut Vec<usize>) -> u32 {
        trace!("count(queens={queens:?})");
        if queens.len() == n {
            return 1;
        }
        let mut total = 0;
        for column in 0..n {
            if is_safe(queens, column) {
                queens.push(column);
                total += count(n, queens);
                queens.pop();
            }
        }
        total
    }
    count(n, &mut Vec::new())
}

/// `queens[row]` is the column of the queen in that row. The new queen goes into the next row.
fn is_safe(queens: &[usize], column: usize) -> bool {
    for row in 0..queens.len() {
        let columns_apart = column.abs_diff(queens[row]);
        if columns_apart == 0 || columns_apart == queens.len() - row {
            return false;
        }
    }
    true
}
