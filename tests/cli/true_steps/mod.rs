//! Breaks right programs at random, and holds each step to the program's own log of its moves.

mod breaking;
mod log;

use std::collections::{BTreeMap, HashSet};
use std::fs;

use pretty_assertions::assert_eq;
use rayon::prelude::*;
use serde::Deserialize;

use crate::learner::{check_with, program};
use crate::support::{has, show};
use log::Log;

/// What CI runs. `YUT_BROKEN` asks for another number, and `YUT_SEED` for other programs.
const SAMPLE: usize = 60;
const BATCH: usize = 50;

#[derive(Deserialize)]
struct List {
    right: Vec<Right>,
}

/// `logs.toml` describes the fields.
#[derive(Deserialize)]
struct Right {
    program: String,
    share: usize,
    squares: Option<Vec<i64>>,
    fixed: Vec<String>,
    logs: Vec<(String, String)>,
}

/// `Ok` holds the kind of a true step, or `none`. `None` if the edit did not make its answers wrong.
fn outcome(right: &Right, text: &str) -> Option<Result<String, String>> {
    let report =
        check_with(&right.program, text, &["--quick", "--json", "--time-limit", "1"]).json();
    let step = &report["step"];
    if step.is_null() {
        return (report["verdict"] == "wrong-answer").then(|| Ok("none".into()));
    }
    // With undefined behaviour, the copy that logs may go another way, and then it proves nothing.
    let log = Log::of(right, text, step, report["counterexample"]["actual"].as_i64())?;
    let kind = step["kind"].as_str().unwrap().to_string();
    Some(if log.bears_out(step) { Ok(kind) } else { Err(step.to_string()) })
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_no_program_that_is_broken_at_random_gets_a_false_step() {
    if !["python3", "g++", "gcc", "javac"].into_iter().all(has) {
        return;
    }
    let setting = |name| std::env::var(name).ok().map(|number| number.parse::<usize>().unwrap());
    let wanted = setting("YUT_BROKEN").unwrap_or(SAMPLE);
    let mut random = fastrand::Rng::with_seed(setting("YUT_SEED").unwrap_or(0) as u64);
    let list: List =
        toml::from_str(&fs::read_to_string("fixtures/programs/logs/logs.toml").unwrap()).unwrap();
    let shares: Vec<&Right> =
        list.right.iter().flat_map(|right| vec![right; right.share]).collect();

    let (mut tried, mut kinds, mut false_steps) =
        (HashSet::new(), BTreeMap::<String, usize>::new(), Vec::new());
    while kinds.values().sum::<usize>() + false_steps.len() < wanted {
        let broken = std::iter::repeat_with(|| {
            let right = shares[random.usize(..shares.len())];
            (right, breaking::at_random(&program(&right.program, &[]), &right.fixed, &mut random))
        });
        let batch: Vec<_> =
            broken.filter(|(_, one)| tried.insert(one.text.clone())).take(BATCH).collect();
        let outcomes: Vec<_> = batch
            .par_iter()
            .with_max_len(1)
            .map(|(right, one)| outcome(right, &one.text))
            .collect();
        for ((right, one), outcome) in batch.iter().zip(outcomes) {
            match outcome {
                Some(Ok(kind)) => *kinds.entry(kind).or_default() += 1,
                Some(Err(step)) => {
                    false_steps
                        .push(format!("{}:{} `{}`: {step}", right.program, one.number, one.line));
                    show(&format!("false: {}", false_steps[false_steps.len() - 1]));
                }
                None => {}
            }
        }
        // A long run may be stopped, so give the counts after each batch.
        show(&format!("{} edits, {} false steps, and {kinds:?}", tried.len(), false_steps.len()));
    }
    assert_eq!(false_steps, [""; 0]);
    // Saying nothing is never false, so most must get a step.
    assert!(3 * kinds.get("none").unwrap_or(&0) < kinds.values().sum());
}
