//! Finds the faulty lines in an attempt's source.
//!
//! A `// BUG:` comment says why, the `// FIX:` comments under it hold the replacement, and
//! the next line of code is the faulty one.

/// The `// FIX:` text for a line that should not be there at all.
const DELETE: &str = "(delete the line)";

pub struct Bug {
    pub line_number: usize,
    pub why: &'static str,
    pub line: &'static str,
    pub fix: Vec<&'static str>,
}

pub fn bugs(source: &'static str) -> Vec<Bug> {
    let mut bugs = Vec::new();
    let mut lines = (1..).zip(source.lines().map(str::trim));
    while let Some(why) = lines.find_map(|(_, line)| line.strip_prefix("// BUG: ")) {
        let mut fix = Vec::new();
        for (line_number, line) in lines.by_ref() {
            match line.strip_prefix("// FIX: ") {
                Some(DELETE) => {}
                Some(replacement) => fix.push(replacement),
                None => {
                    bugs.push(Bug { line_number, why, line, fix });
                    break;
                }
            }
        }
    }
    bugs
}

impl Bug {
    /// The fix as a diff. A faulty line that the fix keeps is not shown as changed.
    pub fn diff(&self) -> Vec<(char, &'static str)> {
        let removed = (!self.fix.contains(&self.line)).then_some(('-', self.line));
        let fixed = self.fix.iter().map(|&line| (if line == self.line { ' ' } else { '+' }, line));
        removed.into_iter().chain(fixed).collect()
    }
}
