//! Rebuilds C or C++ with checks, to find the line of a bad index or a missing `return`.

use anyhow::Result;
use regex_lite::escape;

use super::build::build_by;
use super::languages::{Checks, checked_recipe};
use super::{Built, Finished, Language, Limits, Line, Program, Source, SpooledText, regex};

#[derive(Clone, Debug)]
pub enum Undefined {
    MissingReturn(Line),
    /// With the sanitizer's own words.
    Caught(Line, String),
    /// As by an exception that nothing caught.
    Aborted(Line),
    OutOfMemory,
}

pub fn sanitize(source: &Source, input: &SpooledText, limits: Limits) -> Result<Option<Undefined>> {
    // A function always has the checks.
    if !matches!(source.language, Language::C | Language::Cpp) || source.function.is_some() {
        return Ok(None);
    }
    for checks in [Checks::Sanitizers, Checks::WarningsOnly] {
        let Built::Ready(program) = build_by(checked_recipe(source, checks), source.clone())?
        else {
            continue;
        };
        let pattern = format!(r"{}:(\d+).*\[-Wreturn-type\]", escape(&source.name));
        let warning = regex(&pattern).captures(&program.warnings);
        let missing_return =
            warning.and_then(|found| line_of(source, &found[1])).map(Undefined::MissingReturn);
        if matches!(checks, Checks::WarningsOnly) {
            return Ok(missing_return);
        }
        return Ok(match program.caught(&program.run(input, limits, &|| false)?) {
            Some(Undefined::MissingReturn(line)) => {
                missing_return.or(Some(Undefined::MissingReturn(line)))
            }
            caught => caught.or(missing_return),
        });
    }
    Ok(None)
}

fn line_of(source: &Source, number: &str) -> Option<Line> {
    number.parse().ok().filter(|&number| number > 0).map(|number| source.line(number))
}

impl Program {
    /// What the sanitizers reported in a run, if it was built with them.
    pub fn caught(&self, Finished { stderr, .. }: &Finished) -> Option<Undefined> {
        let source = self.source().filter(|_| self.is_sanitized)?;
        let tail = if stderr.is_whole { "" } else { &stderr.tail };
        let said = self.as_learner_sees(&format!("{}{tail}", stderr.head));
        if said.contains("allocation-size-too-big") || said.contains("hard rss limit") {
            return Some(Undefined::OutOfMemory);
        }
        let place = format!(r"{}:(\d+)", escape(&source.name));
        let direct = regex(&format!(r"{place}:\d+: runtime error: (.*)")).captures(&said);
        let traced = format!(r"(?:AddressSanitizer: ([\w-]+)|runtime error: (.*))(?s:.*?){place}");
        let (number, words) = match direct {
            Some(found) => (found.get(1)?, found.get(2)?),
            None => regex(&traced)
                .captures(&said)
                .and_then(|found| found.get(3).zip(found.get(1).or(found.get(2))))?,
        };
        let line = line_of(source, number.as_str())?;
        Some(match words.as_str() {
            "ABRT" => Undefined::Aborted(line),
            words if words.contains("without returning") => Undefined::MissingReturn(line),
            words => Undefined::Caught(line, words.into()),
        })
    }

    /// Its standard error, without a sanitizer's report: that is long, and shows our driver.
    pub fn last_words(&self, Finished { stderr, .. }: &Finished) -> String {
        let report = regex(r"(?m)^(=+\d*=|AddressSanitizer|.*runtime error: )");
        match report.find(&stderr.head).filter(|_| self.is_sanitized) {
            Some(found) => self.as_learner_sees(stderr.head[..found.start()].trim()),
            None => self.as_learner_sees(stderr.tail.trim()),
        }
    }
}
