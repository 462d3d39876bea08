//! `yut list`

use std::io::{self, IsTerminal};

use anyhow::Result;
use serde_json::json;

use super::{Status, output};
use crate::attempts;
use crate::report::{Text, Tone};

pub fn run(as_json: bool) -> Result<Status> {
    let attempts = attempts::all().iter();
    if as_json {
        let objects = attempts.map(|attempt| {
            json!({
                "name": attempt.name(),
                "kind": attempt.kind(),
                "group": attempt.group(),
            "summary": attempt.summary(),
                "page": attempt.page(),
            })
        });
        output::json(&objects.collect::<Vec<_>>())?;
    } else {
        let mut group = "";
        for attempt in attempts {
            // A script still gets one attempt a line.
            if std::mem::replace(&mut group, attempt.group()) != attempt.group()
                && io::stdout().is_terminal()
            {
                output::report(Text::default().line("").hang(Tone::Heading, "", "", group))?;
            }
            output::plain(&format!("{:<22}{}", attempt.name(), attempt.summary()))?;
        }
    }
    Ok(Status::Success)
}
