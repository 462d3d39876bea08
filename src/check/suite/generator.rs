//! A program that prints one input each time that it is run, as `generator SEED SIZE`.

use std::time::Duration;

use anyhow::Result;

use crate::check::judge::{Arguments, Helper, IsCancelled, Origin, SourceNote};
use crate::check::program::{SpooledText, Stopwatch};

/// The percentage of the inputs after which SIZE rises. Small sizes have few different inputs.
const RISES_AFTER: [usize; 4] = [10, 25, 45, 70];
pub const LARGEST_SIZE: usize = RISES_AFTER.len() + 1;

/// A low seed and a high one. A few after each are tried too, so that chance is no cause.
const PROBING_SEEDS: [usize; 2] = [1, 500];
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
        let length = |seed| {
            let made = self.input(Arguments { seed, size: 1 }, &|| clock.elapsed() > PROBING_TIME);
            made.ok().map(|(input, _)| input.len())
        };
        let [low, high] = PROBING_SEEDS;
        let (short, long) = rayon::join(|| length(low), || length(high));
        // The seed itself may be printed, and has more digits.
        let is_far_longer = |short: usize, long: usize| long > 3 * short + 40;
        let lengths = short.zip(long).filter(|&(short, long)| is_far_longer(short, long))?.into();
        let grows = |step| Some(is_far_longer(length(low + step)?, length(high + step)?));
        let generator = self.helper.name.clone();
        let is_steady = (1..PROBES_OF_EACH).all(|step| grows(step) == Some(true));
        is_steady.then_some(SourceNote::GrowsWithItsSeed {
            generator,
            seeds: PROBING_SEEDS,
            lengths,
        })
    }

    /// What it printed, with plain line ends and a final one. Nothing else is changed.
    pub fn input(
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
