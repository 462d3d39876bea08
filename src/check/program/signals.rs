//! Passes on the terminal's keys, which a program in a process group of its own would miss.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::{orphans, scratch};

const TIME_TO_UNWIND: Duration = Duration::from_millis(500);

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

/// Keep it until the last run has ended.
#[must_use]
pub struct Supervision {
    #[cfg(target_os = "linux")]
    _janitor: Option<super::janitor::Janitor>,
}

/// Call once, before any run. `exit` is called if the work does not notice an interrupt in time.
pub fn supervise(exit: fn() -> !) -> Result<Supervision> {
    // The janitor comes first, or it would be swept away as an orphan.
    let supervision = Supervision {
        #[cfg(target_os = "linux")]
        _janitor: super::janitor::Janitor::start(),
    };
    orphans::adopt();
    let interrupt = move || {
        INTERRUPTED.store(true, Ordering::Relaxed);
        std::thread::sleep(TIME_TO_UNWIND);
        // Runs notice at once, so only folders are left. The lock keeps new ones from being made.
        let _making = scratch::lock();
        scratch::remove_all(*scratch::SESSION);
        exit();
    };
    // This declines if a signal is being ignored, as a hang-up is under `nohup`.
    let handled = ctrlc::try_set_handler(interrupt).map_err(anyhow::Error::from);
    #[cfg(unix)]
    let handled = pass_on_the_other_signals(handled.is_ok(), interrupt);
    handled.map(|()| supervision)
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
fn pass_on_the_other_signals(
    has_ctrl_c: bool,
    interrupt: impl Fn() + Send + 'static,
) -> Result<()> {
    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let unhandled = [SIGINT, SIGTERM].into_iter().filter(|_| !has_ctrl_c);
    let mut signals = signal_hook::iterator::Signals::new(unhandled.chain([SIGQUIT, SIGTSTP]))?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            if signal != SIGTSTP {
                return interrupt();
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
