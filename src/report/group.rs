//! `yut check` on several files: one row each, and the commonest mistakes.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;

use super::notes::on_one_line;
use super::text::visible;
use super::{Text, Tone, check};
use crate::check::Findings;
use crate::check::judge::Verdict;

const FILE_WIDTH: usize = 20;
/// What is left of a row after the file and the verdict.
const WIDEST_INPUT: usize = 45;

fn columns(text: &mut Text, tone: Tone, file: &str, rest: &str) {
    let mut width = textwrap::core::display_width(file);
    let mut file = file;
    if width >= FILE_WIDTH {
        text.hang(tone, "", "  ", file);
        (file, width) = ("", 0);
    }
    text.hang(
        tone,
        &format!("{file}{}", " ".repeat(FILE_WIDTH - width)),
        &" ".repeat(FILE_WIDTH),
        rest,
    );
}

pub fn passed_over(folder: &Path) -> String {
    let folder = visible(&folder.display().to_string());
    format!("Passed over {folder}: it looks like a tool's folder. To check it, give its name.")
}

pub fn header(has_causes: bool) -> Text {
    let mut text = Text::default();
    let causes = if has_causes { "MISTAKE OR STEP" } else { "" };
    columns(
        &mut text,
        Tone::Heading,
        "FILE",
        &format!("{:<15}{:<21}{causes}", "VERDICT", "FAILING INPUT"),
    );
    text
}

/// The names of its mistakes, or else the kind of its step.
fn causes(findings: &Findings) -> Vec<String> {
    let kind = findings.cause.step().and_then(|step| Some(step.kind()?.name().to_string()));
    match findings.cause.names().as_slice() {
        [] => Vec::from_iter(kind),
        names => names.iter().map(|name| name.to_string()).collect(),
    }
}

pub fn row(path: &Path, findings: &anyhow::Result<Findings>) -> Text {
    let (file, mut text) = (visible(&path.display().to_string()), Text::default());
    match findings {
        Ok(findings) => {
            let mismatch = findings.ruling.mismatch.as_ref();
            let mut input = mismatch.map_or(String::new(), |found| on_one_line(&found.input));
            if let Some(name) =
                findings.subject.problem.filter(|_| findings.subject.function.is_some())
            {
                input = if input.is_empty() {
                    format!("({name})")
                } else {
                    format!("({name}) {input}")
                };
            }
            if input.len() > WIDEST_INPUT {
                input = input.chars().take(WIDEST_INPUT - 3).chain("...".chars()).collect();
            }
            let tone = if findings.ruling.verdict == Verdict::Accepted {
                Tone::Right
            } else {
                Tone::Plain
            };
            columns(
                &mut text,
                tone,
                &file,
                &format!(
                    "{:<15}{input:<21}{}",
                    findings.ruling.verdict,
                    causes(findings).join(", ")
                ),
            );
        }
        Err(error) => columns(&mut text, Tone::Wrong, &file, &format!("not judged: {error:#}")),
    }
    text
}

/// The field names are JSON.
#[derive(Serialize)]
pub struct Json<'a> {
    file: Cow<'a, str>,
    #[serde(flatten)]
    findings: Option<check::Json<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn as_json<'a>(path: &'a Path, findings: &'a anyhow::Result<Findings>) -> Json<'a> {
    Json {
        file: path.to_string_lossy(),
        findings: findings.as_ref().ok().map(check::as_json),
        error: findings.as_ref().err().map(|error| format!("{error:#}")),
    }
}

pub fn summary(all: &[anyhow::Result<Findings>]) -> Text {
    let (judged, mut text) = (all.iter().flatten(), Text::default());
    let accepted =
        judged.clone().filter(|findings| findings.ruling.verdict == Verdict::Accepted).count();
    text.line("").line(&format!("{accepted} of {} accepted.", all.len()));
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    judged.flat_map(causes).for_each(|cause| *counts.entry(cause).or_default() += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_cached_key(|(_, count)| std::cmp::Reverse(*count));
    if !counts.is_empty() {
        text.heading("Commonest mistakes");
    }
    for (cause, count) in counts.iter().take(5) {
        text.paragraph(&format!("{count}  {cause}"));
    }
    text.heading("Next: yut check FILE, for the whole report on one").done()
}
