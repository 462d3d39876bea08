//! `yut explain`

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::args::Explain;
use super::values::AnyAttempt;
use super::{Status, output, solve};
use crate::attempts::{Attempt, Kind};
use crate::explain::{explain, explain_small};
use crate::game::{Game, best_score};
use crate::report::explorer::compare;
use crate::report::{explorer, pictures};

/// Every known mistake shows within this many rolls.
const SHORT_GAME: usize = 7;

pub fn run(args: &Explain) -> Result<Status> {
    let (svg, html) = (args.svg.as_deref(), args.html.as_deref());
    match args.name {
        AnyAttempt::OnYut(attempt) => on_yut(attempt, &args.rolls, svg, html),
        AnyAttempt::Small(attempt) => {
            ensure!(
                args.rolls.is_empty() && svg.or(html).is_none(),
                "{0} does not play Yut, so it takes no rolls, --svg or --html.\n\
                 For another input or a page, save the program of `yut read {0}`, and use yut trace.",
                attempt.name()
            );
            output::report(&explain_small(attempt).text()).map(|()| Status::Success)
        }
    }
}

fn on_yut(
    attempt: &'static Attempt,
    rolls: &[String],
    svg: Option<&Path>,
    html: Option<&Path>,
) -> Result<Status> {
    html.map(output::check_page_path).transpose()?;
    let game = match rolls {
        [] => example(attempt)?,
        _ => solve::read_game(&rolls.join(" "))?,
    };
    let explanation = explain(attempt, &game);
    if let Some(folder) = svg {
        for (name, picture) in pictures::of(&explanation) {
            output::write_picture(folder, &name, &picture)?;
        }
    }
    if let Some(path) = html {
        let comparison = compare(attempt, &game)
            .with_context(|| format!("there is no page to write: {}", explanation.reason()))?;
        output::write_page(path, &explorer::page(&[explorer::of_an_attempt(&comparison)]))?;
    }
    output::report(&explanation.text())?;
    Ok(Status::Success)
}

fn example(attempt: &Attempt) -> Result<Game> {
    let is_wrong = |game: &Game| attempt.solve(game) != Some(best_score(game));
    let found = match attempt.kind() {
        Kind::Yours => Game::up_to(SHORT_GAME).find(is_wrong),
        _ => attempt.smallest_example(),
    };
    // A right solver is shown on a game with a collision, small enough to draw whole.
    Ok(found.unwrap_or("1 5 4".parse()?))
}
