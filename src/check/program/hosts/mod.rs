//! Interpreters that stay up between runs.
//!
//! Starting Python or Java takes far longer than a run on a small input, and a search for a fix
//! makes thousands of runs. So a *host* starts once, and runs each program in a clean state. It
//! reads one job a line, and answers with the job's exit status. The job's own input and output
//! are three files in a folder of the host's. The one folder that a job can write in is emptied
//! before it begins.

mod calls;
mod server;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io::{BufRead, BufReader};
use std::sync::Arc;

use anyhow::Result;

use super::process::Keep;
use super::running::SLOWEST_START;
use super::{Built, Finished, Language, Limits, Program, Source, SpooledText, build, regex};
pub use server::Idle;
use server::Server;

/// The hosts of one command. They end when the last program that uses them is dropped.
#[derive(Default)]
pub struct Hosts(HashMap<Language, Option<Arc<Host>>>);

pub struct Host {
    program: Program,
    idle: Idle,
}

/// A language's host, and the signs of a program that would notice it.
fn host_of(language: Language) -> Option<(&'static str, &'static str)> {
    match language {
        Language::Python => Some((
            include_str!("host.py"),
            r"subprocess|multiprocessing|concurrent|thread|atexit|signal|__del__|TextIOWrapper|BufferedWriter|getwriter|\b(fork|system|popen|fdopen|spawn\w*)\b|open\(\s*1\b|stdout\.fileno|/dev/",
        )),
        Language::Java => Some((
            include_str!("Host.java"),
            r"FileDescriptor|/dev/|ProcessBuilder|Runtime\.|setProperty|Executor|Timer\b",
        )),
        _ => None,
    }
}

impl Hosts {
    /// From now on `program` runs in a host, if it can.
    pub fn attach(&mut self, program: &mut Program) -> Result<()> {
        let Some(source) =
            program.source().filter(|source| cfg!(unix) && source.function.is_none())
        else {
            return Ok(());
        };
        let Some((text, would_notice)) = host_of(source.language) else { return Ok(()) };
        if regex(would_notice).is_match(&source.code_only(true)) {
            return Ok(());
        }
        if let Entry::Vacant(place) = self.0.entry(source.language) {
            let host_source =
                Source { text: text.into(), folder: "nowhere".into(), ..source.clone() };
            let host = match build(host_source)? {
                Built::Ready(program) => Some(Arc::new(Host { program, idle: Idle::default() })),
                _ => None,
            };
            place.insert(host);
        }
        program.host = self.0[&source.language].clone();
        Ok(())
    }
}

impl Host {
    /// `None` if it cannot take this job, which must then be run in the usual way.
    pub(super) fn run(
        &self,
        (program, args): (&Program, &[String]),
        input: &SpooledText,
        limits: Limits,
        keep: Keep,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Finished>> {
        let Some(job) = job(program, args) else { return Ok(None) };
        let hash_seed = program.hash_seed_for(input);
        let idle = self.idle.servers().extract_if(.., |one| one.hash_seed == hash_seed).next();
        let server = idle.map_or_else(|| self.start(limits, hash_seed), |one| Ok(Some(one)))?;
        let Some(server) = server.filter(|server| server.folder.clear().is_ok()) else {
            return Ok(None);
        };
        input.write_to(&mut server.input_file()?)?;
        let (finished, server) = server.run((program, job), limits, keep, is_cancelled)?;
        self.idle.servers().extend(server);
        Ok(Some(finished))
    }

    fn start(&self, limits: Limits, hash_seed: u64) -> Result<Option<Server>> {
        let server = Server::start(&self.program, limits, hash_seed, |stdout, _, replies| {
            BufReader::new(stdout).lines().try_for_each(|line| Ok(replies.send(line?)?))
        })?;
        let first = server.replies.recv_timeout(SLOWEST_START);
        Ok(first.is_ok_and(|reply| reply == "ready").then_some(server))
    }
}

/// Its folder, the folder that it imports from, its file or class, and its arguments.
fn job(program: &Program, args: &[String]) -> Option<String> {
    let (source, _, scratch) = program.built_from.as_ref()?;
    let (imports, main) = (source.folder.to_str()?, program.argv.last()?.to_str()?);
    let fields = [&[scratch.relative_path(), imports.into(), main.into()], args].concat();
    (!imports.contains(char::is_control)).then(|| fields.join("\t") + "\n")
}
