//! A run's limits, and what only Linux can do about them.

use std::time::Duration;

use super::Language;

#[derive(Clone, Copy, Hash)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: Option<u64>,
}

/// What a problem allows one run, in seconds. A slower run gets a note, and is not stopped.
#[derive(Clone, Copy)]
pub struct TimeLimits {
    pub native: u64,
    pub java: u64,
    pub interpreted: u64,
}

impl TimeLimits {
    /// A command has no language, and is taken to be native.
    pub fn of(self, language: Option<Language>) -> Duration {
        Duration::from_secs(match language {
            None | Some(Language::C | Language::Cpp | Language::Rust) => self.native,
            Some(Language::Java) => self.java,
            Some(Language::Python | Language::JavaScript) => self.interpreted,
        })
    }
}

/// The stack of a run. Judges give hundreds of MiB, and a terminal 8. It cannot be unlimited: the
/// memory cap does not count the stack, so an endless recursion would take the whole machine.
pub const STACK_BYTES: u64 = 256 << 20;

/// The largest stack that the system lets us give. `None` if there is no such limit.
pub fn largest_stack() -> Option<u64> {
    #[cfg(unix)]
    return rustix::process::getrlimit(rustix::process::Resource::Stack).maximum;
    #[cfg(not(unix))]
    None
}

/// The processor time of a process and of the children that it has waited for.
pub fn busy_time(process: u32) -> Option<Duration> {
    const TICK: Duration = Duration::from_millis(10);
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let times = stat.rsplit(')').next()?.split_whitespace().skip(11).take(4);
    Some(TICK * times.map(|ticks| ticks.parse::<u32>().ok()).sum::<Option<u32>>()?)
}
