//! Each level of the search is one digit, and its choices are the letters on that key.

use anyhow::Result;
use fastrand::Rng;

use super::{Classic, Ladder, Solution, answer, case, count_this_call, limits, lists};

pub const CLASSIC: Classic = Classic {
    number: 17,
    name: "letter-combinations-of-a-phone-number",
    statement: include_str!("../../../../docs/problems/letter-combinations-of-a-phone-number.md"),
    signature: "letterCombinations(digits: str) -> List[str]",
    free: 1,
    sign: None,
    solve,
    cover,
    is_exhaustive: false,
    ladders: &[Ladder { caption: "n nines", sizes: &[2, 3, 4], input: |n| case(("9".repeat(n),)) }],
};

const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];
const DIGITS: &str = "23456789";

fn solve(input: &str) -> Result<Solution> {
    let (digits,): (String,) = limits::read(input)?;
    limits::text("digits", &digits, 1..=4, &['2'..='9'])?;
    let mut found = Vec::new();
    search(digits.as_bytes(), &mut String::new(), &mut found);
    answer(found)
}

fn search(digits: &[u8], path: &mut String, found: &mut Vec<String>) {
    count_this_call();
    let Some(digit) = digits.get(path.len()) else {
        found.push(path.clone());
        return;
    };
    for letter in KEYS[usize::from(digit - b'2')].chars() {
        path.push(letter);
        search(digits, path, found);
        path.pop();
    }
}

fn cover(rng: &mut Rng) -> Vec<String> {
    let mut all = lists::every_text(DIGITS, 2);
    all.extend((0..80).map(|number| lists::text(rng, 3 + number % 2, DIGITS)));
    all.extend(["222", "7979", "9999"].map(String::from));
    all.into_iter().map(|digits| case((digits,))).collect()
}
