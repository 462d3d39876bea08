//! Reads an input line by line, and says where it breaks its statement.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};

pub struct Reader<'a> {
    lines: std::str::Lines<'a>,
    /// The number of the line that was read last, from 1.
    line: usize,
}

impl<'a> Reader<'a> {
    pub fn new(input: &'a str) -> Reader<'a> {
        Reader { lines: input.trim_end().lines(), line: 0 }
    }

    fn next(&mut self, what: &str) -> Result<&'a str> {
        self.line += 1;
        let line = self.lines.next().map(str::trim_end);
        line.with_context(|| format!("line {} is missing: it should hold {what}", self.line))
    }

    /// A line with one number for each of these ranges.
    pub fn numbers(&mut self, what: &str, ranges: &[RangeInclusive<i64>]) -> Result<Vec<i64>> {
        let words = self.next(what)?.split_whitespace();
        let numbers: Option<Vec<i64>> = words.map(|word| word.parse().ok()).collect();
        let is_allowed = |numbers: &Vec<i64>| {
            numbers.len() == ranges.len()
                && ranges.iter().zip(numbers).all(|(range, number)| range.contains(number))
        };
        numbers.filter(is_allowed).with_context(|| format!("line {} should hold {what}", self.line))
    }

    /// A line of this many cells.
    pub fn cells(&mut self, count: usize, allowed: &str) -> Result<Vec<char>> {
        let what = format!("{count} of the characters `{allowed}`, with no spaces");
        let cells: Vec<char> = self.next(&what)?.chars().collect();
        let is_allowed = cells.len() == count && cells.iter().all(|&cell| allowed.contains(cell));
        ensure!(is_allowed, "line {} should hold {what}", self.line);
        Ok(cells)
    }

    pub fn end(mut self) -> Result<()> {
        ensure!(self.lines.next().is_none(), "the input should end after line {}", self.line);
        Ok(())
    }
}
