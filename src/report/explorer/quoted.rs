//! A learner's own source, with every line that the report quotes.

use super::fix::Excerpt;
use super::listing::Listing;
use crate::check::program::{Language, Source};
use crate::check::yut::step::Step;
use crate::report::notes::Remark;
use crate::report::step;
use crate::report::words::thousands;

/// Of a longer file, only the lines near the quoted ones go into the page.
const MOST_LINES: usize = 600;
const NEAR: usize = 60;
const WIDEST_LINE: usize = 400;

pub fn name_of(language: Language) -> &'static str {
    match language {
        Language::Python => "Python",
        Language::C => "C",
        Language::Cpp => "C++",
        Language::Java => "Java",
        Language::Rust => "Rust",
        Language::JavaScript => "JavaScript",
    }
}

fn shortened(line: &str) -> String {
    match line.chars().count().saturating_sub(WIDEST_LINE) {
        0 => line.into(),
        more => {
            let start: String = line.chars().take(WIDEST_LINE).collect();
            format!("{start} ... ({} more characters)", thousands(more))
        }
    }
}

pub fn listing(found: &Step, source: &Source) -> Listing {
    let quoted: Vec<usize> = found.pointers.iter().map(|pointer| pointer.line.number).collect();
    around(source, &quoted, &Vec::from_iter(found.variables.as_ref().map(|(line, _)| *line)))
}

/// `others` are lines that it must hold too.
pub fn around(source: &Source, quoted: &[usize], others: &[usize]) -> Listing {
    let cited = [quoted, others].concat();
    let all: Vec<(usize, &str)> = (1..).zip(source.text.lines()).collect();
    let is_shown = |&(number, _): &(usize, &str)| match cited.is_empty() || all.len() <= MOST_LINES
    {
        true => number <= MOST_LINES,
        false => cited.iter().any(|&cited_line| cited_line.abs_diff(number) <= NEAR),
    };
    let mut shown: Vec<(usize, String)> = Vec::new();
    for run in all.chunk_by(|one, next| is_shown(one) == is_shown(next)) {
        match is_shown(&run[0]) {
            true => shown.extend(run.iter().map(|&(number, line)| (number, shortened(line)))),
            false => shown.push((
                0,
                format!("... (lines {} to {} are left out)", run[0].0, run[run.len() - 1].0),
            )),
        }
    }
    let (numbers, lines): (Vec<usize>, Vec<String>) = shown.into_iter().unzip();
    let quoted =
        quoted.iter().filter_map(|line| numbers.iter().position(|number| number == line)).collect();
    Listing {
        language: name_of(source.language).into(),
        lines,
        numbers,
        quoted,
        ..Listing::default()
    }
}

pub fn excerpts(found: &Step) -> Vec<Excerpt> {
    let excerpts = found.pointers.iter().map(|pointer| Excerpt {
        title: Remark::at(&pointer.line, &step::part(&pointer.part)).sentence,
        lines: vec![(' ', shortened(&pointer.line.text))],
    });
    excerpts.collect()
}

pub fn no_source() -> Listing {
    let lines = vec!["(A command was checked, so there is no source to show.)".into()];
    Listing { lines, numbers: vec![0], ..Listing::default() }
}
