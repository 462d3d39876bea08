//! Sees, in the learner's own variables, that a call did not put the pieces back.

use std::collections::BTreeMap;

use super::scene::{Pass, Scene};
use super::trace::{Moment, Values};

pub struct Unrestored {
    pub turn: usize,
    pub name: String,
    pub before: String,
    pub after: String,
    /// The call that left the list changed.
    pub call: Moment,
}

/// The moments at which the variables are needed.
pub fn moments(scenes: &[Scene]) -> Vec<Moment> {
    let passes = scenes.iter().flat_map(|scene| scene.iter().take(6));
    passes.flat_map(|pass| [pass.began, later_in(pass)]).flatten().collect()
}

fn later_in(pass: &Pass) -> Option<Moment> {
    pass.moved.map(|scored| scored.at).or(pass.jumps.last().copied())
}

/// The items of a list with one for each piece. Some people leave index 0 unused.
fn pieces_in(value: &str) -> Option<Vec<&str>> {
    let mut depth = 0;
    let items = value.strip_prefix('[')?.strip_suffix(']')?.split(|symbol| {
        depth += i32::from("[(".contains(symbol)) - i32::from("])".contains(symbol));
        symbol == ',' && depth == 0
    });
    Some(items.map(str::trim).collect::<Vec<_>>()).filter(|items| (4..=5).contains(&items.len()))
}

/// Whether the variables showed a list of pieces at all, so that a leak would have been seen.
pub fn has_seen_the_pieces(values: &BTreeMap<Moment, Values>) -> bool {
    values.values().flatten().any(|(_, value)| pieces_in(value).is_some())
}

pub fn first_unrestored(scenes: &[Scene], values: &BTreeMap<Moment, Values>) -> Option<Unrestored> {
    let value_at = |at: Option<Moment>, name: &str| {
        values.get(&at?)?.iter().find(|(shown, _)| shown.name == name).map(|(_, value)| value)
    };
    scenes.iter().enumerate().find_map(|(turn, scene)| {
        let at_first = values.get(&scene.get(1)?.began?)?;
        scene.windows(2).skip(1).find_map(|pair| {
            let call = pair[0].moved.filter(|scored| !scored.is_abandoned)?.call;
            at_first.iter().filter(|(shown, _)| shown.is_shared).find_map(|(shown, before)| {
                let after = value_at(pair[1].began, &shown.name)?;
                let (mut was, mut is) = (pieces_in(before)?, pieces_in(after)?);
                // Some programs restore at the top of the next pass, and some sort their pieces.
                let later =
                    value_at(later_in(&pair[1]), &shown.name).and_then(|value| pieces_in(value));
                let later = later.unwrap_or(is.clone());
                let stays = (0..was.len())
                    .any(|at| is.get(at) != was.get(at) && later.get(at) == is.get(at));
                was.sort_unstable();
                is.sort_unstable();
                let (name, before, after) = (shown.name.clone(), before.clone(), after.clone());
                (stays && was != is).then_some(Unrestored { turn, name, before, after, call })
            })
        })
    })
}
