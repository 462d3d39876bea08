//! The lines of a source that seem to print, or to open a file. A note may point at them.

use regex_lite::{Captures, escape};

use super::{Language, Line, Source, regex};

const OPENS_TO_WRITE: &str = r#"open(_s)?\s*\(.*,\s*(mode\s*=\s*)?["'][wax][bt+]*["']|\bofstream\s*\w*\s*[({]|\bnew\s+[\w.]*(FileOutputStream|FileWriter)\b|\bnew\s+[\w.]*Print(Stream|Writer)\s*\(\s*"|\b((write|append)FileSync|createWriteStream|write_text|File::create|fs::write)\s*\("#;
const A_STANDARD_STREAM: &str = r"/dev/|\(\s*[12]\s*,|\.fileno\(|FileDescriptor\.";
const A_PLAIN_NAME: &str = r#"(open|ofstream\s*\w*)\s*\(\s*["'](\./)?[\w.-]+["']\s*[,)]"#;

impl Source {
    /// The lines that print, but for the last, which is taken to print the answer.
    pub fn debug_prints(&self) -> Vec<Line> {
        let prints = regex(r"\b(e?print(f|ln)?|fprintf|puts|cout|cerr|console\.(log|error))\b");
        let code = self.code_only(false);
        let numbers = (1..).zip(code.lines()).filter(|(_, line)| prints.is_match(line));
        let mut lines: Vec<Line> = numbers.map(|(number, _)| self.line(number)).collect();
        lines.pop();
        lines
    }

    /// The first line that seems to read a file instead of standard input.
    pub fn line_reading_a_file(&self) -> Option<Line> {
        let opens = regex(
            r"\b(f?open|freopen|f?r?e?open_s)\s*\(|\b(i?fstream|FileInputStream|FileReader|File|Paths?|readFileSync|createReadStream|read_to_string)\b\s*\w*\s*[(.:]",
        );
        let is_fine = regex(
            r#"/dev/stdin|\(\s*0\s*[,)]|stdout|stdin\.fileno|FileDescriptor\.in|["']w|&mut|^\s*(import|use)\b"#,
        );
        let (names_input, writes) = (regex(r"(?i)input\w*\.txt"), regex(OPENS_TO_WRITE));
        self.first_line_that_runs(|line| {
            names_input.is_match(line)
                || (opens.is_match(line) && !is_fine.is_match(line) && !writes.is_match(line))
        })
    }

    /// The first line that seems to open a file for writing.
    pub fn line_writing_a_file(&self) -> Option<Line> {
        self.line_writing_but_not_to(A_STANDARD_STREAM)
    }

    /// The same, where the path has a folder in it, or is not typed on that line.
    pub fn line_writing_elsewhere(&self) -> Option<Line> {
        self.line_writing_but_not_to(&format!("{A_STANDARD_STREAM}|{A_PLAIN_NAME}"))
    }

    fn line_writing_but_not_to(&self, targets: &str) -> Option<Line> {
        let (writes, targets) = (regex(OPENS_TO_WRITE), regex(targets));
        self.first_line_that_runs(|line| writes.is_match(line) && !targets.is_match(line))
    }

    /// The innermost of its lines in the traceback of a crash.
    pub fn line_in(&self, traceback: &str) -> Option<Line> {
        let place =
            regex(&format!(r#"(?m)(?:^|["(\s/]){}(?:", line |:)([1-9]\d*)"#, escape(&self.name)));
        let mut numbers = place.captures_iter(traceback).filter_map(|found| found[1].parse().ok());
        let number =
            if self.language == Language::Python { numbers.last() } else { numbers.next() };
        number.map(|number| self.line(number))
    }

    /// Passes over what C and C++ keep for the learner's own machine, as under `#ifdef LOCAL`.
    fn first_line_that_runs(&self, is_wanted: impl Fn(&str) -> bool) -> Option<Line> {
        let local = regex(
            r"(?s)#[ \t]*(ifndef[ \t]+ONLINE_JUDGE|ifdef[ \t]+_*(LOCAL|DEBUG)|if[ \t]+0)\b.*?#[ \t]*(endif|else|elif)",
        );
        let only_its_line_ends = |found: &Captures| found[0].matches('\n').collect::<String>();
        let index = local
            .replace_all(&self.code_only(true), only_its_line_ends)
            .lines()
            .position(is_wanted)?;
        Some(self.line(index + 1))
    }
}
