//! Lists and texts for the inputs of the classics.

use std::ops::RangeInclusive;

use fastrand::Rng;

pub const SMALL_LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

/// Every list of these items, with 1 to `longest` of them.
pub fn every<T: Clone>(items: &[T], longest: usize) -> Vec<Vec<T>> {
    let longer = |lists: &Vec<Vec<T>>| {
        let each = lists.iter().flat_map(|list| {
            items.iter().map(|item| [&list[..], std::slice::from_ref(item)].concat())
        });
        Some(each.collect())
    };
    std::iter::successors(Some(vec![Vec::new()]), longer).skip(1).take(longest).flatten().collect()
}

/// Every list of these numbers that has one of these lengths, in one order only.
pub fn every_bag(numbers: &[i64], lengths: RangeInclusive<usize>) -> Vec<Vec<i64>> {
    let mut bags = vec![Vec::new()];
    for &number in numbers {
        let with_more = |bag: Vec<i64>| {
            let room = lengths.end() - bag.len();
            (0..=room).map(move |times| [&bag[..], &vec![number; times]].concat())
        };
        bags = bags.into_iter().flat_map(with_more).collect();
    }
    bags.retain(|bag| lengths.contains(&bag.len()));
    bags
}

pub fn every_text(letters: &str, longest: usize) -> Vec<String> {
    every(&Vec::from_iter(letters.chars()), longest).into_iter().map(String::from_iter).collect()
}

pub fn random(rng: &mut Rng, length: usize, range: RangeInclusive<i64>) -> Vec<i64> {
    (0..length).map(|_| rng.i64(range.clone())).collect()
}

pub fn text(rng: &mut Rng, length: usize, letters: &str) -> String {
    (0..length).filter_map(|_| rng.choice(letters.bytes())).map(char::from).collect()
}

/// Random numbers, with none twice.
pub fn different(rng: &mut Rng, length: usize, range: RangeInclusive<i64>) -> Vec<i64> {
    let mut all = Vec::from_iter(range);
    rng.shuffle(&mut all);
    all.truncate(length);
    all
}

pub fn has_no_repeat<T: PartialEq>(list: &[T]) -> bool {
    (0..list.len()).all(|place| !list[..place].contains(&list[place]))
}

/// Numbers from -10 to 10: every tiny list, and some of each length.
pub fn without_repeats(rng: &mut Rng, longest: usize) -> Vec<Vec<i64>> {
    let mut all = every(&[1, 2, 0, -1], 4);
    all.retain(|list| has_no_repeat(list));
    all.extend(
        (1..=longest).cycle().take(5 * longest).map(|length| different(rng, length, -10..=10)),
    );
    // Joined with nothing between them, 1 and 0 look like 10.
    all.extend((-10..=10).map(|number| vec![number]).chain([vec![1, 0, 10], vec![-10, -1, 0]]));
    all
}

pub fn with_repeats(rng: &mut Rng, longest: usize) -> Vec<Vec<i64>> {
    let mut all = [every(&[1, 2, 0], 4), without_repeats(rng, longest)].concat();
    for length in (2..=longest).cycle().take(8 * longest) {
        let kinds = rng.usize(1..=4);
        let values = different(rng, kinds, -10..=10);
        all.push((0..length).filter_map(|_| rng.choice(&values).copied()).collect());
    }
    all
}
