//! A choice of order, whose answer can be negative.

use fastrand::Rng;

use super::Problem;

pub static PROBLEM: Problem = Problem {
    name: "setlist",
    statement: include_str!("../../../docs/problems/setlist.md"),
    solve,
    generate,
};

fn solve(input: &str) -> Vec<i32> {
    let numbers: Vec<i32> = input.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    let changes: Vec<&[i32]> = numbers[2..].chunks(numbers[0] as usize).collect();
    let openers = (0..changes.len())
        .filter_map(|first| best_after(&changes, first, 1 << first, numbers[1] - 1));
    Vec::from_iter(openers.max())
}

/// `played` has a bit for each song so far.
fn best_after(changes: &[&[i32]], last: usize, played: u32, songs_left: i32) -> Option<i32> {
    if songs_left == 0 {
        return Some(0);
    }
    let unplayed = (0..changes.len()).filter(|song| played >> song & 1 == 0);
    unplayed
        .filter_map(|song| {
            Some(
                changes[last][song]
                    + best_after(changes, song, played | 1 << song, songs_left - 1)?,
            )
        })
        .max()
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let songs = [2, 3, 4, 6, 8][size - 1];
    // In some inputs, nearly every change is for the worse.
    let highest = if rng.u8(..3) == 0 { 1 } else { 9 };
    let mut input = format!("{songs} {}\n", rng.u8(2..=songs));
    for row in 0..songs {
        let changes =
            (0..songs).map(|column| if row == column { 0 } else { rng.i32(-9..=highest) });
        input += &(changes.map(|change| change.to_string()).collect::<Vec<_>>().join(" ") + "\n");
    }
    input
}
