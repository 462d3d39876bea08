//! Passes on the terminal's keys, which a program in a process group of its own would miss.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::orphans;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The user pressed Ctrl-C. As an error it unwinds, which removes the scratch folder.
#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

/// Call once, before any run.
pub fn take_charge() -> Result<()> {
    orphans::adopt();
    #[cfg(unix)]
    pass_on_quit_and_suspend()?;
    Ok(ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?)
}

pub fn check_interrupt() -> Result<()> {
    anyhow::ensure!(!INTERRUPTED.load(Ordering::Relaxed), Interrupted);
    Ok(())
}

/// The time spent under Ctrl-Z so far. It stays locked until a pause has been added.
fn suspended() -> MutexGuard<'static, Duration> {
    static SUSPENDED: Mutex<Duration> = Mutex::new(Duration::ZERO);
    SUSPENDED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Measures time without that spent under Ctrl-Z.
pub struct Stopwatch(Instant);

impl Stopwatch {
    pub fn start() -> Stopwatch {
        let suspended = suspended();
        Stopwatch(Instant::now() - *suspended)
    }

    pub fn elapsed(&self) -> Duration {
        Stopwatch::start().0 - self.0
    }
}

#[cfg(unix)]
fn pass_on_quit_and_suspend() -> Result<()> {
    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGQUIT, SIGTSTP};

    let mut signals = signal_hook::iterator::Signals::new([SIGQUIT, SIGTSTP])?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            if signal == SIGQUIT {
                INTERRUPTED.store(true, Ordering::Relaxed);
                continue;
            }
            let (running, mut suspended, began) = (orphans::running(), suspended(), Instant::now());
            let tell_all = |signal| {
                for group in running.iter().filter_map(|&id| Pid::from_raw(id as i32)) {
                    // It fails only for a program that has just ended.
                    let _ = kill_process_group(group, signal);
                }
            };
            tell_all(Signal::STOP);
            let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
            tell_all(Signal::CONT);
            *suspended += began.elapsed();
        }
    });
    Ok(())
}
