//! Splits numbers into groups with equal sums, for two of the problems.
//!
//! The largest numbers go first, as they have the fewest places. Two groups with the same room are
//! the same choice.

use fastrand::Rng;

use super::count_this_call;
use crate::check::problems::added_up;

pub fn find(mut nums: Vec<i64>, count: usize) -> Option<Vec<Vec<i64>>> {
    let (total, mut groups) = (nums.iter().sum::<i64>(), vec![Vec::new(); count]);
    nums.sort_by(|a, b| b.cmp(a));
    let can_be_equal = total % count as i64 == 0;
    (can_be_equal && search(&nums, &mut vec![total / count as i64; count], &mut groups))
        .then_some(groups)
}

fn search(nums: &[i64], room: &mut [i64], groups: &mut [Vec<i64>]) -> bool {
    count_this_call();
    let [first, later @ ..] = nums else { return true };
    for i in 0..room.len() {
        if room[i] < *first || room[..i].contains(&room[i]) {
            continue;
        }
        room[i] -= first;
        groups[i].push(*first);
        if search(later, room, groups) {
            return true;
        }
        groups[i].pop();
        room[i] += first;
    }
    false
}

pub fn described(groups: Option<Vec<Vec<i64>>>) -> Vec<String> {
    let line =
        |group: &Vec<i64>| if let [only] = group[..] { only.to_string() } else { added_up(group) };
    groups.iter().flatten().map(line).collect()
}

/// `length` numbers, in no order, that make `count` groups of this sum.
pub fn planted(rng: &mut Rng, length: usize, count: usize, sum: i64) -> Vec<i64> {
    let mut nums = vec![sum; count];
    while nums.len() < length {
        let place = rng.usize(..nums.len());
        if nums[place] > 1 {
            let part = rng.i64(1..nums[place]);
            nums[place] -= part;
            nums.push(part);
        }
    }
    rng.shuffle(&mut nums);
    nums
}

/// One list that can be split, and one with the same total that may not be.
pub fn close_calls(rng: &mut Rng, length: usize, count: usize) -> [Vec<i64>; 2] {
    let sum = rng.i64(6..=40);
    let (mut spoilt, mut can) =
        (planted(rng, length, count, sum), planted(rng, length, count, sum));
    // Taking the largest number that fits is a common try, so prefer a list on which that fails.
    for _ in 0..if rng.bool() { 200 } else { 0 } {
        if defeats_greed(&can, sum) {
            break;
        }
        can = planted(rng, length, count, sum);
    }
    spoilt.sort();
    spoilt[0] += 1;
    spoilt[length - 1] -= 1;
    rng.shuffle(&mut spoilt);
    [can, spoilt]
}

fn defeats_greed(nums: &[i64], sum: i64) -> bool {
    let (mut left, mut room) = (nums.to_vec(), sum);
    left.sort();
    while let Some(place) = left.iter().rposition(|&number| number <= room) {
        room -= left.remove(place);
        room = if room == 0 { sum } else { room };
    }
    !left.is_empty()
}

/// A list that can be split, but not by keeping the first group that a search finds.
pub fn needs_a_second_try(rng: &mut Rng, length: usize, count: usize) -> Vec<i64> {
    let hard = |_| {
        let sum = rng.i64(20..=40);
        let mut nums = planted(rng, length, count, sum);
        nums.sort_by(|a, b| b.cmp(a));
        let mut left = nums.clone();
        (!(0..count).all(|_| take_a_group(&mut left, 0, sum))).then_some(nums)
    };
    (0..10_000).find_map(hard).unwrap_or(vec![1; count])
}

fn take_a_group(left: &mut Vec<i64>, start: usize, room: i64) -> bool {
    room == 0
        || (start..left.len()).any(|i| {
            let number = left.remove(i);
            let is_taken = number <= room && take_a_group(left, i, room - number);
            if !is_taken {
                left.insert(i, number);
            }
            is_taken
        })
}
