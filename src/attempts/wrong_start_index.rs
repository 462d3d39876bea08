//! Mistake: a loop that starts after the last choice, where the order matters.
//!
//! The problem: each card shows a digit from 1 to 9. Put two cards side by side. What is the
//! largest number that you can make?
//!
//! Such a loop only moves to the right, so it lists sets of cards, and not their orders. On
//! `[1, 2]` it never tries the 2 before the 1: 12, not 21.

use super::trace::trace;

pub fn wrong(cards: Vec<i32>) -> i32 {
    fn largest(cards: &[i32], used: &mut [bool], start: usize, left: u32, number: i32) -> i32 {
        trace!("largest(start={start}, left={left}, number={number})");
        if left == 0 {
            return number;
        }
        let mut best = 0;
        // BUG: the cards before `start` are never tried here, even if they are free.
        // FIX: for i in 0..cards.len() {
        for i in start..cards.len() {
            if !used[i] {
                used[i] = true;
                best = best.max(largest(cards, used, i + 1, left - 1, number * 10 + cards[i]));
                used[i] = false;
            }
        }
        best
    }
    largest(&cards, &mut vec![false; cards.len()], 0, 2, 0)
}

pub fn right(cards: Vec<i32>) -> i32 {
    fn largest(cards: &[i32], used: &mut [bool], start: usize, left: u32, number: i32) -> i32 {
        trace!("largest(start={start}, left={left}, number={number})");
        if left == 0 {
            return number;
        }
        let mut best = 0;
        for i in 0..cards.len() {
            if !used[i] {
                used[i] = true;
                best = best.max(largest(cards, used, i + 1, left - 1, number * 10 + cards[i]));
                used[i] = false;
            }
        }
        best
    }
    largest(&cards, &mut vec![false; cards.len()], 0, 2, 0)
}
