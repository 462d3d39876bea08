//! `yut list`

use anyhow::Result;
use serde_json::json;

use super::{Status, output};
use crate::attempts;

pub fn run(as_json: bool) -> Result<Status> {
    let attempts = attempts::all().iter();
    if as_json {
        let objects = attempts.map(|attempt| {
            json!({
                "name": attempt.name(),
                "kind": attempt.kind(),
                "summary": attempt.summary(),
                "page": attempt.page(),
            })
        });
        output::json(&objects.collect::<Vec<_>>())?;
    } else {
        for attempt in attempts {
            output::plain(&format!("{:<22}{}", attempt.name(), attempt.summary()))?;
        }
    }
    Ok(Status::Success)
}
