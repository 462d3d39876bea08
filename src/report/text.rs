//! A report for a terminal: lines that fit its width, each with its tone.

use std::fmt;

use textwrap::{Options, WordSplitter};

pub const WIDTH: usize = 80;
const INDENT: &str = "  ";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Heading,
    Wrong,
    Right,
}

#[derive(Default)]
pub struct Text {
    pub lines: Vec<(Tone, String)>,
}

impl Text {
    /// Wraps `words`. Its first line starts with `first`, and the others with `later`.
    pub fn hang(&mut self, tone: Tone, first: &str, later: &str, words: &str) -> &mut Text {
        let options = Options::new(WIDTH)
            .initial_indent(first)
            .subsequent_indent(later)
            .word_splitter(WordSplitter::NoHyphenation);
        let lines = textwrap::wrap(words, options);
        self.lines.extend(lines.iter().map(|line| (tone, line.trim_end().to_string())));
        self
    }

    pub fn line(&mut self, words: &str) -> &mut Text {
        self.hang(Tone::Plain, "", INDENT, words)
    }

    /// Begins a section, after a blank line.
    pub fn heading(&mut self, words: &str) -> &mut Text {
        if !self.lines.is_empty() {
            self.line("");
        }
        self.hang(Tone::Heading, "", INDENT, words)
    }

    pub fn paragraph(&mut self, words: &str) -> &mut Text {
        self.hang(Tone::Plain, INDENT, INDENT, words)
    }

    /// A program's own text, made safe for a terminal.
    pub fn quote(&mut self, line: &str) -> &mut Text {
        self.hang(Tone::Plain, "    | ", "    |   ", &visible(line))
    }

    /// Lines of a diff: what goes, and what comes.
    pub fn change(&mut self, sign: char, line: &str) -> &mut Text {
        let tone = match sign {
            '-' => Tone::Wrong,
            '+' => Tone::Right,
            _ => Tone::Plain,
        };
        self.hang(tone, &format!("{INDENT}{sign} "), "        ", line)
    }

    /// Lines that are already laid out, such as a table.
    pub fn verbatim(&mut self, indent: &str, lines: &str) -> &mut Text {
        let indented = |line| format!("{indent}{line}").trim_end().to_string();
        self.lines.extend(lines.lines().map(|line| (Tone::Plain, indented(line))));
        self
    }

    pub fn append(&mut self, other: Text) -> &mut Text {
        self.lines.extend(other.lines);
        self
    }

    /// Takes the report out of a chain of calls.
    pub fn done(&mut self) -> Text {
        std::mem::take(self)
    }
}

pub fn visible(line: &str) -> String {
    line.chars().take(160).map(|symbol| if symbol.is_control() { ' ' } else { symbol }).collect()
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<&str> = self.lines.iter().map(|(_, line)| line.as_str()).collect();
        f.write_str(&lines.join("\n"))
    }
}
