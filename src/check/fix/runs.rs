//! Runs one program on many cases.

use anyhow::Result;

use crate::check::judge::{Case, IsCancelled, Run, in_order};
use crate::check::program::{Limits, Program};

pub type GivesUp<'a> = &'a (dyn Fn() -> bool + Sync);

/// The case of each number. One that is `None` is left out.
pub struct Cases<'a> {
    pub count: usize,
    pub make: &'a (dyn Fn(usize, IsCancelled) -> Result<Option<Case>> + Sync),
}

impl Cases<'_> {
    /// Hands each run to `take`, in order, until that returns false. A function's calls are made one
    /// after another, so that they share a process, as on LeetCode.
    pub fn run(
        &self,
        (program, limits): (&Program, Limits),
        gives_up: GivesUp,
        take: &mut dyn FnMut(Run) -> Result<bool>,
    ) -> Result<()> {
        let run = |case: Case, is_cancelled: IsCancelled| {
            Run::of(program, &case, limits, &|| is_cancelled() || gives_up())
                .map(Run::without_output)
        };
        if program.function().is_some() {
            let mut call =
                |case: Option<Case>| case.map_or(Ok(true), |it| take(run(it, &|| false)?));
            return in_order(self.count, self.make, &mut call);
        }
        let work = |number: usize, is_cancelled: IsCancelled| {
            (self.make)(number, is_cancelled)?.map(|case| run(case, is_cancelled)).transpose()
        };
        in_order(self.count, &work, &mut |run: Option<Run>| run.map_or(Ok(true), &mut *take))
    }
}
