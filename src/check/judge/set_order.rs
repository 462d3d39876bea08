//! Whether a Python program's output depends on the order of a set.

use anyhow::Result;

use super::{Case, Run, Verdict, in_order};
use crate::check::program::{HASH_SEEDS, Limits, Program};

/// Each of two seeds must give its own output so many times more. Chance would not.
const REPEATS: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct SetOrder {
    /// With some order, it is right on this case.
    pub can_pass: bool,
}

/// `None` unless the hash seed alone was seen to change what `program` does on `case`.
pub fn set_order(program: &Program, case: &Case, limits: Limits) -> Result<Option<SetOrder>> {
    let seeded = Vec::from_iter((0..HASH_SEEDS).map_while(|seed| program.with_hash_seed(seed)));
    let results_of = |seeds: &[usize]| {
        let mut results = Vec::new();
        in_order(
            seeds.len(),
            &|place, is_cancelled| Run::of(&seeded[seeds[place]], case, limits, is_cancelled),
            &mut |run| {
                let goes_on = !run.hit_a_limit();
                let Run { verdict, number, finished, .. } = run;
                // Where several outputs are right, only the verdict counts.
                let output = Some((number, finished.whole_stdout))
                    .filter(|_| case.is_ordered() && !case.has_a_tolerance());
                results.extend(goes_on.then_some((verdict, output)));
                Ok(goes_on)
            },
        )
        .map(|()| results)
    };
    let results = results_of(&Vec::from_iter(0..seeded.len()))?;
    let Some(other) = results.iter().position(|result| *result != results[0]) else {
        return Ok(None);
    };
    let again = [0, other].repeat(REPEATS);
    let is_repeatable = results_of(&again)?.iter().eq(again.iter().map(|&seed| &results[seed]));
    let can_pass = results.iter().any(|(verdict, ..)| *verdict == Verdict::Accepted);
    Ok(is_repeatable.then_some(SetOrder { can_pass }))
}
