//! The choice is the first word. What is left is the same problem, on a shorter text.

use anyhow::{Result, ensure};
use fastrand::Rng;

use super::{Classic, Solution, answer, case, limits, lists};

pub const CLASSIC: Classic = Classic {
    number: 140,
    name: "word-break-ii",
    statement: include_str!("../../../../docs/problems/word-break-ii.md"),
    signature: "wordBreak(s: str, wordDict: List[str]) -> List[str]",
    free: 1,
    // Word Break gives only true or false, and so never joins words with a space.
    sign: Some(r#"["'`] | ["'`]|\} \$?\{"#),
    solve,
    cover,
};

fn solve(input: &str) -> Result<Solution> {
    let (s, words): (String, Vec<String>) = limits::read(input)?;
    limits::text("s", &s, 1..=20, &['a'..='z'])?;
    limits::length("wordDict", words.len(), 1..=1000)?;
    limits::at_most_times("wordDict", &words, 1)?;
    words.iter().try_for_each(|word| limits::text("wordDict[i]", word, 1..=10, &['a'..='z']))?;
    let mut found = Vec::new();
    search(&s, &words, &mut Vec::new(), &mut found);
    ensure!(found.len() <= 100_000, "it has over 100,000 answers");
    answer(found)
}

fn search<'a>(rest: &str, words: &'a [String], path: &mut Vec<&'a str>, found: &mut Vec<String>) {
    if rest.is_empty() {
        found.push(path.join(" "));
        return;
    }
    for word in words {
        if let Some(later) = rest.strip_prefix(word) {
            path.push(word);
            search(later, words, path, found);
            path.pop();
        }
    }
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
