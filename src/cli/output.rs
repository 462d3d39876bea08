//! Printing. Colour and progress bars appear only on a terminal, and `NO_COLOR` is honoured.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

const BOLD: Style = Style::new().bold();
const RED: Style = AnsiColor::Red.on_default();
const GREEN: Style = AnsiColor::Green.on_default();

/// Prints `text` and a newline, untouched.
pub fn plain(text: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{text}")?)
}

pub fn json(value: &impl Serialize) -> Result<()> {
    plain(&serde_json::to_string(value)?)
}

/// Prints a report: bold headings, with faults in red and fixes in green.
pub fn report(text: &str) -> Result<()> {
    styled(text, |line| match line {
        _ if line.starts_with("  - ") || line.contains("<== ") => RED,
        _ if line.starts_with("  + ") => GREEN,
        _ if line.starts_with(char::is_alphabetic) => BOLD,
        _ => Style::new(),
    })
}

/// For printing a verdict: if the reader has left, the exit code must still carry it.
pub fn even_if_closed(printed: Result<()>) -> Result<()> {
    printed.or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

pub fn diff(text: &str) -> Result<()> {
    styled(text.strip_suffix('\n').unwrap_or(text), |line| match line.chars().next() {
        Some('-') => RED,
        Some('+') => GREEN,
        _ => Style::new(),
    })
}

fn styled(text: &str, style_of: impl Fn(&str) -> Style) -> Result<()> {
    let mut out = anstream::stdout().lock();
    for line in text.split('\n') {
        let style = style_of(line);
        writeln!(out, "{style}{line}{style:#}")?;
    }
    Ok(())
}

/// A line on standard error. If that is closed, there is nobody left to tell.
pub fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:30}] {percent:>3}% {msg}")
        .expect("the template is valid")
        .progress_chars("=> ");
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}
