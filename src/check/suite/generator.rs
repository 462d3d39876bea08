//! A program that prints one input each time that it is run, as `generator SEED SIZE`.

use std::time::Duration;

use anyhow::Result;

use crate::check::judge::{Arguments, Helper, IsCancelled, Origin, SourceNote};
use crate::check::problems::Problem;
use crate::check::program::{SpooledText, Stopwatch};

/// The percentage of the inputs after which SIZE rises. Small sizes have few different inputs.
const RISES_AFTER: [usize; 4] = [10, 25, 45, 70];
pub const LARGEST_SIZE: usize = RISES_AFTER.len() + 1;

/// The second is for a generator that refuses the first.
const HIGH_SEEDS: [usize; 2] = [500, 45];
/// A few seeds in a row are tried, so that chance is no cause.
const PROBES_OF_EACH: usize = 5;
const PROBING_TIME: Duration = Duration::from_secs(3);

pub struct Generator {
    pub helper: Helper,
    pub count: usize,
}

/// With five inputs or more, every size has one.
fn size_of(index: usize, count: usize) -> usize {
    let risen = RISES_AFTER.iter().filter(|&&percent| 100 * index >= percent * count);
    1 + risen.count().min(index)
}

impl Generator {
    pub const DEFAULT_COUNT: usize = 300;

    /// Seeds count from 1. Past `count`, they go on and the sizes begin again.
    pub fn arguments(&self, index: usize) -> Arguments {
        Arguments { seed: index + 1, size: size_of(index % self.count, self.count) }
    }

    /// Looks for a generator that takes its first argument for a size, as testlib's do.
    pub fn growth_with_the_seed(&self) -> Option<SourceNote> {
        let clock = Stopwatch::start();
        let made = |seed| {
            let made = self.input(Arguments { seed, size: 1 }, &|| clock.elapsed() > PROBING_TIME);
            made.ok().map(|(input, _)| input)
        };
        let (short, long) = rayon::join(
            || made(1),
            || HIGH_SEEDS.into_iter().find_map(|seed| Some((seed, made(seed)?))),
        );
        let (short, (high, long), generator) = (short?, long?, self.helper.name.clone());
        if (short.beginning(), long.beginning()) == ("1\n", &format!("{high}\n")) {
            return Some(SourceNote::PrintsItsSeed(generator));
        }
        // The seed itself may be printed, and has more digits.
        let is_far_longer =
            |short: &SpooledText, long: &SpooledText| long.len() > 3 * short.len() + 20;
        let grows = |step| Some(is_far_longer(&made(1 + step)?, &made(high + step)?));
        let is_steady = is_far_longer(&short, &long)
            && (1..PROBES_OF_EACH).all(|step| grows(step) == Some(true));
        let (seeds, lengths) = ([1, high], [short.len(), long.len()]);
        is_steady.then_some(SourceNote::GrowsWithItsSeed { generator, seeds, lengths })
    }

    pub fn input_for(
        &self,
        problem: &Problem,
        arguments: Arguments,
        is_cancelled: IsCancelled,
    ) -> Result<(SpooledText, Origin)> {
        let (input, origin) = self.input(arguments, is_cancelled)?;
        Ok((problem.read_input(input, &origin)?, origin))
    }

    /// What it printed, with plain line ends and a final one. Nothing else is changed.
    fn input(
        &self,
        arguments: Arguments,
        is_cancelled: IsCancelled,
    ) -> Result<(SpooledText, Origin)> {
        let args = [arguments.seed, arguments.size].map(|number| number.to_string());
        let when = format!("with seed {} and size {}", arguments.seed, arguments.size);
        let printed = self.helper.output(&args, &"".into(), &when, is_cancelled)?;
        if printed.with(|text| Ok(text.trim().is_empty()))? {
            return Err(self.helper.failure(&format!("printed nothing {when}")).into());
        }
        let input = printed.map(|text| text.lines().flat_map(|line| [line, "\n"]).collect())?;
        Ok((input, Origin::Generated { generator: self.helper.name.clone(), arguments }))
    }
}

#[test]
fn the_size_rises_through_every_size() {
    for count in 5..=400 {
        let mut sizes = Vec::from_iter((0..count).map(|index| size_of(index, count)));
        sizes.dedup();
        assert_eq!(sizes, [1, 2, 3, 4, 5], "{count}");
    }
}
