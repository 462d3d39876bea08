//! Confines a process to writing in one folder. Only Linux can enforce that, with Landlock.

use std::fs::File;
use std::path::Path;
use std::sync::LazyLock;
use std::thread;

use anyhow::Result;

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
static LANDLOCK: LazyLock<u8> = LazyLock::new(|| {
    let version = thread::spawn(|| restriction(None, &[])?()).join();
    version.ok().and_then(Result::ok).unwrap_or(0)
});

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
}

/// Restricts the thread that calls it, and returns the version of Landlock.
type Restriction = Box<dyn FnOnce() -> Result<u8> + Send>;

/// An older kernel enforces the part that it knows.
#[cfg(target_os = "linux")]
pub fn restriction(sandbox: Option<Sandbox>, outputs: &[&File]) -> Result<Restriction> {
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
    Ok(Box::new(|| Ok(ABI::from(rules.restrict_self()?.landlock) as u8)))
}

#[cfg(not(target_os = "linux"))]
pub fn restriction(_: Option<Sandbox>, _: &[&File]) -> Result<Restriction> {
    Ok(Box::new(|| Ok(0)))
}
