//! The choice is the first word. What is left is the same problem, on a shorter text.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use fastrand::Rng;

use super::{Classic, Ladder, Solution, answer, case, count_this_call, limits, lists};

pub const CLASSIC: Classic = Classic {
    number: 140,
    name: "word-break-ii",
    statement: include_str!("../../../../docs/problems/word-break-ii.md"),
    signature: "wordBreak(s: str, wordDict: List[str]) -> List[str]",
    free: 1,
    // Word Break gives only true or false, and so never joins words with a space.
    sign: Some(r#"(\+=|[^=\s])\s*["'`] ["'`]|\} \$?\{|%s %s"#),
    solve,
    cover,
    is_exhaustive: false,
    ladders: &[Ladder {
        caption: "n letters, all a but for a last b, and the words a, aa, aaa and so on",
        sizes: &[6, 10, 14, 20],
        input: |n| {
            case((
                "a".repeat(n - 1) + "b",
                Vec::from_iter((1..=10).map(|length| "a".repeat(length))),
            ))
        },
    }],
};

fn solve(input: &str) -> Result<Solution> {
    let (s, words): (String, Vec<String>) = limits::read(input)?;
    limits::text("s", &s, 1..=20, &['a'..='z'])?;
    limits::length("wordDict", words.len(), 1..=1000)?;
    limits::at_most_times("wordDict", &words, 1)?;
    words.iter().try_for_each(|word| limits::text("wordDict[i]", word, 1..=10, &['a'..='z']))?;
    let found = search(&s, &words, &mut HashMap::new());
    ensure!(found.len() <= 100_000, "it has over 100,000 answers");
    answer(found)
}

fn search<'a>(
    rest: &'a str,
    words: &[String],
    memo: &mut HashMap<&'a str, Vec<String>>,
) -> Vec<String> {
    count_this_call();
    if let Some(known) = memo.get(rest) {
        return known.clone();
    }
    let mut found = Vec::new();
    for word in words {
        match rest.strip_prefix(word) {
            Some("") => found.push(word.clone()),
            Some(later) => {
                found.extend(
                    search(later, words, memo).iter().map(|ending| format!("{word} {ending}")),
                );
            }
            None => {}
        }
    }
    // Also when nothing was found: that is what saves the most.
    memo.insert(rest, found.clone());
    found
}

fn cover(rng: &mut Rng) -> Vec<String> {
    let mut all = Vec::new();
    for s in lists::every_text("ab", 3) {
        let lists = lists::every(&["a", "b", "ab", "aa"], 2).into_iter();
        all.extend(
            lists.filter(|words| lists::has_no_repeat(words)).map(|words| case((&s, words))),
        );
    }
    for length in (3..=20).cycle().take(108) {
        let letters = ["ab", "abc", lists::SMALL_LETTERS][rng.usize(..3)];
        let (s, longest) = (lists::text(rng, length, letters), [3, 5, 10][rng.usize(..3)]);
        // Two ways to cut it, so that some words lead nowhere once one is taken away.
        let mut words = [cut_up(rng, &s, longest), cut_up(rng, &s, longest)].concat();
        words.sort();
        words.dedup();
        rng.shuffle(&mut words);
        words.truncate(1.max(words.len() - rng.usize(..2)));
        all.push(case((&s, words)));
    }
    let mut many = lists::every_text("abcdefghij", 3);
    many.truncate(1000);
    all.extend([
        case(("abcdefghij", many)),
        case(("a".repeat(20), ["a".repeat(10), "a".repeat(5)])),
    ]);
    all.extend(["aaaaaaaaaa", "aaaaaaaaab"].map(|s| case((s, ["a", "aa", "aaa"]))));
    all
}

fn cut_up<'a>(rng: &mut Rng, mut rest: &'a str, longest: usize) -> Vec<&'a str> {
    let mut words = Vec::new();
    while !rest.is_empty() {
        let (word, later) = rest.split_at(rng.usize(1..=longest.min(rest.len())));
        words.push(word);
        rest = later;
    }
    words
}
