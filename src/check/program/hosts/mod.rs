//! Interpreters that stay up between runs.
//!
//! Starting Python or Java takes far longer than a run on a small input, and a search for a fix
//! makes thousands of runs. So a *host* starts once, and runs each program in a clean state. It
//! reads one job a line, and answers with the job's exit status. The job's own input and output
//! are three files in a folder of the host's. The one folder that a job can write in is emptied
//! before it begins.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
#[cfg(unix)]
use std::os::unix::process::ExitStatusExt;
#[cfg(windows)]
use std::os::windows::process::ExitStatusExt;
use std::process::{ChildStdin, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;

use super::launcher::Launcher;
use super::process::{Group, Keep, LONGEST_PAUSE, Running, watch};
use super::running::SLOWEST_START;
use super::signals::Stopwatch;
use super::{Built, Ending, Finished, Language, Limits, Program, Scratch, Source};
use super::{OUTPUT_LIMIT, Sandbox, SpooledText, build, regex};

/// The hosts of one command. They end when the last program that uses them is dropped.
#[derive(Default)]
pub struct Hosts(HashMap<Language, Option<Arc<Host>>>);

pub struct Host {
    program: Program,
    idle: Mutex<Vec<Started>>,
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
        let Some(source) = program.source().filter(|_| cfg!(unix)) else { return Ok(()) };
        let Some((text, would_notice)) = host_of(source.language) else { return Ok(()) };
        if regex(would_notice).is_match(&source.code_only(true)) {
            return Ok(());
        }
        if let Entry::Vacant(place) = self.0.entry(source.language) {
            let host_source =
                Source { text: text.into(), folder: "nowhere".into(), ..source.clone() };
            let host = match build(host_source)? {
                Built::Ready(program) => Some(Arc::new(Host { program, idle: Mutex::default() })),
                _ => None,
            };
            place.insert(host);
        }
        program.host = self.0[&source.language].clone();
        Ok(())
    }
}

/// One process of a host.
struct Started {
    group: Group,
    jobs: ChildStdin,
    replies: Receiver<String>,
    reply: Option<String>,
    files: Scratch,
    folder: Arc<Scratch>,
    hash_seed: u64,
}

/// One of the files `in`, `out` and `err`.
fn emptied(files: &Scratch, name: &str) -> io::Result<File> {
    let file =
        File::options().read(true).append(true).create(true).open(files.path().join(name))?;
    file.set_len(0).map(|()| file)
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
        let idle = self.idle().extract_if(.., |one| one.hash_seed == hash_seed).next();
        let Some(mut started) =
            idle.map_or_else(|| self.start(limits, hash_seed), |one| Ok(Some(one)))?
        else {
            return Ok(None);
        };
        let file = |name| emptied(&started.files, name);
        let (stdout, stderr) = (file("out")?, file("err")?);
        input.write_to(&mut file("in")?)?;
        if started.folder.clear().is_err() || started.jobs.write_all(job.as_bytes()).is_err() {
            return Ok(None);
        }
        let outputs = (&stdout, &stderr);
        let folder = started.folder.clone();
        let sandbox = Some(Sandbox::new(folder.path(), OUTPUT_LIMIT));
        let clock = Stopwatch::start();
        let seen = watch(&mut started, &clock, limits.time, outputs, sandbox, is_cancelled)?;
        let is_free = started.reply.take().is_some() && matches!(seen.ending, Ending::Exited(_));
        let kept = is_free.then_some(started);
        let finished = seen.finished(program.tool(), outputs, keep)?;
        self.idle().extend(kept);
        Ok(Some(finished))
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Started>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn start(&self, limits: Limits, hash_seed: u64) -> Result<Option<Started>> {
        let Some(folder) = self.program.folder_for_a_run(None)?.map(Arc::new) else {
            return Ok(None);
        };
        let files = Scratch::new()?;
        let mut spec = self.program.spec(self.program.args(), limits, hash_seed, Some(&folder));
        spec.argv.push(files.relative_path().into());
        let outputs = [&emptied(&files, "out")?, &emptied(&files, "err")?];
        let launcher = Launcher::new(spec.sandbox, &outputs)?;
        let mut group = spec.start([Stdio::piped(), Stdio::piped(), Stdio::null()], &launcher)?;
        let Some((jobs, stdout)) = group.0.stdin().take().zip(group.0.stdout().take()) else {
            return Ok(None);
        };
        let (sender, replies) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(stdout)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|one| sender.send(one))
        });
        let is_ready = replies.recv_timeout(SLOWEST_START).is_ok_and(|reply| reply == "ready");
        Ok(is_ready.then_some(Started {
            group,
            jobs,
            replies,
            reply: None,
            files,
            folder,
            hash_seed,
        }))
    }
}

/// Its folder, the folder that it imports from, its file or class, and its arguments.
fn job(program: &Program, args: &[String]) -> Option<String> {
    let (source, _, scratch) = program.built_from.as_ref()?;
    let (imports, main) = (source.folder.to_str()?, program.argv.last()?.to_str()?);
    let fields = [&[scratch.relative_path(), imports.into(), main.into()], args].concat();
    (!imports.contains(char::is_control)).then(|| fields.join("\t") + "\n")
}

impl Running for Started {
    fn id(&self) -> u32 {
        self.group.id()
    }

    /// Java's `System.exit` ends the host too.
    fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        match &self.reply {
            Some(reply) => Ok(Some(ExitStatus::from_raw(reply.parse().map_err(io::Error::other)?))),
            None => self.group.status(),
        }
    }

    fn pause(&mut self, pause: Duration) {
        match self.replies.recv_timeout(LONGEST_PAUSE) {
            Ok(reply) => self.reply = Some(reply),
            Err(mpsc::RecvTimeoutError::Disconnected) => self.group.pause(pause),
            Err(mpsc::RecvTimeoutError::Timeout) => {}
        }
    }
}
