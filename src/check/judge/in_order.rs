//! Runs a program on many inputs, on all cores, with the results in the order of the inputs.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;

use crate::check::program::{Finished, Limits, Program};

/// Hands each run to `take` in order, until it returns false. Later runs are then cancelled
/// and dropped, so what is reported never depends on which core was faster.
pub fn run_in_order(
    program: &Program,
    limits: Limits,
    inputs: &[String],
    take: &mut dyn FnMut(usize, Finished) -> Result<bool>,
) -> Result<()> {
    const STOPPED: usize = usize::MAX / 2;
    let next = &AtomicUsize::new(0);
    let (sender, receiver) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            let sender = sender.clone();
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Relaxed);
                    let Some(input) = inputs.get(index) else { break };
                    let is_cancelled = || next.load(Relaxed) >= STOPPED;
                    let finished = program.run(input, limits, &is_cancelled);
                    if sender.send((index, finished)).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        let result = take_in_order(receiver, take);
        next.store(STOPPED, Relaxed);
        result
    })
}

fn take_in_order(
    runs: mpsc::Receiver<(usize, Result<Finished>)>,
    take: &mut dyn FnMut(usize, Finished) -> Result<bool>,
) -> Result<()> {
    let (mut early, mut due) = (HashMap::new(), 0);
    for (index, run) in runs {
        early.insert(index, run?);
        while let Some(run) = early.remove(&due) {
            due += 1;
            if !take(due - 1, run)? {
                return Ok(());
            }
        }
    }
    Ok(())
}
