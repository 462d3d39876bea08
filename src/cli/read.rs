//! `yut read`

use anyhow::{Context, Result};

use super::values::nearest;
use super::{Status, output};
use crate::attempts;
use crate::check::problems;
use crate::report::{Text, markdown, pages};

pub fn run(name: Option<&str>, unfolds: bool) -> Result<Status> {
    let Some(given) = name else {
        let names = pages::names().collect::<Vec<_>>().join(", ");
        let mut text = Text::default();
        output::report(text.heading("Pages").paragraph(&names).heading("Next: yut read guide"))?;
        return Ok(Status::Success);
    };
    let path = attempts::find(given).map_or(given.to_string(), |attempt| attempt.page());
    let name = problems::find(given).map_or(pages::name_of(&path), |problem| problem.name);
    let page = pages::markdown(name).with_context(|| {
        let meant = nearest(given, pages::names());
        format!("no page is called {given:?}. Did you mean `{meant}`?\n`yut read` lists them all.")
    })?;
    let page = if unfolds { page.into() } else { markdown::folded(page, name) };
    output::report(&markdown::for_a_terminal(&page))?;
    Ok(Status::Success)
}
