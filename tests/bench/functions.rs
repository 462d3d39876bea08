//! The targets of `yut check` on a pasted solution.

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
