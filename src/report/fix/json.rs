//! The report of `yut fix` as JSON. The field names are fixed.

use serde::Serialize;
use similar::TextDiff;

use super::{effect, notes};
use crate::check::fix::diff::changed_lines;
use crate::check::fix::{Change, Fix, Standing};
use crate::check::judge::Verdict;
use crate::check::program::Source;
use crate::check::repair::{Effect, Outcome};
use crate::report::notes::Remark;

#[derive(Serialize)]
pub struct Json {
    verdict: Verdict,
    tried: usize,
    fix: Option<FixAsJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
}

#[derive(Serialize)]
struct FixAsJson {
    #[serde(flatten)]
    edit: EditAsJson,
    confirmed: bool,
    others: Vec<EditAsJson>,
    difference: Option<effect::Parting>,
    calls: Option<CallsAsJson>,
}

#[derive(Serialize)]
struct EditAsJson {
    lines: Vec<usize>,
    diff: String,
    mistake: Option<&'static str>,
}

#[derive(Serialize)]
struct CallsAsJson {
    input: String,
    before: usize,
    after: usize,
    exact: bool,
}

pub fn as_json(source: &Source, Outcome { search, effect }: &Outcome) -> Json {
    let edit = |text: &str, mistake| EditAsJson {
        lines: changed_lines(&source.text, text),
        diff: TextDiff::from_lines(source.text.as_str(), text)
            .unified_diff()
            .header(&source.name, &source.name)
            .to_string(),
        mistake,
    };
    let (difference, calls) = match effect {
        Some(Effect::Differs(contrast)) => (effect::parting(contrast), None),
        Some(Effect::Saves(savings)) if savings.counts.iter().all(|it| it.calls > 0) => {
            let [before, after] = savings.counts.each_ref().map(|counts| counts.calls);
            let exact = savings.counts.iter().all(|counts| counts.is_exact);
            (None, Some(CallsAsJson { input: savings.input.clone(), before, after, exact }))
        }
        _ => (None, None),
    };
    let as_json = |fix: &Fix| FixAsJson {
        edit: edit(fix.text(), fix.mistake()),
        confirmed: !matches!(fix.standing, Standing::Candidate(_)),
        others: fix
            .others
            .iter()
            .map(|Change { text, mistake, .. }| edit(text, *mistake))
            .collect(),
        difference,
        calls,
    };
    let limit = search.raised.iter().map(|probe| super::too_small(source, probe));
    Json {
        verdict: search.verdict,
        tried: search.tried,
        fix: search.fix.as_ref().map(as_json),
        notes: limit.chain(notes(search)).map(|remark: Remark| remark.to_string()).collect(),
    }
}

pub fn not_built_as_json() -> Json {
    Json { verdict: Verdict::CompileError, tried: 0, fix: None, notes: Vec::new() }
}
