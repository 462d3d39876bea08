//! Calls a function through its driver, which is a server whose jobs are the arguments.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::process::ChildStdout;
use std::sync::mpsc::Sender;

use anyhow::Result;

use super::server::Server;
use crate::check::program::languages::drivers::MARK;
use crate::check::program::process::Keep;
use crate::check::program::{Finished, Limits, OUTPUT_LIMIT, Program, SpooledText};

impl Program {
    /// The same function, in a process that goes on to the next call. So calls that are made one
    /// after another share it, as on LeetCode.
    pub fn in_lasting_processes(&self) -> Program {
        Program { drivers: Some(Default::default()), ..self.clone() }
    }

    /// Its standard output is the result.
    pub(in crate::check::program) fn call(
        &self,
        input: &SpooledText,
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Finished> {
        let idle = self.drivers.as_ref().and_then(|idle| idle.servers().pop());
        let server = idle.map_or_else(|| Server::start(self, limits, 0, relay_results), Ok)?;
        let (finished, server) =
            server.run((self, input.load()?), limits, Keep::Whole, is_cancelled)?;
        if let Some(idle) = &self.drivers {
            idle.servers().extend(server);
        }
        Ok(finished)
    }
}

/// Drops whatever the learner prints.
fn relay_results(stdout: ChildStdout, mut results: File, replies: Sender<String>) -> Result<()> {
    let (mut stdout, mut line) = (BufReader::new(stdout), Vec::new());
    while (&mut stdout).take(MARK.len() as u64).read_until(b'\n', &mut line)? > 0 {
        if line == MARK {
            line.clear();
            (&mut stdout).take(OUTPUT_LIMIT + 1).read_until(b'\n', &mut line)?;
            io::copy(&mut line.as_slice(), &mut results)?;
            replies.send("0".into())?;
        } else if !line.ends_with(b"\n") {
            stdout.skip_until(b'\n')?;
        }
        line.clear();
    }
    Ok(())
}
