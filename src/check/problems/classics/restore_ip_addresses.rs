//! A path counts only if its four parts use up all of the digits.

use anyhow::Result;
use fastrand::Rng;

use super::{Classic, Ladder, Solution, answer, case, count_this_call, limits, lists};

pub const CLASSIC: Classic = Classic {
    number: 93,
    name: "restore-ip-addresses",
    statement: include_str!("../../../../docs/problems/restore-ip-addresses.md"),
    signature: "restoreIpAddresses(s: str) -> List[str]",
    free: 1,
    sign: None,
    solve,
    cover,
    is_exhaustive: false,
    ladders: &[Ladder {
        caption: "n ones",
        sizes: &[8, 14, 20],
        input: |n| case(("1".repeat(n),)),
    }],
};

fn solve(input: &str) -> Result<Solution> {
    let (s,): (String,) = limits::read(input)?;
    limits::text("s", &s, 1..=20, &['0'..='9'])?;
    let mut found = Vec::new();
    search(&s, &mut Vec::new(), &mut found);
    answer(found)
}

fn search<'a>(rest: &'a str, path: &mut Vec<&'a str>, found: &mut Vec<String>) {
    count_this_call();
    if path.len() == 4 {
        if rest.is_empty() {
            found.push(path.join("."));
        }
        return;
    }
    for end in 1..=rest.len().min(3) {
        let (part, later) = rest.split_at(end);
        let has_a_leading_zero = end > 1 && part.starts_with('0');
        if !has_a_leading_zero && part.parse::<u8>().is_ok() {
            path.push(part);
            search(later, path, found);
            path.pop();
        }
    }
}

fn cover(rng: &mut Rng) -> Vec<String> {
    const EDGES: &str =
        "0 1 9 00 01 10 25 26 99 000 010 100 199 200 249 250 254 255 256 257 260 299 300 999";
    let (mut all, edges) = (lists::every_text("01", 6), Vec::from_iter(EDGES.split(' ')));
    for (edge, place) in edges.iter().flat_map(|edge| (0..4).map(move |place| (edge, place))) {
        for other in ["7", "123"] {
            all.push([other.repeat(place), edge.to_string(), other.repeat(3 - place)].concat());
        }
    }
    for length in (1..=20).chain((5..=12).cycle().take(40)) {
        all.extend(["0123456789", "0125"].map(|digits| lists::text(rng, length, digits)));
    }
    all.into_iter().map(|s| case((s,))).collect()
}
