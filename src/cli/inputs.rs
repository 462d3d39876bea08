//! `yut inputs`

use anyhow::Result;

use super::{Status, args, output};
use crate::check::problems::InputSet;
use crate::check::yut::games::{choose, choose_thorough, chosen, prove, thorough};
use crate::report::inputs as words;

pub fn run(args: &args::Inputs) -> Result<Status> {
    if let Some(problem) = args.problem {
        (problem.inputs)(InputSet::Standard).iter().try_for_each(|input| output::plain(input))?;
        return Ok(Status::Success);
    }
    let progress = |games, missed| output::note(&format!("{games} games miss {missed} more"));
    let (games, more) = match (args.regenerate, args.thorough) {
        (true, false) => (choose(&progress), thorough()),
        (true, true) => (chosen(), choose_thorough()),
        (false, _) => (chosen(), thorough()),
    };
    if !args.prove {
        let listed = if args.thorough { more } else { games };
        listed.iter().try_for_each(|game| output::plain(&game.to_string()))?;
        return Ok(Status::Success);
    }
    let proof = prove(&games, &more);
    output::report(&words::proof(&proof))?;
    Ok(if proof.holds() { Status::Success } else { Status::Failure })
}
