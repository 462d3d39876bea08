//! The solvers are held to oracles in `tests/cli/classics.rs`.

use std::collections::HashSet;

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::Value;

use super::limits::read;
use crate::check::problems::{InputSet, find};

/// Each input that has a witness, with its lines.
fn witnessed(name: &str) -> Vec<(String, Vec<String>)> {
    let problem = find(name).unwrap();
    let lines = |input: String| {
        let mut solution = problem.solve(&input).unwrap();
        assert_eq!(solution.witnesses.is_empty(), ["false", "0"].contains(&&*solution.answer));
        solution.witnesses.pop().map(|witness| (input, witness.lines))
    };
    Vec::from_iter((problem.inputs)(InputSet::Standard).into_iter().filter_map(lines))
}

/// `largest` counts the numbers or the characters of the first argument.
#[rstest]
#[case(78, 10)]
#[case(90, 10)]
#[case(46, 6)]
#[case(47, 8)]
#[case(39, 30)]
#[case(40, 100)]
#[case(17, 4)]
#[case(131, 16)]
#[case(93, 20)]
#[case(140, 20)]
#[case(79, 36)]
#[case(37, 81)]
#[case(473, 15)]
#[case(698, 16)]
#[case(494, 20)]
fn the_inputs_keep_to_the_limits_and_reach_them(#[case] number: u32, #[case] largest: usize) {
    let problem = find(&number.to_string()).unwrap();
    let inputs = [InputSet::Standard, InputSet::Holdout].map(&*problem.inputs).concat();
    assert_eq!(inputs.iter().find(|input| problem.solve(input).is_err()), None);
    let sizes = inputs.iter().map(|input| super::shrink::size(input.lines().next().unwrap()).0);
    assert_eq!(sizes.max(), Some(largest));
}

#[test]
fn a_path_spells_the_word_on_neighbouring_cells() {
    for (input, lines) in witnessed("word-search") {
        let (board, word): (Vec<Vec<char>>, String) = read(&input).unwrap();
        let digit = |step: &str, place: usize| usize::from(step.as_bytes()[place] - b'0');
        let path = Vec::from_iter(lines[0].split(' ').map(|step| (digit(step, 2), digit(step, 5))));
        assert_eq!(String::from_iter(path.iter().map(|&(y, x)| board[y][x])), word);
        assert_eq!(HashSet::<_>::from_iter(&path).len(), path.len());
        assert!(
            path.windows(2)
                .all(|two| two[0].0.abs_diff(two[1].0) + two[0].1.abs_diff(two[1].1) == 1)
        );
    }
}

fn terms(line: &str) -> Vec<i64> {
    line.split(' ').take_while(|&word| word != "=").flat_map(str::parse).collect()
}

#[rstest]
fn the_groups_are_equal_and_use_each_number(#[values("473", "698")] number: &str) {
    for (input, lines) in witnessed(number) {
        let arguments: Value = read(&input).unwrap();
        let mut nums: Vec<i64> = serde_json::from_value(arguments[0].clone()).unwrap();
        let groups = Vec::from_iter(lines.iter().map(|line| terms(line)));
        assert_eq!(groups.len() as u64, arguments[1].as_u64().unwrap_or(4));
        assert_eq!(
            HashSet::<i64>::from_iter(groups.iter().map(|group| group.iter().sum())).len(),
            1
        );
        let mut used = groups.concat();
        used.sort();
        nums.sort();
        assert_eq!(used, nums);
    }
}

#[test]
fn the_signs_reach_the_target() {
    for (input, lines) in witnessed("target-sum") {
        let ((nums, target), terms): ((Vec<i64>, i64), _) =
            (read(&input).unwrap(), terms(&lines[0]));
        assert_eq!(terms.iter().sum::<i64>(), target);
        assert_eq!(Vec::from_iter(terms.iter().map(|term| term.abs())), nums);
    }
}
