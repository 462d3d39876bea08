//! A second process, which cleans up if `yut` is killed outright. Only Linux has one.
//!
//! The janitor waits for its standard input to close, which happens however `yut` ends. It then
//! knows our processes by a mark: the session's number, set as their limit on file locks. Linux no
//! longer applies that limit, but hands it down to every descendant, even one that leaves its
//! group, loses its parent and clears its environment.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::{env, fs, thread, time::Duration};

use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process, setrlimit};

use super::scratch::{self, SESSION};

/// It is not `yut`, so that killing every `yut` by name spares it.
const NAME: &str = "janitor-of-runs";
/// A process can fork while it is being killed, so the search is repeated.
const MOST_ROUNDS: usize = 100;

/// Dropping it dismisses the janitor, since all has then been cleaned up in the ordinary way.
pub struct Janitor(Child);

impl Janitor {
    /// `None` where there is no `/proc`, which it could not work without.
    pub fn start() -> Option<Janitor> {
        let mut command = Command::new("/proc/self/exe");
        command.arg0(NAME).arg(SESSION.to_string()).process_group(0);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let janitor = Janitor(command.spawn().ok()?);
        let mark = Rlimit { current: Some(*SESSION), ..getrlimit(Resource::Locks) };
        setrlimit(Resource::Locks, mark).is_ok().then_some(janitor)
    }
}

impl Drop for Janitor {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Does the janitor's work, if this process was started as one. Returns whether it was.
pub fn serve() -> bool {
    let mut args = env::args_os();
    let session = args.next().filter(|name| name == NAME).and(args.next());
    let Some(session) = session.and_then(|number| number.to_str()?.parse().ok()) else {
        return false;
    };
    let _ = std::io::copy(&mut std::io::stdin(), &mut std::io::sink());
    for _ in 0..MOST_ROUNDS {
        if marked(session).filter(|&id| kill_process(id, Signal::KILL).is_ok()).count() == 0 {
            break;
        }
        thread::sleep(Duration::from_millis(5));
    }
    scratch::remove_all(session);
    true
}

/// The living processes with this mark. A dead one keeps its limits, but has no program.
fn marked(session: u64) -> impl Iterator<Item = Pid> {
    let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
    processes.filter_map(move |process| {
        let id = Pid::from_raw(process.file_name().to_str()?.parse().ok()?)?;
        let limits = fs::read_to_string(process.path().join("limits")).ok()?;
        let locks = limits.lines().find_map(|line| line.strip_prefix("Max file locks"))?;
        let is_marked = locks.split_whitespace().next()?.parse() == Ok(session);
        (is_marked && process.path().join("exe").read_link().is_ok()).then_some(id)
    })
}
