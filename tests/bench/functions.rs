//! The targets of `yut check` on a pasted solution, of its tree of calls, and of its fix.

use std::fs;
use std::path::Path;

use super::{Targets, YUT, peak_of, time_process};

const SOLUTIONS: &str = "tests/classics/solutions.py";
const CLASSICS: [&str; 20] = [
    "17", "22", "37", "39", "40", "46", "47", "51", "52", "77", "78", "79", "90", "93", "131",
    "140", "216", "473", "494", "698",
];

pub fn measure(targets: &mut Targets, any_input: &Path) {
    let check = |args: &[&str]| time_process(3, YUT, &[&["check"], args].concat(), any_input);
    let mut seconds = CLASSICS.map(|number| check(&[SOLUTIONS, "--problem", number]));
    seconds.sort_by(f64::total_cmp);
    println!("The slowest classic in Python: {:.2} s", seconds[19]);
    targets.hold("a right solution in Python, the median classic, seconds", seconds[10], ..=1.5);
    for (name, target) in [
        ("target_sum.js", 1.5),
        ("target_sum.cpp", 5.0),
        ("TargetSum.java", 5.0),
        ("target_sum.rs", 5.0),
    ] {
        let seconds = check(&[&format!("fixtures/programs/functions/{name}")]);
        targets.hold(&format!("a right solution, {name}, seconds"), seconds, ..=target);
    }
    if let Some(megabytes) = peak_of(&["check", SOLUTIONS, "--problem", "combinations"]) {
        targets.hold("peak memory of `yut` on the largest answer, MB", megabytes, ..150.0);
    }
}

/// With `--json`, a check draws no tree.
pub fn measure_the_tree(targets: &mut Targets, scratch: &Path, any_input: &Path) {
    let wrong = |name: &str| {
        let text = fs::read_to_string(format!("fixtures/programs/functions/{name}")).unwrap();
        fs::write(scratch.join(name), text.replace("left - number", "left + number")).unwrap();
        scratch.join(name).to_str().unwrap().to_string()
    };
    let with_and_without = |path: &str| {
        [&["check", path][..], &["check", path, "--json"]]
            .map(|args| time_process(5, YUT, args, any_input))
    };
    let [with, without] = with_and_without(&wrong("target_sum.py"));
    targets.hold("what the tree adds in Python, seconds", with - without, ..=0.5);
    for name in ["target_sum.cpp", "TargetSum.java"] {
        let [with, without] = with_and_without(&wrong(name));
        println!("The tree adds {:.2} s to the {without:.2} s of {name}", with - without);
    }
    let ones = format!("{:?}, 1", [1; 23]);
    let args = [
        "trace",
        "fixtures/programs/functions/target_sum.cpp",
        "--time-limit",
        "60",
        "--case",
        &ones,
    ];
    if let Some(megabytes) = peak_of(&args) {
        targets.hold("peak memory of `yut trace` on 16 million calls, MB", megabytes, ..100.0);
    }
}

pub fn measure_a_fix(targets: &mut Targets, scratch: &Path, any_input: &Path) {
    for (name, target) in [("subsets_ii.py", 2.0), ("subsets_ii.cpp", 8.0), ("SubsetsII.java", 8.0)]
    {
        let text = fs::read_to_string(format!("fixtures/programs/functions/{name}")).unwrap();
        let file = scratch.join(name);
        fs::write(&file, text.replace("i > start", "i > 0")).unwrap();
        let seconds = time_process(3, YUT, &["fix", file.to_str().unwrap()], any_input);
        targets.hold(
            &format!("a named fix of {name}, confirmed and shown, seconds"),
            seconds,
            ..=target,
        );
    }
}
