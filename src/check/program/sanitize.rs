//! Rebuilds C or C++ with checks, to find the line of a bad index or a missing `return`.

use anyhow::Result;

use super::build::build_by;
use super::languages::{Checks, checked_recipe};
use super::{Built, Language, Limits, Line, Source, SpooledText, regex};

#[derive(Clone, Debug)]
pub enum Undefined {
    MissingReturn(Line),
    /// With the sanitizer's own words.
    Caught(Line, String),
    OutOfMemory,
}

pub fn sanitize(source: &Source, input: &SpooledText, limits: Limits) -> Result<Option<Undefined>> {
    if !matches!(source.language, Language::C | Language::Cpp) {
        return Ok(None);
    }
    let place = format!(r"{}:(\d+)", regex_lite::escape(&source.name));
    let line = |number: &str| {
        number.parse().ok().filter(|&number| number > 0).map(|number| source.line(number))
    };
    for checks in [Checks::Sanitizers, Checks::WarningsOnly] {
        let Built::Ready(mut program) = build_by(checked_recipe(source, checks), source.clone())?
        else {
            continue;
        };
        let warning = regex(&format!(r"{place}.*\[-Wreturn-type\]")).captures(&program.warnings);
        let missing_return =
            warning.and_then(|found| line(&found[1])).map(Undefined::MissingReturn);
        if matches!(checks, Checks::WarningsOnly) {
            return Ok(missing_return);
        }
        // The sanitizer reserves terabytes that it never uses, so it keeps the cap itself.
        let cap = limits.memory_bytes.unwrap_or(0) >> 20;
        let options =
            format!("detect_leaks=0:hard_rss_limit_mb={cap}:max_allocation_size_mb={cap}");
        program.env.push(("ASAN_OPTIONS", options.into()));
        let finished = program.run(input, Limits { memory_bytes: None, ..limits }, &|| false)?;
        let stderr = if finished.stderr.is_whole {
            finished.stderr.head
        } else {
            finished.stderr.head + &finished.stderr.tail
        };
        let said = program.as_learner_sees(&stderr);
        if said.contains("allocation-size-too-big") || said.contains("hard rss limit") {
            return Ok(Some(Undefined::OutOfMemory));
        }
        let direct = regex(&format!(r"{place}:\d+: runtime error: (.*)")).captures(&said);
        let traced = regex(&format!(r"(?s)AddressSanitizer: ([\w-]+).*?{place}")).captures(&said);
        let caught = direct.map(|found| (line(&found[1]), found[2].to_string()));
        let caught = caught.or(traced.map(|found| (line(&found[2]), found[1].to_string())));
        return Ok(match caught {
            Some((_, words)) if words.contains("without returning") && missing_return.is_some() => {
                missing_return
            }
            Some((Some(line), words)) => Some(Undefined::Caught(line, words)),
            _ => missing_return,
        });
    }
    Ok(None)
}
