//! The targets of `yut check` and `yut fix` on a learner's own problem.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use rayon::prelude::*;

use super::{Targets, YUT, median, median_seconds, peak_of, time_process};

const EXAMPLE: &str = "docs/examples/subsets";

fn output(command: &mut Command, input: &[u8]) -> Vec<u8> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap().stdout
}

pub fn measure(targets: &mut Targets, scratch: &Path, any_input: &Path) {
    let [mine, right, generator] =
        ["mine", "right", "generator"].map(|name| format!("{EXAMPLE}/{name}.py"));
    let check = |runs, file: &str| {
        let args = ["check", file, "--against", &right, "--inputs", &generator];
        time_process(runs, YUT, &args, any_input)
    };
    targets.hold("a first failure in Python, with the builds, seconds", check(5, &mine), ..=2.0);

    // `python3` may be a version manager's stand-in, which would flatter us.
    let python =
        output(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]), b"");
    let python = String::from_utf8(python).unwrap();
    let start =
        median_seconds(11, || drop(output(Command::new(python.trim()).arg("-c").arg(""), b"")));
    println!("Python starts in {:.0} ms", start * 1e3);
    let bare = || {
        (1..301).into_par_iter().with_max_len(1).for_each(|seed: usize| {
            let args = [seed, 1 + (seed - 1) / 60].map(|number| number.to_string());
            let input = output(Command::new(python.trim()).arg(&generator).args(args), b"");
            for _ in 0..2 {
                output(Command::new(python.trim()).arg(&right), &input);
            }
        });
    };
    let ratio = median(3, || check(1, &right) / median_seconds(1, bare));
    targets.hold("300 inputs against the bare runs, times as long", ratio, ..=1.2);

    for (name, text, target) in [
        ("mine.py", include_str!("../../docs/examples/subsets/mine.py"), 5.0),
        ("mine.cpp", include_str!("subsets.cpp"), 15.0),
        ("Main.java", include_str!("Subsets.java"), 15.0),
    ] {
        let file = scratch.join(name);
        fs::write(&file, text).unwrap();
        let args = ["fix", file.to_str().unwrap(), "--against", &right, "--inputs", &generator];
        let seconds = time_process(3, YUT, &args, any_input);
        targets.hold(&format!("a named fix of {name}, confirmed, seconds"), seconds, ..=target);
    }

    let echo = scratch.join("echo.c");
    let text = "#include <stdio.h>\nint main(int n, char **words) { printf(\"%0999d %s\", 0, n > 1 ? words[1] : \"\"); }";
    fs::write(&echo, text).unwrap();
    let echo = echo.to_str().unwrap();
    let peak =
        |count| peak_of(&["check", echo, "--against", echo, "--inputs", echo, "--count", count]);
    if let Some((few, many)) = peak("1000").zip(peak("10000")) {
        targets.hold("more memory for 10,000 inputs than for 1,000, MB", many - few, ..1.0);
    }
}
