//! The memory of `yut` on large tests: at most three times the largest file, and 50 MB.

use std::fs;
use std::path::Path;

use super::{Targets, peak_of};

/// Prints each number again, up to the first 0. It should only skip that one.
const ECHO: &str = "#include <stdio.h>\nint main(void) {\n    int symbol;\n    \
    while ((symbol = getchar_unlocked()) != EOF) {\n        if (symbol == '0') break;\n        \
    putchar_unlocked(symbol);\n    }\n}\n";

pub fn measure(targets: &mut Targets, scratch: &Path) {
    let program = scratch.join("large.c");
    fs::write(&program, ECHO).unwrap();
    for (what, command, count, bytes) in [
        ("`yut check` on one test of 60 MiB, MB", "check", 1, 60 << 20),
        ("`yut fix` on 40 tests of 5 MB, MB", "fix", 40, 5_000_000),
    ] {
        let tests = tempfile::tempdir().unwrap();
        for number in 1..=count {
            // Short lines cost the most, and input, answer and output are all large.
            let lines = "7\n".repeat(bytes / 2 - 2 * number);
            let write = |end, text| fs::write(tests.path().join(format!("{number}.{end}")), text);
            write("in", format!("{lines}01\n")).and(write("out", format!("{lines}1\n"))).unwrap();
        }
        let [program, tests] = [&program, tests.path()].map(|path| path.to_str().unwrap());
        if let Some(megabytes) = peak_of(&[command, program, "--tests", tests, "--json"]) {
            targets.hold(what, megabytes, ..=(3.0 * bytes as f64 / 1e6 + 50.0).floor());
        }
    }
}
