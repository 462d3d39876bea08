//! Holds the tree of a broken program to the log that the program itself prints.
//!
//! A call prints `> NAME ARGUMENTS | STATE` when it begins, and `< result=VALUE | STATE` when it
//! returns. Each part is `name=JSON`. A line that is marked `EDIT` may be broken.

use std::fs;

use fastrand::Rng;
use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Map, Value, json};

use crate::learner::{Folder, can_build};

fn broken(text: &str, rng: &mut Rng) -> String {
    let edit = |line: &str| {
        let indent = &line[..line.len() - line.trim_start().len()];
        match line.trim() {
            _ if !line.ends_with(" EDIT") || rng.u8(..5) > 1 => line.into(),
            test if test.starts_with("if") && rng.bool() => line.replacen("==", "!=", 1),
            test if test.starts_with("if") => line.replacen("== ", "== 9 + ", 1),
            jump if jump.starts_with("continue") => line.replace("continue", "break"),
            _ if line.contains('#') => format!("{indent}pass"),
            _ => String::new(),
        }
    };
    Vec::from_iter(text.lines().map(edit)).join("\n")
}

fn named(pairs: &str) -> Map<String, Value> {
    let pairs = pairs.split_whitespace().filter_map(|pair| pair.split_once('='));
    pairs.map(|(name, value)| (name.into(), serde_json::from_str(value).unwrap())).collect()
}

/// What `yut trace --json` should give, but for the lines.
fn calls_in(log: &str) -> Vec<Value> {
    let (mut calls, mut open) = (Vec::new(), Vec::new());
    for line in log.lines() {
        let (event, state) = line.split_once(" |").unwrap();
        let (values, state) = (named(event), named(state));
        if event.starts_with('>') {
            let name = event.split(' ').nth(1);
            calls.push(json!({"function": name, "depth": open.len(), "arguments": values, "returned": null, "changed": {}}));
            open.push((calls.len() - 1, state));
            continue;
        }
        let (call, before) = open.pop().unwrap();
        calls[call]["returned"] = values["result"].clone();
        for (name, after) in state.iter().filter(|(name, after)| before[*name] != **after) {
            calls[call]["changed"][name] = json!({"before": before[name], "after": after});
        }
    }
    calls
}

fn hold_to_its_log(name: &str, seeds: impl Iterator<Item = u64>) {
    let Some(folder) = Folder::of(&[]).filter(|_| can_build(name)) else { return };
    let text = fs::read_to_string(format!("tests/cli/traced/{name}")).unwrap();
    for seed in seeds {
        let text = broken(&text, &mut Rng::with_seed(seed));
        folder.write(name, text.as_bytes());
        let plain = folder.yut(&format!("check {name} --case 3 --expect no --json")).json();
        let logged = calls_in(plain["counterexample"]["actual"].as_str().unwrap());
        let traced = folder.yut(&format!("trace {name} --case 3 --json")).json();
        let mut calls = traced["calls"].as_array().unwrap().clone();
        for call in &mut calls {
            let line = call.as_object_mut().unwrap().remove("line").unwrap().as_u64().unwrap();
            let header = text.lines().nth(line as usize - 1).unwrap();
            assert!(header.contains(call["function"].as_str().unwrap()), "{header}");
        }
        assert_eq!(calls, logged, "seed {seed}: {}", traced["notes"]);
        assert_eq!(traced["total"], logged.len());
        assert!(logged.len() > 10);
    }
}

#[rstest]
fn a_tree_is_what_the_program_logs(
    #[values("shapes.py", "shapes.c", "shapes.cpp", "Shapes.java")] name: &str,
) {
    hold_to_its_log(name, 0..1);
}

#[rstest]
#[case("shapes.py", 25)]
#[case("shapes.c", 10)]
#[case("shapes.cpp", 4)]
#[case("Shapes.java", 4)]
#[ignore = "slow: CI runs it"]
fn slow_so_is_that_of_more_broken_programs(#[case] name: &str, #[case] count: u64) {
    hold_to_its_log(name, 1..=count);
}
