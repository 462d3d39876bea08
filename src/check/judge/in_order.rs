//! Does numbered pieces of work on all cores, with the results in the order of their numbers.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;

/// Says whether a piece of work is no longer wanted.
pub type IsCancelled<'a> = &'a dyn Fn() -> bool;

/// Hands each result to `take` in order, until it returns false. Later work is then cancelled
/// and dropped, so what is reported never depends on which core was faster.
pub fn in_order<T: Send>(
    count: usize,
    work: &(dyn Fn(usize, IsCancelled) -> Result<T> + Sync),
    take: &mut dyn FnMut(T) -> Result<bool>,
) -> Result<()> {
    const STOPPED: usize = usize::MAX / 2;
    let next = &AtomicUsize::new(0);
    let (sender, receiver) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            let sender = sender.clone();
            scope.spawn(move || {
                let is_cancelled = || next.load(Relaxed) >= STOPPED;
                let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                for number in numbers.take_while(|&number| number < count) {
                    if sender.send((number, work(number, &is_cancelled))).is_err() {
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

fn take_in_order<T>(
    results: mpsc::Receiver<(usize, Result<T>)>,
    take: &mut dyn FnMut(T) -> Result<bool>,
) -> Result<()> {
    let (mut early, mut due) = (HashMap::new(), 0);
    for (number, result) in results {
        early.insert(number, result);
        while let Some(result) = early.remove(&due) {
            due += 1;
            if !take(result?)? {
                return Ok(());
            }
        }
    }
    Ok(())
}
