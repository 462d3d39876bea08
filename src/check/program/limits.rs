//! A run's limits, and what only Linux can do about them.

use std::process::Command;
use std::time::Duration;

#[derive(Clone, Copy, Hash)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: Option<u64>,
}

/// `sh` sets the limit and then becomes the program, so it holds from the first instruction. The
/// arguments pass through untouched. It is `RLIMIT_DATA`, because `RLIMIT_AS` stops the JVM.
pub fn capped(command: Command, bytes: Option<u64>) -> Command {
    let Some(bytes) = bytes.filter(|_| cfg!(target_os = "linux")) else { return command };
    // `ulimit` fails only if a lower limit is already in force.
    let script = format!(r#"ulimit -c 0; ulimit -d {} 2>/dev/null; exec "$@""#, bytes >> 10);
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", &script, "sh"]).arg(command.get_program()).args(command.get_args());
    shell.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    if let Some(folder) = command.get_current_dir() {
        shell.current_dir(folder);
    }
    shell
}

/// The processor time of a process and of the children that it has waited for.
pub fn busy_time(process: u32) -> Option<Duration> {
    const TICK: Duration = Duration::from_millis(10);
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let times = stat.rsplit(')').next()?.split_whitespace().skip(11).take(4);
    Some(TICK * times.map(|ticks| ticks.parse::<u32>().ok()).sum::<Option<u32>>()?)
}
