//! Printing. Colour and progress bars appear only on a terminal, and `NO_COLOR` is honoured.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::check::program::Language;
use crate::report::{Text, Tone, explorer, pictures};

/// The bytes of a file that show whether it is one of our pages or pictures.
const PAGE_START: u64 = 1024;

/// Prints `text` and a newline, untouched.
pub fn plain(text: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{text}")?)
}

pub fn json(value: &impl Serialize) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, value).map_err(io::Error::from)?;
    Ok(writeln!(out).and_then(|()| out.flush())?)
}

pub fn report(text: &Text) -> Result<()> {
    let mut out = anstream::stdout().lock();
    for (tone, line) in &text.lines {
        let style = match tone {
            Tone::Plain => Style::new(),
            Tone::Heading => Style::new().bold(),
            Tone::Wrong => AnsiColor::Red.on_default(),
            Tone::Right => AnsiColor::Green.on_default(),
        };
        writeln!(out, "{style}{line}{style:#}")?;
    }
    Ok(())
}

/// For printing a verdict: if the reader has left, the exit code must still carry it.
pub fn even_if_closed(printed: Result<()>) -> Result<()> {
    printed.or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// A line on standard error. If that is closed, there is nobody left to tell.
pub fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

pub fn progress_bar(length: u64) -> ProgressBar {
    bar(length, "[{bar:30}] {percent:>3}% {msg}, {eta} left")
}

/// For work that may end at any moment, so that the time left would mean nothing.
pub fn counter() -> ProgressBar {
    bar(0, "[{bar:20}] {elapsed}, {pos} of {len} {msg}")
}

fn bar(length: u64, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    ProgressBar::new(length)
        .with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear)
}

/// A slip in the arguments must not put a page where a learner's file was.
pub fn check_page_path(path: &Path) -> Result<()> {
    let shown = path.display();
    ensure!(
        Language::of(path).is_none(),
        "--html takes the page to write, such as steps.html, not {shown}"
    );
    ensure!(
        may_be_replaced(path, explorer::is_a_page)?,
        "{shown} exists, and is not a page that yut wrote: give --html another name"
    );
    Ok(())
}

/// Whether it holds nothing, or what `is_ours` knows by its start.
fn may_be_replaced(path: &Path, is_ours: fn(&str) -> bool) -> Result<bool> {
    let mut start = Vec::new();
    if path.is_file() {
        let read = File::open(path).and_then(|file| file.take(PAGE_START).read_to_end(&mut start));
        read.with_context(|| format!("cannot read {}", path.display()))?;
    }
    Ok(start.is_empty() || is_ours(&String::from_utf8_lossy(&start)))
}

pub fn write_picture(folder: &Path, name: &str, picture: &str) -> Result<()> {
    let path = folder.join(name);
    ensure!(
        may_be_replaced(&path, pictures::is_a_picture)?,
        "{} exists, and is not a picture that yut wrote: give --svg another folder",
        path.display()
    );
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(path, picture))
        .with_context(|| format!("cannot write {name} in {}", folder.display()))
}

pub fn write_page(path: &Path, page: &str) -> Result<()> {
    check_page_path(path)?;
    fs::write(path, page).with_context(|| format!("cannot write {}", path.display()))?;
    note(&format!("Open {} in a browser.", path.display()));
    Ok(())
}

/// `lacking` is what there is none of, if there is no story.
pub fn write_story(path: &Path, story: Option<explorer::Story>, lacking: &str) -> Result<()> {
    let Some(story) = story else {
        note(&format!("No page was written, because there is no {lacking} to show."));
        return Ok(());
    };
    write_page(path, &explorer::page(&[story]))
}
