//! Confines a process to writing in one folder. Only Linux can enforce that, with Landlock.
//!
//! A restriction holds for a thread and for all that it starts. So a short-lived thread restricts
//! itself and starts the process, and the rest of `yut` stays free.

use std::fs::File;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result};

#[derive(Clone, Copy)]
pub struct Sandbox<'a> {
    /// The current folder of the process, and the place for its temporary files.
    pub folder: &'a Path,
    /// The most that this folder and standard output may hold together.
    pub quota: u64,
    /// Python's `multiprocessing` keeps its locks in `/dev/shm`.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Landlock asks"))]
    pub has_shared_memory: bool,
}

/// The version of Landlock here, or 0 if there is none.
static LANDLOCK: LazyLock<u8> =
    LazyLock::new(|| on_a_new_thread(|| restrict_this_thread(None, &[]).unwrap_or(0)));

/// Whether this system confines a process. Even then it can change a file's mode, owner and times.
pub fn is_enforced() -> bool {
    *LANDLOCK > 0
}

/// Before Linux 6.2, a confined process can still cut a file short.
pub fn stops_truncation() -> bool {
    *LANDLOCK >= 3
}

impl<'a> Sandbox<'a> {
    pub fn new(folder: &'a Path, quota: u64) -> Sandbox<'a> {
        Sandbox { folder, quota, has_shared_memory: false }
    }

    /// What `start` starts may also open `outputs` again, as it does through `/dev/stdout`.
    pub fn confine<T: Send>(
        &self,
        outputs: &[&File],
        start: impl FnOnce() -> Result<T> + Send,
    ) -> Result<T> {
        if !is_enforced() {
            return start();
        }
        on_a_new_thread(|| {
            restrict_this_thread(Some(self), outputs).context("cannot confine a run")?;
            start()
        })
    }
}

fn on_a_new_thread<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let joined = std::thread::scope(|scope| scope.spawn(work).join());
    joined.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// An older kernel enforces the part that it knows. Returns its version of Landlock.
#[cfg(target_os = "linux")]
fn restrict_this_thread(sandbox: Option<&Sandbox>, outputs: &[&File]) -> Result<u8> {
    use landlock::{
        ABI, AccessFs, AccessNet, PathBeneath, PathFd, Ruleset, RulesetAttr, RulesetCreatedAttr,
        Scope, path_beneath_rules,
    };

    let any_write = AccessFs::from_write(ABI::V3);
    let file_write = AccessFs::WriteFile | AccessFs::Truncate;
    let mut rules = Ruleset::default()
        .handle_access(any_write)?
        .handle_access(AccessNet::BindTcp | AccessNet::ConnectTcp)?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(["/dev/null"], file_write))?;
    for &output in outputs {
        rules = rules.add_rule(PathBeneath::new(output, file_write))?;
    }
    if let Some(Sandbox { folder, has_shared_memory, .. }) = sandbox {
        let devices = AccessFs::MakeChar | AccessFs::MakeBlock;
        let locks = file_write | AccessFs::MakeReg | AccessFs::RemoveFile;
        rules = rules
            .add_rule(PathBeneath::new(PathFd::new(folder)?, any_write & !devices))?
            .add_rules(path_beneath_rules(has_shared_memory.then_some("/dev/shm"), locks))?;
    }
    Ok(ABI::from(rules.restrict_self()?.landlock) as u8)
}

#[cfg(not(target_os = "linux"))]
fn restrict_this_thread(_: Option<&Sandbox>, _: &[&File]) -> Result<u8> {
    Ok(0)
}
