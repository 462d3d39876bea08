//! The lines of a source that seem to print, or to open a file. A note may point at them.

use super::{Line, Source, regex};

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
            r"\b(f?open|freopen|f?r?e?open_s|i?fstream|FileInputStream|FileReader|File|Paths?|readFileSync|createReadStream|read_to_string)\b\s*\w*\s*[(.:]",
        );
        let is_fine = regex(
            r#"/dev/stdin|\(\s*0\s*[,)]|stdout|stdin\.fileno|FileDescriptor\.in|["']w|&mut|^\s*(import|use)\b"#,
        );
        let names_input = regex(r"(?i)input\w*\.txt");
        let reads =
            |line| names_input.is_match(line) || (opens.is_match(line) && !is_fine.is_match(line));
        let code = self.code_only(true);
        let index = code.lines().position(reads)?;
        Some(self.line(index + 1))
    }
}
