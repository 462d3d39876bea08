//! Which line of a search does what, going by how its statements are nested.
//!
//! Tests run each listing line by line, and hold these lines to the ones that ran.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Begin,
    Count,
    /// The test that can end a call before its loop, with rolls left.
    GiveUp,
    Loop,
    /// The tests in the loop. Half a symmetry guard does not stop the second piece.
    SecondWaits,
    Waits,
    Finished,
    Taken,
    /// The last line for a piece that is blocked.
    AfterTaken,
    /// A call for a piece that is blocked.
    IdleCall,
    Call,
    /// The last line for a piece that has moved.
    AfterCall,
}

/// An index into the lines for each role that the search has.
pub type Roles = BTreeMap<Role, usize>;

pub fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// `lines` are those of `search`, after any helper that calls it.
pub fn roles(lines: &[&str]) -> Roles {
    let starts = |index: usize, word: &str| lines[index].trim_start().starts_with(word);
    let is_deeper = |index: usize, than: usize| indent(lines[index]) > indent(lines[than]);
    let body = |head: usize| {
        head + 1
            ..(head + 1..lines.len()).find(|&line| !is_deeper(line, head)).unwrap_or(lines.len())
    };
    let tests_like = |sibling: usize, range: Range<usize>| -> Vec<usize> {
        let is_a_test = |&line: &usize| starts(line, "if ") && !is_deeper(line, sibling);
        range.filter(is_a_test).collect()
    };
    let Some(each_piece) = (0..lines.len()).find(|&line| starts(line, "for ")) else {
        return Roles::new();
    };
    let before = tests_like(each_piece, 0..each_piece);
    let in_the_loop = tests_like(each_piece + 1, body(each_piece));
    let taken = in_the_loop.last().copied();
    let if_taken = taken.map_or(0..0, body);
    let (idle, calls): (Vec<usize>, Vec<usize>) = (0..lines.len())
        .filter(|&line| starts(line, "search("))
        .partition(|line| if_taken.contains(line));
    let call = calls.first().copied().filter(|_| calls.len() == 1);
    let end_of_its_block = |call: usize| {
        (call..lines.len()).take_while(|&line| indent(lines[line]) == indent(lines[call])).last()
    };
    // Where no guard stops a waiting piece, only a taken square does.
    let guard_or_taken = |guards: &[&str]| {
        let is_a_guard = |&line: &usize| guards.iter().any(|guard| starts(line, guard));
        in_the_loop.first().copied().filter(is_a_guard).or(taken)
    };
    let roles = [
        (Role::Begin, Some(0)),
        (Role::Count, before.first().map(|base_case| base_case + 1)),
        (Role::GiveUp, before.get(1).copied()),
        (Role::Loop, Some(each_piece)),
        (Role::SecondWaits, guard_or_taken(&["if piece > 0"])),
        (Role::Waits, guard_or_taken(&["if piece > 0", "if piece > 1"])),
        (Role::Finished, in_the_loop.iter().rev().nth(1).copied()),
        (Role::Taken, taken),
        (Role::AfterTaken, if_taken.last()),
        (Role::IdleCall, idle.first().copied()),
        (Role::Call, call),
        (Role::AfterCall, call.and_then(end_of_its_block)),
    ];
    roles.into_iter().filter_map(|(role, line)| Some((role, line?))).collect()
}
