//! Mistake: a `return` between a change and its undo.
//!
//! The problem: how many subsets of the numbers add up to the target? All of them are above 0.
//!
//! After the first success, its number stays in `chosen`, and spoils every later sum. On `[1, 1]`
//! with the target 1 it gives 1, not 2.

use super::trace::trace;

pub fn wrong(target: i32, numbers: Vec<i32>) -> u32 {
    /// Takes `numbers[i]`, and counts the ways to reach the target from there.
    fn count(numbers: &[i32], target: i32, i: usize, chosen: &mut Vec<i32>) -> u32 {
        trace!("count(i={i}, chosen={chosen:?})");
        chosen.push(numbers[i]);
        if chosen.iter().sum::<i32>() == target {
            // BUG: this way out does not pass the `pop` below.
            // FIX: chosen.pop();
            // FIX: return 1;
            return 1;
        }
        let mut ways = 0;
        for later in i + 1..numbers.len() {
            ways += count(numbers, target, later, chosen);
        }
        chosen.pop();
        ways
    }
    let mut chosen = Vec::new();
    (0..numbers.len()).map(|first| count(&numbers, target, first, &mut chosen)).sum()
}

pub fn right(target: i32, numbers: Vec<i32>) -> u32 {
    /// Takes `numbers[i]`, and counts the ways to reach the target from there.
    fn count(numbers: &[i32], target: i32, i: usize, chosen: &mut Vec<i32>) -> u32 {
        trace!("count(i={i}, chosen={chosen:?})");
        chosen.push(numbers[i]);
        if chosen.iter().sum::<i32>() == target {
            chosen.pop();
            return 1;
        }
        let mut ways = 0;
        for later in i + 1..numbers.len() {
            ways += count(numbers, target, later, chosen);
        }
        chosen.pop();
        ways
    }
    let mut chosen = Vec::new();
    (0..numbers.len()).map(|first| count(&numbers, target, first, &mut chosen)).sum()
}
