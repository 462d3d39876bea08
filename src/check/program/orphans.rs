//! Leaves no process behind, even one that escaped its group.
//!
//! On Linux, as a "subreaper", `yut` becomes the parent of any descendant whose own parent has died.
//! So any child of ours that belongs to no running program is a leftover.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use process_wrap::std::ChildWrapper;

pub fn running() -> MutexGuard<'static, Vec<u32>> {
    static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts a program with the list locked, so that no sweep takes it for a leftover.
pub fn spawn(
    start: impl FnOnce() -> io::Result<Box<dyn ChildWrapper>>,
) -> io::Result<Box<dyn ChildWrapper>> {
    let mut running = running();
    let child = start()?;
    running.push(child.id());
    Ok(child)
}

pub fn sweep_after(ended: u32) {
    let mut running = running();
    running.retain(|&id| id != ended);
    #[cfg(target_os = "linux")]
    linux::sweep(&running);
}

pub fn adopt() {
    #[cfg(target_os = "linux")]
    linux::adopt();
    // Our children join this job. It closes when we end, even by force, and takes them with it.
    #[cfg(windows)]
    if let Ok(job) = win32job::Job::create_with_limit_info(
        win32job::ExtendedLimitInfo::new().limit_kill_on_job_close(),
    ) && job.assign_current_process().is_ok()
    {
        std::mem::forget(job);
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::sync::OnceLock;

    use rustix::process::{
        Pid, Signal, WaitOptions, getpgid, getpid, kill_process, set_child_subreaper, waitpid,
    };

    /// Children that we had before any run: a shell that `exec`s `yut` hands its own over.
    static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

    pub fn adopt() {
        if set_child_subreaper(Some(getpid())).is_ok() {
            INHERITED.get_or_init(children);
        }
    }

    /// Orphans go to the main thread, whose id is that of the process.
    fn children() -> Vec<Pid> {
        let list = fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()));
        let ids = list.unwrap_or_default();
        ids.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect()
    }

    pub fn sweep(running: &[u32]) {
        let Some(inherited) = INHERITED.get() else {
            return;
        };
        let is_running = |pid: Pid| running.contains(&(pid.as_raw_pid() as u32));
        let is_leftover = |&pid: &Pid| {
            !inherited.contains(&pid)
                && !is_running(pid)
                && !getpgid(Some(pid)).is_ok_and(is_running)
        };
        // Each kill hands us that process's own children, so go round until none is left.
        while let Some(pid) = children().into_iter().find(is_leftover) {
            if kill_process(pid, Signal::KILL)
                .and_then(|()| waitpid(Some(pid), WaitOptions::empty()))
                .is_err()
            {
                break;
            }
        }
    }
}
