//! A restriction holds for a thread and for all that it starts. So one thread restricts itself and
//! starts the processes, and the rest of `yut` stays free.

use std::fs::File;
use std::process::Command;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anyhow::{Context, Result};

use super::process::Group;
use super::sandbox::{Sandbox, is_enforced, restriction};

/// Starts processes in one sandbox. It is worth keeping: a new one costs a tenth of a short run.
pub enum Launcher {
    Unconfined,
    Confined(Sender<Command>, Receiver<Result<Group>>),
}

impl Launcher {
    /// What it starts may also open `outputs` again, as it does through `/dev/stdout`.
    pub fn new(sandbox: Option<Sandbox>, outputs: &[&File]) -> Result<Launcher> {
        if sandbox.is_none() || !is_enforced() {
            return Ok(Launcher::Unconfined);
        }
        let restrict = restriction(sandbox, outputs).context("cannot confine a run")?;
        let ((to_thread, commands), (reply, replies)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || match restrict().context("cannot confine a run") {
            Ok(_) => commands.iter().try_for_each(|command| reply.send(Group::start(command))),
            Err(error) => reply.send(Err(error)),
        });
        Ok(Launcher::Confined(to_thread, replies))
    }

    pub fn start(&self, command: Command) -> Result<Group> {
        let Launcher::Confined(to_thread, replies) = self else { return Group::start(command) };
        // If the thread has ended, its last reply says why.
        let _ = to_thread.send(command);
        replies.recv()?
    }
}
